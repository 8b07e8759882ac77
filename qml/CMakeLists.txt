# The window: its C++ from app/, and its QML from here. The program and the tests both link it.
set(folders ui forms referee editor library manual lab print campaign phones organiser window cli)
list(TRANSFORM folders PREPEND ${PROJECT_SOURCE_DIR}/app/)
acies_library(acies_window LEVEL -Og KILOBYTES 100 FOLDERS ${folders})
set_target_properties(acies_window PROPERTIES AUTOMOC ON)
target_precompile_headers(acies_window PRIVATE ${ACIES_CORE_HEADERS} <QAbstractListModel> <QPainter> <QQmlEngine> <QQuickItem>)
# The generated type registration includes each header by its bare name.
target_include_directories(acies_window PRIVATE ${folders})
target_link_libraries(acies_window PUBLIC acies_drawing acies_http Qt6::Quick Qt6::QuickControls2 Qt6::Widgets Qt6::PrintSupport)

qt_add_resources(acies_window icon PREFIX / BASE ../packaging FILES ../packaging/acies.svg)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ../docs/*.md ../docs/*.png)
qt_add_resources(acies_window manual PREFIX / BASE .. FILES ${manual} ../CHANGELOG.md)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
set_source_files_properties(controls/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)
if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()
qt_add_qml_module(acies_window
    URI Acies
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/Acies
    IMPORT_PATH ${CMAKE_CURRENT_BINARY_DIR}
    DEPENDENCIES QtQuick
    NO_CACHEGEN
    QML_FILES ${files})

foreach(target IN ITEMS acies acies_windowplugin acies_windowplugin_init)
    if(TARGET ${target})
        target_precompile_headers(${target} REUSE_FROM acies_window)
    endif()
endforeach()

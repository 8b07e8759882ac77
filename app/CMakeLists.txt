# These need Qt Core alone.
acies_library(acies_app LEVEL -Og KILOBYTES 220 FOLDERS text home inventory table club)
set_target_properties(acies_app PROPERTIES AUTOMOC ON)
target_precompile_headers(acies_app REUSE_FROM acies_files)
target_link_libraries(acies_app PUBLIC acies_files)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
file(GLOB_RECURSE worded CONFIGURE_DEPENDS *.cpp *.h ${PROJECT_SOURCE_DIR}/qml/*.qml)
qt_add_lrelease(acies_app TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(acies_app translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
# English needs only its plural forms.
set(english ${PROJECT_SOURCE_DIR}/translations/acies_en.ts)
list(REMOVE_ITEM translations ${english})
set(scan Qt6::lupdate -I ${PROJECT_SOURCE_DIR} -no-obsolete -locations none ${worded})
add_custom_target(update_translations COMMAND ${scan} -pluralonly -ts ${english} COMMAND ${scan} -ts ${translations})

# These draw, but need no window.
acies_library(acies_drawing LEVEL -O1 KILOBYTES 130 FOLDERS paint convert sheets)
target_precompile_headers(acies_drawing REUSE_FROM acies_files)
target_link_libraries(acies_drawing PUBLIC acies_app Qt6::Gui PRIVATE Qt6::Svg PkgConfig::QRCODEGEN)

acies_library(acies_http LEVEL -O1 KILOBYTES 100 FOLDERS http)
target_link_libraries(acies_http PUBLIC Qt6::Network PRIVATE httplib)
file(GLOB page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*.html ${PROJECT_SOURCE_DIR}/web/*.css ${PROJECT_SOURCE_DIR}/web/*.js)
qt_add_resources(acies_http page PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${page})
qt_add_resources(acies_http page_icon PREFIX /web BASE ../packaging FILES ../packaging/acies.svg)

add_executable(acies main.cpp)
target_compile_definitions(acies PRIVATE ACIES_VERSION="${PROJECT_VERSION}")
target_link_libraries(acies PRIVATE acies_window acies_windowplugin)

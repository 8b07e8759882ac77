acies_library(acies_text text)
target_link_libraries(acies_text PUBLIC acies_files)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
file(GLOB_RECURSE worded CONFIGURE_DEPENDS *.cpp *.h ${PROJECT_SOURCE_DIR}/qml/*.qml)
qt_add_lrelease(acies_text TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(acies_text translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
# English needs only its plural forms.
set(english ${PROJECT_SOURCE_DIR}/translations/acies_en.ts)
list(REMOVE_ITEM translations ${english})
set(scan Qt6::lupdate -I ${PROJECT_SOURCE_DIR} -no-obsolete -locations none ${worded})
add_custom_target(update_translations COMMAND ${scan} -pluralonly -ts ${english} COMMAND ${scan} -ts ${translations})

acies_library(acies_paint paint)
target_link_libraries(acies_paint PUBLIC acies_files Qt6::Gui)

acies_library(acies_home home)
target_link_libraries(acies_home PUBLIC acies_files)

acies_library(acies_sheets sheets)
target_link_libraries(acies_sheets PUBLIC acies_home acies_paint acies_text PRIVATE Qt6::Svg)

acies_library(acies_convert convert)
target_link_libraries(acies_convert PUBLIC acies_paint acies_text)

acies_library(acies_cli cli)
target_link_libraries(acies_cli PUBLIC acies_convert acies_sheets)

add_executable(acies main.cpp)
target_compile_definitions(acies PRIVATE ACIES_VERSION="${PROJECT_VERSION}")
target_link_libraries(acies PRIVATE acies_cli acies_window acies_windowplugin)

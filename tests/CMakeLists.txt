# Debian's own Python, for which its packages are installed, comes before any other on the path.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
add_custom_target(model_tests)

# One Qt Test program from NAME_test.cpp, run with no display. One that draws nothing is labelled "model".
function(acies_test name)
    cmake_parse_arguments(TEST "" "" "LINK;LABELS;SOURCES" ${ARGN})
    add_executable(${name}_test ${name}_test.cpp ${TEST_SOURCES})
    set_target_properties(${name}_test PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name}_test PRIVATE Qt6::Test ${TEST_LINK})
    if(NOT TEST_LINK MATCHES "acies_(window|paint|sheets)|Qt6::Gui")
        list(APPEND TEST_LABELS model)
        add_dependencies(model_tests ${name}_test)
    endif()
    add_test(NAME ${name} COMMAND ${name}_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES LABELS "${TEST_LABELS}" ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LANGUAGE=en")
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

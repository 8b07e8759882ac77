foreach(name IN ITEMS commands exchange)
    acies_test(${name} LINK Qt6::Gui)
    target_compile_definitions(${name}_test PRIVATE ACIES_PROGRAM="$<TARGET_FILE:acies>")
    target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR})
    add_dependencies(${name}_test acies)
endforeach()

# Debian's own Python, for which its packages are installed, comes before any other on the path.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME schema COMMAND ${SYSTEM_PYTHON} tests/commands/schema_test.py $<TARGET_FILE:acies> WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

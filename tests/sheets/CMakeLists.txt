acies_test(sheets LINK acies_sheets SOURCES printed.cpp)
target_compile_definitions(sheets_test PRIVATE ACIES_PROGRAM="$<TARGET_FILE:acies>")
add_dependencies(sheets_test acies)

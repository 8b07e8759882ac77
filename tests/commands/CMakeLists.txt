acies_test(commands LINK Qt6::Gui)
target_compile_definitions(commands_test PRIVATE ACIES_PROGRAM="$<TARGET_FILE:acies>")
target_include_directories(commands_test PRIVATE ${PROJECT_SOURCE_DIR})
add_dependencies(commands_test acies)

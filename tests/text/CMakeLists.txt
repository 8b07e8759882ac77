acies_test(text LINK acies_text)
add_test(NAME translations COMMAND ${SYSTEM_PYTHON} tests/text/translations_test.py $<TARGET_FILE:Qt6::lupdate> WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

acies_test(plays LINK acies_text SOURCES script.cpp)

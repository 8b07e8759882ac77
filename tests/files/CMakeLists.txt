acies_test(reader LINK acies_text)
acies_test(writer LINK acies_text)
acies_test(record LINK acies_text)
acies_test(tmx LINK acies_text)
acies_test(roster LINK acies_text)
acies_test(force_list LINK acies_text)
acies_test(quick_ruling LINK acies_text)

find_package(rapidcheck REQUIRED)
acies_test(round_trip LINK acies_text rapidcheck SOURCES random_scenario.cpp)

if(UNIX)
    acies_test(crash LINK acies_text)
endif()

add_library(acies_positions STATIC positions.cpp)
target_link_libraries(acies_positions PUBLIC acies_text)

acies_test(gboh LINK acies_positions)
acies_test(gboh_battle LINK acies_positions)
acies_test(deployment LINK acies_text)

add_library(acies_positions STATIC positions.cpp statements.cpp)
target_link_libraries(acies_positions PUBLIC acies_text Qt6::Test)

acies_test(gboh LINK acies_positions)
acies_test(gboh_battle LINK acies_positions)
acies_test(deployment LINK acies_text)
acies_test(gboh_turn LINK acies_positions)

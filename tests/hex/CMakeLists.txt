acies_test(hex LINK acies_model)

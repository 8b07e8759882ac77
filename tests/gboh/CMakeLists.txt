acies_test(gboh LINK acies_text)

acies_test(games LINK acies_text)

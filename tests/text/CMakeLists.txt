acies_test(text LINK acies_text)

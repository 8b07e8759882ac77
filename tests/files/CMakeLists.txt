acies_test(reader LINK acies_text)
acies_test(writer LINK acies_text)
acies_test(record LINK acies_text)

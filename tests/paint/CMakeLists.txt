acies_test(paint LINK acies_paint)

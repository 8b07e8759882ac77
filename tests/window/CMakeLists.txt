add_library(acies_driver STATIC driver.cpp)
target_link_libraries(acies_driver PUBLIC acies_window Qt6::Test)

acies_test(whole_job LINK acies_driver acies_windowplugin LABELS editor referee)
acies_test(editor LINK acies_driver acies_windowplugin LABELS editor)
acies_test(referee LINK acies_driver acies_windowplugin LABELS referee)

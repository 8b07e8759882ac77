acies_library(acies_text text)
target_link_libraries(acies_text PUBLIC acies_model Qt6::Core)

acies_library(acies_paint paint)
target_link_libraries(acies_paint PUBLIC acies_model Qt6::Gui)

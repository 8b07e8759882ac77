acies_library(acies_text text)
target_link_libraries(acies_text PUBLIC acies_model Qt6::Core)

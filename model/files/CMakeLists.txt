find_library(LIBYAML yaml REQUIRED)
find_package(ZLIB REQUIRED)
acies_library(acies_files LEVEL -O1 KILOBYTES 150 FOLDERS disk yaml scenario battle exchange)
target_precompile_headers(acies_files PRIVATE ${ACIES_CORE_HEADERS})
target_link_libraries(acies_files PUBLIC acies_model Qt6::Core PRIVATE yaml-cpp ${LIBYAML} ZLIB::ZLIB)

file(GLOB_RECURSE bundled CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*.yaml)
qt_add_resources(acies_files scenarios PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${bundled})
qt_add_resources(acies_files charts PREFIX / BASE ../gboh FILES ../gboh/charts/spqr.yaml ../gboh/charts/simple.yaml)

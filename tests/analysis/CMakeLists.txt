acies_test(odds LINK acies_files)
acies_test(balance LINK acies_text)

find_package(benchmark QUIET)
if(benchmark_FOUND)
    add_executable(acies_benchmark analysis_benchmark.cpp)
    target_link_libraries(acies_benchmark PRIVATE acies_files benchmark::benchmark)
endif()

add_library(acies_readers STATIC readers.cpp)
target_link_libraries(acies_readers PUBLIC acies_text)

acies_test(findings LINK acies_readers)

# Without libFuzzer there is nothing to link the entry point to, but it is still compiled.
if(NOT ACIES_SANITIZE)
    add_library(acies_fuzzer OBJECT fuzzer.cpp)
    target_compile_definitions(acies_fuzzer PRIVATE ACIES_READER="scenario")
    target_link_libraries(acies_fuzzer PRIVATE acies_readers)
    return()
endif()

target_compile_options(acies_files PRIVATE -fsanitize=fuzzer-no-link)
add_custom_target(fuzzers)
file(GLOB readers CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/inputs inputs/*)
foreach(reader IN LISTS readers)
    add_executable(fuzz-${reader} fuzzer.cpp)
    target_compile_definitions(fuzz-${reader} PRIVATE ACIES_READER="${reader}")
    target_link_libraries(fuzz-${reader} PRIVATE acies_readers -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz-${reader})
endforeach()

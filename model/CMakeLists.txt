# A balance run spends nearly all its time in the first two libraries. The engine is one batch, so that its rules
# can be inlined into each other, and a refusal that no one reads is never made.
file(GLOB ancients CONFIGURE_DEPENDS ancients/*.cpp ancients/*.h)
acies_library(acies_engine LEVEL -O3 KILOBYTES 1000 FILES ${ancients} FOLDERS hex ancients/combat ancients/turn)
target_precompile_headers(acies_engine PRIVATE ${ACIES_STANDARD_HEADERS})

acies_library(acies_players LEVEL -O3 KILOBYTES 120 FOLDERS analysis/players analysis/lab analysis/gboh_players house)
target_precompile_headers(acies_players PRIVATE ${ACIES_STANDARD_HEADERS})

# Any other batch is small enough to be compiled again in some ten seconds.
acies_library(acies_model LEVEL -O1 KILOBYTES 70
    FOLDERS base scenario play ancients/pieces ancients/special ancients/aids gboh systems analysis/odds)
target_precompile_headers(acies_model PRIVATE ${ACIES_STANDARD_HEADERS})

# Each source in ancients/special/kinds declares one kind of rule, in a namespace named after the file.
file(GLOB kinds CONFIGURE_DEPENDS ancients/special/kinds/*.cpp)
foreach(path IN LISTS kinds)
    cmake_path(GET path STEM kind)
    string(APPEND DECLARATIONS "namespace ${kind} { RuleKind kind(); }\n")
    string(APPEND CALLS "        ${kind}::kind(),\n")
endforeach()
configure_file(ancients/special/rule_kinds.cpp.in rule_kinds.cpp @ONLY)
target_sources(acies_model PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/rule_kinds.cpp)

find_package(Threads REQUIRED)
target_link_libraries(acies_model PUBLIC acies_engine acies_players Threads::Threads)
target_link_libraries(acies_engine PUBLIC acies_model)
target_link_libraries(acies_players PUBLIC acies_model)

add_subdirectory(files)

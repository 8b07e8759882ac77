# A batch of rules is small enough to be compiled again in some ten seconds.
# A balance run spends nearly all its time in the first library.
file(GLOB ancients CONFIGURE_DEPENDS ancients/*.cpp ancients/*.h)
acies_library(acies_combat LEVEL -O2 KILOBYTES 45 FILES ${ancients} FOLDERS hex house ancients/combat ancients/turn analysis/players analysis/gboh_players)
target_precompile_headers(acies_combat PRIVATE ${ACIES_STANDARD_HEADERS})

acies_library(acies_model LEVEL -O1 KILOBYTES 70
    FOLDERS base scenario play ancients/pieces ancients/special ancients/aids gboh systems analysis/odds analysis/lab)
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
target_link_libraries(acies_model PUBLIC acies_combat Threads::Threads)
target_link_libraries(acies_combat PUBLIC acies_model)

add_subdirectory(files)

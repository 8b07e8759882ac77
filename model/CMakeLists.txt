acies_library(acies_model base hex scenario play ancients ancients/combat ancients/turn ancients/special gboh gboh/spqr gboh/simple gboh/turn systems analysis)

# Each source in ancients/special declares one kind of rule, in a namespace named after the file.
file(GLOB kinds CONFIGURE_DEPENDS ancients/special/*.cpp)
foreach(path IN LISTS kinds)
    cmake_path(GET path STEM kind)
    string(APPEND DECLARATIONS "namespace ${kind} { RuleKind kind(); }\n")
    string(APPEND CALLS "        ${kind}::kind(),\n")
endforeach()
configure_file(ancients/rule_kinds.cpp.in rule_kinds.cpp @ONLY)
target_sources(acies_model PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/rule_kinds.cpp)

if(NOT MSVC)
    # A balance run spends nearly all its time in these.
    file(GLOB hot ancients/turn/*.cpp ancients/combat/*.cpp ancients/battle.cpp ancients/table.cpp)
    set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()

find_package(Threads REQUIRED)
target_link_libraries(acies_model PUBLIC Threads::Threads)

add_subdirectory(files)

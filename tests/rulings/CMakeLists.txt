# Each ruling states what it expects, and the command exits 1 if that is not met.
file(GLOB rulings CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.yaml)
foreach(ruling IN LISTS rulings)
    add_test(NAME ruling/${ruling} COMMAND acies resolve ${ruling} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(ruling/${ruling} PROPERTIES LABELS rulings)
endforeach()

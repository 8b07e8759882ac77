option(ACIES_UNITY "Compile sources in batches, so that their headers are parsed once" ON)

# Only other people's headers are precompiled, so that a change to one of ours rebuilds no more than its users.
set(ACIES_STANDARD_HEADERS <algorithm> <array> <bit> <charconv> <cmath> <functional> <map> <memory> <numeric>
    <optional> <ranges> <set> <span> <stdexcept> <string> <thread> <unordered_map> <variant> <vector>)
set(ACIES_CORE_HEADERS ${ACIES_STANDARD_HEADERS} <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument>
    <QJsonObject> <QLocale> <QRect> <QRegularExpression> <QSettings> <QVariant>)

# acies_sources(TARGET LEVEL -O1 KILOBYTES 60 [FOLDERS folder...] [FILES file...])
#
# Gives a target those files and every source in or below those folders, so that a new file needs no list. They are
# compiled in batches of about that size, and in a release at that level of optimisation.
function(acies_sources target)
    cmake_parse_arguments(ARG "" "LEVEL;KILOBYTES" "FOLDERS;FILES" ${ARGN})
    foreach(folder IN LISTS ARG_FOLDERS)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND ARG_FILES ${found})
    endforeach()
    target_sources(${target} PRIVATE ${ARG_FILES})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ACIES_UNITY} UNITY_BUILD_MODE GROUP)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${ARG_LEVEL}>)
    list(FILTER ARG_FILES INCLUDE REGEX "\\.cpp$")
    set(before 0)
    foreach(source IN LISTS ARG_FILES)
        math(EXPR batch "${before} / (${ARG_KILOBYTES} * 1000)")
        set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${target}_${batch})
        file(SIZE ${source} bytes)
        math(EXPR before "${before} + ${bytes}")
    endforeach()
endfunction()

function(acies_library name)
    add_library(${name} STATIC)
    acies_sources(${name} ${ARGN})
endfunction()

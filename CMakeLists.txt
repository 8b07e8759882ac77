cmake_minimum_required(VERSION 3.25)
project(Acies VERSION 2.0.0 DESCRIPTION "Scenario editor and referee for ancients wargames" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(ACIES_WARNINGS_ARE_ERRORS "Fail the build on a compiler warning" OFF)
# Aggregates leave out the members that keep their defaults.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# Each target that is worth more asks for it.
string(REPLACE "-O3" "-Og" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 raises both falsely inside std::string and std::variant.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${ACIES_WARNINGS_ARE_ERRORS})

option(ACIES_SANITIZE "Build with ASan and UBSan, and build the fuzzers; needs clang" OFF)
if(ACIES_SANITIZE)
    add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
        -Wno-deprecated-declarations)
    add_link_options(-fsanitize=address,undefined)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Svg Widgets PrintSupport Quick QuickControls2 Test LinguistTools)
find_package(yaml-cpp REQUIRED)
find_package(PkgConfig REQUIRED)
# Debian has cpp-httplib as a compiled library, and others have it as one header.
pkg_check_modules(HTTPLIB IMPORTED_TARGET cpp-httplib)
add_library(httplib INTERFACE)
if(HTTPLIB_FOUND)
    target_link_libraries(httplib INTERFACE PkgConfig::HTTPLIB)
else()
    find_path(HTTPLIB_FOLDER httplib.h REQUIRED)
    find_package(ZLIB REQUIRED)
    target_include_directories(httplib SYSTEM INTERFACE ${HTTPLIB_FOLDER})
    target_compile_definitions(httplib INTERFACE CPPHTTPLIB_ZLIB_SUPPORT)
    target_link_libraries(httplib INTERFACE ZLIB::ZLIB)
endif()
pkg_check_modules(QRCODEGEN REQUIRED IMPORTED_TARGET qrcodegencpp)

include(cmake/sources.cmake)

add_subdirectory(model)
add_subdirectory(app)
add_subdirectory(qml)
add_subdirectory(packaging)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

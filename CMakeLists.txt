cmake_minimum_required(VERSION 3.16)

file(STRINGS include/gridcheck.h version_line REGEX "^#define GRIDCHECK_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/gridcheck.h)
project(gridcheck VERSION ${version} LANGUAGES C
        DESCRIPTION "Checks sudoku boards and finds words on letter boards")

# Inside another project, gridcheck is a library and nothing more.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)

option(GRIDCHECK_PORTABLE "Use only vectors of 128 bits, and never AVX2" OFF)

if(top_level)
  option(GRIDCHECK_TESTS "Build the tests, which need cmocka" OFF)
  option(GRIDCHECK_FUZZ "Build the fuzz targets, which need clang" OFF)
  option(GRIDCHECK_WERROR "Treat warnings as errors" OFF)

  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC) # to clang-cl, -Wall means everything
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wvla
                        -Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wwrite-strings
                        -Wformat=2 -Wundef $<$<BOOL:${GRIDCHECK_WERROR}>:-Werror>)
  endif()
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(MSVC)
  add_compile_options(/utf-8) # the tables of letters are not ASCII
endif()
if(CMAKE_C_COMPILER_ID STREQUAL "MSVC" AND CMAKE_VERSION VERSION_LESS 3.19)
  add_compile_options(/std:c11) # an older CMake does not know the flag
endif()

add_subdirectory(src/lib)

if(top_level)
  add_subdirectory(src/read)
  add_subdirectory(src/cli)
  include(src/install/install.cmake)
  enable_testing()
  add_subdirectory(tests)
endif()

# Unlike the product, the tests may use POSIX, and the headers under src/.
add_library(test_support STATIC EXCLUDE_FROM_ALL
            support/boards.c support/hard.c support/reading.c support/textbook.c)
target_include_directories(test_support PUBLIC support ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_support PUBLIC _POSIX_C_SOURCE=200809L
                           $<TARGET_PROPERTY:gridcheck,COMPILE_DEFINITIONS>)
target_link_libraries(test_support PUBLIC gridcheck_cli)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

if(GRIDCHECK_FUZZ)
  foreach(name sudoku letters words records claim search command)
    add_executable(fuzz_${name} fuzz/${name}.c)
    target_link_libraries(fuzz_${name} PRIVATE test_support -fsanitize=fuzzer)
  endforeach()
  add_library(renamed_main OBJECT ${PROJECT_SOURCE_DIR}/src/cli/main.c)
  target_compile_options(renamed_main PRIVATE -Dmain=gridcheck_main -Wno-missing-prototypes)
  target_link_libraries(renamed_main PRIVATE gridcheck_cli)
  target_link_libraries(fuzz_command PRIVATE renamed_main)
endif()

add_executable(bench EXCLUDE_FROM_ALL bench/bench.c bench/inputs.c)
add_executable(bench_textbook EXCLUDE_FROM_ALL bench/textbook.c)
target_link_libraries(bench PRIVATE test_support)

if(NOT GRIDCHECK_TESTS)
  return()
endif()
set_target_properties(bench bench_textbook PROPERTIES EXCLUDE_FROM_ALL FALSE)

find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
  message(FATAL_ERROR "cmocka not found: install libcmocka-dev, libcmocka-devel or cmocka")
endif()

function(add_cmocka_test name)
  string(REPLACE / _ target ${name}_test)
  add_executable(${target} ${name}_test.c)
  target_include_directories(${target} SYSTEM PRIVATE ${CMOCKA_INCLUDE_DIR})
  target_link_libraries(${target} PRIVATE ${ARGN} ${CMOCKA_LIBRARY})
  add_test(NAME ${name} COMMAND ${target})
endfunction()

file(GLOB names RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
     library/*_test.c read/*_test.c command/*_test.c)
list(TRANSFORM names REPLACE "_test.c$" "")
find_package(Threads REQUIRED)
foreach(name IN LISTS names)
  add_cmocka_test(${name} test_support Threads::Threads)
endforeach()

# The product over again, with allocations and reads that can be made to fail.
set(faulty_sources)
foreach(target gridcheck gridcheck_read gridcheck_cli)
  get_target_property(sources ${target} SOURCES)
  get_target_property(directory ${target} SOURCE_DIR)
  list(TRANSFORM sources PREPEND ${directory}/)
  list(APPEND faulty_sources ${sources})
endforeach()
set_source_files_properties(${faulty_sources} PROPERTIES COMPILE_OPTIONS
                            "-DUSE_FAULTY;-include;${CMAKE_CURRENT_SOURCE_DIR}/faults/faulty.h")
add_library(faulty STATIC ${faulty_sources} faults/faulty.c support/hard.c)
target_include_directories(faulty PUBLIC support ${PROJECT_SOURCE_DIR}/include
                           ${PROJECT_SOURCE_DIR}/src)
add_executable(faulty_gridcheck ${PROJECT_SOURCE_DIR}/src/cli/main.c)
target_link_libraries(faulty_gridcheck PRIVATE faulty)
add_cmocka_test(faults/library faulty)
add_test(NAME faults/command
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/faults/command $<TARGET_FILE:faulty_gridcheck>)

set(command $<TARGET_FILE:gridcheck_command>)
file(GLOB transcripts CONFIGURE_DEPENDS command/*.t)
foreach(transcript IN LISTS transcripts)
  get_filename_component(name ${transcript} NAME_WE)
  add_test(NAME command/${name}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/command/replay ${command} ${transcript})
endforeach()

foreach(name docs headers install limits memory)
  add_test(NAME project/${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/project/${name} ${command})
  set_tests_properties(project/${name} PROPERTIES ENVIRONMENT "CC=${CMAKE_C_COMPILER}"
                       SKIP_RETURN_CODE 77)
endforeach()

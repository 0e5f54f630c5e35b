# Everything but main, so that the tests can link it.
add_library(gridcheck_cli STATIC
  files.c
  options.c
  platform.c
  run.c
  report/json.c
  report/lines.c
  report/output.c
  report/picture.c
  report/picture_letters.c
  report/picture_sudoku.c
  report/print.c
  report/text.c
  sudoku/grader.c
  sudoku/puzzles.c
  sudoku/sudoku.c
  wordsearch/answers.c
  wordsearch/finder.c
  wordsearch/hints.c
  wordsearch/puzzle.c
  wordsearch/sweep.c
  wordsearch/word_lists.c
  wordsearch/wordsearch.c)
target_link_libraries(gridcheck_cli PUBLIC gridcheck_read gridcheck)
target_compile_definitions(gridcheck_cli PRIVATE _FILE_OFFSET_BITS=64) # large files on 32 bits

add_executable(gridcheck_command main.c)
target_link_libraries(gridcheck_command PRIVATE gridcheck_cli)
set_target_properties(gridcheck_command PROPERTIES OUTPUT_NAME gridcheck)
if(MINGW)
  target_link_options(gridcheck_command PRIVATE -municode) # starts at wmain
endif()

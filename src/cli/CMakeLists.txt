# Everything but main, so that the tests can link it.
add_library(gridcheck_cli STATIC
  absent.c
  help.c
  hints.c
  options.c
  read/bytes.c
  read/escapes.c
  read/fields.c
  read/kinds.c
  read/lines.c
  read/pieces.c
  read/span.c
  read/sudoku/entries.c
  read/sudoku/grid.c
  read/sudoku/line.c
  read/sudoku/list.c
  read/sudoku/one_line.c
  read/sudoku/reader.c
  read/sudoku/row.c
  read/sudoku/skim.c
  read/sudoku/symbols.c
  read/trouble.c
  read/words/board.c
  read/words/finish.c
  read/words/grid.c
  read/words/line.c
  read/words/list.c
  read/words/row.c
  read/words/word_list.c
  report/json.c
  report/picture_path.c
  report/picture_sudoku.c
  report/print.c
  report/text.c
  run.c
  sudoku.c
  wordsearch.c)
target_link_libraries(gridcheck_cli PUBLIC gridcheck)
target_compile_definitions(gridcheck_cli PRIVATE _FILE_OFFSET_BITS=64) # large files on 32 bits

add_executable(gridcheck_command main.c)
target_link_libraries(gridcheck_command PRIVATE gridcheck_cli)
set_target_properties(gridcheck_command PROPERTIES OUTPUT_NAME gridcheck)

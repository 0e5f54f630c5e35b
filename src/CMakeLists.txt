add_library(gridcheck STATIC
  status.c
  sudoku/check.c
  sudoku/skim.c
  sudoku/skim_avx2.c
  sudoku/solve.c
  wordsearch/blocks.c
  wordsearch/board.c
  wordsearch/bounds.c
  wordsearch/dfs.c
  wordsearch/find.c
  wordsearch/letters.c
  wordsearch/reach.c
  wordsearch/restarts.c
  wordsearch/sieve.c
  wordsearch/straight.c
  wordsearch/walk.c
  wordsearch/word.c)
add_library(gridcheck::gridcheck ALIAS gridcheck)
set_target_properties(gridcheck PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(gridcheck PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
if(GRIDCHECK_PORTABLE)
  target_compile_definitions(gridcheck PRIVATE GRIDCHECK_PORTABLE)
endif()

add_library(gridcheck STATIC
  status.c
  sudoku/batch.c
  sudoku/check.c
  sudoku/lanes_avx2.c
  sudoku/lanes_rule.c
  sudoku/lanes_unique.c
  sudoku/rule.c
  sudoku/solve.c
  wordsearch/board.c
  wordsearch/dfs.c
  wordsearch/find.c
  wordsearch/letters.c
  wordsearch/straight.c
  wordsearch/trace.c
  wordsearch/word.c
  wordsearch/prune/back_up.c
  wordsearch/prune/blocks.c
  wordsearch/prune/order.c
  wordsearch/prune/pruning.c
  wordsearch/prune/reach.c
  wordsearch/prune/restarts.c
  wordsearch/prune/sieve.c
  wordsearch/prune/walk.c)
add_library(gridcheck::gridcheck ALIAS gridcheck)
set_target_properties(gridcheck PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(gridcheck PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                           PRIVATE ${PROJECT_SOURCE_DIR}/src)
if(GRIDCHECK_PORTABLE)
  target_compile_definitions(gridcheck PRIVATE GRIDCHECK_PORTABLE)
endif()

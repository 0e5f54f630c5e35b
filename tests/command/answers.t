# An answer is full, breaks no rule and keeps its clues.
$ grade() { gridcheck sudoku --box=2x2 "$@"; }; puzzle=12..34....4..3.1 right=1234341221434321 other=2134342112434312
$ echo $puzzle | grade --complete
<stdin>:1:15: 9 cells are empty: r1c3 r1c4 r2c3 r2c4 r3c1 r3c2 r3c4 r4c1 r4c3
invalid
[1]
$ printf '%s\n' $puzzle $puzzle $puzzle >puzzles.txt
$ printf '%s\n' $right $other .234341221434321 | grade --solves puzzles.txt
<stdin>:2:16: 3 clues are changed: r1c1 r1c2 r4c4
<stdin>:3:1: 1 cell is empty: r1c1
<stdin>:3:1: 1 clue is changed: r1c1
3 boards: 1 valid, 2 invalid
[1]
$ echo $puzzle,$other | grade --pairs --json
{"file":"<stdin>","line":1,"column":18,"board":"2134342112434312","puzzle":"12..34....4..3.1","status":"invalid","problems":[{"kind":"changed-clue","cells":[[1,1],[1,2],[4,4]]}]}
[1]

# Uniqueness is asked of the puzzle.
$ echo .2.4.4.221434321,$right | grade --pairs --unique
<stdin>:1:24: the puzzle has several solutions; two differ at r1c1 r1c3 r2c1 r2c3
invalid
[1]

# A bad line on either side shifts nothing.
$ printf '%s\n' $puzzle $other $right >mixed.txt
$ printf '%s\n' ${right%1} $other $right | grade --solves mixed.txt
3 boards: 2 valid, 0 invalid, 1 unreadable
2> gridcheck: <stdin>:1:1: this board has 15 cells, not 16; mend it, or see --box
[2]
$ printf '%s\n' $right 'no idea' $right | grade --solves mixed.txt
3 boards: 2 valid, 0 invalid, 1 unreadable
2> gridcheck: <stdin>:2:1: this record lacks a board that its neighbours have; mend it, or start a note with #
[2]
$ printf '%s\n' ${puzzle}1 $puzzle $puzzle | grade --json --solves - mixed.txt | sed 's/"column.*"status"/"status"/; s/,"problems.*//'
{"file":"mixed.txt","line":1,"status":"unreadable"
{"file":"mixed.txt","line":2,"status":"invalid"
{"file":"mixed.txt","line":3,"status":"valid"
2> gridcheck: <stdin>:1:1: this board has 17 cells, not 16; mend it, or see --box
$ printf '{"a": "%s"%s\n' $right ', "b": "cut' $other } $right } | grade --solves mixed.txt
3 boards: 3 valid, 0 invalid
2> gridcheck: <stdin>:1:1: this record is cut short; mend or remove it
[2]
$ printf '%s\n' 4 $puzzle,$right $puzzle, $puzzle,${right%1} $other,$other | grade --pairs
4 boards: 2 valid, 0 invalid, 2 unreadable
2> gridcheck: <stdin>:3:1: this is no pair; --pairs needs a puzzle and then its answer in each line or object
2> gridcheck: <stdin>:4:18: the cells from here make no whole board; mend it, or start a note with #
[2]
$ echo $puzzle $right $right | grade --pairs
2> gridcheck: <stdin>:1:1: this is no pair; --pairs needs a puzzle and then its answer in each line or object
[2]

# The numbers must match, across all the files of answers.
$ echo $right >one.txt; grade --solves puzzles.txt one.txt one.txt one.txt
3 boards: 3 valid, 0 invalid
$ grade --solves puzzles.txt one.txt
1 boards: 1 valid, 0 invalid
2> gridcheck: puzzles.txt:2:1: there is no answer for this puzzle or any after it; give one for each
[2]
$ grade --solves puzzles.txt one.txt one.txt one.txt one.txt
4 boards: 3 valid, 0 invalid, 1 unreadable
2> gridcheck: one.txt:1:1: there is no puzzle left for this answer; give one for each
[2]
$ grade --solves missing.txt one.txt
2> gridcheck: missing.txt: cannot open: No such file or directory
[2]

# Notes after the answer may quote its rows, with a full stop after each. Other rows are an answer.
$ notes() { head -n 1 examples/answers.txt; printf 'Then one row is `%s`.\n' "$@"; }
$ notes '5 3 4 6 7 8 9 1 2' '6 7 2 1 9 5 3 4 8' '1 9 8 3 4 2 5 6 7' | gridcheck sudoku --last
valid
$ notes '3 5 4 6 7 8 9 1 2' '7 6 2 1 9 5 3 4 8' '9 1 8 3 4 2 5 6 7' | gridcheck sudoku --last
2> gridcheck: <stdin>:4:1: the digits here may be the last board, but not one that can be read
[2]

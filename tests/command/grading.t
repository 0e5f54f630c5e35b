# One puzzle serves a whole class: one answer from each file, or from each record.
$ grade() { gridcheck sudoku --box=2x2 "$@"; }; puzzle=12..34....4..3.1 right=1234341221434321 other=2134342112434312
$ echo $puzzle >puzzle.txt; echo "It is $right, in 0.031 s" >a.txt; echo $other >b.txt; echo 'I give up.' >c.txt
$ grade --last --solves puzzle.txt a.txt b.txt c.txt missing.txt a.txt
b.txt:1:16: 3 clues are changed: r1c1 r1c2 r4c4
5 boards: 2 valid, 1 invalid, 2 unreadable
2> gridcheck: c.txt: no board found
2> gridcheck: missing.txt: cannot open: No such file or directory
[2]
$ printf 'name,answer\nfirst,%s\nsecond,%s\n' $right $other | grade --solves puzzle.txt --field answer --id-field name
<stdin>:3:23: second: 3 clues are changed: r1c1 r1c2 r4c4
2 boards: 1 valid, 1 invalid
[1]
$ printf '%s\n' $right $right >two.txt; grade --solves puzzle.txt two.txt a.txt
3 boards: 2 valid, 0 invalid, 1 unreadable
2> gridcheck: two.txt:2:1: there is no puzzle left for this answer; give one for each
[2]

# The puzzle, shown again below the answer, is graded only if there is no other board.
$ printf '%s\nsolves\n%s\n' $right $puzzle | grade --last --solves puzzle.txt
valid
$ echo "I could not solve $puzzle" | grade --last --solves puzzle.txt
<stdin>:1:33: 9 cells are empty: r1c3 r1c4 r2c3 r2c4 r3c1 r3c2 r3c4 r4c1 r4c3
invalid
[1]

# A reply is not the user's to mend.
$ echo ${right%1}z | grade
2> gridcheck: <stdin>:1:16: 'z' is not a cell; write a symbol or a dot, or see --symbols
[2]
$ echo ${right%1}z | grade --last
2> gridcheck: <stdin>:1:16: 'z' is not a cell
[2]

# The cause tells a solver's failure from broken data, and the puzzle tells duplicates.
$ printf '{"q": "%s", "a": %s}\n' $puzzle "\"$right\"" $puzzle '"cut' none null $puzzle null $puzzle '"I give up."' $puzzle "\"${right%1}\"" >log.jsonl
$ echo '{"q": 1}' >>log.jsonl
$ grade --last --puzzle-field q --field a --json log.jsonl 2>/dev/null | grep -o '"\(puzzle\|cause\)":"[^"]*"'
"puzzle":"12..34....4..3.1"
"cause":"bad-record"
"cause":"bad-puzzle"
"cause":"no-board"
"cause":"no-board"
"cause":"bad-board"
"cause":"bad-record"

# With a list of sizes, a record has that of its puzzle, or else of its board.
$ six=123456456123231564564231312645645312 open=1234564561232315645642313126456453..
$ printf '%s,%s\n' q a $puzzle $right $open $six $puzzle $six >sizes.csv
$ gridcheck sudoku --box 2x2,2x3 --puzzle-field q --field a sizes.csv
3 boards: 2 valid, 0 invalid, 1 unreadable
2> gridcheck: sizes.csv:4:18: no board found: try --box=2x3 or --box=3x2
[2]
$ gridcheck sudoku --box 2x3,2x2,3x3 --field a sizes.csv
3 boards: 3 valid, 0 invalid
$ gridcheck sudoku --field a sizes.csv 2>&1 | grep 'no record'
gridcheck: no record has a board of this size; for another, give --box
$ gridcheck sudoku --box 2x3,3x2 --field a sizes.csv
2> gridcheck: --box: two sizes have a side of 6; keep one
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --box 2x2, --field a sizes.csv
2> gridcheck: --box: '' is not the size of a box; write RxC with R*C from 4 to 25, such as 2x3 for a 6x6 board
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --box 2x2,2x3 sizes.csv
2> gridcheck: --box: a list of sizes needs --field, and does not go with --symbols or --solves
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --box 2x2,2x3 --field a --symbols abcd sizes.csv
2> gridcheck: --box: a list of sizes needs --field, and does not go with --symbols or --solves
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --box 2x2,2x3 --field a --solves puzzle.txt sizes.csv
2> gridcheck: --box: a list of sizes needs --field, and does not go with --symbols or --solves
2> Try 'gridcheck --help'.
[2]

# Among words, a field is tried at each size.
$ printf '{"a b": "It is %s."}\n' $right $six "$right, or $six" | gridcheck sudoku --box 2x2,2x3 --field '."a b"'
3 boards: 2 valid, 0 invalid, 1 unreadable
2> gridcheck: <stdin>:3:37: there are boards of two sizes here
[2]

# A reply's board is printed from its own lines, and one that is no text keeps its remedy.
$ printf 'So:\n1234\n3412\n2143\n4321\nDone.\n' | gridcheck sudoku --box 2x2 --last --print valid
1234
3412
2143
4321

$ printf 'So:\n12\0' | gridcheck sudoku --box 2x2 --last
2> gridcheck: <stdin>:2:3: a NUL byte, so this is not text; unpack it if it is compressed, or else save it as UTF-8
[2]
$ printf 'So:\n1234\n3412\n2143\n432z\n' >slip.txt; gridcheck sudoku --box 2x2 slip.txt; gridcheck sudoku --box 2x2 --last slip.txt
2> gridcheck: slip.txt:5:4: 'z' is not a cell; write a symbol or a dot, or see --symbols
2> gridcheck: slip.txt:5:4: 'z' is not a cell
[2]

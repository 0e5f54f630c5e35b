# The classic boards.
$ gridcheck sudoku examples/valid.txt
valid
$ gridcheck sudoku examples/invalid.txt
examples/invalid.txt:4:1: 8 repeats in column 1: r1c1 r4c1
examples/invalid.txt:3:3: 8 repeats in box 1: r1c1 r3c3
invalid
[1]
$ gridcheck sudoku --json examples/valid.txt examples/invalid.txt
{"file":"examples/valid.txt","line":1,"column":1,"board":"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79","status":"valid","problems":[]}
{"file":"examples/invalid.txt","line":1,"column":1,"board":"83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79","status":"invalid","problems":[{"kind":"repeat","unit":"column","index":1,"symbol":"8","cells":[[1,1],[4,1]]},{"kind":"repeat","unit":"box","index":1,"symbol":"8","cells":[[1,1],[3,3]]}]}
[1]
$ gridcheck sudoku -q examples/invalid.txt
[1]
$ good=$(tr -d '\n' <examples/valid.txt) bad=$(tr -d '\n' <examples/invalid.txt)

# Standard input, and every board on a line.
$ echo "$good" | gridcheck sudoku
valid
$ printf 'first,second\r\n%s,%s\r\n' "$good" "$bad" | gridcheck sudoku -
<stdin>:2:110: 8 repeats in column 1: r1c1 r4c1
<stdin>:2:103: 8 repeats in box 1: r1c1 r3c3
2 boards: 1 valid, 1 invalid
[1]

# The quick way counts what it passes, and keeps line numbers.
$ { yes "$good" | head -n 2000; echo "$bad"; yes "$good" | head -n 50; } 2>/dev/null | gridcheck sudoku
<stdin>:2001:28: 8 repeats in column 1: r1c1 r4c1
<stdin>:2001:21: 8 repeats in box 1: r1c1 r3c3
2051 boards: 2050 valid, 1 invalid
[1]

# Trouble outranks the rest, stops nothing, and never ends in a bare verdict.
$ gridcheck sudoku missing.txt examples/valid.txt
1 boards: 1 valid, 0 invalid
2> gridcheck: missing.txt: cannot open: No such file or directory
[2]
$ gridcheck sudoku -q examples/letters.txt
2> gridcheck: examples/letters.txt: no board found; write 9 rows of 9 cells, or 81 on one line, or see --box
[2]
$ printf '%s\n' "$good" "${good%9}" 'timed out' "$bad" | gridcheck sudoku
<stdin>:4:28: 8 repeats in column 1: r1c1 r4c1
<stdin>:4:21: 8 repeats in box 1: r1c1 r3c3
4 boards: 1 valid, 1 invalid, 2 unreadable
2> gridcheck: <stdin>:2:1: this board has 80 cells, not 81; mend it, or see --box
2> gridcheck: <stdin>:3:1: this record lacks a board that its neighbours have; mend it, or start a note with #
[2]
$ printf '%s\n' "${good%9}z" | gridcheck sudoku --json
{"file":"<stdin>","line":1,"column":1,"message":"'z' is not a cell; write a symbol or a dot, or see --symbols","cause":"bad-board","status":"unreadable","problems":[]}
2> gridcheck: <stdin>:1:81: 'z' is not a cell; write a symbol or a dot, or see --symbols
[2]

# Other sizes and symbols.
$ printf '1..1\n....\n....\n....\n' >small.txt; gridcheck sudoku small.txt
2> gridcheck: small.txt:1:1: this row has 4 cells, not 9; mend it, and write a blank as a dot, not a space
2> gridcheck: small.txt: no board found; write 9 rows of 9 cells, or 81 on one line, or see --box: try --box=2x2
[2]
$ gridcheck sudoku --box 2x2 --show small.txt
small.txt:1:4: 1 repeats in row 1: r1c1 r1c4
+------+------+
|[1] . | . [1]|
| .  . | .  . |
+------+------+
| .  . | .  . |
| .  . | .  . |
+------+------+
invalid
[1]
$ echo 日..日...月........ | gridcheck sudoku --box=2x2 --symbols=日月火水 --show
<stdin>:1:4: 日 repeats in row 1: r1c1 r1c4
+--------+--------+
|[日] .  | .  [日]|
| .   .  | .   月 |
+--------+--------+
| .   .  | .   .  |
| .   .  | .   .  |
+--------+--------+
invalid
[1]
$ echo 日..日...月........ | gridcheck sudoku --box=2x2 --symbols=日月火水 --json
{"file":"<stdin>","line":1,"column":1,"board":"日..日...月........","status":"invalid","problems":[{"kind":"repeat","unit":"row","index":1,"symbol":"日","cells":[[1,1],[1,4]]}]}
[1]

# Solutions: one, none, several, and out of steps.
$ gridcheck sudoku --unique examples/valid.txt
valid
$ printf '%s\n' 12.....3...4.... .2.4.4.221434321 | gridcheck sudoku --box=2x2 --unique
<stdin>:1:1: the puzzle has no solution
<stdin>:2:7: the puzzle has several solutions; two differ at r1c1 r1c3 r2c1 r2c3
2 boards: 0 valid, 2 invalid
[1]
$ printf '%s\n' 12.....3...4.... .2.4.4.221434321 | gridcheck sudoku --box=2x2 --unique --json
{"file":"<stdin>","line":1,"column":1,"board":"12.....3...4....","status":"invalid","problems":[{"kind":"no-solution"}]}
{"file":"<stdin>","line":2,"column":1,"board":".2.4.4.221434321","status":"invalid","problems":[{"kind":"several-solutions","cells":[[1,1],[1,3],[2,1],[2,3]]}]}
[1]
$ gridcheck sudoku --unique --max-steps=0 examples/valid.txt
valid
$ echo ................ | gridcheck sudoku --box=2x2 --unique --max-steps=1
undecided
2> gridcheck: <stdin>:1:1: this board is undecided: the search used up its work budget; raise --max-steps, or set it to 0 for no limit
[3]
$ printf '%s\n' ................ 11.............. | gridcheck sudoku --box=2x2 --unique --max-steps=1
<stdin>:2:2: 1 repeats in row 1: r1c1 r1c2
<stdin>:2:2: 1 repeats in box 1: r1c1 r1c2
2 boards: 0 valid, 1 invalid, 1 undecided
2> gridcheck: <stdin>:1:1: this board is undecided: the search used up its work budget; raise --max-steps, or set it to 0 for no limit
[1]

# The example script, through each status.
$ for file in valid invalid letters; do examples/branch.sh examples/$file.txt; done
valid
breaks a rule
could not be checked
2> gridcheck: examples/letters.txt: no board found; write 9 rows of 9 cells, or 81 on one line, or see --box
$ echo ................ | examples/branch.sh --box=2x2 --unique --max-steps=1
too hard to tell
2> gridcheck: <stdin>:1:1: this board is undecided: the search used up its work budget; raise --max-steps, or set it to 0 for no limit

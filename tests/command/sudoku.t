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
2> gridcheck: small.txt: no board found: try --box=2x2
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

# A space is a blank where its column leaves no doubt.
$ sed 's/\./ /g' examples/invalid.txt >bare.txt; gridcheck sudoku bare.txt
bare.txt:4:1: 8 repeats in column 1: r1c1 r4c1
bare.txt:3:3: 8 repeats in box 1: r1c1 r3c3
invalid
[1]
$ sed 's/./& /g; s/....../| &/g; s/$/|/' bare.txt >framed.txt; head -n 2 framed.txt; gridcheck sudoku framed.txt
| 8 3   |   7   |       |
| 6     | 1 9 5 |       |
framed.txt:4:3: 8 repeats in column 1: r1c1 r4c1
framed.txt:3:7: 8 repeats in box 1: r1c1 r3c3
invalid
[1]
$ sed 's/./│ & /g; s/^│/║/; s/$/║/' bare.txt | gridcheck sudoku -q
[1]
$ sed '2s/ //' framed.txt | gridcheck sudoku
2> gridcheck: <stdin>:2:2: this row has 5 cells, not 9; mend it, and write a blank as a dot, not a space
[2]
$ sed 's/^| //; s/|$//' framed.txt >open.txt; gridcheck sudoku -q open.txt
[1]
$ sed '4s/3 $/ /' open.txt | gridcheck sudoku
2> gridcheck: <stdin>:4:1: this row has 2 cells, not 9; mend it, and write a blank as a dot, not a space
[2]
$ sed 2d bare.txt | gridcheck sudoku
2> gridcheck: <stdin>:1:1: a board needs 9 rows, not 8; mend these, or the line that ends them
[2]
$ seq 9 | sed 's/.*/| & | 1 | 5 |/' | gridcheck sudoku
2> gridcheck: <stdin>:1:3: this row has 3 cells, not 9; mend it, and write a blank as a dot, not a space
[2]

# A row's label is known in any language, but a thought is no answer, and nor are quoted columns.
$ head -n 1 examples/answers.txt | fold -w 9 >rows.txt; grade() { gridcheck sudoku --last --solves examples/valid.txt; }
$ awk '{ print "Zeile " NR ": " $0 }' rows.txt | grade
valid
$ awk '{ print "第" NR "行：" $0 }' rows.txt | grade
valid
$ { cat rows.txt; printf '\n행 9: `%s`\n==12345== \n==12345== HEAP SUMMARY:\n' "$(tail -n 1 rows.txt)"; } | grade
valid
$ { cat rows.txt; printf '==12345== \n'; } | grade
valid
$ { cat rows.txt; echo; for n in 1 2 3 4 5 6 7 8 8; do echo "Spalte $n: $(cut -c $n rows.txt | tr -d '\n')"; done; } | grade
valid
$ { echo '<thinking>'; cat rows.txt; echo '</thinking> I give up.'; } | grade
2> gridcheck: <stdin>: no board found, but in the thoughts or before the answer
[2]
$ { echo '<reasoning>'; cat rows.txt; echo 'Now column 3'; } | grade
2> gridcheck: <stdin>: no board found, but in the thoughts or before the answer
[2]

# No board is lost to false, to a line break in its string, or to a record that is joined on.
$ good=$(tr -d '\n' <examples/valid.txt) bad=$(tr -d '\n' <examples/invalid.txt)
$ echo "[\"$good\", false]" | gridcheck sudoku -q
2> gridcheck: <stdin>:1:87: this record lacks a board that its neighbours have; mend it, or start a note with #
[2]
$ echo "['$good', False, '$good']" | gridcheck sudoku -q
2> gridcheck: <stdin>:1:87: this record lacks a board that its neighbours have; mend it, or start a note with #
[2]
$ echo "[['$good', False], ['$good', True]]" | gridcheck sudoku
2 boards: 2 valid, 0 invalid
$ printf '[\n"%s",\n"%s"\n]\n' $good "$(echo $bad | fold -w 40 | head -n 2)" | gridcheck sudoku -q
2> gridcheck: <stdin>:3:1: this record lacks a board that its neighbours have; mend it, or start a note with #
[2]
$ printf 'a,%s\nb,%sc,%s\n' $good $bad $good | gridcheck sudoku -q
2> gridcheck: <stdin>:2:84: 'c' is not a cell; write a symbol or a dot, or see --symbols
[2]

# A stray bracket spoils nothing below it.
$ printf 'a,%s,\\frac{1\nb,%s,ok\nc,%s,ok\n' $good $good $good | gridcheck sudoku
3 boards: 3 valid, 0 invalid
$ { sed '5s/^./&[/' examples/valid.txt; echo; cat examples/valid.txt; } | gridcheck sudoku
3 boards: 1 valid, 0 invalid, 2 unreadable
2> gridcheck: <stdin>:1:1: a board needs 9 rows, not 4; mend these, or the line that ends them
2> gridcheck: <stdin>:6:1: a board needs 9 rows, not 4; mend these, or the line that ends them
[2]

# In JSON Lines, a later line that is no JSON is read as text. A row may be a string of CSV.
$ printf '{"p": "%s"}\n{"p": "%s"}\n# hard\n%s\n{"p": "%s"}\n' $good $good $bad $good | gridcheck sudoku
<stdin>:4:28: 8 repeats in column 1: r1c1 r4c1
<stdin>:4:21: 8 repeats in box 1: r1c1 r3c3
4 boards: 3 valid, 1 invalid
[1]
$ echo '{"rows": ["1,2,,", "3,4,,", ",,1,", "4,,,3"]}' | gridcheck sudoku --box 2x2
valid

# What is printed is true: whole records, no comment, and the board's own numbers.
$ printf 'id,p,note\n1,12..34....1.4..3,"two\nlines"\n2,11..34....1.4..3,ok\n' | gridcheck sudoku --box 2x2 --print valid
1,12..34....1.4..3,"two
lines"
[1]
$ printf 'id,p\n1,NaN\n2,NaN\n# a\n# b\n3,NaN\n4,%s\n' $good | gridcheck sudoku --print failed
1,NaN
2,NaN
3,NaN
2> gridcheck: <stdin>:2:1: this record lacks a board that its neighbours have; mend it, or start a note with #
2> gridcheck: <stdin>:3:1: this record lacks a board that its neighbours have; mend it, or start a note with #
2> gridcheck: <stdin>:6:1: this record lacks a board that its neighbours have; mend it, or start a note with #
[2]

# a
# b
$ { echo 10 10 . . . . . . . .; yes '. . . . . . . . . .' | head -n 9; } | gridcheck sudoku --box 2x5
<stdin>:1:4: 10 repeats in row 1: r1c1 r1c2
<stdin>:1:4: 10 repeats in box 1: r1c1 r1c2
invalid
[1]

# In a table of 81 boards by its columns, another column is no board.
$ printf '{"p": [%s], "level": [%s]}\n' "$(yes "\"$good\"" | head -n 81 | paste -sd , -)" "$(yes 1 | head -n 81 | paste -sd , -)" | gridcheck sudoku
82 boards: 81 valid, 0 invalid, 1 unreadable
2> gridcheck: <stdin>:1:6823: this may be a board, or a number for each board above; use --field
[2]

# The dash or the number before a row does not stand in for the cell that was cut off.
$ printf -- '- [1,2,3,4]\n- [3,4,1,\n- [2,1,4,3]\n- [4,3,2,1]\n' | gridcheck sudoku --box 2x2
1 boards: 1 valid, 0 invalid
2> gridcheck: <stdin>:2:3: this is never closed; close it
[2]
$ printf '1 [1,2,3,4]\n2 [3,4,1,\n3 [2,1,4,3]\n4 [4,3,2,1]\n' | gridcheck sudoku --box 2x2
2> gridcheck: <stdin>:1:4: a board needs 4 rows, not 3; mend these, or the line that ends them
2> gridcheck: <stdin>:2:3: this is never closed; close it
[2]

# Sudokus in rarer dress: spacers on one line, a tick after each row, and a label after empty fields.
$ small() { gridcheck sudoku --box 2x2 --json "$@" | sed 's/.*"column"/"column"/'; }
$ echo '1|2||.|.||3|4||.|.||.|.||1|.||4|.||.|3' | small
"column":1,"board":"12..34....1.4..3","status":"valid","problems":[]}
$ printf '{"g": "1 2 . . \\u2713\\n3 4 . . \\u2713\\n. . 1 . \\u2713\\n4 . . 3 \\u2713"}\n' | small
"column":8,"board":"12..34....1.4..3","status":"valid","problems":[]}
$ printf ',,1,2,3,4\n,A,1,2,.,.\n,B,3,4,.,.\n,C,.,.,1,.\n,D,4,.,.,3\n' | small
"column":4,"board":"12..34....1.4..3","status":"valid","problems":[]}

# A form whose blanks are input boxes is not skipped in silence.
$ { cat examples/valid.txt; sed 's/[1-9]/<td>&<\/td>/g; s/\./<td><input><\/td>/g' examples/invalid.txt; } | gridcheck sudoku
2 boards: 1 valid, 0 invalid, 1 unreadable
2> gridcheck: <stdin>:10:5: the cells from here make no whole board; mend it, or start a note with #
[2]

# A spreadsheet's #N/A is a field, but other letters after the # make a comment, on any path.
$ good=$(tr -d '\n' <examples/valid.txt); for i in $(seq 60); do case $i in 30) id='#B/A' ;; *) id='#N/A' ;; esac; echo "$id,$good"; done | gridcheck sudoku
59 boards: 59 valid, 0 invalid

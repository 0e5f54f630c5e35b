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

# In a log, as in a file, a board in answer tags beats a later one in its field.
$ echo '{"p": "12..............", "r": "<answer>1234341221434321</answer> not 1111111111111111"}' | small --pairs --last
"column":41,"board":"1234341221434321","status":"valid","problems":[]}

# A field's warning has its place in the file.
$ printf 'p\n"1234341221434321\nBox one: 1,2,3,4\nBox two: 3,4,1,2\nBox three: 2,1,4,3\nBox four: 4,3,2,1"\n' | small --field p --last
"column":2,"record":1,"board":"1234341221434321","status":"valid","problems":[]}
2> gridcheck: <stdin>:3:10: warning: skipped the lines from here, which check a board

# Letter boards: labels at the bottom, labels that may be cells, and a sentence for a heading.
$ printf 'C A T\nD O G\n1 2 3\n' | gridcheck wordsearch - CD D1
CD: found at r1c1 r2c1
D1: not found (the board has no '1')
[1]
$ printf '1 A 5\n2 B C\n3 D E\n' | gridcheck wordsearch - AB
2> gridcheck: <stdin>:1:1: the first column may be labels, but the board has digits; add a header
[2]
$ printf 'Find the words hidden here\n["CAT", "DOG"]\n' | gridcheck wordsearch - CD
CD: found at r1c1 r2c1
$ printf 'A - B\n- - -\nC - D\n' | gridcheck wordsearch - A--
A--: found at r1c1 r1c2 r2c2
2> gridcheck: <stdin>:1: warning: 'A - B' is read with its marks as cells; part cells with spaces or commas

# Own words: a number among them, an address under them, and a list that is the board.
$ printf 'C A T\nD O G\n\nCAT, DOG, 12\n\nwww.example.org\n' | gridcheck wordsearch -
CAT: found at r1c1 r1c2 r1c3
DOG: found at r2c1 r2c2 r2c3
12: not found (the board has no '1')
2> gridcheck: <stdin>:4: warning: '12' is taken for a word; put the words under "Words:"
[1]
$ printf 'Words:\nCATGOD\n[["C", "A", "T"], ["D", "O", "G"]]\n' | gridcheck wordsearch -
CATGOD: found at r1c1 r1c2 r1c3 r2c3 r2c2 r2c1

# A spreadsheet's #N/A is a field, but other letters after the # make a comment, on any path.
$ good=$(tr -d '\n' <examples/valid.txt); for i in $(seq 60); do case $i in 30) id='#B/A' ;; *) id='#N/A' ;; esac; echo "$id,$good"; done | gridcheck sudoku
59 boards: 59 valid, 0 invalid

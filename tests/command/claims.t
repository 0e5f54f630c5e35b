# An answer is yes, no or a path, and a wrong one is told its first fault.
$ grade() { for answer; do printf '{"b": ["CATS", "DOGX"], "w": "%s", "a": %s}\n' "$word" "$answer"; done | gridcheck wordsearch --field b --word-field w --answer-field a $flags -; }
$ word=CAT flags=--origin=0
$ grade true '"YES"' '"R1C1, r1c2 -> r1c3"' '["r1c1", "r1c2", "r1c3"]' '[[0, 0], [0, 1], [0, 2]]' '"(0,0) → (0,1)(0,2)"'
<stdin>:1: CAT: right
<stdin>:2: CAT: right
<stdin>:3: CAT: right
<stdin>:4: CAT: right
<stdin>:5: CAT: right
<stdin>:6: CAT: right
6 answers: 6 right, 0 wrong
$ grade false '[ ]' '"r1c1 r1c2"' '"r1c1 r1c2 r1c3 r1c4"' '"r1c1 r1c2 r1c1"' '"r1c1 r2c2"' '"r1c1 r2c1"' '[[0, -1]]' '[0, 4294967296]'
<stdin>:1: CAT: wrong (the word is on the board)
<stdin>:2: CAT: wrong (the word is on the board)
<stdin>:3: CAT: wrong (the path ends before 'T')
<stdin>:4: CAT: wrong (r1c4 is after the word's end)
<stdin>:5: CAT: wrong (r1c1 is used twice)
<stdin>:6: CAT: wrong (r2c2 is no allowed step from the cell before)
<stdin>:7: CAT: wrong (r2c1 has 'D', not 'A')
<stdin>:8: CAT: wrong (cell 1 of the path is off the board)
<stdin>:9: CAT: wrong (cell 1 of the path is off the board)
9 answers: 0 right, 9 wrong
[1]
$ word=TC; grade true '"no"'
<stdin>:1: TC: wrong (the word is not on the board)
<stdin>:2: TC: right
2 answers: 1 right, 1 wrong
[1]
$ grade false
<stdin>:1: TC: right

# Anything else makes that one record unreadable, with its place and its cause.
$ flags='--origin=1 --json'; grade null '" "' '"not true"' 1 '[[1, 1], [1]]' '[[1, 1.5]]' '"r1c1 (1, 2)"' '"r1c1,"' '[["r1c1"]]' '{"row": 1}' 2>/dev/null | sed 's/.*"cause"/"cause"/' | uniq -c | sed 's/^ *//'
2 "cause":"no-answer","status":"unreadable"}
8 "cause":"bad-answer","status":"unreadable"}
$ flags=; grade '"r1c1 fails"' '[[1, 3], [1, 1]]' false
<stdin>:3: TC: right
3 answers: 1 right, 0 wrong, 2 unreadable
2> gridcheck: <stdin>:1:47: this is no answer; write true, false, cells such as r1c1 r1c2, or pairs such as [[0, 0], [0, 1]]
2> gridcheck: <stdin>:2:41: rows and columns may count from 0 or from 1; add --origin 0 or --origin 1
[2]
$ printf '%s\n' '{"b": "A/", "w": "A"}' '{"b": null, "w": null, "a": null}' '{"b": "AB", "w": "A, B", "a": 0}' '{"b": "AB", "w": "\u0301", "a": true}' '{"b": "AB", "w": "A", "a": true}' '{"b": "AB", "w": "B", "a": "r1c1"}' | gridcheck wordsearch --json --field b --word-field w --answer-field a - 2>/dev/null
{"file":"<stdin>","line":1,"record":1,"message":"there is no key \"a\" here; the keys are \"b\", \"w\"","cause":"bad-record","status":"unreadable"}
{"file":"<stdin>","line":2,"record":2,"message":"\"b\" is null","cause":"bad-board","status":"unreadable"}
{"file":"<stdin>","line":3,"record":3,"message":"an answer is for one word; keep one, and write a phrase as [\"ICE CREAM CONE\"]","cause":"bad-word","status":"unreadable"}
{"file":"<stdin>","line":4,"record":4,"message":"'́': a combining mark cannot be joined to its letter; write the two as one character, as the board does","cause":"bad-word","status":"unreadable"}
{"file":"<stdin>","line":5,"record":5,"word":"A","status":"right"}
{"file":"<stdin>","line":6,"record":6,"word":"B","status":"wrong","reason":"r1c1 has 'A', not 'B'"}
[2]

# A straight word may be given by its ends, and the words of a key share its board.
$ word=CAT flags=--straight; grade '"r1c1 r1c3"' '"r1c1 r1c4"' '"r1c1 r2c3"' '"r1c1 r1c9"'
<stdin>:1: CAT: right
<stdin>:2: CAT: wrong (r1c4 is after the word's end)
<stdin>:3: CAT: wrong (r2c3 is no allowed step from the cell before)
<stdin>:4: CAT: wrong (cell 2 of the path is off the board)
4 answers: 1 right, 3 wrong
[1]
$ word=TAC flags=--directions=E; grade '"r1c3 r1c1"'
<stdin>:1: TAC: wrong (r1c2 is no allowed step from the cell before)
[1]
$ key() { gridcheck wordsearch --straight --origin 0 --field grid --word-field 'placed[].word' --id-field title --answer-field 'placed[].cells' "$@"; }
$ key --boards examples/key.json examples/key.json --json
{"file":"examples/key.json","line":1,"record":1,"id":"Pets","word":"CAT","status":"right"}
{"file":"examples/key.json","line":1,"record":2,"id":"Pets","word":"DOG","status":"wrong","reason":"r3c1 has 'F', not 'D'"}
{"file":"examples/key.json","line":1,"record":1,"id":"Pets","word":"CAT","status":"right"}
{"file":"examples/key.json","line":1,"record":2,"id":"Pets","word":"DOG","status":"wrong","reason":"r3c1 has 'F', not 'D'"}
[1]
$ key -q examples/key.json
[1]
$ key --stop-early --boards examples/key.json examples/key.json
examples/key.json:1: Pets: CAT: right
examples/key.json:1: Pets: DOG: wrong (r3c1 has 'F', not 'D')
2 answers: 1 right, 1 wrong
[1]
$ printf 'b,w,a\nQu I/S T,QUIT,r1c1 r1c2 r2c2\nQu I/S T,IT,r1c1\n' | gridcheck wordsearch --field b --word-field w --answer-field a -
<stdin>:2: QUIT: right
<stdin>:3: IT: wrong (r1c1 has 'Qu', not 'I')
2 answers: 1 right, 1 wrong
[1]

# Only yes and no need a search, so only they can be undecided.
$ word=CATS flags=--max-steps=1; grade true '"r1c1 r1c2 r1c3 r1c4"'
<stdin>:1: CATS: undecided (out of steps)
<stdin>:2: CATS: right
2 answers: 1 right, 0 wrong, 1 undecided
2> gridcheck: <stdin>:1: this answer is undecided: the search used up its work budget; raise --max-steps, or set it to 0 for no limit
[3]

# --show draws the path as it is claimed.
$ word=CAT flags=--show; grade '"r1c1 r1c2 r2c4 r9c9"' false
<stdin>:1: CAT: wrong (r2c4 is no allowed step from the cell before)
r1 [C]→(A)  T   S

r2  D   O   G  (X)
<stdin>:2: CAT: wrong (the word is on the board)
r1 [C]→ A →(T)  S

r2  D   O   G   X
2 answers: 0 right, 2 wrong
[1]

# Usage.
$ gridcheck wordsearch --field b --answer-field a -
2> gridcheck: --answer-field needs --word-field; add it
2> Try 'gridcheck --help'.
[2]
$ gridcheck wordsearch --origin 0 - A
2> gridcheck: --origin needs --answer-field; add it
2> Try 'gridcheck --help'.
[2]
$ for flags in --any --unique --origin=2 DOG '-f words.txt'; do grade true 2>&1 | head -n 1; done
gridcheck: --answer-field and --any do not go together; choose one
gridcheck: --answer-field and --unique do not go together; choose one
gridcheck: --origin: '2' is neither 0 nor 1
gridcheck: --answer-field takes no WORD; for several files, add --boards
gridcheck: --answer-field and --words do not go together; choose one

# Records: a board's own words come first, and a bad record spoils only itself.
$ gridcheck wordsearch --field board --word-field word --id-field id examples/cases.jsonl
examples/cases.jsonl:1: snake: ABCCED: found at r1c1 r1c2 r1c3 r2c3 r3c3 r3c2
examples/cases.jsonl:2: reuse: ABCB: not found (the word has 2 of 'B', the board 1)
examples/cases.jsonl:3: tiny: a: found at r1c1
[1]
$ printf '{"b": ["CAT", "DOG"], "w": ["CAT", "C O W"]}\n{"b": ["CAT", "DO"], "w": "CAT"}\n{"b": ["CAT", "DOG"]}\n{"b": "C A T\\nD O G", "w": "DOG, GOD"}\n' >pets.jsonl
$ gridcheck wordsearch --field b --word-field w --json pets.jsonl TG
{"file":"pets.jsonl","line":1,"record":1,"word":"CAT","status":"found","path":[[1,1],[1,2],[1,3]]}
{"file":"pets.jsonl","line":1,"record":1,"word":"C O W","status":"not-found"}
{"file":"pets.jsonl","line":1,"record":1,"word":"TG","status":"found","path":[[1,3],[2,3]]}
{"file":"pets.jsonl","line":2,"record":2,"message":"this row has 2 cells, but the first has 3; mend it","cause":"bad-board","status":"unreadable"}
{"file":"pets.jsonl","line":3,"record":3,"message":"there is no key \"w\" here; the keys are \"b\"","cause":"bad-record","status":"unreadable"}
{"file":"pets.jsonl","line":4,"record":4,"word":"DOG","status":"found","path":[[2,1],[2,2],[2,3]]}
{"file":"pets.jsonl","line":4,"record":4,"word":"GOD","status":"found","path":[[2,3],[2,2],[2,1]]}
{"file":"pets.jsonl","line":4,"record":4,"word":"TG","status":"found","path":[[1,3],[2,3]]}
2> gridcheck: pets.jsonl:2:16: this row has 2 cells, but the first has 3; mend it
2> gridcheck: pets.jsonl:3:1: there is no key "w" here; the keys are "b"
[2]
$ gridcheck wordsearch --field b --word-field w --stop-early pets.jsonl
pets.jsonl:1: CAT: found at r1c1 r1c2 r1c3
pets.jsonl:1: C O W: not found (the board has no 'W')
[1]
$ printf 'b\n"C A T\nD O G\n\nWords: CAT, **DOG**"\nAB/CD\n' | gridcheck wordsearch --field b -
<stdin>:2: CAT: found at r1c1 r1c2 r1c3
<stdin>:2: DOG: found at r2c1 r2c2 r2c3
2> gridcheck: <stdin>:6:1: no word is listed here; name its field with --word-field, or use --words
[2]

# A list is the board as it stands: no labels, no title, no size.
$ try() { printf '{"b": %s}\n' "$1" | gridcheck wordsearch --field b - "$2"; }
$ try '[["1", "2", "3"], ["C", "A", "T"]]' 1C
<stdin>:1: 1C: found at r1c1 r2c1
$ try '[[1, 2], [3, 4]]' 124
<stdin>:1: 124: found at r1c1 r1c2 r2c2
$ try '["true", "--:-", "TRUE"]' t-T
<stdin>:1: t-T: found at r1c1 r2c1 r3c1
$ try '["A", "B", "C"]' ABC
<stdin>:1: ABC: found at r1c1 r2c1 r3c1
$ try '["C A T", "D,O,G"]' CD
<stdin>:1: CD: found at r1c1 r2c1
$ try '[["Qu", "\u00e9"], ["I", "\""]]' 'QUI"é'
<stdin>:1: QUI"é: found at r1c1 r2c1 r2c2 r1c2
$ printf 'b\n"[[\047A\047, \047B\047]]"\n' | gridcheck wordsearch --field b - BA
<stdin>:2: BA: found at r1c2 r1c1

# What is wrong with a list is told with its place.
$ try '[["A", "B"], ["C"]]' A
2> gridcheck: <stdin>:1:22: this row has 1 cell, but the first has 2; mend it
[2]
$ try '["ABCD", null]' A
2> gridcheck: <stdin>:1:16: this row is null; mend or remove it
[2]
$ try '[["A", "BC"]]' A
2> gridcheck: <stdin>:1:10: 'BC' is not one character; put one in its place, here and in the words
[2]
$ try '[["A", ""]]' A
2> gridcheck: <stdin>:1:10: this cell is empty; put a character in it
[2]
$ try '[["Q", "Qu"]]' A
2> gridcheck: <stdin>:1:10: a bare Q and a Qu are on one board; write all alike
[2]
$ try '[[["A"]]]' A
<stdin>:1: A: found at r1c1
$ try '[[]]' A
2> gridcheck: <stdin>:1:7: no board found; write rows of single letters
[2]
$ try '[]' A
2> gridcheck: <stdin>:1:7: no board found; write rows of single letters
[2]
$ for words in '[]' '["A", null]' '["A", " "]' '[["A"]]' '""' '"\ud800"'; do printf '{"b": ["A"], "w": %s}\n' "$words"; done | gridcheck wordsearch --field b --word-field w --json - 2>/dev/null
{"file":"<stdin>","line":1,"record":1,"message":"no word found; write one word on each line","cause":"bad-word","status":"unreadable"}
{"file":"<stdin>","line":2,"record":2,"message":"this is no word; write a list of strings","cause":"bad-word","status":"unreadable"}
{"file":"<stdin>","line":3,"record":3,"message":"this is no word; write a list of strings","cause":"bad-word","status":"unreadable"}
{"file":"<stdin>","line":4,"record":4,"word":"A","status":"found","path":[[1,1]]}
{"file":"<stdin>","line":5,"record":5,"message":"no word found; write one word on each line","cause":"bad-word","status":"unreadable"}
{"file":"<stdin>","line":6,"record":6,"message":"'\ufffd': the text is not UTF-8; convert it to UTF-8","cause":"bad-word","status":"unreadable"}
[2]

# Files: each has its own words, or all share the lists, which are read once.
$ printf 'C A T\nD O G\n\nWords: CAT, DOG\n' >one.txt; printf 'E L K\nO W L\n\nWords: OWL, FOX\n' >two.txt; : >empty.txt
$ gridcheck wordsearch --boards --show one.txt two.txt
one.txt: CAT: found at r1c1 r1c2 r1c3
r1 [C]→ A →(T)

r2  D   O   G
one.txt: DOG: found at r2c1 r2c2 r2c3
r1  C   A   T

r2 [D]→ O →(G)
all the words:
r1  C A T
r2  D O G
0 left over
two.txt: OWL: found at r2c1 r2c2 r2c3
r1  E   L   K

r2 [O]→ W →(L)
two.txt: FOX: not found (the board has no 'F')
r1  E   L   K

r2  O   W   L
all the words:
r1  · · ·
r2  O W L
3 left over: ELK
[1]
$ gridcheck wordsearch --boards --json empty.txt missing.txt examples/letters.txt one.txt
{"file":"empty.txt","message":"no board found; write rows of single letters","cause":"bad-board","status":"unreadable"}
{"file":"missing.txt","message":"cannot open: No such file or directory","cause":"bad-record","status":"unreadable"}
{"file":"examples/letters.txt","message":"no word is listed here; use --words","cause":"bad-board","status":"unreadable"}
{"file":"one.txt","word":"CAT","status":"found","path":[[1,1],[1,2],[1,3]]}
{"file":"one.txt","word":"DOG","status":"found","path":[[2,1],[2,2],[2,3]]}
2> gridcheck: empty.txt: no board found; write rows of single letters
2> gridcheck: missing.txt: cannot open: No such file or directory
2> gridcheck: examples/letters.txt: no word is listed here; use --words
[2]
$ printf 'yak\nelk\ndog\n' | gridcheck wordsearch --boards -i --any -f - one.txt two.txt
one.txt: dog: found at r2c1 r2c2 r2c3
two.txt: elk: found at r1c1 r1c2 r1c3
$ printf 'yak\nelk\ndog\n' | gridcheck wordsearch --boards -i --any --stop-early -f - one.txt two.txt
one.txt: dog: found at r2c1 r2c2 r2c3
$ echo YAK | gridcheck wordsearch --boards --any -f - one.txt two.txt
[1]
$ gridcheck wordsearch --boards -f missing.txt -f empty.txt one.txt two.txt
2> gridcheck: missing.txt: cannot open: No such file or directory
2> gridcheck: empty.txt: no word found; write one word on each line
[2]

# A list wholly in the other case could never be found, and is told of once.
$ printf 'cat\nowl\n' >small.txt; gridcheck wordsearch --boards --any -f small.txt one.txt two.txt
2> gridcheck: small.txt: every word here has a small letter, and the board has none; add -i
[2]
$ gridcheck wordsearch --stop-early -q -f small.txt one.txt
2> gridcheck: small.txt: every word here has a small letter, and the board has none; add -i
[2]
$ echo cat | gridcheck wordsearch --any -f - one.txt
2> gridcheck: <stdin>: every word here has a small letter, and the board has none; add -i
[2]
$ printf 'cat\ndog\nCAT\nelk\n' | gridcheck wordsearch --stop-early -f - one.txt
cat: not found (the board has no 'c'; --ignore-case would find it)
[1]

# A puzzle's own words may be in the other case. Those that are given may not.
$ echo '{"b": ["CAT", "DOG"], "w": ["cat", "Dog"]}' | gridcheck wordsearch --field b --word-field w - cat
<stdin>:1: cat: found at r1c1 r1c2 r1c3
<stdin>:1: Dog: found at r2c1 r2c2 r2c3
<stdin>:1: cat: not found (the board has no 'c'; --ignore-case would find it)
[1]

# NaN and false are neither boards nor words.
$ printf '{"b": NaN, "w": "N"}\n{"b": false, "w": "a"}\n{"b": ["NA"], "w": NaN}\n{"b": ["C T", "D G"], "w": "CT"}\n' | gridcheck wordsearch --field b --word-field w -
2> gridcheck: <stdin>:1:7: NaN is no board
2> gridcheck: <stdin>:2:7: false is no board
2> gridcheck: <stdin>:3:20: NaN is no word
2> gridcheck: <stdin>:4:9: this space may be a hole; write a hole as a dot, or drop the space
[2]

# What is wrong with a shared word is told once.
$ printf 'CAT\n\377\n' >bad.txt
$ gridcheck wordsearch --boards --any -f bad.txt one.txt one.txt
one.txt: CAT: found at r1c1 r1c2 r1c3
one.txt: CAT: found at r1c1 r1c2 r1c3
2> gridcheck: bad.txt:2:1: '\xff': the text is not UTF-8; convert it to UTF-8
[2]
$ gridcheck wordsearch --field board examples/cases.jsonl more.jsonl
2> gridcheck: more.jsonl: this looks like a file, but only the first FILE is a board; for several, use --boards, or put such a word in a --words list
[2]
$ printf 'A A A\nA A A\nA A B\n' >hard.txt; echo AAAAAAAAB | gridcheck wordsearch --boards --unique --max-steps 1 -f - hard.txt
hard.txt: AAAAAAAAB: undecided (out of steps)
2> gridcheck: hard.txt: AAAAAAAAB is undecided: the search used up its work budget; raise --max-steps, or set it to 0 for no limit
[3]

# Usage.
$ gridcheck wordsearch --word-field word examples/cases.jsonl
2> gridcheck: --word-field needs --field; add it
2> Try 'gridcheck --help'.
[2]
$ gridcheck wordsearch --boards -f - -
2> gridcheck: standard input can be read only once; name a file
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --boards
2> gridcheck: --boards is for wordsearch only
2> Try 'gridcheck --help'.
[2]

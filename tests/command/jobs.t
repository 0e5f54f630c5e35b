# Filter. A line is printed once and as it stood, and a header is in neither set.
$ good=$(tr -d '\n' <examples/valid.txt) bad=$(tr -d '\n' <examples/invalid.txt)
$ printf 'id,first,second\n1,%s,%s\n2,%s,%s\n3,cut\n4,%s,%s' $good $good $good $bad $good $good >set.csv
$ gridcheck sudoku --print valid set.csv | cut -c 1-9
1,53..7..
4,53..7..
2> gridcheck: set.csv:4:1: this record lacks a board that its neighbours have; mend it, or start a note with #
$ gridcheck sudoku --print=failed set.csv | cut -c 1-9
2,53..7..
3,cut
2> gridcheck: set.csv:4:1: this record lacks a board that its neighbours have; mend it, or start a note with #
$ gridcheck sudoku --print failed examples/valid.txt examples/invalid.txt
83..7....
6..195...
.98....6.
8...6...3
4..8.3..1
7...2...6
.6....28.
...419..5
....8..79

[1]

# The quick way prints what the scanner does, which --symbols keeps a file on.
$ i=0; while [ $i -lt 3000 ]; do i=$((i + 1)); case $i in *77) b=$bad ;; *) b=$good ;; esac; echo "{\"né\": $i, \"p\": \"$b\"}"; done >set.jsonl
$ same() { gridcheck sudoku "$@" >fast; gridcheck sudoku --symbols=123456789 "$@" | cmp - fast && grep -c '' fast; }
$ same --print valid set.jsonl; same --print failed set.jsonl; same --json set.jsonl; same --unique set.jsonl
2970
30
3000
61
$ { yes "$(cat examples/valid.txt; echo Next)" | head -n 5000; cat examples/invalid.txt; } 2>/dev/null >grids.txt; same --print valid grids.txt; same --json grids.txt
5000
501
$ right=$(head -n 1 examples/answers.txt); yes $right 2>/dev/null | head -n 3000 | sed '1500s/5/./' >answers.txt
$ same --complete answers.txt; same --solves set.jsonl answers.txt 2>&1 | tail -n 1
2
33
$ sed "s/^/$good,/" answers.txt >pairs.txt; same --pairs --json pairs.txt; same --pairs --unique --print valid pairs.txt
3000
2999

# Live. Each answer is read before the next line is written.
$ mkfifo reply
$ { echo $good; read -r a <&3; echo "$a" | cut -d , -f 5 >&2; cat examples/invalid.txt; read -r a <&3; echo "$a" | cut -d , -f 5 >&2; } 3<reply | gridcheck sudoku --line-buffered --json >reply
2> "status":"valid"
2> "status":"invalid"
[1]
$ { echo SEE; read -r a <&3; echo "$a" >&2; echo AE; read -r a <&3; echo "$a" >&2; } 3<reply | gridcheck wordsearch --line-buffered examples/letters.txt -f - >reply
2> SEE: found at r2c4 r3c4 r3c3
2> AE: not found
[1]

# Stopping early ends an endless generator, and opens no more files.
$ { yes $good | head -n 2000; yes $bad; } 2>/dev/null | gridcheck sudoku --stop-early - missing.txt
<stdin>:2001:28: 8 repeats in column 1: r1c1 r4c1
<stdin>:2001:21: 8 repeats in box 1: r1c1 r3c3
2001 boards: 2000 valid, 1 invalid
[1]
$ yes "$bad $bad" 2>/dev/null | gridcheck sudoku --stop-early --print failed | cut -c 78-86
..79 83..
$ gridcheck sudoku --stop-early missing.txt examples/valid.txt
2> gridcheck: missing.txt: cannot open: No such file or directory
[2]
$ gridcheck wordsearch --stop-early examples/letters.txt SEE AE ABC
SEE: found at r2c4 r3c4 r3c3
AE: not found
[1]
$ yes SEE 2>/dev/null | gridcheck wordsearch --stop-early --any examples/letters.txt ZOO -f -
SEE: found at r2c4 r3c4 r3c3

# Grade. Each file is one answer, and one that has none still uses up its puzzle.
$ yes $good 2>/dev/null | head -n 4 >puzzles.txt; echo 'I give up.' >none.txt
$ gridcheck sudoku --last --solves puzzles.txt examples/replies/1.txt none.txt missing.txt examples/replies/2.txt
examples/replies/2.txt:1:94: 9 repeats in column 8: r5c8 r9c8
examples/replies/2.txt:1:95: 7 repeats in column 9: r3c9 r9c9
examples/replies/2.txt:1:95: 2 clues are changed: r9c8 r9c9
4 boards: 1 valid, 1 invalid, 2 unreadable
2> gridcheck: none.txt: no board found
2> gridcheck: missing.txt: cannot open: No such file or directory
[2]
$ echo $right >right.txt; gridcheck sudoku --json --solves puzzles.txt missing.txt right.txt none.txt right.txt | sed 's/.*"status"://'
"unreadable","problems":[]}
"valid","problems":[]}
"unreadable","problems":[]}
"valid","problems":[]}
2> gridcheck: missing.txt: cannot open: No such file or directory
2> gridcheck: none.txt: no board found; write 9 rows of 9 cells, or 81 on one line, or see --box

# A log needs its fields named.
$ gridcheck sudoku --pairs --last examples/replies.jsonl
2> gridcheck: --pairs and --last do not go together; use --last --puzzle-field P --field R
2> Try 'gridcheck --help'.
[2]

# A reversed pair is no wrong answer.
$ printf '%s\n' $right,$good $right,$good $bad,$right | gridcheck sudoku --pairs -q
2> gridcheck: <stdin>:1:1: this pair is reversed; name its fields with --puzzle-field and --field
2> gridcheck: <stdin>:2:1: this pair is reversed; name its fields with --puzzle-field and --field
[2]

# Proof-read.
$ gridcheck wordsearch --straight examples/puzzle.txt
crêpe: not found (the board has no 'ê'; --loose would find it)
T-shirt: not found (the board has no '-'; --loose would find it)
métro: not found (the board has no 'é'; --loose would find it)
tour: found at r2c6 r3c6 r4c6 r5c6
[1]
$ gridcheck wordsearch --loose --directions=e,S examples/puzzle.txt
crêpe: found at r1c1 r1c2 r1c3 r1c4 r1c5
T-shirt: found at r2c1 r2c2 r2c3 r2c4 r2c5 r2c6
métro: not found (--straight in place of --directions would find it)
tour: found at r2c6 r3c6 r4c6 r5c6
[1]
$ gridcheck wordsearch --directions E examples/letters.txt CBA AF cba
CBA: not found (--straight in place of --directions would find it)
AF: not found (--straight in place of --directions would find it)
cba: not found (the board has no 'c'; --ignore-case and --straight in place of --directions would find it)
[1]
$ printf '%s\n' a b c d e f | gridcheck wordsearch examples/letters.txt -f - | grep -c ignore-case
5
2> gridcheck: <stdin>: every word here has a small letter, and the board has none; add -i
$ gridcheck wordsearch --straight --show examples/letters.txt ABC ASA ZOO
ABC: found at r1c1 r1c2 r1c3
ASA: found at r1c1 r2c1 r3c1
ZOO: not found (the board has no 'Z')
r1  A B C ·
r2  S · · ·
r3  A · · ·
7 left over: EFCSDEE
[1]
$ printf 'Qu 日\nA B\n' | gridcheck wordsearch --straight --show - QU日 A
QU日: found at r1c1 r1c2
A: found at r2c1
r1  Qu 日
r2  A  ·
1 left over: B
$ echo ABCESFCSADEE | gridcheck wordsearch - ASA
ASA: not found (the board is one row)
[1]
$ gridcheck wordsearch examples/letters.txt
2> gridcheck: examples/letters.txt: no word is listed here; give one after the board's file, or use --words
[2]

# A line that may be a row is never skipped.
$ { echo WORD SEARCH; cat examples/letters.txt; } | gridcheck wordsearch - SEE
2> gridcheck: <stdin>:1:1: this may be a damaged row, as the board has rows of 4; write only its cells, or if it is no row, part it from the board with a blank line
[2]

# The U of a tile is not the U that the board lacks.
$ printf 'Qu I T\nE A S\n' >tile.txt; printf 'QUEUE\nQUIT\n' | gridcheck wordsearch --any tile.txt -f=-
QUIT: found at r1c1 r1c2 r1c3

# Text in UTF-16 may hold the byte that ends a text stream on Windows.
$ printf '\377\376\032\004\036\004\042\004' | gridcheck wordsearch - КОТ
КОТ: found at r1c1 r1c2 r1c3

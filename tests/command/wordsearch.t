# The classic board.
$ find() { gridcheck wordsearch examples/letters.txt "$@"; }
$ find ABCCED SEE
ABCCED: found at r1c1 r1c2 r1c3 r2c3 r3c3 r3c2
SEE: found at r2c4 r3c4 r3c3
$ find ABCB 'ABC CED' AE
ABCB: not found (the word has 2 of 'B', the board 1)
ABC CED: found at r1c1 r1c2 r1c3 r2c3 r3c3 r3c2
AE: not found
[1]
$ find --json SEE ABCB
{"word":"SEE","status":"found","path":[[2,4],[3,4],[3,3]]}
{"word":"ABCB","status":"not-found"}
[1]
$ find -q ABCB
[1]

# A miss names the option that would find it, but only for a word that was typed.
$ find see AFE afe
see: not found (the board has no 's'; --ignore-case would find it)
AFE: not found (--diagonal would find it)
afe: not found (the board has no 'a'; --ignore-case and --diagonal would find it)
[1]
$ find --straight SEE
SEE: not found (--diagonal in place of --straight would find it)
[1]
$ echo see | find -f -
see: not found (the board has no 's'; --ignore-case would find it)
[1]
$ find -i --diagonal afe
afe: found at r3c1 r2c2 r3c3
$ find --straight --diagonal AFE SEE
AFE: found at r1c1 r2c2 r3c3
SEE: not found (--diagonal in place of --straight would find it)
[1]

# Lists follow the command line, in order.
$ printf 'AB, FC\r\n' | find -f - AD --words=examples/words.txt
AD: found at r3c1 r3c2
AB: found at r1c1 r1c2
FC: found at r2c2 r2c3
SEE: found at r2c4 r3c4 r3c3
BEE: not found
FACE: not found
SAFE: not found (--diagonal would find it)
CEDE: not found
[1]
$ find --any -fexamples/words.txt
SEE: found at r2c4 r3c4 r3c3
$ printf '%s\n' SEA SEAS SEE SEED SEES ZOO ZOOS | find --any --json -f -
{"word":"SEE","status":"found","path":[[2,4],[3,4],[3,3]]}
{"word":"SEED","status":"found","path":[[2,4],[3,4],[3,3],[3,2]]}
$ find --any ZOO
[1]

# One place, or two.
$ find --unique ABC CE CC
ABC: found at r1c1 r1c2 r1c3
CE: repeated at r1c3 r1c4 and r2c3 r3c3
CC: found at r1c3 r2c3
[1]
$ find --unique --json CE
{"word":"CE","status":"repeated","path":[[1,3],[1,4]],"other_path":[[2,3],[3,3]]}
[1]

# A no outranks undecided, and with --any a yes does.
$ find --max-steps=2 ABCCED
ABCCED: undecided (out of steps)
2> gridcheck: ABCCED is undecided: the search used up its work budget; raise --max-steps, or set it to 0 for no limit
[3]
$ find --max-steps=2 --json ABCCED ZOO
{"word":"ABCCED","status":"undecided"}
{"word":"ZOO","status":"not-found"}
2> gridcheck: ABCCED is undecided: the search used up its work budget; raise --max-steps, or set it to 0 for no limit
[1]
$ find --max-steps=2 --any ABCCED ZOO
2> gridcheck: ABCCED is undecided: the search used up its work budget; raise --max-steps, or set it to 0 for no limit
[3]
$ find --max-steps=2 --any ABCCED F
F: found at r2c2
2> gridcheck: ABCCED is undecided: the search used up its work budget; raise --max-steps, or set it to 0 for no limit

# Tiles, accents and cases.
$ printf 'Qu I\nE T\n' | gridcheck wordsearch - QUITE QITE
QUITE: found at r1c1 r1c2 r2c2 r2c1
QITE: not found (the board has no such 'Q')
[1]
$ printf 'CA\nE\314\201F\n' | gridcheck wordsearch -i - café
café: found at r1c1 r1c2 r2c2 r2c1

# A bad word does not stop the others, and nothing raw is echoed.
$ find '' "$(printf 'X\314\201')" SEE
SEE: found at r2c4 r3c4 r3c3
2> gridcheck: '': the word is empty; give one with a letter in it
2> gridcheck: 'X́': a combining mark cannot be joined to its letter; write the two as one character, as the board does
[2]
$ printf 'SEE\n AD,\351\n' | find -f -
SEE: found at r2c4 r3c4 r3c3
AD: found at r3c1 r3c2
2> gridcheck: <stdin>:2:5: '\xe9': the text is not UTF-8; convert it to UTF-8
[2]
$ find "$(printf 'A"\\\033\302\233')"
A"\\x1b\u009b: not found (the board has no '"')
[1]
$ find --json "$(printf 'A"\\\033é')"
{"word":"A\"\\\u001bé","status":"not-found"}
[1]
$ find -f /dev/null -f missing.txt
2> gridcheck: /dev/null: no word found; write one word on each line
2> gridcheck: missing.txt: cannot open: No such file or directory
[2]
$ printf 'ABC\nSFCS\n' | gridcheck wordsearch - A
2> gridcheck: <stdin>:1:1: this may be a damaged row, as the board has rows of 4; write only its cells, or if it is no row, part it from the board with a blank line
[2]

# Pictures.
$ find --show ABCCED ZOO
ABCCED: found at r1c1 r1c2 r1c3 r2c3 r3c3 r3c2
r1 [A]→ B → C   E
            ↓
r2  S   F   C   S
            ↓
r3  A  (D)← E   E
ZOO: not found (the board has no 'Z')
r1  A   B   C   E

r2  S   F   C   S

r3  A   D   E   E
all the words:
r1  A B C ·
r2  · · C ·
r3  · D E ·
6 left over: ESFSAE
[1]
$ printf 'AC\nDB\n' | gridcheck wordsearch --show --diagonal - ABCD
ABCD: found at r1c1 r2c2 r1c2 r2c1
r1 [A]  C
      ╳ ↑
r2 (D)  B
$ printf 'Qu 日\nA B\n' | gridcheck wordsearch --show - QU日B
QU日B: found at r1c1 r1c2 r2c2
r1 [Qu]→ 日
         ↓
r2  A   (B)
$ printf '%050dAB%050dAB\n' 0 0 | gridcheck wordsearch --show --unique - AB AA
AB: repeated at r1c51 r1c52 and r1c103 r1c104
    c50
r1  0  [A]→(B)  0
and
    c102
r1  0  [A]→(B)
AA: not found (the board is one row)
all the words:
    c50
r1  · A B · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · · A B
100 left over: 0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
[1]

# Only the first file is a board, so a second is not taken for a word.
$ gridcheck wordsearch --any -f examples/words.txt examples/letters.txt examples/puzzle.txt examples/ e.g.
SEE: found at r2c4 r3c4 r3c3
2> gridcheck: examples/puzzle.txt: this looks like a file, but only the first FILE is a board; for several, use --boards, or put such a word in a --words list
2> gridcheck: examples/: this looks like a file, but only the first FILE is a board; for several, use --boards, or put such a word in a --words list
[2]
$ printf 'STRASSE\nCOEURXX\n' | gridcheck wordsearch --straight --loose - Straße cœur
Straße: found at r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7
cœur: found at r2c1 r2c2 r2c3 r2c4 r2c5
$ printf '3\nSEE\nFOX:\n' | gridcheck wordsearch examples/letters.txt -f -
2> gridcheck: <stdin>:3:1: 'FOX:' may be, or hold, a word to find; start a note with "# ", or list the words as ["CAT", "DOG"]
[2]

# A WORD is taken for a file by its looks alone, and a word before the FILE is told the order.
$ cp examples/letters.txt board.txt; gridcheck wordsearch board.txt absent.txt examples/library.c AC/DC E.T.
examples/library.c: not found (the board has no 'e')
AC/DC: not found (the board has no '/')
E.T.: not found (the board has no '.')
2> gridcheck: absent.txt: this looks like a file, but only the first FILE is a board; for several, use --boards, or put such a word in a --words list
[2]
$ gridcheck wordsearch examples/letters.txt examples/absent
2> gridcheck: examples/absent: this looks like a file, but only the first FILE is a board; for several, use --boards, or put such a word in a --words list
[2]
$ gridcheck wordsearch SEE board.txt
2> gridcheck: SEE: cannot open: No such file or directory; give the board's FILE first, and then each WORD
[2]
$ printf '\037\213\000' | gridcheck wordsearch - SEE
2> gridcheck: <stdin>:1:2: a NUL byte, so this is not text; unpack it if it is compressed, or else save it as UTF-8
[2]

# A line that may be a title is looked for, and is trouble only if it is missing and misses count.
$ printf 'CATS\nDOGX\nFOXY\n' >pets.txt
$ printf 'Cat\ndog\nfox\n' | gridcheck wordsearch -iq pets.txt -f -
$ printf 'Animals\ndog\nfox\n' >titled.txt; gridcheck wordsearch -i pets.txt -f titled.txt
dog: found at r2c1 r2c2 r2c3
fox: found at r3c1 r3c2 r3c3
2> gridcheck: titled.txt:1:1: 'Animals' is not found, but may be a title or a note; start such a line with "# ", or list the words as ["CAT", "DOG"]
[2]
$ gridcheck wordsearch -iq --any pets.txt -f titled.txt
$ gridcheck wordsearch -iq --boards pets.txt pets.txt -f titled.txt
2> gridcheck: titled.txt:1:1: 'Animals' is not found, but may be a title or a note; start such a line with "# ", or list the words as ["CAT", "DOG"]
[2]

# --any calls no board clean when most of its words are in the other case.
$ gridcheck wordsearch --any pets.txt cat dog
2> gridcheck: no word is found, but most are in another letter case than the board; add -i
[2]
$ printf 'cat\nKKK\nyak\n' >banned.txt; gridcheck wordsearch --any pets.txt -f banned.txt
2> gridcheck: no word is found, but most are in another letter case than the board; add -i
[2]
$ gridcheck wordsearch --any --boards pets.txt -f banned.txt
2> gridcheck: no word is found, but most are in another letter case than the board; add -i
[2]
$ gridcheck wordsearch --any pets.txt YAK emu
[1]

# Equal lines by a board are its words if it has them, and may else be a second board.
$ printf '\nCAT\nDOG\nYAK\n' | cat pets.txt - | gridcheck wordsearch - FOX
FOX: found at r3c1 r3c2 r3c3
$ printf '\nELK\nYAK\nEMU\n' | cat pets.txt - | gridcheck wordsearch - ELK
2> gridcheck: <stdin>:5:1: this may be a row, so there may be several boards; keep one in a file, put words under "Words:", and start a note with "# "
[2]

# A count in a sentence must be true, above the words or below them.
$ printf 'There are 3 words.\n\nSEE\nABCCED\n' | gridcheck wordsearch examples/letters.txt -f -
2> gridcheck: <stdin>:1:1: this count says 3 words, but there are 2; mend the list or the count, or if it is a word, put it in quotes
[2]
$ printf 'SEE\nABCCED\n\n2 words\n' | gridcheck wordsearch examples/letters.txt -f -
SEE: found at r2c4 r3c4 r3c3
ABCCED: found at r1c1 r1c2 r1c3 r2c3 r3c3 r3c2

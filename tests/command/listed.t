# Counts, sizes and lists stand around a letter board in many orders.
$ own() { printf '%b' "$1" | gridcheck wordsearch --json - | jq -r .word | paste -sd/ -; }; pets='C A T\nD O G\n'
$ own '2\nox\nhi\n3\ncat\noxz\nhiq\n'
ox/hi
2> gridcheck: <stdin>:2: warning: 'ox' is taken for a word or a note, but may be a row; put words under "Words:"
$ own '3x3\nC A T\nX Y Z\nD O G\nDOG\nGO\n'
DOG/GO
$ own 'Words: DOG, CAT\n\n  A B C\n1 C A T\n2 D O G\n'
DOG/CAT
$ own "array([['C', 'A', 'T', 'S'],\n       ['D', 'O', 'G', 'S']], dtype='<U1')\n\nDOG\nCAT\n"
DOG/CAT
$ own "$pets"'\nWords:\n☐ CAT ☐ DOG\n☐ COD ☐ TOAD\n'
CAT/DOG/COD/TOAD
$ own "$pets"'\nWords:\n1. CAT 2. DOG\n3. COD 4. TOAD\n'
CAT/DOG/COD/TOAD
$ own 'C A T S\nD O G S\nE L K S\n\nWords:\nELK\n\nBIRD\n\nFISH\n\nWOLF\n\nBEAR\n'
ELK/BIRD/FISH/WOLF/BEAR
$ printf 'C A T\r\nD O G\r\n\032' | gridcheck wordsearch - CAT
CAT: found at r1c1 r1c2 r1c3
$ printf 'Look for the animals.\n["CATS", "DOGS", "ELKS"]\n' | gridcheck wordsearch - CDE
CDE: found at r1c1 r2c1 r3c1

# A size never cuts a board in silence, and an expected answer is never the board.
$ own '2 3\nCAT\nDOG\nCOD\ntrue\n'
COD/true
2> gridcheck: <stdin>:4: warning: 'COD' is taken for a word, as the size says, but may be a row
2> gridcheck: <stdin>:5: warning: 'true' is taken for a word, but may be the answer that is expected
$ own '2\n3\n3\nabc\ndef\nghi\nab\n2\n2\njk\nlm\nj\n'

2> gridcheck: <stdin>:10:1: this may be a row, so there may be several boards; keep one in a file, and put words under "Words:"
$ own '[["d"]]\n"e"\nfalse\n'
e
2> gridcheck: <stdin>:3: warning: 'false' is taken for a word or a note, but may be a row; put words under "Words:"

# A word that is searched for with its dress, or is skipped, is warned of.
$ own "$pets"'\nWords:\n- **CAT**\n- **DOG**\n'
**CAT**/**DOG**
2> gridcheck: <stdin>:5: warning: '**CAT**' is searched for with its marks; list only the word
$ own "$pets"'\nWords:\nCAT (3)\nDOG (3)\n'
CAT (3)/DOG (3)
2> gridcheck: <stdin>:5: warning: 'CAT (3)' is searched for with its marks; list only the word
$ own "$pets"'\nWords: CAT / DOG\n'
CAT / DOG
2> gridcheck: <stdin>:4: warning: 'CAT / DOG' is searched for with its marks; list only the word
$ own "$pets"'\nWords:\nCAT, #OG, ELK\n'
CAT
2> gridcheck: <stdin>:5: warning: '#OG, ELK' is skipped as a comment, but may be a word; put a space after the #

# Among lines of one word, a phrase is one entry. Elsewhere a split is warned of.
$ printf '%b' "$pets" >pets.txt; printf 'yak\nelk\ncat and the old dog\n' | gridcheck wordsearch -i --any pets.txt -f -
[1]
$ printf 'cat and the old dog\nthe yak in the barn\n' | gridcheck wordsearch -i --any pets.txt -f -
cat: found at r1c1 r1c2 r1c3
dog: found at r2c1 r2c2 r2c3
2> gridcheck: <stdin>:1: warning: 'cat and the old dog' is split into words; quote a phrase, or part words with commas

# No row is dropped in silence for its dress, and a row that may be a square is told of.
$ printf '**C** **A** **T**\nD O G\nE L K\n' | gridcheck wordsearch - CAT
2> gridcheck: <stdin>:1:1: this may be a damaged row, as the board has rows of 3; mend it, or part it from the board with a blank line
[2]
$ printf '\\begin{tabular}{ccc}\nC & A & T \\\\\nD & O & G \\\\\n\\end{tabular}\n' | gridcheck wordsearch - CAT
2> gridcheck: <stdin>:3:1: this may be a row, but has more than cells in it; write only the letters
[2]
$ echo C,A,T,S,O,X,Y,Z,D,E,F,G,H,I,J,K | gridcheck wordsearch - COD
COD: not found (the board is one row)
2> gridcheck: <stdin>:1: warning: 'C,A,T,S,O,X,Y,Z,D,E,F,G,...' is read as one row, but may be a square
[1]

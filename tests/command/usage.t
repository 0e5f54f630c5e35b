# Help is for the command named, wherever the option stands.
$ gridcheck --help | sed -n 1,2p
Usage:
  gridcheck sudoku [OPTION]... [FILE]...
$ gridcheck -h wordsearch
Usage:
  gridcheck wordsearch [OPTION]... FILE [WORD]...
  gridcheck wordsearch --boards [OPTION]... FILE...
      Can each word be traced through side-by-side cells, none used twice?
      With no WORD, looks for the words that FILE lists.

A FILE of - is standard input. Boards may be plain, spaced, CSV, framed, Markdown
or nested lists. A PATH is a CSV column's name or number, or as in jq: a.b[0].c

Options for wordsearch:
  -f, --words FILE        read more words from FILE; may be repeated
      --word-field PATH   each record has its own words in this field
      --answer-field PATH grade this field: true, false or the word's cells
      --origin N          an answer's rows and columns count from 0, or 1
      --boards            every operand is a FILE with a board
      --any               print only the words found; yes if there is one
  -i, --ignore-case       match capitals and small letters alike
      --loose             ignore case, accents and punctuation
      --diagonal          a path may also step diagonally, as in Boggle
      --straight          a word lies on one line, diagonals included
      --directions LIST   --straight, in only these directions, such as E,S,SE

Options for both commands:
      --field PATH        read CSV or JSON, with a board in this field
      --id-field PATH     name each result by this field
      --unique            exactly one solution, or one place for the word
      --max-steps N       work budget for each search; 0 is no limit
      --stop-early        stop at the first no or trouble
      --line-buffered     answer each line as soon as it is read
  -q, --quiet             print nothing but trouble
      --json              print a line of JSON for each board or word
      --show              also draw the board, with the evidence marked
  -h, --help              print this help
      --version           print the version

Exit status: 0 yes, 1 no, 2 trouble, 3 undecided (see --max-steps).

Examples:
  gridcheck wordsearch board.txt ABCCED
  gridcheck wordsearch --straight --loose --unique puzzle.txt
  gridcheck wordsearch --boards -i --straight --any -f banned.txt book/*.txt
  gridcheck wordsearch --field board --word-field word cases.jsonl
  gridcheck wordsearch --field grid --word-field word --answer-field path log.csv

The full manual is 'man gridcheck'.
$ gridcheck --version | tr 0-9 N
gridcheck N.N.N
$ gridcheck -qi wordsearch examples/letters.txt see
$ printf '%s\n' -A BC | gridcheck wordsearch -- - -A
-A: found at r1c1 r1c2

# Mistakes.
$ gridcheck
2> gridcheck: no command; use sudoku or wordsearch
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoko
2> gridcheck: unknown command 'sudoko'; use sudoku or wordsearch
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --nope
2> gridcheck: unknown option '--nope'
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku -qz
2> gridcheck: unknown option '-z'; put -- before a word or file that starts with -
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --json=yes
2> gridcheck: --json takes no value
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --box
2> gridcheck: --box needs a value: --box RxC
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --any
2> gridcheck: --any is for wordsearch only
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --json --show
2> gridcheck: --json and --show do not go together; choose one
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --pairs --solves a
2> gridcheck: --pairs and --solves do not go together; choose one
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --print=valid --show
2> gridcheck: --print and --show do not go together; choose one
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --solves a --solves b
2> gridcheck: --solves takes one file; join the puzzles into one
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --solves -
2> gridcheck: standard input can be read only once; name a file
2> Try 'gridcheck --help'.
[2]
$ gridcheck wordsearch
2> gridcheck: no board; give its file, then the words to look for
2> Try 'gridcheck --help'.
[2]
$ gridcheck wordsearch --any --version >/dev/null
$ gridcheck wordsearch a A --any --unique
2> gridcheck: --any and --unique do not go together; choose one
2> Try 'gridcheck --help'.
[2]
$ gridcheck wordsearch - -f -
2> gridcheck: standard input can be read only once; name a file
2> Try 'gridcheck --help'.
[2]

# Bad values.
$ gridcheck sudoku --max-steps=-1
2> gridcheck: --max-steps: '-1' is not a whole number; 0 is no limit
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --print=maybe
2> gridcheck: --print: 'maybe' is no kind of board; write valid or failed
2> Try 'gridcheck --help'.
[2]
$ gridcheck wordsearch a --directions=E,up
2> gridcheck: --directions: 'up' is no direction; write some of N,NE,E,SE,S,SW,W,NW
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --box=9
2> gridcheck: --box: '9' is not the size of a box; write RxC with R*C from 4 to 25, such as 2x3 for a 6x6 board
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --box=5x6
2> gridcheck: --box: '5x6' is not the size of a box; write RxC with R*C from 4 to 25, such as 2x3 for a 6x6 board
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --symbols=ABCD
2> gridcheck: --symbols has 4 symbols, but a side of 9 needs 9; see --box
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --box=2x2 --symbols=ABCA
2> gridcheck: --symbols: 'A' is there twice
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --box=2x2 --symbols=AB.D
2> gridcheck: --symbols: symbol 3 is a dot, separator, bracket, quote or loose accent; use letters and digits
2> Try 'gridcheck --help'.
[2]

# A full disk is trouble, and stops input that would never end.
$ gridcheck sudoku examples/valid.txt >/dev/full
2> gridcheck: <stdout>: cannot write: No space left on device
[2]
$ gridcheck --help >/dev/full
2> gridcheck: <stdout>: cannot write: No space left on device
[2]
$ yes SEE 2>/dev/null | gridcheck wordsearch examples/letters.txt -f - >/dev/full
2> gridcheck: <stdout>: cannot write: No space left on device
[2]
$ yes 11.............. 2>/dev/null | gridcheck sudoku --box=2x2 >/dev/full
2> gridcheck: <stdout>: cannot write: No space left on device
[2]

# Dress around a sudoku hides no board, good or bad.
$ rows() { fold -w9 | sed "$1"; }; good=$(tr -d ' \n' <examples/valid.txt) bad=$(tr -d ' \n' <examples/invalid.txt)
$ { echo '  abc def ghi'; echo "$good" | rows 's/.../&|/g; s/|$//' | nl -w1 -s' '; } | gridcheck sudoku
valid
$ { printf '\033[1mMonday\033[0m\n'; echo "$good" | rows ''; } | gridcheck sudoku
valid
$ { echo 'Took an hour :('; echo "$good" | rows 's/./&,/g; s/,$//; s/\.//g'; } | gridcheck sudoku
valid
$ jq -n --tab --arg cells "$good" '[{rows: [$cells | scan(".{9}") | split("")]}]' | gridcheck sudoku
valid
$ echo "$bad" | rows 's/./<td>&<\/td>/g; s/\./\&nbsp;/g; s/.*/<tr>&<\/tr>/' | gridcheck sudoku -q
[1]
$ jq -anc --arg cells "$bad" '{puzzle: ($cells | gsub("[.]"; "·"))}' | gridcheck sudoku -q
2> gridcheck: <stdin>:1:14: '·' is not a cell; write a symbol or a dot, or see --symbols
[2]
$ printf 'rating,puzzle\n1.5,%s\n#N/A,%s\n' "$good" "$bad" | gridcheck sudoku -q
[1]

# A message names the true cause, once.
$ echo "$good" | rows 's/.../& /g; 7s/28/228/' | gridcheck sudoku
2> gridcheck: <stdin>:7:1: this row has 10 cells, not 9; mend it
[2]
$ echo "$good" | rows 's/./&,/g; s/,$//; 5s/8/nil/' | gridcheck sudoku
2> gridcheck: <stdin>:5:7: 'nil' is not a cell; write a symbol or a dot
[2]
$ echo "$good" | rows 's/\./ /g; s/.*/|&|/' | gridcheck sudoku
2> gridcheck: <stdin>:1:2: this row has 2 cells, not 9; mend it, and write a blank as a dot, not a space
[2]

# A quoted field may have several lines, and a record of one line may stand above one of several.
$ printf '1,"first\nsecond",%s\n2,"",%s\n' "$good" "$good" | gridcheck sudoku
2 boards: 2 valid, 0 invalid
$ printf '{"p": "%s"}\n{"p":\n  "%s"}\n' "$good" "$good" | gridcheck sudoku
2 boards: 2 valid, 0 invalid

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

# A reference solution beside the reply is not graded in silence.
$ grade() { gridcheck sudoku --box=2x2 --last "$@"; }; puzzle=12..34....4..3.1 right=1234341221434321 wrong=1234341221434312
$ printf '{"puzzle": "%s", "reply": "%s", "ground_truth": "%s"}\n' $puzzle $wrong $right | grade --pairs
2> gridcheck: <stdin>:1:78: the last board here seems to be a reference, not the reply; name the fields with --puzzle-field and --field
[2]
$ printf '{"puzzle": "%s", "reply": "I give up.", "solution": "%s"}\n' $puzzle $right | grade --pairs
valid
2> gridcheck: <stdin>:1: warning: the last board of a record is graded, and may not be the reply; name the fields with --puzzle-field and --field
$ printf 'puzzle,expected,reply\n%s,%s,%s\n' $puzzle $right $right | grade --pairs
valid
2> gridcheck: <stdin>:2: warning: the last board of a record is graded, and may not be the reply; name the fields with --puzzle-field and --field
$ printf '{"puzzle": "%s", "reply": "%s"}\n' $puzzle $right | grade --pairs
valid

# A board in answer tags stands apart, and beats any outside them.
$ printf 'So the last row is:\n4 3 2 1\n<answer>1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1</answer>\n' | grade --complete
valid
$ printf '<answer>%s</answer>\nMy first try was %s\n' $right $wrong | grade --complete
valid
$ printf '%s\nOr rather:\n<answer>1234341221</answer>\n' $right | grade --complete
2> gridcheck: <stdin>:3:1: the cells in these tags make no whole board
[2]

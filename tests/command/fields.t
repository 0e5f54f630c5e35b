# A named column: a title above the header, any letter case, any of the three separators.
$ good=$(tr -d '\n' <examples/valid.txt) bad=$(tr -d '\n' <examples/invalid.txt) full=$(head -n 1 examples/answers.txt)
$ printf 'My set\n\nID;Puzzle ;note\na;%s;"it is; ""easy"""\n;;\nb;%s;"two\nlines"\n' $good $bad >set.csv
$ gridcheck sudoku --field puzzle --id-field id set.csv
set.csv:6:30: b: 8 repeats in column 1: r1c1 r4c1
set.csv:6:23: b: 8 repeats in box 1: r1c1 r3c3
2 boards: 1 valid, 1 invalid
[1]
$ gridcheck sudoku --field puzzle --id-field id --json set.csv | cut -c 1-75
{"file":"set.csv","line":4,"column":3,"record":1,"id":"a","board":"53..7...
{"file":"set.csv","line":6,"column":3,"record":2,"id":"b","board":"83..7...
$ gridcheck sudoku --field puzzle --print failed set.csv set.csv | cut -c 1-20
ID;Puzzle ;note
b;83..7....6..195...
lines"
b;83..7....6..195...
lines"
$ printf '7\t%s\n8\t%s\n' $good $bad | gridcheck sudoku --field 2 --id-field 1
<stdin>:2:30: 8: 8 repeats in column 1: r1c1 r4c1
<stdin>:2:23: 8: 8 repeats in box 1: r1c1 r3c3
2 boards: 1 valid, 1 invalid
[1]

# A broken row is one unreadable board, and the rest are still checked.
$ printf 'id,p\n1,"%s\n2,%s\n3\n4,\n5,"%s"\n' $good $good $good >broken.csv
$ gridcheck sudoku --field p --id-field id broken.csv
5 boards: 2 valid, 0 invalid, 3 unreadable
2> gridcheck: broken.csv:2:1: a quote in this row does not close properly; is the row cut short?
2> gridcheck: broken.csv:4:1: this row has 1 field, but the header has 2
2> gridcheck: broken.csv:5:3: 4: no board found; write 9 rows of 9 cells, or 81 on one line, or see --box
[2]
$ gridcheck sudoku --field p --print valid broken.csv 2>/dev/null | cut -c 1-9
id,p
2,53..7..
5,"53..7.
$ gridcheck sudoku --field p --stop-early broken.csv
2> gridcheck: broken.csv:2:1: a quote in this row does not close properly; is the row cut short?
[2]

# So is a broken value, and one that has no text in the field.
$ printf '{"p": "%s"}\n{"p": "53\n{"q": 1, "r": 2}\n{"p": null}\n{"p": {"x": 1}}\n{"p": [,]}\n{"p": "%s"}\n' $good $good >broken.jsonl
$ gridcheck sudoku --field p broken.jsonl
7 boards: 2 valid, 0 invalid, 5 unreadable
2> gridcheck: broken.jsonl:2:10: broken JSON: the line ends inside a string
2> gridcheck: broken.jsonl:3:1: there is no key "p" here; the keys are "q", "r"
2> gridcheck: broken.jsonl:4:7: "p" is null
2> gridcheck: broken.jsonl:5:7: "p" is an object; add one of its keys: "x"
2> gridcheck: broken.jsonl:6:8: broken JSON: a value should be here
[2]
$ gridcheck sudoku --field p --json broken.jsonl 2>/dev/null | sed -n 2p
{"file":"broken.jsonl","line":2,"column":10,"record":2,"message":"broken JSON: the line ends inside a string","cause":"bad-record","status":"unreadable","problems":[]}

# A wrong name lists those that there are, and a file must have a record.
$ gridcheck sudoku --field board set.csv
2> gridcheck: set.csv:3: no column is named "board"; the names are "ID", "Puzzle ", "note"
[2]
$ gridcheck sudoku --field 4 examples/set.csv
2> gridcheck: examples/set.csv:1: there is no column 4; this row has 3
[2]
$ printf 'p,p\n1,2\n' | gridcheck sudoku --field p
2> gridcheck: <stdin>:1: two columns are named "p"; rename one
[2]
$ echo id,puzzle | gridcheck sudoku --field puzzle
2> gridcheck: <stdin>: no record found, so there is nothing to check
[2]
$ echo '[]' | gridcheck sudoku --field puzzle missing.csv -
2> gridcheck: missing.csv: cannot open: No such file or directory
2> gridcheck: <stdin>: no record found, so there is nothing to check
[2]

# Paths. Several tries share one question, and the reference beside them is not graded.
$ gridcheck sudoku --last --puzzle-field 'results[].question' --field 'results[].tries[].text' --id-field 'results[].id' examples/run.json
examples/run.json:12:105: classic: 9 repeats in column 8: r5c8 r9c8
examples/run.json:12:106: classic: 7 repeats in column 9: r3c9 r9c9
examples/run.json:12:106: classic: 2 clues are changed: r9c8 r9c9
2 boards: 1 valid, 1 invalid
[1]
$ gridcheck sudoku --field '.results[0].tries[-2].text' --complete examples/run.json
valid
$ gridcheck sudoku --field 'results[].tries[].text' --print failed examples/run.json | cut -c 1-32
{
          "text": "I get 5346789
        }
$ printf '[{"p": "%s"}, {"p": "%s"}]' $good $bad | gridcheck sudoku --field p --id-field id
<stdin>:1:128: 8 repeats in column 1: r1c1 r4c1
<stdin>:1:121: 8 repeats in box 1: r1c1 r3c3
2 boards: 1 valid, 1 invalid
[1]
$ gridcheck sudoku --field 'results[].tries[2].text' examples/run.json
2> gridcheck: examples/run.json:7:16: there is no item [2] in this list of 2
[2]
$ gridcheck sudoku --field 'results[].solution[]' examples/run.json
2> gridcheck: examples/run.json:6:19: this is a string, where "results[].solution[]" calls for a list
[2]
$ gridcheck sudoku --field 'results[' examples/run.json
2> gridcheck: examples/run.json: "results[" is no path into JSON; write it like a.b, a[0], a[-1] or a[].b
[2]
$ gridcheck sudoku --field 'results[].solution' --id-field 'other[].id' examples/run.json
2> gridcheck: examples/run.json: "other[].id" has a [] that "results[].solution" has not; give them the same lists
[2]

# A field has one board, unless --last picks. A field has one puzzle.
$ printf '{"q": "Solve %s, not %s", "a": "Not %s\\nbut %s"}\n' $good $bad $bad $full >two.jsonl
$ gridcheck sudoku --field a two.jsonl
2> gridcheck: two.jsonl:1:282: this is a second board in one field; use --last to take the last
[2]
$ gridcheck sudoku --field a --last --puzzle-field q two.jsonl
2> gridcheck: two.jsonl:1:101: in the puzzle: this is a second puzzle; cut the field down to the one that was asked
[2]
$ printf '{"q": "none", "a": "%s"}\n{"q": "%s", "a": "I give up."}\n' $full $good | gridcheck sudoku --field a --puzzle-field q
2> gridcheck: <stdin>:1:8: in the puzzle: no board found; write 9 rows of 9 cells, or 81 on one line, or see --box
2> gridcheck: <stdin>:2:98: no board found; write 9 rows of 9 cells, or 81 on one line, or see --box
2> gridcheck: no record has a board of this size; for another, give --box
[2]
$ printf '{"a": "<answer>%s</answer> and not %s"}\n' $full $bad | gridcheck sudoku --field a --last
valid
$ gridcheck sudoku --field solution --solves examples/puzzles.txt examples/solved.csv
examples/solved.csv:3:164: 9 repeats in column 8: r5c8 r9c8
examples/solved.csv:3:165: 7 repeats in column 9: r3c9 r9c9
examples/solved.csv:3:165: 2 clues are changed: r9c8 r9c9
2 boards: 1 valid, 1 invalid
[1]

# Places are in the file, through its escapes, and an id stays text.
$ printf '{"id": "a\\u001b\\"", "p": "\\u00e9:\\n1 2 . .\\n. . . .\\n1 . . .\\n. . . ."}\n' >small.jsonl
$ gridcheck sudoku --box 2x2 --field p --id-field id --show small.jsonl
small.jsonl:1:54: a\x1b": 1 repeats in column 1: r1c1 r3c1
+------+------+
|[1] 2 | .  . |
| .  . | .  . |
+------+------+
|[1] . | .  . |
| .  . | .  . |
+------+------+
invalid
[1]
$ gridcheck sudoku --box 2x2 --field p --id-field id --json small.jsonl
{"file":"small.jsonl","line":1,"column":36,"record":1,"id":"a\u001b\"","board":"12......1.......","status":"invalid","problems":[{"kind":"repeat","unit":"column","index":1,"symbol":"1","cells":[[1,1],[3,1]]}]}
[1]
$ printf 'p\n"ab..\n....\n..b.\n.b.."\n' | gridcheck sudoku --box 2x2 --symbols abcd --field p
<stdin>:5:2: b repeats in column 2: r1c2 r4c2
invalid
[1]

# No record is lost above a header, or printed under another.
$ printf 'id,a\n1,%s\nid,b\n2,%s\n' $bad $good | gridcheck sudoku --field b
1 boards: 1 valid, 0 invalid
2> gridcheck: <stdin>: a board may stand above the header; put the header first
[2]
$ printf 'q,n\n%s,1\n' $good >a.csv; printf 'n,q\n2,%s\n' $good >b.csv; gridcheck sudoku --field q --print valid a.csv b.csv a.csv | cut -c 1-9
q,n
53..7....
53..7....
2> gridcheck: b.csv: this header is not the first file's; use --print on each file alone
$ printf '{"r": ["%s", "%s"]}\n' $bad $full | gridcheck sudoku --last --field r
2> gridcheck: <stdin>:1:94: several items of this list hold a board; name one, as in a[-1], or each: a[]
[2]
$ printf '{"id": "a\\u0000b", "p": "%s"}\n' $good | gridcheck sudoku --field p --id-field id --json | cut -c 1-70
{"file":"<stdin>","line":1,"column":26,"record":1,"id":"a\u0000b","boa

# Options that do not go together.
$ gridcheck sudoku --field p --pairs
2> gridcheck: --pairs and --field do not go together; choose one
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --field p --puzzle-field q --solves x
2> gridcheck: --puzzle-field and --solves do not go together; choose one
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --id-field id
2> gridcheck: --id-field needs --field; add it
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --field 1 --id-field id
2> gridcheck: give all the fields by name, or all by number
2> Try 'gridcheck --help'.
[2]
$ gridcheck sudoku --field ''
2> gridcheck: a field's name is empty; give a column or a path
2> Try 'gridcheck --help'.
[2]

# A record that lacks a list lacks every field below it, and takes none from the record before.
$ echo '{}' | gridcheck sudoku --field 'a[].b' --puzzle-field 'a[].q'
2> gridcheck: <stdin>:1:1: there is no key "a" here; the object is empty
[2]
$ printf '{"a": [{"id": "x", "b": "CAT", "w": "AT"}]}\n{"error": "timed out"}\n{"a": 7}\n' >log.jsonl
$ gridcheck wordsearch --field 'a[].b' --word-field 'a[].w' --id-field 'a[].id' log.jsonl
log.jsonl:1: x: AT: found at r1c2 r1c3
2> gridcheck: log.jsonl:2:1: there is no key "a" here; the keys are "error"
2> gridcheck: log.jsonl:3:7: this is a number, where "a[].b" calls for a list
[2]
$ gridcheck sudoku --field 'a[].b' --puzzle-field 'a[].w' --id-field 'a[].id' log.jsonl
2> gridcheck: log.jsonl:1:38: x: in the puzzle: no board found; write 9 rows of 9 cells, or 81 on one line, or see --box
2> gridcheck: log.jsonl:2:1: there is no key "a" here; the keys are "error"
2> gridcheck: log.jsonl:3:7: this is a number, where "a[].b" calls for a list
[2]

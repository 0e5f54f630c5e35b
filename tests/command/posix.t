# What cannot happen on Windows: opening a folder, an argument that is not text, and a FIFO.
$ gridcheck sudoku examples
2> gridcheck: examples: cannot read: Is a directory
[2]
$ gridcheck wordsearch examples/letters.txt "$(printf 'A\351')"
2> gridcheck: 'A\xe9': the text is not UTF-8; convert it to UTF-8
[2]

# A coprocess hears of each record, broken or not, before it sends the next.
$ good=$(tr -d '\n' <examples/valid.txt); mkfifo answers; { exec 3<answers; for line in "{\"p\": \"$good\"}" '{"p": "53' '{"p": 5}'; do echo "$line"; timeout 20 head -n 1 <&3 >>heard; done; } | gridcheck sudoku --line-buffered --json --field p >answers 2>/dev/null
[2]
$ sed 's/.*"record"/"record"/; s/"board.*"status/"status/' heard
"record":1,"status":"valid","problems":[]}
"record":2,"message":"broken JSON: the line ends inside a string","cause":"bad-record","status":"unreadable","problems":[]}
"record":3,"message":"no board found; write 9 rows of 9 cells, or 81 on one line, or see --box","cause":"no-board","status":"unreadable","problems":[]}

# No WORD is opened, so a FIFO cannot hang the run.
$ mkfifo pipe.txt; timeout 20 gridcheck wordsearch examples/letters.txt pipe.txt
2> gridcheck: pipe.txt: this looks like a file, but only the first FILE is a board; for several, use --boards, or put such a word in a --words list
[2]

# What cannot happen on Windows: opening a folder, and an argument that is not text.
$ gridcheck sudoku examples
2> gridcheck: examples: cannot read: Is a directory
[2]
$ gridcheck wordsearch examples/letters.txt "$(printf 'A\351')"
2> gridcheck: 'A\xe9': the text is not UTF-8; convert it to UTF-8
[2]

#!/bin/sh
# Branches on each exit status. Usage: branch.sh [OPTION]... FILE...
gridcheck sudoku --quiet "$@"
case $? in
0) echo "valid" ;;
1) echo "breaks a rule" ;;
3) echo "too hard to tell" ;;
*) echo "could not be checked" ;;
esac

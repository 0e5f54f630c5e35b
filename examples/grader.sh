#!/usr/bin/env bash
# Grades one reply at a time, with one gridcheck that keeps running.
# Each line of standard input is an object with a "puzzle" and a "reply".
coproc grader { gridcheck sudoku --line-buffered --json --last --puzzle-field puzzle --field reply; }

count=0
while IFS= read -r record; do
    printf '%s\n' "$record" >&"${grader[1]}"
    IFS= read -r result <&"${grader[0]}"
    count=$((count + 1))
    if [[ $result = *'"status":"valid"'* ]]; then
        echo "reply $count earns a point"
    else
        echo "reply $count does not"
    fi
done

# Completion for gridcheck. The options come from --help, and bash falls back on file names.
_gridcheck() {
    local program=${1/#\~\//$HOME/} current=$2 previous=$3 word choices='sudoku wordsearch' command=()
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ ${#command[@]} = 0 && ($word = sudoku || $word = wordsearch) ]] && command=("$word")
    done
    # Bash splits --box=2 into three words, and gives an = that ends the line as the current one.
    [[ $current = = ]] && current=
    [[ $previous = = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

    if [[ $previous = --box ]]; then
        choices='2x2 2x3 2x4 3x3 3x4 4x4 5x5' # each may follow a comma, in a list
        [[ $current = *,* ]] && choices=$(compgen -P "${current%,*}," -W "$choices")
    elif [[ $previous = --print ]]; then
        choices='valid failed'
    elif [[ $previous = --origin ]]; then
        choices='0 1'
    elif [[ $previous = --directions ]]; then
        choices='E,S E,S,SE E,S,SE,NE N,E,S,W'
    elif [[ $previous = --*field ]]; then
        compopt +o default 2>/dev/null # a field is no file
        choices=
    elif [[ $current = -* ]]; then
        choices=$("$program" "${command[@]}" --help | sed -n 's/^  \(-., \|    \)\(--[a-z-]*\).*/\2/p')
    elif [[ ${#command[@]} = 1 ]]; then
        choices=
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
}
complete -o default -F _gridcheck gridcheck

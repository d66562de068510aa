# shellcheck shell=bash
# Completion for lsbedit-cli. The program knows its commands, options and the names in a file.

_lsbedit_cli() {
    local word
    COMPREPLY=()
    local words=("${COMP_WORDS[@]:0:COMP_CWORD+1}")
    words=("${words[@]/#\~\//$HOME/}")
    while IFS= read -r word; do
        [[ $word != *= ]] || compopt -o nospace 2>/dev/null
        # A name from a file must not become a command.
        printf -v word %q "$word"
        COMPREPLY+=("$word")
    done < <("${words[0]}" --complete "${words[@]:1}" 2>/dev/null)
}

complete -o default -F _lsbedit_cli lsbedit-cli

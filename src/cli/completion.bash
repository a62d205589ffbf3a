# Bash completion for shmoble. It asks the program's own help, and so is never out of date.

# Prints the path that a word names. Bash passes the word as typed, and eval would run any command in
# it, so this undoes only a tilde, variables, quotes and backslashes.
_shmoble_path() {
    local rest=$1 path='' quote='' char name
    local tilde='^(~[[:alnum:]._+-]*)/' identifier='([A-Za-z_][A-Za-z0-9_]*)'
    local variable="^($identifier|[{]${identifier}[}])"
    if [[ $rest =~ $tilde ]]; then
        path=$(IFS='' compgen -W "${BASH_REMATCH[1]}")
        rest=/${rest#*/}
    fi
    while [[ $rest ]]; do
        char=${rest:0:1} rest=${rest:1}
        if [[ $char = "$quote" ]]; then
            quote=
        elif [[ $quote = \' ]]; then
            path+=$char
        elif [[ ! $quote && $char = [\'\"] ]]; then
            quote=$char
        elif [[ $char = \\ && (! $quote || $rest = [\$\`\"\\]*) ]]; then
            path+=${rest:0:1} rest=${rest:1}
        elif [[ $char = \$ && $rest =~ $variable ]]; then
            name=${BASH_REMATCH[2]}${BASH_REMATCH[3]}
            path+=${!name-} rest=${rest:${#BASH_REMATCH[0]}}
        else
            path+=$char
        fi
    done
    printf '%s\n' "$path"
}

_shmoble() {
    local program word=$2 previous=$3 command=play commands words
    program=$(_shmoble_path "$1")
    commands=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
        command=${COMP_WORDS[1]}
    fi
    case $previous in
    --level) words=$("$program" levels 2>/dev/null | cut -f 1) ;;
    --par)
        words=$(seq 2 30)
        [[ ! " ${COMP_WORDS[*]} " =~ \ --(new-box|long)\  ]] || words=$(seq 4 14)
        [[ ! " ${COMP_WORDS[*]} " =~ \ --breed\  ]] || words=$(seq 9 16)
        ;;
    --seed | --count | --delay | --time-limit) words= ;;
    *)
        if [[ $previous =~ ^(--fireballs|--levels|-o)$ ||
            $command =~ ^(fireball|levels)$ && $word != -* ]]; then
            compopt -o filenames 2>/dev/null
            mapfile -t COMPREPLY < <(compgen -f -- "$word")
            return
        fi
        if [[ $command = judge && $word != -* ]]; then
            if [[ " ${COMP_WORDS[*]:2:COMP_CWORD-2} " =~ \ (fireball|box|scale|20056|2920)\  ]]; then
                compopt -o filenames 2>/dev/null
                mapfile -t COMPREPLY < <(compgen -f -- "$word")
            else
                mapfile -t COMPREPLY < <(compgen -W 'fireball box scale' -- "$word")
            fi
            return
        fi
        if [[ ($previous = --daily || $command = daily) && $word != -* ]]; then
            COMPREPLY=()
            return
        fi
        words="--help $("$program" "$command" --help 2>/dev/null | sed -n 's/^  \(-[^ ]*\) .*/\1/p')"
        ((COMP_CWORD > 1)) || words+=" --version $commands"
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -F _shmoble shmoble

# Bash completion for shmoble. It asks the program's own help, and so is never out of date.

_shmoble() {
    local program=$1 word=$2 previous=$3 command=play commands words
    commands=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
        command=${COMP_WORDS[1]}
    fi
    case $previous in
    --level) words=$("$program" levels 2>/dev/null | cut -f 1) ;;
    --par) words=$(seq 2 30) ;;
    --seed | --count | --delay) words= ;;
    *)
        if [[ $previous = --fireballs || $previous = -o || $command = fireball && $word != -* ]]; then
            compopt -o filenames 2>/dev/null
            mapfile -t COMPREPLY < <(compgen -f -- "$word")
            return
        fi
        words="--help $("$program" "$command" --help 2>/dev/null | sed -n 's/^  \(-[^ ]*\) .*/\1/p')"
        ((COMP_CWORD > 1)) || words+=" --version $commands"
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -F _shmoble shmoble

# shellcheck shell=sh
# Sourced by the command-line tests: a scratch home, and checks that print TAP.

scratch=$(mktemp -d) && cd "$scratch" || exit 99
count=0
trap 'cd / && rm -rf "$scratch"; echo "1..$count"' EXIT
export HOME="$scratch" XDG_DATA_HOME="$scratch/data" XDG_STATE_HOME="$scratch/state" XDG_CONFIG_HOME="$scratch/config"
export INPUTRC=/dev/null LC_ALL=C EXAMPLE=.........@...o....ooo..xox...
PATH=$(dirname "$SHMOBLE"):$PATH

# run COMMAND: leaves its exit status in $status, and its streams in the files out and err.
run() {
    (eval "$1") </dev/null >out 2>err
    status=$?
}

# report NAME: passes if the command before it succeeded.
report() {
    passed=$?
    count=$((count + 1))
    if [ "$passed" -eq 0 ]; then
        echo "ok $count - $1"
    else
        echo "not ok $count - $1"
        echo "# exit $status" && cat out err | head -n 20 | sed 's/^/# /'
    fi
}

# skips NAME REASON
skips() {
    count=$((count + 1))
    echo "ok $count - $1 # SKIP $2"
}

# answers NAME COMMAND OUTPUT [STATUS [PART OF STANDARD ERROR]]
answers() {
    run "$2"
    printf '%s\n' "$3" | cmp -s - out && [ "$status" -eq "${4:-0}" ] &&
        if [ $# -ge 5 ]; then grep -qF -- "$5" err; else [ ! -s err ]; fi
    report "$1"
}

# fails NAME COMMAND STATUS PART: nothing on standard output, and one line on standard error.
fails() {
    run "$2"
    [ "$status" -eq "$3" ] && [ ! -s out ] && [ "$(wc -l <err)" -eq 1 ] && grep -qF -- "$4" err
    report "$1"
}

# succeeds NAME COMMAND
succeeds() {
    run "$2"
    [ "$status" -eq 0 ]
    report "$1"
}

# says NAME LINES TEXT...: a fresh plain game on the example, given the lines, prints each text.
says() {
    name=$1 lines=$2
    shift 2
    rm -rf state
    run "printf '%b\\n' '$lines' | shmoble --plain \$EXAMPLE"
    for text; do
        grep -qF -- "$text" out || status="0, but without '$text'"
    done
    [ "$status" = 0 ] && ! LC_ALL=C grep -q '[[:cntrl:]]' out
    report "$name"
}

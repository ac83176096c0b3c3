#!/usr/bin/env bash
# completion.sh FILE: tries the generated completion on some lines.
# shellcheck source=/dev/null
source /usr/share/bash-completion/bash_completion && source "$1" || exit 1
status=0

# expect LINE OFFERS: the cursor is at the end of the line.
expect() {
    COMP_LINE=$1 COMP_POINT=${#1} COMPREPLY=()
    read -ra COMP_WORDS <<<"$1"
    [[ $1 != *' ' ]] || COMP_WORDS+=('')
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _tafla_cli 2>/dev/null
    [[ ${COMPREPLY[*]} == "$2" ]] || { echo "\"$1\" offers \"${COMPREPLY[*]}\", not \"$2\"." && status=1; }
}

expect 'tafla-cli tou' 'tournament'
expect 'tafla-cli bench pl' 'playouts'
expect 'tafla-cli bench playouts kal' 'kalah'
expect 'tafla-cli export --rule' '--rulebook'
expect 'tafla-cli show --seed 3 --json kal' 'kalah'
expect 'tafla-cli show --seed ' ''
expect 'tafla-cli perft kalah kal' ''
expect 'tafla-cli rig x --game kal' 'kalah'
exit "$status"

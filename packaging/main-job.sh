#!/usr/bin/env bash
# Takes a new game through every step with one tafla-cli, in a new folder job/. It needs only a bare Debian.
#
#   main-job.sh PATH/tafla-cli
set -euo pipefail
cli=$(readlink -f "$1")
mkdir job
cd job

# expect PATTERN WORD...: the command succeeds, and says that.
expect() {
    local said
    echo "tafla-cli ${*:2}"
    said=$("$cli" "${@:2}" </dev/null)
    grep -qE -- "$1" <<<"$said" || { echo "It did not say \"$1\", but: $said" >&2 && exit 1; }
}

cat >three.tafla <<'END'
format = 1
name = "Three of Four"
seats = ["Red", "Blue"]
board = { size = 4 }
pieces.stone = {}
moves = [{ place = "stone", to = "empty" }]
endings = [{ when = "line(mine, 3)", result = "win" }, { when = "none(empty)", result = "draw" }]
END
expect 'no errors' check three.tafla
expect 'Red' playtest three.tafla --games 20 --nodes 100 --skill-games 0 --threads 1 --html report.html
expect 'kit\.pdf' export three.tafla --print kit.pdf --diagram board.png --moves 'a1 b2'
grep -qa /FontFile kit.pdf
expect '"over"' demo three.tafla --time 20 --pause 0 --record game.tafla-match --json
expect '"plies": ?[1-9]' replay game.tafla-match --json
expect 'game\.gif' export game.tafla-match --gif game.gif --pixels 200
expect '^virtual ' devices
expect '"moves"' show catan --json

echo "tafla-cli serve"
coproc server { exec "$cli" serve --port 0 --database server.db; }
# shellcheck disable=SC2154 # coproc sets it.
pid=$server_PID
trap 'kill "$pid"' EXIT
read -r -t 120 -u "${server[0]}" line
exec 3<>"/dev/tcp/127.0.0.1/${line##*:}"
printf 'POST /api/players HTTP/1.1\r\nHost: localhost\r\nContent-Length: 14\r\n\r\n{"name":"Red"}' >&3
read -r -t 120 -u 3 line
[[ $line == 'HTTP/1.1 20'* ]]

#!/usr/bin/env bash
# Runs one copy of each bot of test.conf, or one host of its class, until the event is over: worker.sh NAME
# Tokens go from the file to the bots' environment, and so are on no command line.
set -euo pipefail

fail() {
    echo "worker.sh: $*" >&2
    exit 1
}

read_settings() {
    local setting needed=(server url event)
    [[ -r test.conf ]] || fail "there is no test.conf in $PWD; put the test's folder at the same path on every host"
    [[ $(stat -L -c %a test.conf) == *00 ]] || fail "other users can read the tokens; run: chmod 600 test.conf"
    # shellcheck source=/dev/null
    source ./test.conf
    [[ $class_command ]] || needed+=({new,old}_{command,token})
    for setting in "${needed[@]}"; do
        [[ ${!setting:-} ]] || fail "test.conf gives no $setting; fill it in"
    done
    [[ $event =~ ^[1-9][0-9]*$ ]] || fail "the event in test.conf is \"$event\"; give its number"
}

# From the list of events, which unlike the event itself leaves out the matches.
event_state() {
    curl --silent --show-error --fail --max-time 20 "${url%/}/api/v1/events?after=$((event - 1))&limit=1" |
        sed -n "/^{\"items\":\[{\"id\":$event,/p" | grep -o -m 1 '"state":"[a-z]*"' | sed -n '1s/.*:"\(.*\)"/\1/p'
}

is_over() {
    [[ $state == finished || $state == cancelled ]]
}

# start_bot COMMAND TOKEN: in a process group of its own, so that its children end with it.
start_bot() {
    set -m
    ARBITER_SERVER=$server ARBITER_TOKEN=$2 ARBITER_TEAM='' ARBITER_WORKER=$worker sh -c "$1" </dev/null &
    set +m
    bots+=("$!")
}

stop_bots() {
    kill -- "${bots[@]/#/-}" 2>/dev/null || true
}

(($# == 1)) || fail "give this worker a name that no other has: worker.sh NAME"
worker=$1 bots=()
server='' url='' event='' new_command='' new_token='' old_command='' old_token='' class_command=''
poll_seconds=5 give_up_seconds=300
read_settings
state=$(event_state) || fail "$url shows no event $event; check url and event in test.conf"
if ! is_over; then
    trap stop_bots EXIT
    # GNU parallel signals twice, and the second would cut that short.
    trap 'stop_bots; exit 1' HUP INT TERM PIPE
    if [[ $class_command ]]; then
        start_bot "$class_command" ''
    else
        start_bot "$new_command" "$new_token"
        start_bot "$old_command" "$old_token"
    fi
fi
heard_at=$SECONDS
until is_over; do
    for bot in "${bots[@]}"; do
        kill -0 "$bot" 2>/dev/null || fail "a bot of $worker has ended; its last words are above"
    done
    ((SECONDS - heard_at < give_up_seconds)) || fail "$url has not answered for $give_up_seconds s"
    sleep "$poll_seconds"
    if state=$(event_state); then heard_at=$SECONDS; fi
done
echo "$worker: event $event is $state"

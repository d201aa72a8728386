#!/usr/bin/env bash
# A test's workers over ssh, by GNU parallel. From the test's folder: ./parallel.sh HOSTS [PARALLEL_FLAG...]
# Each line of the file HOSTS is WORKERS/HOST, such as 8/lab1; the host ":" is this machine.
set -euo pipefail

hosts=${1:-}
if [[ ! -f $hosts ]] || ! grep -q '^[1-9]' "$hosts" || grep -Evq '^([1-9][0-9]*/.+|#.*|)$' "$hosts"; then
    echo "parallel.sh: give a file in which each line is WORKERS/HOST, such as 8/lab1" >&2
    exit 2
fi
workers=$(awk -F / '{ sum += $1 } END { print sum }' "$hosts")

# Not --env for the tokens: it would put them on ssh's command line.
exec parallel --sshloginfile "$(realpath "$hosts")" --workdir . --line-buffer --tag "${@:2}" \
    ./worker.sh "$HOSTNAME-$$-{}" :::: <(seq "$workers")

#!/usr/bin/env bash
# Makes a dated backup and, only if that worked, removes all but the latest few: backup.sh DATA FOLDER KEEP
set -euo pipefail

if [[ $# != 3 || ! $3 =~ ^[1-9][0-9]{0,5}$ ]]; then
    echo "backup.sh: give the data directory, a folder for the backups, and how many of them to keep" >&2
    exit 2
fi
new=$2/arbiter-$(date -u +%Y%m%dT%H%M%SZ).db
arbiter backup --data "$1" -- "$new"

# The new one is kept even if the clock was set back.
kept=1
backups=("$2"/arbiter-????????T??????Z.db)
for ((i = ${#backups[@]} - 1; i >= 0; i--)); do
    [[ ${backups[i]} == "$new" ]] || ((++kept <= $3)) || rm -- "${backups[i]}"
done

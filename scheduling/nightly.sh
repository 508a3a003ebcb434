#!/bin/sh
# Usage: nightly.sh RUNS [arguments of verify run]
# One run into a new folder under RUNS, compared with the run before. See docs/scheduling.md.
set -eu
runs=${1:?name the folder that keeps the reports}
shift
mkdir -p "$runs"

# cron's PATH has no virtual environment, so look in this checkout's too.
PATH=$PATH:$(cd "$(dirname "$0")/.." && pwd)/.venv/bin
if ! command -v verify > /dev/null; then
    echo "nightly.sh: the command verify is not installed: run 'make install', or add its folder to PATH" >&2
    exit 2
fi

previous=
for envelope in "$runs"/[0-9]*/report.dsse.json; do
    if [ -e "$envelope" ]; then previous=$(dirname "$envelope"); fi
done

# Today's first folder without a finished report, so that a restart resumes.
today=$(date -u +%F) number=0
while
    number=$((number + 1))
    out=$(printf '%s/%s-%03d' "$runs" "$today" "$number")
    [ -e "$out/report.dsse.json" ]
do :; done

status=0
verify run --known "$runs" --out "$out" "$@" || status=$?

# A surprise is when the comparison matters most. This signer.pub can be trusted, as the line above wrote it.
if [ -n "$previous" ] && [ -e "$out/report.dsse.json" ]; then
    verify diff "$previous" "$out" --trust "$out/signer.pub" || status=$?
fi
exit "$status"

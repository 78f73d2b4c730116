# `go test` runs each package's test binary through this, in the package's folder. It passes the names asked for, and
# starts the binary again after a panic or an exit, which would otherwise take the remaining tests with it.
binary=$1
shift
work=$(mktemp -d) || exit
trap 'rm -rf "$work"' EXIT
awk -F '\t' 'ENVIRON["ONUS_REPO"] $1 == ENVIRON["PWD"] { print $2 }' "$ONUS_TOOLS/$ONUS_REQUEST" >"$work/left"
status=0
while [ -s "$work/left" ]; do
  # One argument holds at most 128 KB.
  head -n 1000 "$work/left" >"$work/batch"
  {
    "$binary" "-test.run=^($(paste -s -d '|' "$work/batch"))\$$ONUS_SUBTESTS" "$@" 2>&1
    echo $? >"$work/code"
  } | tee "$work/output"
  code=$(cat "$work/code")
  [ "$code" = 0 ] || status=$code
  case "$status $*" in [!0]*-test.failfast*) break ;; esac
  tr -d '\026' <"$work/output" | awk '
    /^=== (RUN|CONT|NAME) +[^ ]/ { running = $3; sub("/.*", "", running) }
    /^--- (PASS|FAIL|SKIP): / { print $3; if ($2 == "FAIL:") running = $3 }
    /^(PASS|FAIL)$/ { ended = 1 }
    /^=== RUN / { ended = 0 }
    END { if (ended) { while ((getline name <batch) > 0) print name } else if (running) print running }
  ' batch="$work/batch" >"$work/done"
  grep -qxFf "$work/done" "$work/left" || break
  grep -vxFf "$work/done" "$work/left" >"$work/next"
  mv "$work/next" "$work/left"
done
exit "$status"

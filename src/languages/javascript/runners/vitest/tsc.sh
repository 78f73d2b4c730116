#!/bin/sh
# Vitest starts this in place of tsc. It takes a checker that a signal ended, as running out of memory does, for one that passed.
NODE_OPTIONS="$NODE_OPTIONS --require \"$ONUS_TOOLS/tsc-hook.cjs\"" tsc "$@"
code=$?
[ "$code" -le 2 ] || echo "{\"type\":\"error\",\"message\":\"tsc stopped with exit code $code.\"}" >>"$ONUS_OUT/results.ndjson"
exit "$code"

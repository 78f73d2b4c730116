#!/bin/sh
# Vitest starts this in place of tsc. Vitest would count a tsc that a signal killed (out of memory, say) as a pass.
NODE_OPTIONS="$NODE_OPTIONS --require \"$ONUS_TOOLS/tsc-hook.cjs\"" tsc "$@"
code=$?
[ "$code" -le 2 ] || echo "{\"type\":\"error\",\"message\":\"tsc stopped with exit code $code.\"}" >>"$ONUS_OUT/results.ndjson"
exit "$code"

# In a recording, `go test` runs a package's test binary through this. It starts the binary once for each test file, and
# gives each start an output folder of its own. $ONUS_PARTS has a line of test names for each file.
binary=$1
shift
status=0
part=0
for names in $(awk -F '\t' '
  FILENAME == ARGV[1] { asked[$2]; next }
  { names = "_"; for (at = 1; at <= NF; at++) if ($at in asked) names = names "|" $at; print names }
' "$ONUS_TOOLS/$ONUS_REQUEST" "$ONUS_TOOLS/$ONUS_PARTS"); do
  out=$ONUS_OUT/parts/$part
  mkdir -p "$out"
  ONUS_OUT=$out "$binary" "-test.run=^($names)\$$ONUS_SUBTESTS" "$@" 2>&1
  code=$?
  echo "$code" >"$out/exit"
  [ "$code" = 0 ] || status=$code
  part=$((part + 1))
done
exit "$status"

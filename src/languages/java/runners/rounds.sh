# Sourced. Arguments: a command that builds and tests, and that lists in `uncompiled` the test sources that do not compile.
# It runs again without those, so that one such class does not hide the results of the others. It also does if it
# leaves the file `again`.
onus_rounds() {
  export ONUS_JVM_ROOT="$ONUS_REPO" ONUS_JVM_OUT="$ONUS_OUT" ONUS_JVM_REQUEST="$ONUS_TOOLS/$ONUS_REQUEST"
  : >"$ONUS_OUT/aside"
  for round in 1 2 3 4 5 6 7 8; do
    : >"$ONUS_OUT/uncompiled"
    rm -f "$ONUS_OUT/again"
    "$@"
    onus_status=$?
    [ -s "$ONUS_OUT/uncompiled" ] || [ -e "$ONUS_OUT/again" ] || break
    sort -u "$ONUS_OUT/uncompiled" | tee -a "$ONUS_OUT/aside" | while IFS= read -r file; do mv "$file" "$file.uncompiled"; done
  done
  while IFS= read -r file; do
    mv "$file.uncompiled" "$file"
    onus_status=1
  done <"$ONUS_OUT/aside"
  # Neither Maven, when told never to fail, nor Gradle shows every failure in its exit code.
  ! grep -Eqs '"failed":|"tests-failed"' "$ONUS_OUT/events.ndjson" || onus_status=1
  [ ! -d "$ONUS_OUT/jacoco" ] || onus_keep_coverage
  return "$onus_status"
}

# Gives the reports of JaCoCo the names under which Onus looks for coverage.
onus_keep_coverage() {
  mkdir -p "$ONUS_OUT/coverage"
  number=0
  for report in "$ONUS_OUT"/jacoco/*/jacoco.xml; do
    number=$((number + 1))
    [ ! -f "$report" ] || mv "$report" "$ONUS_OUT/coverage/jacoco$number.xml"
  done
  rm -rf "$ONUS_OUT/jacoco"
}

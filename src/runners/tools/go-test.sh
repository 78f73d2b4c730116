# Sourced. $ONUS_REQUEST lists the tests to run, as lines of a folder and a name.

# Arguments: the script's build flags and packages. Go alone knows which files its build constraints leave in.
onus_list() {
  template='{{.Dir}}{{"\t"}}{{.ImportPath}}{{range .TestGoFiles}}{{"\t"}}{{.}}{{end}}{{range .XTestGoFiles}}{{"\t"}}{{.}}{{end}}'
  go list -e -find -f "$template" "$@" >"$ONUS_OUT/listing" || exit
  mv "$ONUS_OUT/listing" "$ONUS_OUT/packages.tsv"
}

# Arguments: the script's flags.
onus_test() {
  packages=$(awk -F '\t' 'FILENAME == ARGV[1] { asked[ENVIRON["ONUS_REPO"] $1]; next } NF > 2 && $1 in asked { print $2 }' \
    "$ONUS_TOOLS/$ONUS_REQUEST" "$ONUS_OUT/packages.tsv")
  [ -n "$packages" ] || exit 0
  {
    go test -json -count=1 -exec "sh '$ONUS_TOOLS/go-package.sh'" $packages "$@" 2>&1
    echo $? >"$ONUS_OUT/exit-code"
  } | tee "$ONUS_OUT/events.ndjson" | sed -e '/^{/{' -e '/"Output":"/!d' -e 's/.*"Output":"//; s/\(\\n\)\{0,1\}"\(,"[A-Za-z]*":"[a-z-]*"\)*}$//' \
    -e 's/\\t/	/g; s/\\"/"/g; /^=== /d' -e '}'
  exit "$(cat "$ONUS_OUT/exit-code")"
}

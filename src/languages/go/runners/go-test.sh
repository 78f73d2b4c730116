# Sourced. $ONUS_REQUEST lists the tests to run, as lines of a folder and a name.

# Arguments: the script's build flags and packages. Go alone knows which files its build constraints leave in.
onus_list() {
  template='{{.Dir}}{{"\t"}}{{.ImportPath}}{{range .TestGoFiles}}{{"\t"}}{{.}}{{end}}{{range .XTestGoFiles}}{{"\t"}}{{.}}{{end}}'
  go list -e -find -f "$template" "$@" >"$ONUS_OUT/listing" || exit
  mv "$ONUS_OUT/listing" "$ONUS_OUT/packages.tsv"
}

# The import paths of the packages that have tests to run (1), or of the others (0).
onus_packages() {
  awk -F '\t' -v wanted="$1" 'FILENAME == ARGV[1] { asked[ENVIRON["ONUS_REPO"] $1]; next }
    (NF > 2 && $1 in asked) == wanted { print $2 }' "$ONUS_TOOLS/$ONUS_REQUEST" "$ONUS_OUT/packages.tsv"
}

# Arguments: a name for the results, then those of `go test`. The events are kept, and their text goes to the log.
onus_record() {
  results=$ONUS_OUT/$1
  shift
  {
    go test -json -count=1 "$@" 2>&1
    echo $? >"$results.exit"
  } | tee "$results.ndjson" | sed -e '/^{/{' -e '/"Output":"/!d' -e 's/.*"Output":"//; s/\(\\n\)\{0,1\}"\(,"[A-Za-z]*":"[a-z-]*"\)*}$//' \
    -e 's/\\t/	/g; s/\\"/"/g; /^=== /d' -e '}'
}

# From Go 1.27, vet refuses code that uses a newer library than go.mod names. The project's own Go may be older than the
# image's, so such tests run again with the checks of Go 1.26. A -vet in the script comes later, and wins.
onus_go_test() {
  name=$1
  shift
  onus_record "$name" "$@"
  if grep -Eq '"build-output".* requires go1[.0-9]+ or later \((module|file) is' "$results.ndjson"; then
    onus_record "$name" -vet=atomic,bools,buildtag,directive,errorsas,ifaceassert,nilfunc,printf,slog,stringintconv,tests "$@"
  fi
  [ "$(cat "$results.exit")" = 0 ] || onus_status=$(cat "$results.exit")
}

# Arguments: the script's flags. Compiles and vets the packages that have no test to run, and starts none of them.
onus_compile() {
  packages=$(onus_packages 0)
  [ -n "$packages" ] || return 0
  # Go's `ok` would read in the log as tests that passed.
  onus_go_test compiled $packages "$@" -exec true -toolexec "sh '$ONUS_TOOLS/go-no-link.sh'" | grep -Ev '^(ok|\?)[[:space:]]'
  onus_status=$(cat "$ONUS_OUT/compiled.exit")
}

# Arguments: the script's flags.
onus_test() {
  packages=$(onus_packages 1)
  [ -z "$packages" ] || onus_go_test events -exec "sh '$ONUS_TOOLS/go-package.sh'" $packages "$@"
  exit "${onus_status:-0}"
}

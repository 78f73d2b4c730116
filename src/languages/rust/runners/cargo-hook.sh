# Sourced by the programs that Cargo calls in place of the compiler, a test program and rustdoc.
# $ONUS_REQUEST has lines of a verb and a crate's root file: `skip-build`, `skip-test` and `skip-doc` leave work out,
# and `only-test` and `only-doc` have a further field with a name to run. `module` has a module's prefix after `+` to run
# its tests or `-` not to, and `except-doc` a file whose examples are not to run. A crate that it does not list is run whole.

tab=$(printf '\t')

# Sets $root to the path of a source file from the repository's root.
onus_locate() {
  root=$(cd "$(dirname "$1")" && pwd -P)/${1##*/}
  root=${root#"$(cd "$ONUS_REPO" && pwd -P)"/}
}

onus_skips() {
  grep -qxF "skip-$1$tab$root" "$ONUS_TOOLS/$ONUS_REQUEST"
}

onus_names() {
  prefix="$1$tab$root$tab" awk 'index($0, ENVIRON["prefix"]) == 1 { print substr($0, length(ENVIRON["prefix"]) + 1) }' "$ONUS_TOOLS/$ONUS_REQUEST"
}

# Arguments: a test program and its own. Prints the tests whose innermost listed module is wanted, after a name that none has.
onus_tests_of_modules() {
  modules=$(onus_names module)
  [ -n "$modules" ] && listing=$("$@" --list 2>/dev/null) || return 0
  printf '%s\n' "$listing" | modules=$modules awk '
    BEGIN { count = split(ENVIRON["modules"], modules, "\n"); print "::" }
    sub(/: (test|benchmark)$/, "") {
      name = $0; gsub(/r#/, "", name); wanted = 1
      for (i = 1; i <= count; i++) if (index("::" name, substr(modules[i], 2)) == 1) { wanted = modules[i] ~ /^\+/; break }
      if (wanted) print
    }'
}

# Sets $result to the start of the names of a new set of result files, whose first says what they are about.
onus_begin() {
  result=$(mktemp "$ONUS_OUT/result-XXXXXXXX") || exit
  printf '%s\t%s' "$1" "$root" >"$result"
}

# Keeps the sections of a program that say what its counters count.
onus_keep_mapping() {
  kept=$ONUS_OUT/${1##*/}
  objcopy --dump-section "__llvm_covmap=$kept.covmap" --dump-section "__llvm_covfun=$kept.covfun" "$1" /dev/null 2>/dev/null
}

# A crate that is left out or does not compile is left with no output, and Cargo never takes such a crate for fresh.
# Cargo is told that all went well, because `cargo test` runs no test at all once one crate fails to compile.
onus_compile() {
  source='' folder='' suffix='' mode=build previous=''
  for word; do
    case $previous:$word in
      --out-dir:*) folder=$word ;;
      -C:extra-filename=*) suffix=${word#*=} ;;
      *:--test | --cfg:test) mode=test ;;
      *:*.rs) source=${source:-$word} ;;
    esac
    previous=$word
  done
  # Cargo also calls this to ask about the compiler, and build scripts call it to try out features.
  case $CARGO_CRATE_NAME:$source:$folder in :* | *::* | *: | build_script_*) exec "$@" ;; esac
  onus_locate "$source"
  output=$CARGO_CRATE_NAME$suffix
  rm -f "$folder/$output" "$folder/$output.d" "$folder/lib$output".*
  printf %s "$root" >"$ONUS_CARGO/roots/$output"
  onus_skips $mode && exit 0
  log=$ONUS_CARGO/$output.log
  # The compiler reads every source anew and reuses only work whose inputs are equal, so its cache cannot go stale.
  # Any other flag would make it discard that cache.
  cache=$ONUS_STATE/cargo/incremental/$output
  if [ -z "$ONUS_COVERAGE" ] && { [ -d "$cache" ] || [ -n "$ONUS_FILLS_CACHE" ]; }; then
    set -- "$@" "-Cincremental=$cache"
  else
    set -- "$@" ${ONUS_IGNORES_LINTS:+--cap-lints=allow} ${ONUS_COVERAGE:+-Cinstrument-coverage}
  fi
  { { "$@" 2>&1 >&3; echo $? >"$log.exit"; } | tee "$log" >&2; } 3>&1
  if [ "$(cat "$log.exit")" != 0 ]; then
    # A newer compiler has new warnings, which a project may deny. That stays a failure, but its tests can still run.
    if grep -q '"code":{"code":"[a-z].*"level":"error"' "$log" && "$@" --cap-lints=allow 2>/dev/null; then
      [ -z "$ONUS_IGNORES_LINTS" ] || exit 0
      mode=lint
    else
      rm -f "$folder/$output" "$folder/$output.d" "$folder/lib$output".*
    fi
    onus_begin $mode
    mv "$log" "$result.errors"
  fi
  [ -z "$ONUS_COVERAGE" ] || [ ! -f "$folder/$output" ] || onus_keep_mapping "$folder/$output"
  exit 0
}

# Arguments: `test` or `doc`, then a command. Its output goes to files, which outlast a hang and which a child
# that stays behind cannot hold open as it would a pipe.
onus_record() {
  onus_begin "$1"
  shift
  # A test that calls Cargo must get the real one.
  unset RUSTC_WORKSPACE_WRAPPER RUSTDOC "$ONUS_RUNNER_VARIABLE"
  "$@" >"$result.out" 2>"$result.err"
  status=$?
  echo $status >"$result.exit"
  cat "$result.out" "$result.err"
  exit $status
}

onus_run() {
  : >"$ONUS_OUT/compiled"
  root=$(cat "$ONUS_CARGO/roots/${1##*/}") || exit
  onus_skips test && exit 0
  [ -f "$1" ] || exit 101
  names=$(onus_names only-test; onus_tests_of_modules "$@")
  [ -z "$ONUS_COVERAGE" ] || export LLVM_PROFILE_FILE="$ONUS_OUT/%m.profraw"
  set -f
  onus_record test "$@" ${names:+--exact $names}
}

onus_rustdoc() {
  : >"$ONUS_OUT/compiled"
  source='' previous=''
  for word; do
    shift
    case $previous:$word in
      *:--test-runtool | --test-runtool:*) ;;
      *:*.rs) source=${source:-$word} && set -- "$@" "$word" ;;
      *) set -- "$@" "$word" ;;
    esac
    previous=$word
  done
  [ -n "$source" ] || exec rustdoc "$@"
  onus_locate "$source"
  onus_skips doc && exit 0
  names=$(onus_names only-doc; onus_names except-doc | sed 's/^/--skip /')
  onus_record doc rustdoc "$@" ${names:+--test-args "$names"}
}

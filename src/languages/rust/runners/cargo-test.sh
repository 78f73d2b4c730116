# Sourced. Runs the project's own `cargo test`, so that features and flags resolve as they do there. Cargo calls back
# into cargo-hook.sh for each crate that it compiles and each program that it runs, and the hook leaves out the rest.

# Cargo trusts modification times, so a file whose content differs from the last run's in this sandbox gets a new one.
onus_refresh() (
  cd "$ONUS_REPO" || exit
  sums=$ONUS_CARGO/sums
  find . -name .git -prune -o -name node_modules -prune -o -type f -exec cksum {} + | LC_ALL=C sort >"$sums.new"
  [ ! -f "$sums" ] || LC_ALL=C comm -13 "$sums" "$sums.new" | while read -r _ _ file; do touch "$file"; done
  mv "$sums.new" "$sums"
)

# Arguments: those of `cargo test`.
onus_test() {
  export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$ONUS_STATE/cargo/target}" CARGO_NET_OFFLINE=true CARGO_TERM_COLOR=never
  export ONUS_CARGO="$CARGO_TARGET_DIR/onus"
  mkdir -p "$ONUS_CARGO/roots" && onus_refresh || exit
  # Tests often look for their programs in the usual folder.
  [ -e "$ONUS_REPO/$ONUS_WORKSPACE/target" ] || ln -s "$CARGO_TARGET_DIR" "$ONUS_REPO/$ONUS_WORKSPACE/target"
  # Cargo keeps builds apart by the path of the compiler's wrapper, so those for coverage get another.
  hooks=$ONUS_CARGO/hooks${ONUS_COVERAGE:+-coverage}
  mkdir -p "$hooks"
  # Only test programs' counters are read. Those of macros and doc tests would otherwise land in the tree.
  [ -z "$ONUS_COVERAGE" ] || export LLVM_PROFILE_FILE=/dev/null
  for role in compile run rustdoc; do
    printf '#!/bin/sh\n. "$ONUS_TOOLS/cargo-hook.sh"\nonus_%s "$@"\n' $role >"$hooks/$role"
    chmod +x "$hooks/$role"
  done
  ONUS_RUNNER_VARIABLE=CARGO_TARGET_$(rustc -vV | sed -n 's/^host: //p' | tr 'a-z.-' 'A-Z__')_RUNNER
  export ONUS_RUNNER_VARIABLE
  env "$ONUS_RUNNER_VARIABLE=$hooks/run" RUSTC_WORKSPACE_WRAPPER="$hooks/compile" RUSTDOC="$hooks/rustdoc" \
    cargo test "$@"
  status=$?
  echo $status >"$ONUS_OUT/cargo.exit"
  for failure in "$ONUS_OUT"/*.errors; do [ ! -f "$failure" ] || status=101; done
  exit $status
}

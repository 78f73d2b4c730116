# Sourced. Arguments: a name for the command, and then Vitest's command. It runs in the process that the last run of that
# name left waiting, if there is one, since Vitest takes longer to load than to run a few cases. See resident.cjs.
onus_resident() {
  resident=$ONUS_SCRATCH/vitest-$1
  shift
  onus_need "$1"
  # Whatever has ONUS_TRIAL is ended after the run, so only the tests' processes are given it.
  export ONUS_TESTS_TRIAL="$ONUS_TRIAL" ONUS_TRIAL=
  if [ -e "$resident/waiting" ] && rm "$resident/waiting" && : >"$resident/log"; then
    for name in ONUS_OUT ONUS_REQUEST ONUS_BREAK ONUS_TESTS_TRIAL NODE_OPTIONS; do
      eval "printf '%s=%s\\0' $name \"\$$name\""
    done >"$resident/request"
    read -r code <"$resident/answer"
    # A Vitest that cannot start twice in one process leaves no results.
    [ ! -s "$ONUS_OUT/results.ndjson" ] || onus_relay
  fi
  rm -rf "$resident" && mkdir "$resident" && mkfifo "$resident/request" "$resident/answer" || exit
  ONUS_RESIDENT=$resident sh -c '"$@"; code=$?; cd "$ONUS_RESIDENT" && rm -f waiting && echo $code >answer' sh "$@" >>"$resident/log" 2>&1 &
  read -r code <"$resident/answer"
  onus_relay
}

onus_relay() {
  cat "$resident/log"
  exit "$code"
}

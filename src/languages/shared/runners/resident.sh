# Sourced. Arguments: a name, a file in $ONUS_OUT that every run writes, further variables that differ between runs, and a
# command. The command runs in the process that the last run of that name left waiting, if there is one, since some
# runners take longer to load than to run a few cases.
#
# The process finds a folder in $ONUS_RESIDENT. To stay, it creates `waiting` there, writes its exit code to `answer`,
# and reads the next run's variables from `request`.
onus_resident() (
  resident=$ONUS_SCRATCH/resident-$1 results=$ONUS_OUT/$2 renewed="ONUS_OUT ONUS_BREAK ONUS_TESTS_TRIAL $3"
  shift 3
  # Whatever has ONUS_TRIAL is ended after the run, so only the tests' processes are given it.
  export ONUS_TESTS_TRIAL="$ONUS_TRIAL" ONUS_TRIAL=
  if [ -e "$resident/waiting" ] && rm "$resident/waiting" && : >"$resident/log"; then
    for name in $renewed; do
      eval "printf '%s=%s\\0' $name \"\$$name\""
    done >"$resident/request"
    read -r code <"$resident/answer"
    # A runner that cannot start twice in one process leaves no results.
    [ ! -s "$results" ] || onus_relay
  fi
  rm -rf "$resident" && mkdir "$resident" && mkfifo "$resident/request" "$resident/answer" || exit
  ONUS_RESIDENT=$resident sh -c '"$@"; code=$?; cd "$ONUS_RESIDENT" && rm -f waiting && echo $code >answer' sh "$@" >>"$resident/log" 2>&1 &
  read -r code <"$resident/answer"
  onus_relay
)

onus_relay() {
  cat "$resident/log"
  exit "$code"
}

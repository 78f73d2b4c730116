# Sourced, in setup and in runs. $ONUS_GRADLE_SOURCE is the init script.

# The build cache could hand back another commit's classes or results, and the configuration cache allows no listeners.
onus_gradle() {
  mkdir -p "$ONUS_STATE/gradle"
  cp "$ONUS_GRADLE_SOURCE" "$ONUS_STATE/gradle/onus.gradle"
  # Gradle's own JVM lives for seconds, so it gains nothing from the optimising compiler. Tests do not get these flags.
  # Less optimised code has larger frames, with which javac would overflow its stack on a long chain of calls.
  quick='-XX:+IgnoreUnrecognizedVMOptions -XX:TieredStopAtLevel=1 -Xshare:auto -Xss16m'
  own=$(sed -n 's/^org\.gradle\.jvmargs *= *//p' gradle.properties 2>/dev/null | tr -d '\r\\')
  case "$own $GRADLE_OPTS $JAVA_OPTS $JAVA_TOOL_OPTIONS" in *GC*) ;; *) quick="$quick -XX:+UseSerialGC" ;; esac
  GRADLE_OPTS="$quick $GRADLE_OPTS" gradle "${onus_daemon:---no-daemon}" --no-build-cache --console=plain --init-script "$ONUS_STATE/gradle/onus.gradle" \
    "-Dorg.gradle.jvmargs=$quick ${own:--Xmx1g}" -Dorg.gradle.vfs.watch=false -Dorg.gradle.configuration-cache=false \
    -Dorg.gradle.unsafe.configuration-cache=false -Dorg.gradle.unsafe.isolated-projects=false -Dorg.gradle.configureondemand=false \
    -Pkotlin.compiler.execution.strategy=in-process "$@"
}

# Whatever has ONUS_TRIAL is ended after a run of a break, so only the tests' processes are given it.
onus_keep_daemon() {
  onus_daemon=--daemon
  export ONUS_TESTS_TRIAL="$ONUS_TRIAL" ONUS_TRIAL=
}

# Arguments: the project's flags.
onus_gradle_test() {
  onus_rounds onus_gradle --offline --continue "$@" :onusTest
}

# Puts the Gradle that the wrapper names on the PATH of later commands.
onus_gradle_wrapper() {
  sh ./gradlew --version || return
  for home in "$GRADLE_USER_HOME"/wrapper/dists/*/*/*/; do
    [ ! -x "${home}bin/gradle" ] || ln -sfn "$home" "$GRADLE_USER_HOME/chosen"
  done
  hash -r
  [ -e "$GRADLE_USER_HOME/chosen" ]
}

onus_gradle_fetch() {
  onus_gradle "$@" :onusFetch
}

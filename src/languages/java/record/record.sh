# Sourced. $ONUS_RECORDED lists the test files of the request, in their order.

# Builds the agent, and gives it to every JVM that starts from here on.
onus_start_recording() {
  agent=$ONUS_SCRATCH/java-recorder
  jdk=${JAVA_HOME:+$JAVA_HOME/bin/}
  if [ ! -f "$agent.jar" ]; then
    mkdir -p "$agent"
    # The JDK's own classes call the agent, so it has to be on their path.
    printf 'Premain-Class: OnusRecorder\nBoot-Class-Path: java-recorder.jar\nCan-Retransform-Classes: true\n' >"$agent.mf"
    "${jdk}javac" -J-XX:TieredStopAtLevel=1 -nowarn -source 8 -target 8 -d "$agent" "$ONUS_TOOLS"/java-recorder/*.java &&
      "${jdk}jar" cfm "$agent.jar" "$agent.mf" -C "$agent" . || return
  fi
  seq 0 $(($(wc -l <"$ONUS_RECORDED") - 1)) | (cd "$ONUS_OUT" && sed 's,^,parts/,' | xargs mkdir -p)
  export ONUS_RECORDED JAVA_TOOL_OPTIONS="-javaagent:$agent.jar $JAVA_TOOL_OPTIONS"
}

# Gives each test file the records of the JVMs that ran it. Other hits come from code that the build ran, and count for all.
onus_share_records() {
  for part in "$ONUS_OUT"/parts/*; do
    # The runner's reports say whether the file passed.
    echo 0 >"$part/exit"
    [ -f "$part/jvms" ] || continue
    for jvm in $(sort -u "$part/jvms"); do
      cat "$ONUS_OUT/touches$jvm" >>"$part/touches"
      [ ! -f "$ONUS_OUT/hits-java$jvm" ] || cat "$ONUS_OUT/hits-java$jvm" >>"$part/hits-java"
    done
  done
  rm -f "$ONUS_OUT"/touches-* "$ONUS_OUT"/hits-java-*
}

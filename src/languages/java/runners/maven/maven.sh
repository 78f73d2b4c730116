# Sourced, in setup and in runs. $ONUS_MAVEN_SOURCES holds the sources of the extension.

# Compiles the extension, unless setup has. Its folder is named by its content, so another release of Onus makes its own.
onus_maven_extension() {
  extension=$ONUS_STATE/maven/extension-$(cat "$ONUS_MAVEN_SOURCES"/Onus*.java | cksum | cut -d ' ' -f 1)
  [ ! -f "$extension/OnusExtension.class" ] || return 0
  maven_home=$(mvn -B --version | sed -n 's/^Maven home: //p')
  mkdir -p "$extension/META-INF/plexus"
  echo '<component-set><components><component><role>org.apache.maven.AbstractMavenLifecycleParticipant</role>
    <role-hint>onus</role-hint><implementation>OnusExtension</implementation></component></components></component-set>' \
    >"$extension/META-INF/plexus/components.xml"
  "${JAVA_HOME:+$JAVA_HOME/bin/}javac" -J-XX:TieredStopAtLevel=1 -nowarn -proc:none -cp "$maven_home/lib/*" -d "$extension" "$ONUS_MAVEN_SOURCES"/Onus*.java
}

# Runs of breaks replace this, so that Maven stays.
onus_start() { "$@"; }

# Maven's own JVM lives for seconds, so it gains nothing from the optimising compiler. Forked tests do not get these flags.
onus_mvn() {
  quick='-XX:+IgnoreUnrecognizedVMOptions -XX:TieredStopAtLevel=1 -Xshare:auto'
  own="$(cat .mvn/jvm.config 2>/dev/null || true) $MAVEN_OPTS $JAVA_TOOL_OPTIONS"
  case $own in *GC*) ;; *) quick="$quick -XX:+UseSerialGC" ;; esac
  # Less optimised code has larger frames, with which javac would overflow its stack on a long chain of calls.
  case $own in *-Xss*) ;; *) quick="$quick -Xss16m" ;; esac
  onus_start env MAVEN_OPTS="$quick $onus_class_archive $MAVEN_OPTS" mvn -B "-Dmaven.ext.class.path=$extension" \
    -Dmaven.build.cache.enabled=false -Ddevelocity.cache.local.enabled=false "$@"
}

# Arguments: the project's flags and its phase.
onus_maven_test() {
  onus_maven_extension || return
  [ ! -f "$ONUS_STATE/maven/classes.jsa" ] || onus_class_archive=-XX:SharedArchiveFile=$ONUS_STATE/maven/classes.jsa
  onus_rounds onus_mvn --offline "$@"
}

# Puts the Maven that the wrapper names on the PATH of later commands.
onus_maven_wrapper() {
  maven_home=$(MAVEN_OPTS="-Dmaven.user.home=$MAVEN_USER_HOME $MAVEN_OPTS" sh ./mvnw -B --version | sed -n 's/^Maven home: //p')
  [ -x "$maven_home/bin/mvn" ] && ln -sfn "$maven_home" "$ONUS_STATE/maven/wrapper" && hash -r
}

# Arguments: as for a run. Builds and tests the modules with a placeholder for their sources, which fetches what a run needs.
onus_maven_fetch() {
  onus_maven_extension
  : >"$ONUS_JVM_OUT/failed-steps"
  until
    before=$(cat "$ONUS_JVM_OUT/failed-steps")
    onus_mvn --fail-at-end -Dorg.slf4j.simpleLogger.log.org.apache.maven.cli.transfer.Slf4jMavenTransferListener=warn "$@"
  do
    [ "$before" != "$(cat "$ONUS_JVM_OUT/failed-steps")" ] || return 1
  done
  # An archive of the classes that Maven loads makes it start sooner. A JVM that cannot write one goes without.
  echo first-module >>"$ONUS_JVM_REQUEST"
  find . -name 'OnusPlaceholder*.class' -exec rm {} +
  onus_class_archive=-XX:ArchiveClassesAtExit=$ONUS_STATE/maven/classes.jsa
  onus_mvn --offline "$@" >/dev/null 2>&1 || true
}

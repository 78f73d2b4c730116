/** Both match `plugin:goal`, in JavaScript and in Java. */

/** Linters, format checks and thresholds. They are not run, and the report names them. */
const CHECKS = new RegExp(
  [
    '^maven-(checkstyle|pmd|enforcer|invoker|jdeps)-plugin:',
    '^(spotless|spotbugs|findbugs|fmt|formatter|impsort|sortpom|license|animal-sniffer|japicmp|revapi|clirr|modernizer|tidy|xml-format|prettier|ktlint|detekt|duplicate-finder|dependency-check|ossindex|editorconfig|spring-javaformat|googleformatter|sonar|pitest)-maven(-plugin)?:',
    '^(apache-rat-plugin|forbiddenapis|git-code-format-maven-plugin|maven-license-plugin):',
    '^maven-javadoc-plugin:|^maven-dependency-plugin:analyze|^jacoco-maven-plugin:check',
  ].join('|'),
);

/** Steps that only make reports, or what a release needs. */
const NEEDLESS = new RegExp(
  [
    '^maven-(source|gpg|site|install|deploy|artifact|changes|surefire-report|jxr)-plugin:',
    '^(cyclonedx|spdx|coveralls|dokka|central-publishing|nexus-staging)-maven-plugin:',
    '^jacoco-maven-plugin:(report|merge)',
  ].join('|'),
);

/** The lines of a request that tell the extension which steps to leave out. */
export const STEPS_LEFT_OUT = [`checks\t${CHECKS.source}`, `needless\t${NEEDLESS.source}`];

/** How a language's tests and coverage thresholds appear in workflows and settings, so that loosening them is noticed. */
export interface CheckVocabulary {
  /** Programs that run tests, whatever follows them. */
  runner: RegExp;
  /** Programs that run tests when they are given a task such as `test`. */
  taskRunner: RegExp;
  /** Tasks of those programs that run tests without being named for them. */
  testingTask?: RegExp;
  /** Flags that make a runner run fewer tests. */
  filter: RegExp;
  /** Names of files that may set a coverage threshold. */
  settingsFile: RegExp;
  /** The names of the thresholds in such a file, as the source of a regular expression. */
  thresholdNames(file: string, text: string): string[];
}

export interface SourceSupport {
  /** Matches the paths of its source files. */
  files: RegExp;
}

import { remember } from '../../core/collections.ts';
export type CoverageFormat = 'lcov' | 'cobertura' | 'istanbul' | 'jacoco' | 'go';

export class MeasuredFile {
  /** Whether each measurable line ran. */
  readonly lines = new Map<number, boolean>();
  /** From lcov: the lines that ran under each `TN:` name. */
  byTest?: Map<string, number[]>;
  /** From Go: each block by its range. */
  blocks?: Map<string, { statements: number; hit: boolean }>;

  record(line: number, hit: boolean): void {
    this.lines.set(line, hit || this.lines.get(line) === true);
  }
}

export class CoverageReport {
  readonly format: CoverageFormat;
  /** By the path as the report spells it. */
  readonly files = new Map<string, MeasuredFile>();
  /** Folders that relative paths start from. */
  roots: string[] = [];

  constructor(format: CoverageFormat) {
    this.format = format;
  }

  file(path: string): MeasuredFile {
    return remember(this.files, path, () => new MeasuredFile());
  }
}

import type { TestCase } from '../../../model/runner.ts';

export interface LibtestCase {
  /** As the test program prints it, without a suffix such as ` - should panic`. */
  name: string;
  status: TestCase['status'];
  output?: string;
}

export interface LibtestReport {
  cases: LibtestCase[];
  /** The program printed its summary, and the cases add up to it. */
  complete: boolean;
}

const START = /^running (\d+) tests?\r?$/m;
const SUMMARY = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored;.*$/gm;
const CASE = /test (\S[^\n]*?)(?: - (?:should panic|compile fail|compile))? +\.\.\. (ok|FAILED|ignored)?/g;
const OUTPUT = /^---- (.+?)(?: stdout)? ----\n/m;

/** Reads what one of Rust's test programs printed. Stable Rust has no other report. */
export function readLibtest(stdout: string): LibtestReport {
  const start = START.exec(stdout);
  if (!start) return { cases: [], complete: false };
  const text = stdout.slice(start.index);
  const summary = [...text.matchAll(SUMMARY)].at(-1);
  const [progress = '', ...details] = text.slice(0, summary?.index).split(/^failures:\n/m);
  const failing = new Set(details.at(-1)?.match(/(?<=^ {4}).+/gm));
  const [, ...parts] = details.slice(0, -1).join('failures:\n').split(OUTPUT);
  const outputs = new Map(parts.flatMap((part, index) => (index % 2 ? [] : [[part, parts[index + 1]] as const])));
  const lines = [...progress.matchAll(CASE)].map(([, name = '', word]) => [name, word] as const);
  // A test with two test attributes runs twice. Any other repeat is a child's output.
  const printed = lines.length === Number(start[1]) ? lines : [...new Map(lines)];
  const cases = printed.flatMap(([name, word]): LibtestCase[] => {
    if (word === 'FAILED' || failing.has(name)) return [{ name, status: 'failed', output: outputs.get(name) }];
    if (word === 'ignored') return [{ name, status: 'skipped' }];
    // A child's output can come between a test's name and its result. The summary then vouches for the result.
    return word || summary ? [{ name, status: 'passed' }] : [];
  });
  const counts = ['passed', 'failed', 'skipped'].map((status) => cases.filter((one) => one.status === status).length);
  const isSummed = counts.join() === summary?.slice(1).join() && cases.length === Number(start[1]);
  return { cases, complete: isSummed };
}

/** From the 2024 edition, rustdoc prints one report for the examples that it merged and one for the others. */
export function readRustdoc(stdout: string): LibtestReport {
  const reports = stdout
    .split(/(?<=^test result: .*\n)(?=\s*^running \d+ tests?$)/m)
    .map((report) => readLibtest(report));
  return { cases: reports.flatMap(({ cases }) => cases), complete: reports.every(({ complete }) => complete) };
}

import { remember } from '../core/collections.ts';
import { UserError } from '../core/errors.ts';
import { reportText } from './report-file.ts';
import { escapeXml, readXml, type XmlElement } from './xml.ts';

export interface JunitCase {
  name: string;
  classname: string;
  /** The names of the suites around it, outermost first. */
  suites: string[];
  /** As written, on the case or the nearest suite that has one. */
  file?: string;
  line?: number;
  seconds?: number;
  status: 'passed' | 'failed' | 'skipped';
  /** The case failed with an `error` rather than a `failure`. */
  errored?: boolean;
  message?: string;
  /** The case passed after a failed attempt. */
  flaky?: boolean;
}

/** An `error` or `failure` directly under a suite: no case, and no success either. */
export interface JunitSuiteError {
  suites: string[];
  file?: string;
  message: string;
}

export interface JunitReport {
  cases: JunitCase[];
  suiteErrors: JunitSuiteError[];
}

export interface JunitCounts {
  tests: number;
  failures: number;
  errors: number;
  skipped: number;
}

/** Every `testcase` at any depth, once each; stated totals are ignored. Throws `UserError` for an invalid file. */
export function readJunit(bytes: Uint8Array, name: string): JunitReport {
  return junitOf(reportText(bytes, name), name);
}

export function junitOf(text: string, name: string): JunitReport {
  const report: JunitReport = { cases: [], suiteErrors: [] };
  const suitesByParent = new Map<XmlElement | undefined, string[]>();
  const suitesOf = (outer: readonly XmlElement[]): string[] =>
    remember(suitesByParent, outer.at(-1), () =>
      outer.flatMap(({ name, attributes }) => (name === 'testsuite' && attributes.name) || []),
    );
  const root = readXml(text, name, (element, outer) => {
    const parent = outer.at(-1)?.name ?? '';
    if (element.name === 'testcase') {
      report.cases.push(caseOf(element, suitesOf(outer), fileOf(element) ?? fileOf(outer.findLast(fileOf))));
    } else if (isFailure(element) && parent.startsWith('testsuite')) {
      report.suiteErrors.push({
        suites: suitesOf(outer),
        file: fileOf(outer.findLast(fileOf)),
        message: failureText(element),
      });
    }
    return parent !== 'testcase';
  });
  if (root.name === 'testsuites' || root.name === 'testsuite') return report;
  throw new UserError(`${name} is not JUnit: its root element is <${root.name}>, not <testsuites> or <testsuite>.`);
}

function fileOf(element: XmlElement | undefined): string | undefined {
  return element?.attributes.file || element?.attributes.filepath || undefined;
}

function isFailure(element: XmlElement): boolean {
  return element.name === 'failure' || element.name === 'error';
}

function failureText({ attributes, text }: XmlElement): string {
  const summary = attributes.message?.trim() ?? '';
  const body = text.trim();
  if (body.includes(summary)) return body || (attributes.type ?? '');
  return `${summary}\n${body}`.trim();
}

function statusOf({ attributes, children }: XmlElement): JunitCase['status'] {
  const stated = attributes.status?.toLowerCase() ?? '';
  const skips = children.filter((child) => child.name === 'skipped');
  if (stated === 'disabled' || skips.some((skip) => skip.attributes.type === 'todo')) return 'skipped';
  if (children.some(isFailure)) return 'failed';
  if (skips.length > 0 || stated === 'notrun' || stated === 'skipped') return 'skipped';
  return ['fail', 'failed', 'error', 'errored'].includes(stated) ? 'failed' : 'passed';
}

function caseOf(element: XmlElement, suites: string[], file: string | undefined): JunitCase {
  const { attributes, children } = element;
  const status = statusOf(element);
  const result: JunitCase = { name: attributes.name ?? '', classname: attributes.classname ?? '', suites, status };
  const line = Number(attributes.line ?? attributes.lineno);
  const seconds = Number(attributes.time);
  if (file) result.file = file;
  if (Number.isInteger(line) && line > 0) result.line = line;
  if (Number.isFinite(seconds) && seconds >= 0) result.seconds = seconds;
  if (status === 'failed') {
    const failures = children.filter(isFailure);
    result.message = failures.map(failureText).join('\n');
    if (failures.length > 0 && failures.every((failure) => failure.name === 'error')) result.errored = true;
  }
  if (status === 'passed' && children.some((child) => /^(flaky|rerun)(Failure|Error)$/.test(child.name))) {
    result.flaky = true;
  }
  return result;
}

/** A suite's own error counts among `errors`, and not among `tests`. */
export function countJunit(reports: JunitReport | readonly JunitReport[]): JunitCounts {
  const counts: JunitCounts = { tests: 0, failures: 0, errors: 0, skipped: 0 };
  for (const { cases, suiteErrors } of [reports].flat()) {
    counts.tests += cases.length;
    counts.errors += suiteErrors.length;
    for (const { status, errored } of cases) {
      if (status === 'skipped') counts.skipped++;
      if (status === 'failed') counts[errored ? 'errors' : 'failures']++;
    }
  }
  return counts;
}

/** One suite for each distinct suite path. */
export function writeJunit({ cases, suiteErrors }: JunitReport): string {
  const bySuite = new Map<string, JunitReport>();
  const suiteOf = (path: string[]): JunitReport =>
    remember(bySuite, path.join(' > '), () => ({ cases: [], suiteErrors: [] }));
  for (const testCase of cases) suiteOf(testCase.suites).cases.push(testCase);
  for (const error of suiteErrors) suiteOf(error.suites).suiteErrors.push(error);
  const suites = [...bySuite].flatMap(([name, suite]) => [
    `  <testsuite${attributesOf({ name, ...countJunit(suite) })}>`,
    ...suite.cases.map((testCase) => `    ${caseXml(testCase)}`),
    ...suite.suiteErrors.map(({ message }) => `    <error${attributesOf({ message })}/>`),
    '  </testsuite>',
  ]);
  const totals = attributesOf({ ...countJunit({ cases, suiteErrors }) });
  return ['<?xml version="1.0" encoding="UTF-8"?>', `<testsuites${totals}>`, ...suites, '</testsuites>', ''].join('\n');
}

function caseXml({ name, classname, file, line, seconds, status, errored, message, flaky }: JunitCase): string {
  const outcome = {
    passed: flaky ? '<flakyFailure/>' : '',
    skipped: '<skipped/>',
    failed: `<${errored ? 'error' : 'failure'}${attributesOf({ message })}/>`,
  }[status];
  return `<testcase${attributesOf({ name, classname, file, line, time: seconds })}>${outcome}</testcase>`;
}

function attributesOf(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${escapeXml(String(value))}"`))
    .join('');
}

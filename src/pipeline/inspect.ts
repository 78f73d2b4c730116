import { UserError } from '../core/errors.ts';
import { countCoverage, readCoverage, syntaxOf } from '../formats/coverage.ts';
import { coverageOfXml } from '../formats/coverage-xml.ts';
import { readDevcontainer } from '../formats/devcontainer.ts';
import { junitOf } from '../formats/junit.ts';
import { isOtlp, Spans } from '../formats/otlp.ts';
import { jsonDocuments, readReportFile, reportText } from '../formats/report-file.ts';
import { isSignal, signalOf } from '../formats/signals.ts';
import { readXml } from '../formats/xml.ts';

export type Inspection = { kind: 'junit' | 'coverage' | 'otlp' | 'signals' | 'devcontainer' } & Record<string, unknown>;

/** These files are known by a key, since they may not be strict JSON and may be cut short. */
const TRACE_KEY = /"resource_?(spans|logs|metrics|profiles)"\s*:/i;
const COVERAGE_KEY = /"(statementMap|coverageMap|executed_lines|pct)"\s*:/;
const SIGNAL_KEY = /"kind"\s*:\s*"/;
const DEVCONTAINER_KEY = /"(image|build|docker[Ff]ile|dockerComposeFile|features|customizations|\w+Command)"\s*:/;

/** What Onus reads from a file, whose kind it tells by content. */
export async function inspectFile(file: string): Promise<Inspection> {
  const bytes = await readReportFile(file);
  const text = reportText(bytes, file);
  const syntax = syntaxOf(text);
  if (syntax === 'xml') return inspectXml(bytes, file);
  const isJson = syntax === 'json' || /^\s*\/[/*]/.test(text);
  if (isJson && (TRACE_KEY.test(text) || (/^[ \t]*\{[^\n]*"id"/m.test(text) && SIGNAL_KEY.test(text))))
    return inspectLines(text, file);
  if (isJson && !COVERAGE_KEY.test(text) && (DEVCONTAINER_KEY.test(text) || /devcontainer/i.test(file))) {
    const { image, dockerfile, compose, commands, features } = readDevcontainer(bytes, file);
    return { kind: 'devcontainer', image, dockerfile, compose, commands, features };
  }
  if (syntax === undefined)
    throw new UserError(`${file} is not a JUnit, coverage, OTLP, signals or devcontainer file.`);
  return { kind: 'coverage', ...countCoverage(await readCoverage(bytes, file)) };
}

function inspectXml(bytes: Uint8Array, file: string): Inspection {
  const root = readXml(bytes, file);
  if (root.name === 'coverage' || root.name === 'report')
    return { kind: 'coverage', ...countCoverage(coverageOfXml(root, file)) };
  const { cases, suiteErrors } = junitOf(root, file);
  const count = (wanted: string): number => cases.filter(({ status }) => status === wanted).length;
  return {
    kind: 'junit',
    cases: cases.length,
    passed: count('passed'),
    failed: count('failed'),
    skipped: count('skipped'),
    flaky: cases.filter(({ flaky }) => flaky).length,
    suiteErrors: suiteErrors.length,
  };
}

function inspectLines(text: string, file: string): Inspection {
  const spans = new Spans();
  const signals = [];
  for (const document of jsonDocuments(text, file)) {
    if (isSignal(document.value) && !isOtlp(document.value)) signals.push(signalOf(document, file));
    else spans.add(document, file);
  }
  if (signals.length === 0)
    return { kind: 'otlp', spans: spans.count, spansWithCode: spans.withCode, calls: spans.calls().length };
  const traces = signals.flatMap(({ trace }) => trace ?? []);
  return {
    kind: 'signals',
    signals: signals.length,
    traces: traces.length,
    calls: traces.reduce((sum, { calls }) => sum + calls.length, 0),
  };
}

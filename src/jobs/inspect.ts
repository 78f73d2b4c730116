import { UserError } from '../core/errors.ts';
import { countCoverage, coverageOfText, syntaxOf } from '../formats/coverage/read.ts';
import { readDevcontainer } from '../formats/devcontainer.ts';
import { junitOf } from '../formats/junit.ts';
import { isOtlp, Spans, traceDocuments } from '../formats/otlp.ts';
import { readReportText } from '../formats/report-file.ts';
import { isSignal, signalOf } from '../formats/signals.ts';
import { rootNameOf } from '../formats/xml.ts';

export type Inspection = { kind: 'junit' | 'coverage' | 'otlp' | 'signals' | 'devcontainer' } & Record<string, unknown>;

/** These files are known by a key, since they may not be strict JSON and may be cut short. */
const TRACE_KEY = /"resource_?(spans|logs|metrics|profiles)"\s*:/i;
const COVERAGE_KEY = /"(statementMap|coverageMap|executed_lines|pct)"\s*:/;
const SIGNAL_KEY = /"kind"\s*:\s*"/;
const DEVCONTAINER_KEY = /"(image|build|docker[Ff]ile|dockerComposeFile|features|customizations|\w+Command)"\s*:/;

/** What Onus reads from a file, whose kind it tells by content. */
export async function inspectFile(file: string): Promise<Inspection> {
  const text = await readReportText(file);
  const syntax = syntaxOf(text);
  if (syntax === 'xml' && !['coverage', 'report'].includes(rootNameOf(text) ?? '')) return inspectJunit(text, file);
  const isJson = syntax === 'json' || /^\s*\/[/*]/.test(text);
  if (isJson && (TRACE_KEY.test(text) || (/^[ \t]*\{[^\n]*"id"/m.test(text) && SIGNAL_KEY.test(text))))
    return inspectLines(text, file);
  if (isJson && !COVERAGE_KEY.test(text) && (DEVCONTAINER_KEY.test(text) || /devcontainer/i.test(file))) {
    const { image, dockerfile, compose, commands, features } = readDevcontainer(Buffer.from(text), file);
    return { kind: 'devcontainer', image, dockerfile, compose, commands, features };
  }
  if (syntax === undefined)
    throw new UserError(`${file} is not a JUnit, coverage, OTLP, signals or devcontainer file.`);
  return { kind: 'coverage', ...countCoverage(await coverageOfText(text, file)) };
}

function inspectJunit(text: string, file: string): Inspection {
  const { cases, suiteErrors } = junitOf(text, file);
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
  const counts = { signals: 0, traces: 0, calls: 0 };
  for (const document of traceDocuments(text, file)) {
    if (isSignal(document.value) && !isOtlp(document.value)) {
      const { trace } = signalOf(document, file);
      counts.signals++;
      if (trace) counts.traces++;
      counts.calls += trace?.calls.length ?? 0;
    } else spans.add(document, file);
  }
  if (counts.signals > 0) return { kind: 'signals', ...counts };
  return { kind: 'otlp', spans: spans.count, spansWithCode: spans.withCode, calls: spans.calls().length };
}

import type { Sealed } from '../bundle/seal.ts';
import { isSystemError, messageOf, UserError } from '../core/errors.ts';
import { printable } from '../core/text.ts';
import { failsOn } from '../model/fail-on.ts';
import type { Report } from '../model/report.ts';
import { headline } from '../report/headline.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { fenced } from '../report/markdown-syntax.ts';
import { renderText } from '../report/text.ts';
import { type Annotation, annotationsOf, cutToBytes } from './github/annotations.ts';
import type { CheckContent } from './github/check.ts';
import type { Settings } from './settings.ts';

/** A job's result, in the forms that its log, summary, check and comment need. `failure` fails the job too. */
export interface Answer {
  conclusion: CheckContent['conclusion'];
  title: string;
  text: string;
  markdown(maxBytes: number): string;
  annotations: Annotation[];
  result?: { verdict: string };
  bundle?: Sealed;
}

const ERROR_BYTES = 16_000;

export function answerOfReport(report: Report, { failOn }: Settings, bundle: Sealed | undefined): Answer {
  const digest = bundle?.digest;
  return {
    conclusion: failsOn(report, failOn) ? 'failure' : report.verdict === 'pass' ? 'success' : 'neutral',
    title: headline(report),
    text: renderText(report, { digest }),
    markdown: (maxBytes) => renderMarkdown(report, { digest, maxBytes }),
    annotations: annotationsOf(report),
    result: report,
    bundle,
  };
}

/** Puts `notice` above the answer. It is not escaped, so it must hold no text of a user's. */
export function withNotice(answer: Answer, notice: string): Answer {
  const quote = `> ${notice}\n\n`;
  return {
    ...answer,
    text: `${notice}\n${answer.text}`,
    markdown: (maxBytes) => quote + answer.markdown(maxBytes - Buffer.byteLength(quote)),
  };
}

export function answerOfError(error: unknown): Answer {
  const detail =
    error instanceof Error && !(error instanceof UserError || isSystemError(error))
      ? `Internal error, please report it: ${error.stack}`
      : messageOf(error);
  const text = cutToBytes(printable(detail), ERROR_BYTES);
  return {
    conclusion: 'failure',
    title: `Error: ${cutToBytes(text.split('\n', 1)[0] ?? '', 200)}`,
    text,
    markdown: () => `### ❌ Onus stopped with an error\n\n${fenced(text, 'text')}\n`,
    annotations: [],
  };
}

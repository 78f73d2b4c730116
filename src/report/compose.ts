import { nameSome, unique } from '../core/lists.ts';
import { plural } from '../core/text.ts';
import type { Report } from '../model/report.ts';
import { acceptSection } from './accept-section.ts';
import {
  alreadyFailingSection,
  changedFilesSection,
  flakySection,
  newTestsSection,
  runsSection,
  selectionSection,
} from './background-sections.ts';
import { coverageSection, coverageSentences } from './coverage-section.ts';
import { code, type Document, type Line, type Section, shortCommit, shortList } from './document.ts';
import { findingSections, sentenceItem } from './finding-sections.ts';
import { firstSentence, headline, headRuns, outcomeCounts, totals } from './headline.ts';
import { strengthSentences, unnoticedSection } from './strength-section.ts';

/** Caveats up to this long fit on a clean report's second line. */
const INLINE_CAVEAT_CHARACTERS = 240;

export function documentOf(report: Report, digest?: string): Document {
  const { behavior, verdict } = report;
  const findings = findingSections(report);
  const results = [
    newTestsSection(behavior),
    unnoticedSection(report),
    coverageSection(report.coverage),
    flakySection(behavior),
    alreadyFailingSection(report),
  ];
  const gaps = notVerified(report);
  const notes = notesNotSaidElsewhere(report);
  const caveats = [...gaps.map((gap) => `Not verified: ${gap}`), ...notes].join(' ');
  const frame = { verdict, headline: headline(report), footer: footerOf(report, digest) };
  const summary = [
    ...remedyOf(report),
    whatRan(report),
    ...noResultSentences(report),
    ...strengthSentences(report),
    ...coverageSentences(report.coverage),
  ].join(' ');
  if (verdict === 'pass' && !findings.length && !results.some(hasItems) && caveats.length <= INLINE_CAVEAT_CHARACTERS) {
    return { ...frame, summary: [`${summary} ${caveats}`.trim()], sections: [] };
  }
  const nothingRan = behavior.runs.length === 0;
  const ranSelection = behavior.runs.some(({ cleanRoom }) => !cleanRoom);
  const sections: Section[] = [
    ...findings,
    acceptSection(report),
    ...(nothingRan ? [changedFilesSection(report.files)] : []),
    ...results,
    { title: 'Not verified', tone: 'inconclusive', items: shortList(gaps, sentenceItem) },
    { title: 'Notes', items: shortList(notes, sentenceItem) },
    ...(verdict !== 'pass' && ranSelection ? [selectionSection(behavior)] : []),
    ...(verdict !== 'pass' ? [runsSection(behavior)] : []),
  ];
  return { ...frame, summary: [summary], sections: sections.filter(hasItems) };
}

function hasItems({ items }: Section): boolean {
  return items.length > 0;
}

function whatRan({ behavior: { runs, selected }, files }: Report): string {
  const ranFiles = headRuns(runs).reduce((total, run) => total + run.files - (run.noResult?.length ?? 0), 0);
  if (runs.length === 0) {
    const reach =
      selected.length === 0 ? 'no test file reaches' : plural(selected.length, 'test file reaches', 'test files reach');
    return `${plural(files.length, 'file')} changed, and ${reach} the change.`;
  }
  const counts = totals(runs);
  if (Object.values(counts).every((number) => number === 0)) return 'No test case was counted at the head.';
  return `At the head, ${outcomeCounts(counts)}${ranFiles > 0 ? ` in ${plural(ranFiles, 'test file')}` : ''}.`;
}

/** What an inconclusive report's reason goes on to say after the sentence in its headline, if that is one line of prose. */
function remedyOf(report: Report): string[] {
  const { reason = '' } = report.behavior;
  if (!reasonOpensReport(report)) return [];
  return [reason.slice(firstSentence(reason).length + 1).trim()].filter(Boolean);
}

/** Whether the headline and the line below it say the whole of `behavior.reason`. */
function reasonOpensReport(report: Report): boolean {
  const { reason = '' } = report.behavior;
  const first = firstSentence(reason);
  const isPlain = !reason.includes('\n') && (reason === first || reason.startsWith(`${first}.`));
  return (
    report.verdict === 'inconclusive' &&
    isPlain &&
    !cleanRoomSaysWhy(report) &&
    headline(report).endsWith(first.slice(1))
  );
}

function cleanRoomSaysWhy({ sandbox, behavior }: Report): boolean {
  return sandbox?.findings.some(({ evidence }) => evidence === behavior.reason) ?? false;
}

/** A note about the project, such as that no runner was found, may also be the reason why nothing ran. */
function notesNotSaidElsewhere({ notes, behavior, sandbox }: Report): string[] {
  const said = [behavior.reason ?? '', ...(sandbox?.findings ?? []).map(({ evidence }) => evidence)];
  return notes.filter((note) => !said.some((text) => text.includes(note)));
}

function noResultSentences({ behavior }: Report): string[] {
  const files = unique(headRuns(behavior.runs).flatMap(({ noResult = [] }) => noResult));
  return files.length > 0 ? [`${plural(files.length, 'test file')} gave no result: ${nameSome(files, 3)}.`] : [];
}

function notVerified(report: Report): string[] {
  const { behavior, coverage, sandbox } = report;
  const { reason, status } = behavior;
  const sentences = [
    status !== 'complete' && !reasonOpensReport(report) && !cleanRoomSaysWhy(report) && reason,
    ...behavior.notVerified,
    sandbox && behavior.runs.length > 0 && !coverage.available && coverage.reason && `Coverage: ${coverage.reason}`,
  ];
  return unique(sentences.filter((sentence) => typeof sentence === 'string'));
}

export function footerOf({ base, head }: Report, digest: string | undefined): Line {
  const sides = ['Base ', code(shortCommit(base)), ', head ', code(shortCommit(head))];
  return digest === undefined ? sides : [...sides, ', bundle digest ', code(digest)];
}

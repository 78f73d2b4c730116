import { plural, printable } from '../core/text.ts';
import { rowsWhere } from '../model/acceptance.ts';
import type { CaseRef, FindingCase, Report, Row, SandboxFinding, Verdict } from '../model/report.ts';
import { ROW_KINDS, wordingOf } from '../model/row-kinds.ts';
import { RULE_TITLES } from '../model/rule-titles.ts';
import { acceptanceNote } from './accept-section.ts';
import { type Block, code, type Item, type Line, longList, type Section } from './document.ts';
import { clip } from './spans.ts';

const MESSAGE_LINES = 20;
const DIFF_LINES = 60;
const LINE_CHARACTERS = 400;

const SEVERITY_TONES: Record<SandboxFinding['severity'], Verdict> = {
  critical: 'fail',
  high: 'review',
  medium: 'review',
  info: 'inconclusive',
};

const TONE_ORDER: Verdict[] = ['fail', 'review', 'inconclusive', 'pass'];

/** One section for each row and clean-room finding, worst first. */
export function findingSections(report: Report): Section[] {
  const shownCases = new Set<string>();
  const sections = [
    ...rowsWhere('open', report.changes).map((row) => rowSection(row, shownCases)),
    ...rowsWhere('accepted', report.changes).map((row) => asAccepted(rowSection(row, shownCases))),
    ...(report.sandbox?.findings ?? []).map(sandboxSection),
  ];
  return TONE_ORDER.flatMap((tone) => sections.filter((section) => section.tone === tone));
}

export function caseLine({ file, name, line }: CaseRef & { line?: number }): Line {
  const place = code(line === undefined ? file : `${file}:${line}`);
  if (file === '') return [code(name)];
  return name === '' || name === file ? [place] : [place, ' › ', code(name)];
}

function rowSection(row: Row, shownCases: Set<string>): Section {
  const fromRuns = row.cases.some(({ reproduce, edits }) => reproduce || edits);
  const sentences = [
    wordingOf(row.subkind, row.cases).explanation,
    fromRuns && row.confidence === 'inferred' && 'No second run confirmed this.',
  ];
  const shownDiffs = new Set<string>();
  return {
    title: row.component === 'root' ? row.title : `${row.title} (${row.component})`,
    tone: ROW_KINDS[row.subkind].verdict,
    intro: sentences.filter(Boolean).join(' '),
    ...longList(row.cases, (finding) => {
      // A test that fails on both sides with different messages is in two rows, and its details are shown in the first.
      const details = JSON.stringify({ ...finding, id: undefined, acceptedBy: undefined });
      if (shownCases.has(details)) return { line: [...caseLine(finding), ...acceptanceNote(finding)], finding };
      shownCases.add(details);
      return findingItem(finding, shownDiffs);
    }),
  };
}

function findingItem(finding: FindingCase, shownDiffs: Set<string>): Item {
  const blocks: Block[] = [];
  const { message, baseMessage } = finding;
  if (baseMessage) blocks.push({ kind: 'message', label: ['At the base'], text: excerpt(baseMessage, MESSAGE_LINES) });
  if (message?.trim()) {
    blocks.push({
      kind: 'message',
      ...(baseMessage && { label: ['At the head'] }),
      text: excerpt(message, MESSAGE_LINES),
    });
  }
  for (const { file, diff } of finding.edits ?? []) {
    // One edit to a fixture can lie behind a hundred cases.
    if (shownDiffs.has(`${file}\0${diff}`)) continue;
    shownDiffs.add(`${file}\0${diff}`);
    blocks.push({ ...diffBlock(diff), label: ['Old and new lines of ', code(file)] });
  }
  if (finding.reproduce) blocks.push({ kind: 'command', label: ['Reproduce'], text: printable(finding.reproduce) });
  return { line: [...caseLine(finding), ...acceptanceNote(finding)], blocks, finding };
}

export function diffBlock(diff: string): Block {
  const lines = diff.split('\n');
  const near = lines.slice(0, DIFF_LINES);
  const shortened = lines.map((line, index) => (index < DIFF_LINES ? fromItsEdit(line, near) : line));
  return { kind: 'diff', text: excerpt(shortened.join('\n'), DIFF_LINES) };
}

/** Drops the start that a long line shares with its old or new form, so that cutting its end leaves the edit in view. */
function fromItsEdit(line: string, diff: string[]): string {
  if (line.length <= LINE_CHARACTERS || !/^[+-]/.test(line)) return line;
  const sharedWith = (other: string): number => {
    let length = 1;
    while (length < line.length && line[length] === other[length]) length++;
    return length;
  };
  const otherSign = line.startsWith('+') ? '-' : '+';
  const shared = Math.max(0, ...diff.filter((other) => other.startsWith(otherSign)).map(sharedWith));
  return shared > LINE_CHARACTERS / 2 ? `${line[0]}…${line.slice(shared - LINE_CHARACTERS / 5)}` : line;
}

function asAccepted(section: Section): Section {
  return { ...section, title: `Accepted: ${section.title}`, tone: 'pass', intro: undefined };
}

function sandboxSection(finding: SandboxFinding): Section {
  const { rule, severity, evidence } = finding;
  const title = `${RULE_TITLES[rule]} (${rule}, ${severity})`;
  const { line, blocks } = sentenceItem(evidence);
  const section = {
    title,
    tone: SEVERITY_TONES[severity],
    items: [{ line: [...line, ...acceptanceNote(finding)], blocks }],
  };
  return finding.acceptedBy ? asAccepted(section) : section;
}

/** A sentence, and below it the output that it quotes. */
export function sentenceItem(text: string): Item {
  const [first = '', ...rest] = printable(text).trim().split('\n');
  const blocks: Block[] = rest.length > 0 ? [{ kind: 'message', text: excerpt(rest.join('\n'), DIFF_LINES) }] : [];
  return { line: [first], blocks };
}

function excerpt(text: string, most: number): string {
  const lines = printable(text).replace(/^\n+/, '').trimEnd().split('\n');
  const shown = lines.slice(0, most).map((line) => clip(line, LINE_CHARACTERS));
  return [...shown, ...(lines.length > most ? [`… ${plural(lines.length - most, 'more line')}`] : [])].join('\n');
}

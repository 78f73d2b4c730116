import { plural } from '../core/text.ts';
import type { Report, ReportedBreak } from '../model/report.ts';
import { code, type Section } from './document.ts';
import { diffBlock } from './finding-sections.ts';

/** What a verdict rests on, such as "14 changed statements ran; tests noticed 8 of 8 breaks." */
export function strengthSentences({ strength }: Pick<Report, 'strength'>): string[] {
  if (!strength) return [];
  const { statements, breaks, untried } = strength;
  const { changed, ranWithoutPassing = 0 } = statements;
  const ran = statements.ran + ranWithoutPassing;
  const failing =
    ranWithoutPassing > 0 ? `, ${ranWithoutPassing < ran ? ranWithoutPassing : 'but'} only in failing tests` : '';
  const noticed = breaks.filter(({ noticedBy }) => noticedBy).length;
  const counted = plural(changed, 'changed statement');
  const parts = [
    changed > 0 && `${ran < changed ? `${ran} of ` : ''}${counted} ran${failing}`,
    breaks.length > 0 && `tests noticed ${noticed} of ${plural(breaks.length, 'break')}`,
    untried > 0 && `${plural(untried, 'break was', 'breaks were')} not tried`,
  ].filter(Boolean);
  return parts.length > 0 ? [`${parts.join('; ').replace(/^t/, 'T')}.`] : [];
}

export function listedBreaks({ strength }: Report): ReportedBreak[] {
  return strength?.breaks.filter(({ listed }) => listed) ?? [];
}

export function breakDiff({ before, after }: ReportedBreak): string {
  const marked = (text: string, mark: string): string[] =>
    text === '' ? [] : text.split('\n').map((line) => mark + line);
  return [...marked(before, '-'), ...marked(after, '+')].join('\n');
}

export function unnoticedSection(report: Report): Section {
  const breaks = listedBreaks(report);
  return {
    title: `${plural(breaks.length, 'break')} that no test notices`,
    intro: 'Onus made each of these edits, and the tests still passed. They do not count against the change.',
    items: breaks.map((each) => ({ line: [code(`${each.file}:${each.line}`)], blocks: [diffBlock(breakDiff(each))] })),
  };
}

import { plural } from '../core/text.ts';
import type { Report } from '../model/report.ts';
import { SIDE_NAMES } from '../report/background-sections.ts';
import { footerOf } from '../report/compose.ts';
import { code, type Document, type Line, longList, type Section } from '../report/document.ts';
import { caseLine, sentenceItem } from '../report/finding-sections.ts';
import { headline } from '../report/headline.ts';
import type { Difference } from './divergence.ts';

export interface ReplayAnswer {
  result: 'reproduced' | 'diverged';
  /** Of the bundle that was replayed. */
  digest: string;
  /** How many cases the bundle recorded. */
  compared: number;
  differences: Difference[];
  /** How the replay's conditions were not the recorded ones. */
  notes: string[];
  /** The replay's own. */
  report: Report;
}

export function replayDocument({ result, digest, compared, differences, notes, report }: ReplayAnswer): Document {
  const sameCases = compared > 0 ? ` for ${plural(compared, 'case')}` : '';
  const sections: Section[] = [
    { title: 'Differences', tone: 'fail', ...longList(differences, (entry) => ({ line: differenceLine(entry) })) },
    { title: 'Notes', tone: 'inconclusive', items: notes.map(sentenceItem) },
  ];
  return {
    verdict: result === 'reproduced' ? 'pass' : 'fail',
    headline: `Replay ${result}: ${
      result === 'reproduced'
        ? `the same results${sameCases}`
        : `${plural(differences.length, 'difference')} from the bundle`
    }`,
    summary: [`The replay's answer is “${headline(report)}”.`],
    sections: sections.filter(({ items }) => items.length > 0),
    footer: footerOf(report, digest),
  };
}

function differenceLine({ about, file = '', name, group, side, finding, recorded, replayed }: Difference): Line {
  return [
    ...(finding ? [code(finding), name === undefined ? '' : ' for '] : []),
    ...(name === undefined ? [] : caseLine({ file, name })),
    ...(group ? [' in ', code(group)] : []),
    about === 'verdict' || about === 'totals' ? `The ${about}` : '',
    side ? ` (${SIDE_NAMES[side]})` : '',
    `: ${recorded} in the bundle, ${replayed} now`,
  ];
}

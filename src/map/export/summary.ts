import { groupBy } from '../../core/lists.ts';
import { plural } from '../../core/text.ts';
import type { Selection } from '../../model/selection.ts';
import type { CodeMap } from './code-map.ts';
import type { TestsFor } from './tree-map.ts';

function tally<T>(items: readonly T[], keyOf: (item: T) => string): string {
  const counts = [...groupBy(items, keyOf)].map(([key, group]) => `${key} ${group.length.toLocaleString('en-US')}`);
  return counts.length > 0 ? ` (${counts.join(', ')})` : '';
}

export function summarizeMap({ components, files, symbols, edges, traces, coverage, notes }: CodeMap): string {
  const tests = files.filter(({ test }) => test).length;
  const lines = [
    `map: ${plural(files.length, 'file')}${tally(files, ({ language }) => language ?? 'other')}, ${plural(tests, 'test file')}, ${plural(symbols.length, 'symbol')}`,
    `edges: ${edges.length.toLocaleString('en-US')}${tally(edges, ({ confidence }) => confidence)}`,
    `components: ${components.map(({ name }) => name).join(', ')}`,
  ];
  if (traces) {
    const { recorded, added, confirmed, upgraded } = traces;
    lines.push(
      `traces: ${plural(recorded, 'recorded call')}, ${plural(added, 'traced call')} added, ${confirmed} confirmed, ${upgraded} upgraded`,
    );
  }
  if (coverage) {
    const { formats, matched, unmatched, ran, testLinks } = coverage;
    lines.push(
      `coverage: ${plural(formats.length, 'source')}${tally(formats, String)}, ${plural(matched, 'file')} matched, ${unmatched} not in the map; ` +
        `${ran.toLocaleString('en-US')} of ${plural(coverage.lines, 'line')} ran; ${plural(testLinks, 'test link')}`,
    );
  }
  const problems = files.flatMap(({ path, problem }) => (problem ? `not parsed: ${path}: ${problem}` : []));
  return [...lines, ...problems, ...notes.map((note) => `note: ${note}`)].join('\n');
}

export function summarizeSelection({ selected, truncated, widened, changes, notes, footprints }: Selection): string {
  const byPath = new Map(changes.map((change) => [change.path, change]));

  const why = ({ via, depth, widenedBy }: Selection['selected'][number]): string => {
    if (via === undefined) return 'changed';
    if (widenedBy) return `widened by ${widenedBy}`;
    const symbols = byPath.get(via)?.symbols.map(({ name }) => name) ?? [];
    const named = symbols.length > 0 ? ` (${symbols.slice(0, 3).join(', ')}${symbols.length > 3 ? ', ...' : ''})` : '';
    return `${via}${named}${depth > 0 ? `, ${plural(depth, 'hop')} away` : ''}`;
  };
  const matters = changes.some(({ role }) => role !== 'inert');
  const nothing = matters ? 'No tests reach the changed code.' : 'Nothing changed that a test could notice.';
  const untested =
    selected.length > 0 ? changes.filter(({ role, tests }) => role === 'code' && tests.length === 0) : [];
  return [
    selected.length > 0
      ? `${plural(selected.length, 'test file')} selected by ${footprints ? 'footprints' : 'the map'}`
      : nothing,
    ...selected.map((test) => `  ${test.file}  ${why(test)}`),
    ...(truncated > 0 ? [`${truncated} more cut by behavior.depth or behavior.maxFiles`] : []),
    ...widened.map(({ path, reason }) => `widened: ${path} ${reason}`),
    ...untested.map(({ path }) => `no test reaches: ${path}`),
    ...notes.map((note) => `note: ${note}`),
  ].join('\n');
}

export function summarizeTestsFor({ matches, tests }: TestsFor): string {
  const subject = matches.join(', ');
  if (tests.length === 0) return `No tests reach ${subject}.`;
  return [`${plural(tests.length, 'test file')} for ${subject}`, ...tests.map(({ file }) => `  ${file}`)].join('\n');
}

import { plural } from '../core/text.ts';
import type { Behavior, Report, RunSummary, Side } from '../model/report.ts';
import type { ChangedFile, SelectedTest } from '../model/selection.ts';
import { unfoldTestLists } from '../model/test-lists.ts';
import { code, codeList, count, duration, type Item, type Line, type Section, shortList } from './document.ts';
import { caseLine } from './finding-sections.ts';

const NAMES_ON_A_LINE = 8;

/** In the order they are shown: a new test that passes anyway is the one worth a look. */
const AT_BASE: Record<Behavior['newTests'][number]['atBase'], string> = {
  passed: 'passes without the change too',
  failed: 'fails without the change',
  'not-loaded': 'does not load without the change',
};

export const SIDE_NAMES: Record<Side, string> = {
  head: 'head',
  base: 'base',
  cross: 'old tests on new code',
  reverse: 'new tests on old code',
};

export function newTestsSection({ newTests }: Behavior): Section {
  const ordered = Object.keys(AT_BASE).flatMap((outcome) => newTests.filter(({ atBase }) => atBase === outcome));
  return {
    title: plural(newTests.length, 'new test'),
    items: shortList(ordered, (test) => ({ line: [...caseLine(test), `: ${AT_BASE[test.atBase]}`] })),
  };
}

export function flakySection({ flaky }: Behavior): Section {
  return {
    title: plural(flaky.length, 'flaky test'),
    intro: 'The same code gave both results, so this does not count against the change.',
    items: shortList(flaky, ({ flakedBefore, ...test }) => ({
      line: [...caseLine(test), flakedBefore ? `: flaked in ${plural(flakedBefore, 'earlier run')}` : ''],
    })),
  };
}

/** Leaves out the tests that a row already shows. */
export function alreadyFailingSection({ behavior, changes }: Report): Section {
  const inRows = new Set(changes.flatMap(({ cases }) => cases.map(({ file, name }) => `${file}\0${name}`)));
  const alreadyFailing = behavior.alreadyFailing.filter(({ file, name }) => !inRows.has(`${file}\0${name}`));
  return {
    title: `${plural(alreadyFailing.length, 'test')} already failing at the base`,
    items: shortList(alreadyFailing, (test) => ({ line: caseLine(test) })),
  };
}

export function changedFilesSection(files: Report['files']): Section {
  const relevant = unfoldTestLists(files, ({ path }) => path).filter(({ role }) => role !== 'inert');
  return { title: 'What changed, and the tests that reach it', items: shortList(relevant, changedFileItem) };
}

function changedFileItem({ path, kind, role, symbols, tests }: ChangedFile): Item {
  if (role === 'test') return { line: [code(path), `: test file ${kind}`] };
  const changes = (['modified', 'added', 'deleted'] as const).flatMap((change) => {
    const names = symbols.filter((symbol) => symbol.kind === change).map(({ name }) => name);
    return names.length > 0 ? [[`${change} `, ...codeList(names, NAMES_ON_A_LINE)]] : [];
  });
  const what = changes.length > 0 ? changes.flatMap((part, index) => (index > 0 ? ['; ', ...part] : part)) : [kind];
  const reach = tests.length > 0 ? ['. Reached by ', ...codeList(tests, NAMES_ON_A_LINE)] : ['. No test reaches it'];
  return { line: [code(path), ': ', ...what, ...reach] };
}

export function selectionSection({ selected, widened }: Behavior): Section {
  return {
    title: `Why ${plural(selected.length, 'test file was', 'test files were')} selected`,
    folded: true,
    items: [
      ...shortList(widened, ({ path, reason }) => ({ line: [code(path), ` widened the selection: ${reason}`] })),
      ...shortList(selected, (test) => ({ line: [code(test.file), ...whySelected(test)] })),
    ],
  };
}

function whySelected({ changed, base, head, via, depth }: SelectedTest): Line {
  if (changed) return [!base ? ' was added' : head ? ' was edited' : ' was deleted'];
  if (via === undefined) return [];
  return [' for ', code(via), depth > 0 ? `, ${plural(depth, 'import')} away` : ''];
}

export function runsSection({ runs }: Behavior): Section {
  const manySuites = new Set(runs.map(suiteName)).size > 1;
  return {
    title: plural(runs.length, 'run'),
    folded: true,
    columns: ['Run', ...(manySuites ? ['Suite'] : []), 'Files', 'Passed', 'Failed', 'Skipped', 'Time', 'Evidence'],
    items: shortList(runs, (run) => ({
      line: [
        runName(run),
        ...(manySuites ? [code(suiteName(run))] : []),
        ...[run.files, run.passed, run.failed, run.skipped].map(count),
        run.reused ? 'reused' : `${duration(run.seconds)}${run.timedOut ? ', stopped' : ''}`,
        code(run.manifest.slice(0, 12)),
      ],
    })),
  };
}

export function runName({ side, retries, cleanRoom }: RunSummary): string {
  if (side === 'retry') return `${SIDE_NAMES[retries ?? 'head']}, again`;
  return cleanRoom ? `${SIDE_NAMES[side]}, whole suite` : SIDE_NAMES[side];
}

export function suiteName({ suite, variant }: RunSummary): string {
  return [suite, variant].filter(Boolean).join(' ');
}

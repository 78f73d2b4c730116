import { History } from '../../src/behavior/history.ts';
import { nextRuns } from '../../src/behavior/planning/planner.ts';
import { reportOf } from '../../src/behavior/report.ts';

const START = {
  type: 'start',
  schemaVersion: 1,
  baseTip: 'b'.repeat(40),
  baseCommit: 'b'.repeat(40),
  headCommit: 'a'.repeat(40),
  request: { behavior: true, budgetSeconds: 600 },
};

/** A plan over `files`, which exist on both sides unless `base` or `head` says otherwise. */
export function planOf({ files = [], base = files, head = files, edited = [], retries = 2, lane = {}, ...rest }) {
  const all = [...new Set([...base, ...head])];
  return {
    type: 'plan',
    selection: {
      selected: all.map((file) => ({
        file,
        changed: edited.includes(file),
        depth: 0,
        base: base.includes(file),
        head: head.includes(file),
      })),
      truncated: 0,
      widened: [],
      changes: [],
      components: [{ name: 'root', path: '', hasTests: true }],
      notes: [],
    },
    lanes: [
      {
        suite: 'root',
        invocation: { runner: 'node:test', variant: '', cwd: '', args: ['--test'], env: {} },
        files: { base, head, cross: base.filter((file) => edited.includes(file)) },
        ...lane,
      },
    ],
    retries,
    codeChanged: true,
    harness: edited.map((file) => ({ file, tests: [file], hunks: [] })),
    irreversible: [],
    withoutRunner: [],
    notVerified: [],
    flakedBefore: [],
    ...rest,
  };
}

/** What a run gives when `answer(side, file, order)` returns each file's `{name: status}`, or a file state. */
export function runOf(order, answer) {
  const answers = order.files.map((file) => [file, answer(order.side, file, order)]);
  const cases = answers.flatMap(([file, given]) =>
    typeof given === 'string'
      ? []
      : (Array.isArray(given) ? given : Object.entries(given)).map(([name, outcome], index) => ({
          file,
          name,
          line: 10 * (index + 1),
          ...(typeof outcome === 'string' ? { status: outcome } : outcome),
        })),
  );
  const files = answers.map(([file, given]) => ({ file, state: typeof given === 'string' ? given : 'ran' }));
  const exitCode = cases.some(({ status }) => status === 'failed') ? 1 : 0;
  const result = { cases, files, errors: [] };
  return {
    type: 'run',
    ...order,
    suite: 'root',
    variant: '',
    commit: 'c',
    manifest: 'm',
    exitCode,
    reused: false,
    startedAt: 0,
    seconds: 1,
    result,
  };
}

/** The event stream of the real planner at work on a made-up suite. */
export function play(plan, answer, { earlier = [], shard = undefined } = {}) {
  const [lane] = plan.lanes;
  const runs = [...earlier];
  const next = () => nextRuns(plan, new History(lane, runs));
  for (let orders = next(); orders.length > 0; orders = next()) {
    runs.push(...orders.map((order) => runOf(order, answer)));
    if (runs.length > 40) throw new Error('The planner does not stop.');
  }
  return [{ ...START, request: { ...START.request, shard } }, plan, ...runs];
}

export const reportFor = (plan, answer, options?) => reportOf(play(plan, answer, options));

/** `subkind: case, case` for each row, without the common prefix. */
export const rowsIn = (report) =>
  report.changes.map(
    ({ subkind, cases }) => `${subkind.replace('behavior-', '')}: ${cases.map(({ name }) => name).join(', ')}`,
  );

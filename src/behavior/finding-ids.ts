import { groupBy } from '../core/lists.ts';
import { idOf } from '../model/acceptance.ts';
import { comparedRuns, type Event, eventsOfType } from '../model/events.ts';
import type { FindingCase, Report, Row, SandboxFinding, Subkind } from '../model/report.ts';
import { ROW_KINDS } from '../model/row-kinds.ts';
import { steadyMessage } from './comparing/compare.ts';

const HUNK_HEADER = /^@@.*$/gm;
const CUT_DIFF = /^[-+ ]… /m;

/** Gives each finding that asks for a review its id. No line number or commit goes into an id. */
export function withFindingIds(report: Report, events: readonly Event[]): Report {
  const substance = new Substance(events);
  const inRow = (row: Row): Row => {
    if (ROW_KINDS[row.subkind].verdict !== 'review') return row;
    const idFor = (found: FindingCase): string =>
      idOf([row.subkind, found.file, found.name, substance.of(row.subkind, found)]);
    return { ...row, cases: row.cases.map((found) => ({ ...found, id: idFor(found) })) };
  };
  const inCleanRoom = (found: SandboxFinding): SandboxFinding =>
    found.severity === 'high' || found.severity === 'medium'
      ? { ...found, id: idOf([found.rule, found.evidence.replace(/:\d+: /g, ': ')]) }
      : found;
  const { changes, sandbox } = report;
  return {
    ...report,
    changes: changes.map(inRow),
    sandbox: sandbox && { findings: sandbox.findings.map(inCleanRoom) },
  };
}

/** What a reviewer agrees to by accepting a finding, beyond its kind and name. */
class Substance {
  readonly #events: readonly Event[];
  readonly #editsAround = new Map<string, string>();
  #failures: Map<string, { side: string; message: string }[]> | undefined;

  constructor(events: readonly Event[]) {
    this.#events = events;
  }

  of(subkind: Subkind, found: FindingCase): unknown {
    switch (subkind) {
      // Another run may try other breaks, so these follow from the edit that the break exposed.
      case 'behavior-untested':
      case 'behavior-unchecked':
        return this.#changedStatements(found);
      case 'behavior-test-weakened':
        return this.#allEdits(found.file);
      case 'behavior-checks-edited':
        return found.message;
      default:
        return [this.#message(found), this.#edits(found)];
    }
  }

  #changedStatements({ file, name }: FindingCase): unknown {
    const sites = eventsOfType(this.#events, 'changed-code')[0]?.files.find(({ path }) => path === file)?.sites;
    return sites?.filter(({ within }) => within === name).map(({ digest }) => digest);
  }

  /** A message that differs between two runs of the same code is left out, or the finding could never stay accepted. */
  #message({ file, name, message }: FindingCase): string | undefined {
    this.#failures ??= groupBy(
      comparedRuns(this.#events).flatMap(({ side, suite, variant, result }) =>
        result.cases
          .filter(({ status }) => status === 'failed')
          .map((failed) => ({
            key: `${failed.file}\0${failed.name}`,
            side: [side, suite, variant, failed.project].join('\0'),
            message: steadyMessage(failed),
          })),
      ),
      ({ key }) => key,
    );
    const repeats = groupBy(this.#failures.get(`${file}\0${name}`) ?? [], ({ side }) => side);
    const varies = [...repeats.values()].some((runs) => runs.some((run) => run.message !== runs[0]?.message));
    return varies ? undefined : steadyMessage({ message });
  }

  /** Where the report may show only part of the edit, the rest counts too: the author could change it unseen. */
  #edits({ file, edits = [] }: FindingCase): unknown {
    const isPart = edits.some((edit) => edit.file !== file || CUT_DIFF.test(edit.diff));
    return isPart ? this.#allEdits(file) : edits.map(({ diff }) => diff.replace(HUNK_HEADER, ''));
  }

  /** A digest of the edits to a test file and to the harness that serves it. */
  #allEdits(test: string): string {
    const digest =
      this.#editsAround.get(test) ??
      idOf(
        (eventsOfType(this.#events, 'plan').at(-1)?.harness ?? [])
          .filter(({ file, tests }) => test === '' || file === test || tests.includes(test))
          .map(({ file, hunks = [] }) => [file, hunks.map(({ removed, added }) => [removed, added])]),
      );
    this.#editsAround.set(test, digest);
    return digest;
  }
}

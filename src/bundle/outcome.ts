import { reportOf } from '../behavior/report.ts';
import { unique } from '../core/lists.ts';
import { storeOf } from '../evidence/default-store.ts';
import type { EvidenceStore } from '../evidence/store.ts';
import type { Repository } from '../git/repository.ts';
import type { Tree } from '../git/tree.ts';
import {
  comparedRuns,
  type Event,
  eventsOfType,
  type LineCoverage,
  parseEvents,
  serializeEvents,
  startOf,
} from '../model/events.ts';
import type { Report } from '../model/report.ts';

/** A finished run: all that a bundle, a check or a record is made from. */
export interface Outcome {
  report: Report;
  /** The event stream, one JSON object a line. The report is a pure function of it. */
  events: string;
  store: EvidenceStore;
  /** Ids of every manifest that the run made or relied on. */
  manifests: string[];
  base: Tree;
  head: Tree;
  coverage: { before?: LineCoverage; after?: LineCoverage };
  secondsByFile: Record<string, number>;
  /** Settles once the run's containers are gone. Only a caller that ends the process itself needs to wait. */
  cleanedUp?: Promise<void>;
  /** Hands new warm state to `Context.warmCache`. Slow: call it once the verdict is out. */
  saveWarm(options: { scoped: boolean }): Promise<void>;
}

/** The outcome of an earlier run, from its event stream. */
export async function outcomeOf(
  context: { repository: Repository; storeDir?: string },
  stream: string,
): Promise<Outcome> {
  const { repository } = context;
  const events = parseEvents(stream);
  const report = reportOf(events);
  const treeOf = async (commit: string): Promise<Tree> => repository.tree(await repository.resolveCommit(commit));
  const [base, head] = await Promise.all([treeOf(report.base), treeOf(startOf(events).testedCommit ?? report.head)]);
  return { ...summarize(events, report), events: stream, store: storeOf(context), base, head, async saveWarm() {} };
}

/** Closes a stream with its verdict. */
export function conclude(
  events: readonly Event[],
): Pick<Outcome, 'report' | 'events' | 'manifests' | 'coverage' | 'secondsByFile'> {
  const report = reportOf(events);
  return {
    ...summarize(events, report),
    events: serializeEvents([...events, { type: 'verdict', verdict: report.verdict }]),
  };
}

function summarize(
  events: readonly Event[],
  report: Report,
): Pick<Outcome, 'report' | 'manifests' | 'coverage' | 'secondsByFile'> {
  const coverage = eventsOfType(events, 'coverage').at(-1);
  const firstRuns = [
    ...eventsOfType(events, 'suite-run'),
    ...comparedRuns(events).filter(({ side }) => side === 'head'),
  ];
  const headFiles = firstRuns.flatMap(({ retry, result }) => (retry ? [] : result.files));
  return {
    report,
    manifests: unique([
      ...[...report.behavior.runs, ...eventsOfType(events, 'watched'), ...eventsOfType(events, 'control-failed')].map(
        ({ manifest }) => manifest,
      ),
      ...eventsOfType(events, 'break').flatMap(({ manifests }) => manifests),
      ...(coverage?.manifests ?? []),
    ]),
    coverage: { before: coverage?.before, after: coverage?.after },
    secondsByFile: Object.fromEntries(
      headFiles.flatMap(({ file, seconds }) => (seconds === undefined ? [] : [[file, seconds]])),
    ),
  };
}

import { planWithoutRuns } from '../behavior/planning/plan.ts';
import { reportOf } from '../behavior/report.ts';
import { loadProject } from '../config/load.ts';
import { coverageBlock, loadCoverage } from '../coverage/load.ts';
import { treeOfFolder } from '../git/folder.ts';
import { layoutOf } from '../map/selection/project-layout.ts';
import { selectTests } from '../map/selection/select.ts';
import { type Event, noteOf } from '../model/events.ts';
import type { Report } from '../model/report.ts';
import type { Context, ReportRequest } from './request.ts';
import { readCalls } from './signals.ts';

/** The report's static half for two folders, which need not be in a repository. */
export async function diffFolders(
  baseDir: string,
  headDir: string,
  options: Pick<Context, 'config' | 'log'> & Pick<ReportRequest, 'traces' | 'coverage'>,
): Promise<Report> {
  const explain = options.log.debug;
  const [base, head] = await Promise.all([treeOfFolder(baseDir), treeOfFolder(headDir)]);
  const project = await loadProject(base, { config: options.config, explain });
  const [layout, coverage] = await Promise.all([
    layoutOf(project, [base, head]),
    loadCoverage({ tree: head, files: options.coverage, root: headDir }),
  ]);
  const calls = await readCalls(options.traces ?? []);
  const selection = await selectTests({ project, layout, base, head, calls, testLines: coverage.testLines, explain });
  const events: Event[] = [
    {
      type: 'start',
      schemaVersion: 1,
      baseTip: baseDir,
      baseCommit: baseDir,
      headCommit: headDir,
      request: { behavior: false, budgetSeconds: 0 },
    },
    planWithoutRuns(selection),
    { type: 'coverage', block: await coverageBlock({ base, head, after: coverage, sameTests: false }), manifests: [] },
    ...coverage.notes.map(noteOf),
  ];
  return reportOf(events);
}

import { UserError } from '../core/errors.ts';
import { unique } from '../core/lists.ts';
import { eventsOfType } from '../model/events.ts';
import { errorOfStep } from '../runs/step-error.ts';
import { noteImage } from '../sandbox/pull-ahead.ts';
import { StepFailed } from '../sandbox/sandbox.ts';
import { warmMap } from './map.ts';
import type { Context } from './request.ts';
import { cacheDirOf, projectOf } from './steps/change.ts';
import { engineFor } from './steps/engine.ts';
import { runWholeSuite, type WholeSuite } from './steps/whole-suite.ts';

export interface WarmedCommit {
  /** The names of the suites that have tests. */
  suites: string[];
  notes: string[];
  run?: WholeSuite;
  saveWarm(): Promise<void>;
}

/** A whole suite gets at least this long, since the configured budget is meant for a selection. */
const DEFAULT_BUDGET_SECONDS = 3600;

/** Installs and maps a trusted commit, so that changes made from it start warm. With `runSuite`, runs all its tests. */
export async function warmCommit(
  context: Context,
  commit: string,
  options: { runSuite: boolean; budgetSeconds?: number },
): Promise<WarmedCommit> {
  const tree = await context.repository.tree(commit);
  const project = await projectOf(context, tree);
  const suites = project.suites.filter(({ invocations }) => invocations.length > 0);
  const budgetSeconds = options.budgetSeconds ?? Math.max(DEFAULT_BUDGET_SECONDS, project.behavior.budget);
  const engine = engineFor(context, { suites, base: tree, changeName: commit });
  const request = { behavior: false, budgetSeconds, cleanRoom: { compareBase: false } };
  engine.record({ type: 'start', schemaVersion: 1, baseTip: commit, baseCommit: commit, headCommit: commit, request });
  engine.setDeadline(budgetSeconds);
  const install = async (): Promise<void> => {
    const environments = await engine.environments();
    for (const suite of suites) await environments.prepareBase(suite, { isNeeded: options.runSuite }).catch(explain);
    // A pull ahead must not crowd out a needed one, or go on after a devcontainer's image has been given up.
    const [image, ...others] = unique(
      suites.flatMap(({ environment, fallback }) => [environment.image, fallback?.image ?? []].flat()),
    );
    if (typeof image === 'string' && others.length === 0) await noteImage(cacheDirOf(context), image);
  };
  try {
    await Promise.all([install(), warmMap(project, tree, cacheDirOf(context))]);
    const run = options.runSuite ? await runWholeSuite(engine, { tree, project, budgetSeconds }) : undefined;
    return {
      suites: suites.map(({ name }) => name),
      notes: [...project.notes, ...eventsOfType(engine.events, 'note').map(({ text }) => text)],
      run,
      saveWarm: () => engine.saveWarm({ scoped: false }),
    };
  } finally {
    await engine.close();
  }
}

function explain(error: unknown): never {
  throw error instanceof StepFailed ? new UserError(`${error.message}:\n${errorOfStep(error.recorded.output)}`) : error;
}

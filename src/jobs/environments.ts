import { join } from 'node:path';
import { planSetup } from '../config/setup-plan.ts';
import { UserError } from '../core/errors.ts';
import { delayOf } from '../core/time.ts';
import { storeOf } from '../evidence/default-store.ts';
import { type RunFile, runFileOf } from '../evidence/run-file.ts';
import { treeOfFolder } from '../git/folder.ts';
import type { Tree } from '../git/tree.ts';
import type { Project, Suite } from '../model/project.ts';
import { errorOfStep } from '../runs/step-error.ts';
import {
  type EnvironmentRecord,
  type EnvironmentState,
  NamedEnvironments,
  secretsFromVariables,
} from '../sandbox/named.ts';
import { openSandboxes } from '../sandbox/open.ts';
import { type Sandboxes, StepFailed } from '../sandbox/sandbox.ts';
import type { Context } from './request.ts';
import { projectOf } from './steps/change.ts';

/** An environment may hold any commit, trusted or not, so its warm state is never used for a report. */
const WARM_SCOPE = 'onus env';

export interface EnvironmentRequest {
  ref: string;
  /** Defaults to the token's task, else the commit's first digits. */
  name?: string;
  /** Needed where the project has several and none is at the root. */
  suite?: string;
  token?: { text: string; publicKeyHex: string };
  /** The files that declare the environment. Defaults to the working tree. */
  declaration?: Tree;
}

export interface EnvironmentInfo {
  name: string;
  commit: string;
  state: EnvironmentState;
  sandbox: Sandboxes['kind'];
  image: string;
  warmImage?: string;
  hosts: string[];
  secrets: string[];
}

export async function createEnvironment(context: Context, request: EnvironmentRequest): Promise<EnvironmentInfo> {
  const { repository, log, signal } = context;
  const commit = await repository.resolveCommit(request.ref);
  const { task, hosts, secrets: secretNames, expiresAt } = await grantsFor(context, request.token);
  const grants = { hosts, secrets: secretsFromVariables(secretNames, context.variables) };
  const name = request.name ?? task ?? commit.slice(0, 12);
  const environments = environmentsOf(context);
  const record = environments.fileOf(name);
  await environments.refuseTaken(name);

  const [declaration, tree] = await Promise.all([
    request.declaration ?? treeOfFolder(repository.root),
    repository.tree(commit),
  ]);
  const { name: suite, environment: spec } = suiteOf(await projectOf(context, declaration), request.suite);
  const plan = await planSetup(spec, tree);
  const withSetupEnv =
    spec.setupEnv.length === 0 || plan.trustDigest === (await planSetup(spec, declaration)).trustDigest;
  if (!withSetupEnv)
    log.warn(`${request.ref} changes registry settings or install scripts, so its setup gets no setupEnv.`);

  const store = storeOf(context);
  const { untrusted, owner, variables } = context;
  const sandboxes = await openSandboxes({ choice: context.sandbox, store, log, untrusted, owner, variables, record });
  try {
    const warm = await sandboxes.warm({ spec, plan, tree, scope: WARM_SCOPE, withSetupEnv, signal });
    if (warm.lenient) log.warn("The install failed, so it was repeated without the dependencies' install scripts.");
    const sandbox = await sandboxes.open({ name, suite, spec, plan, warm, tree, grants, signal });
    return infoOf(await environments.keep(sandbox, grants.secrets, expiresAt), 'running');
  } catch (error) {
    if (!(error instanceof StepFailed)) throw error;
    const { id, output } = error.recorded;
    throw new UserError(
      `The environment was not created: ${error.message}.\n${errorOfStep(output)}\n` +
        `The whole log: onus evidence show ${id.slice(0, 12)} --artifact -`,
    );
  } finally {
    await sandboxes.close();
  }
}

/** `command` is `sh`, run in the suite's folder. */
export async function runInEnvironment(
  context: Context,
  name: string,
  command: string,
  options: { timeoutSeconds?: number; onOutput?(chunk: Buffer): void } = {},
): Promise<RunFile> {
  const { timeoutSeconds, onOutput } = options;
  const recorder = await environmentsOf(context).attach(name, storeOf(context), context.variables);
  const timeout = new AbortController();
  const timer = timeoutSeconds && setTimeout(() => timeout.abort(), delayOf(timeoutSeconds));
  const signal = AbortSignal.any([context.signal, timeout.signal]);
  const { id, manifest, output } = await recorder
    .run({ command, cwd: recorder.setting.workdir, signal, onOutput })
    .finally(() => clearTimeout(timer));
  if (timeout.signal.aborted && output.timedOut) context.log.warn(`The command was stopped after ${timeoutSeconds} s.`);
  return runFileOf(id, manifest, output.outputTail);
}

export async function listEnvironments(context: Context): Promise<EnvironmentInfo[]> {
  const environments = environmentsOf(context);
  const records = await environments.list();
  return Promise.all(records.map(async (record) => infoOf(record, await environments.stateOf(record))));
}

export function destroyEnvironment(context: Context, name: string): Promise<void> {
  return environmentsOf(context).destroy(name);
}

function environmentsOf({ repository, log }: Context): NamedEnvironments {
  return new NamedEnvironments(join(repository.commonDir, 'onus/environments'), log);
}

async function grantsFor(
  { log }: Context,
  token: EnvironmentRequest['token'],
): Promise<{ task?: string; hosts: string[]; secrets: string[]; expiresAt?: number }> {
  if (!token) return { hosts: [], secrets: [] };
  const { grantsOf } = await import('../tokens/token.ts');
  const grants = await grantsOf(token.text, token.publicKeyHex);
  if (grants.withheld.length > 0)
    log.warn(`The token was narrowed, and no longer grants ${grants.withheld.join(', ')}.`);
  return grants;
}

function suiteOf({ suites }: Project, name: string | undefined): Suite {
  const suite =
    name === undefined
      ? (suites.find(({ root }) => root === '') ?? (suites.length === 1 ? suites[0] : undefined))
      : suites.find((candidate) => candidate.name === name);
  if (suite) return suite;
  if (suites.length === 0) {
    throw new UserError('No environment is declared or detected. Set environment.image in onus.yaml.');
  }
  throw new UserError(`Choose a suite with --suite: ${suites.map((candidate) => candidate.name).join(', ')}.`);
}

function infoOf({ address, setting }: EnvironmentRecord, state: EnvironmentState): EnvironmentInfo {
  const { name, image, warmImage, hosts, secrets } = setting.subject.environment;
  return { name, commit: setting.subject.commit, state, sandbox: address.kind, image, warmImage, hosts, secrets };
}

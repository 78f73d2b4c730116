import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { EvidenceStore } from '../../src/evidence/store.ts';
import { inlineEntry, Tree, type TreeEntry } from '../../src/git/tree.ts';
import type { RunRequest } from '../../src/model/runner.ts';
import { runTests, toolsFor } from '../../src/runs/run-tests.ts';
import { openSandboxes } from '../../src/sandbox/open.ts';
import { IMAGES } from '../support/engine.ts';
import { tempDir, treeOf } from '../support/repo.ts';

/** A folder with a `node_modules`, or a virtual environment: other versions of the runners, tried in the local sandbox. */
const OTHER_VERSIONS = process.env.ONUS_TEST_RUNNERS;

/** Installs the runners that the image lacks. */
export const OTHER_RUNNERS = `cd "$ONUS_REPO" && npm install --prefix . --no-save --no-audit --no-fund ava@6 jasmine@5 tape@5 tap@21 @playwright/test@1 bun@1`;

type StoppableRequest = RunRequest & { stopWhen?: string };

export const invocationOf = (runner, args = [], rest = {}) => ({
  runner,
  variant: '',
  cwd: '',
  args,
  env: {},
  ...rest,
});

/** `setup` adds to the image. `localBin` is a folder of programs to use in the local sandbox instead. */
export async function warmSandbox(
  files,
  { setup = undefined, localBin = OTHER_VERSIONS && `${OTHER_VERSIONS}/bin` } = {},
) {
  const link: [string, TreeEntry][] = OTHER_VERSIONS
    ? [['node_modules', inlineEntry(join(OTHER_VERSIONS, 'node_modules'), 'symlink')]]
    : [];
  const origin = {
    commit: 'c'.repeat(40),
    treeId: 'd'.repeat(40),
    missingSubmodules: new Map(),
    submodules: [],
    missingLfsFiles: [],
  };
  const tree = new Tree(treeOf(files).with(link).entries, origin);
  const store = new EvidenceStore(tempDir());
  const sandboxes = await openSandboxes({
    choice: localBin ? 'local' : 'docker',
    store,
    log: { info() {}, warn() {}, debug() {} },
  });
  onTestFinished(() => sandboxes.close());
  const none = { setupEnv: [], env: {}, services: {}, evidence: [], traces: [], coverage: [] };
  const spec = {
    image: IMAGES.toolchain,
    workdir: '',
    egressImage: IMAGES.squid,
    setupNetwork: process.env.ONUS_SETUP_NETWORK,
    ...none,
  };
  const command = localBin ? undefined : setup;
  const activate = localBin && `export PATH="${localBin}:$PATH"`;
  const plan = { files: treeOf({}), wholeTree: false, unlocked: false, trustDigest: '', activate, command };
  const signal = AbortSignal.timeout(200_000);
  const warm = await sandboxes.warm({ spec, plan, tree, withSetupEnv: false, signal });
  const open = (tools) => sandboxes.open({ name: 'runners', spec, plan, warm, tree, tools, signal });
  return { tree, store, signal, open };
}

/** Runs the named requests in turn in one sandbox. A request's `stopWhen` names a file whose appearance stops it. */
export async function runAll(files, requests: Record<string, object>, options?: Parameters<typeof warmSandbox>[1]) {
  const { tree, store, signal, open } = await warmSandbox(files, options);
  const named = Object.entries(requests).map(
    ([name, request]) => [name, { files: [], ...request, tree } as StoppableRequest] as const,
  );
  const tools = await toolsFor(named.map(([, request]) => request));
  const sandbox = await open(tools);
  const shell = async (command) => (await sandbox.run({ command, signal })).output;

  const runs = {};
  for (const [name, request] of named) {
    const stop = new AbortController();
    if (request.stopWhen)
      shell(`until [ -e ${request.stopWhen} ]; do sleep 0.1; done; sleep 0.5`).finally(() => stop.abort());
    const { recorded, result } = await runTests(sandbox, request, AbortSignal.any([signal, stop.signal]));
    if (process.env.ONUS_TEST_VERBOSE) console.log(name, recorded.output.outputTail, result);
    runs[name] = {
      ...result,
      ...recorded.output,
      manifest: recorded.manifest,
      states: Object.fromEntries(result.files.map(({ file, state }) => [file, state])),
      statuses: (file) =>
        result.cases
          .filter((one) => one.file === file)
          .map((one) => `${one.status}: ${one.name}`)
          .sort(),
      named: (caseName) => result.cases.find((one) => one.name === caseName),
      messageOf: (file) => result.files.find((one) => one.file === file).message,
      async artifact(kind) {
        const artifact = recorded.manifest.artifacts.find((one) => one.kind === kind);
        return artifact && (await store.readObject(artifact.sha256)).toString();
      },
    };
  }
  return { ...runs, shell };
}

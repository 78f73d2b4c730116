import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readdirSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { EvidenceStore } from '../../src/evidence/store.ts';
import { sweep } from '../../src/sandbox/cleanup/sweep.ts';
import { listTempFolders } from '../../src/sandbox/cleanup/temp-folder.ts';
import { openSandboxes } from '../../src/sandbox/open.ts';
import { hasEngine, hasPodman, IMAGES, podmanEnv } from '../support/engine.ts';
import { tempDir, treeOf } from '../support/repo.ts';

if (hasPodman) Object.assign(process.env, podmanEnv());

export const ENGINES = [...(hasEngine ? ['docker'] : []), ...(hasPodman ? ['podman'] : [])];
export const signal = new AbortController().signal;

export const call = (engine, ...args) => execFileSync(engine, args, { encoding: 'utf8', stdio: 'pipe' }).trim();

/** Names of everything that `owner` has, on the engine and in the temporary folder. */
export async function thingsOf(engine, owner) {
  const folders = (await listTempFolders()).filter(({ labels }) => labels['onus.owner'] === owner);
  const list = (...args) => call(engine, ...args, '--filter', `label=onus.owner=${owner}`).split('\n');
  const objects =
    engine === 'local'
      ? []
      : [
          ...list('ps', '--all', '--format', '{{.Names}}'),
          ...list('volume', 'ls', '--quiet'),
          ...list('network', 'ls', '--format', '{{.Name}}'),
          ...list('image', 'ls', '--format', '{{.Repository}}:{{.Tag}}'),
        ];
  return [...folders.map(({ folder }) => folder), ...objects.filter(Boolean)];
}

/** A store, a cache folder and an owner of one test's own. All that the owner has is removed when the test ends. */
export function bench(choice, test = { onTestFinished }) {
  const dir = tempDir(test.onTestFinished);
  const owner = `test-${randomUUID()}`;
  const store = new EvidenceStore(join(dir, 'store'));
  const warnings = [];
  const pools = [];
  const forgetWarm = () => sweep(choice, { owner, warm: 'all' });
  test.onTestFinished(async () => {
    await Promise.all(pools.map((pool) => pool.close()));
    await forgetWarm();
  });
  const saved = () => readdirSync(dir).flatMap((name) => /^(.+)\.tar$/.exec(name)?.[1] ?? []);
  /** Takes a key of the cache, or a warm key. */
  const cacheFile = (key) => join(dir, `${saved().find((each) => each.includes(key)) ?? key}.tar`);
  const warmCache = {
    save: (key, write) => write(cacheFile(key)),
    find: async (prefixes) => prefixes.flatMap((prefix) => saved().filter((key) => key.startsWith(prefix)))[0],
    download(key) {
      const file = join(mkdtempSync(join(dir, 'download-')), 'state');
      return { file, finished: copyFile(cacheFile(key), file) };
    },
  };
  return {
    dir,
    owner,
    store,
    warnings,
    cacheFile,
    warmCache,
    forgetWarm,
    things: () => thingsOf(choice, owner),
    async pool(options = {}) {
      const log = { info() {}, debug() {}, warn: (message) => warnings.push(message) };
      pools.push(await openSandboxes({ choice, store, log, owner, warmCache, variables: process.env, ...options }));
      return pools.at(-1);
    },
    /** The owner among the variables keeps this test's warm keys apart from every other's. */
    request({ spec = {} as { env?: object }, plan = {}, tree = treeOf({}), ...rest } = {}) {
      return {
        name: 'test',
        spec: {
          ...{ image: IMAGES.busybox, workdir: '', setupEnv: [], services: {}, egressImage: IMAGES.squid },
          ...{ evidence: [], traces: [], coverage: [], setupNetwork: 'none', ...spec },
          env: { OWNER: owner, ...spec.env },
        },
        plan: { files: treeOf({}), wholeTree: false, unlocked: false, trustDigest: '', ...plan },
        ...{ tree, withSetupEnv: true, signal, ...rest },
      };
    },
  };
}

export async function start(pool, request) {
  const warm = await pool.warm(request);
  const sandbox = await pool.open({ ...request, warm });
  const run = (command, options = {}) => sandbox.run({ command, signal, ...options });
  return { warm, sandbox, run, say: async (command) => (await run(command)).output.outputTail.trim() };
}

export const texts = (files) => Object.fromEntries([...files].map(([path, bytes]) => [path, bytes.toString()]));

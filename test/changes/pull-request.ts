import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, onus } from '../support/cli.ts';
import { findProgram } from '../support/engine/machine.mjs';
import { IMAGES } from '../support/engine.ts';
import { makeRepo, tempDir, writeFiles } from '../support/repo.ts';

type Declaration = { components?: object; environment?: { behavior?: object; setup?: string } };

/** What every toy project declares under `environment.behavior`, unless its test says otherwise. Each saves runs. */
const QUICK_BEHAVIOR = { retries: 0, breaks: 0 };

export function declarationOf({ environment = {}, ...rest }: Declaration = {}) {
  const behavior = { ...QUICK_BEHAVIOR, ...environment.behavior };
  return { 'onus.yaml': { ...rest, environment: { ...environment, behavior } } };
}

/** Each top folder is a component, so one report has a row of its own for every scenario in it. */
export function pullRequest(base, head, declaration = {}) {
  const folders = Object.keys({ ...base, ...head }).flatMap((path) => (path.includes('/') ? [path.split('/')[0]] : []));
  const components = Object.fromEntries(folders.map((folder) => [folder, { path: folder }]));
  const repo = makeRepo({ ...declarationOf({ components, ...declaration }), ...base });
  repo.branch('change', head);
  return repo;
}

export async function reportOn(repo, args = [], env = {}) {
  const command = [
    'report',
    '--base',
    'main',
    '--head',
    'change',
    '--behavior',
    '--json',
    '--sandbox-image',
    IMAGES.toolchain,
  ];
  const result = await onus(repo.dir, [...command, ...args], { env });
  return { ...result.json, stderr: result.stderr, exitCode: result.exitCode };
}

/** Runs a finding's `onus reproduce` command as a user would, pasted into bash. */
export function reproduce(repo, command) {
  const script = `onus() { "$0" "$CLI" "$@"; }\n${command}`;
  const env = { ...process.env, CLI };
  return spawnSync('bash', ['-c', script, process.execPath], { cwd: repo.dir, env, encoding: 'utf8' });
}

/** Subkinds by component. */
export function rowsOf({ changes }) {
  const rows: Record<string, string[]> = {};
  for (const { component, subkind } of changes)
    rows[component] = [...(rows[component] ?? []), subkind.replace('behavior-', '')];
  return rows;
}

/** Sandboxes share nothing, so a test can only flake on cue if the engine numbers them: RUN_NUMBER, from 1. */
export function numberedRuns() {
  const dir = tempDir();
  const script = `#!/bin/sh
case "$*" in run*'--network none'*-sandbox-*|run*-sandbox-*'--network none'*)
  n=1; until mkdir "${dir}/$n" 2>/dev/null; do n=$((n + 1)); done
  shift; set -- run --env "RUN_NUMBER=$n" "$@";;
esac
exec ${findProgram('docker')} "$@"
`;
  writeFiles(dir, { docker: script });
  chmodSync(join(dir, 'docker'), 0o755);
  return { PATH: `${dir}:${process.env.PATH}` };
}

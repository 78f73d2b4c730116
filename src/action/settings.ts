import { existsSync, realpathSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import * as core from '@actions/core';
import { privateKeyOf } from '../bundle/signature.ts';
import { parseShard } from '../cli/shard.ts';
import { messageOf, UserError } from '../core/errors.ts';
import { isInside } from '../core/paths.ts';
import type { Context, ReportRequest } from '../jobs/request.ts';
import type { Shard } from '../model/events.ts';
import { type FailOn, parseFailOn } from '../model/fail-on.ts';
import type { SandboxChoice } from '../sandbox/sandbox.ts';

/** The inputs of `action.yml`, checked. Paths on disk are absolute. */
export interface Settings {
  base?: string;
  head?: string;
  config: Context['config'];
  workingDirectory?: string;
  behavior: boolean;
  budgetSeconds?: number;
  cleanRoom: ReportRequest['cleanRoom'];
  failOn: FailOn[];
  acceptBy: (typeof ACCEPTERS)[number];
  coverage: string[];
  evidence: string[];
  traces: string[];
  cache: boolean;
  comment: boolean;
  checkName: string;
  /** Set when records are on. */
  recordsBranch?: string;
  replay?: number;
  shard?: Shard;
  mergeShards?: number;
  sandbox: Exclude<SandboxChoice, 'local'>;
  sandboxImage?: string;
  setupEnv: Record<string, string>;
  signingKey?: string;
  retentionDays?: number;
  token: string;
}

export const DEFAULT_CHECK_NAME = 'Onus';
const ACCEPTERS = ['reviewer', 'author'] as const;
const SANDBOXES = ['auto', 'docker', 'podman', 'none'] as const;

export function readSettings(workspace: string): Settings {
  const files = (text: string): string[] => linesOf(text).map((path) => resolve(workspace, path));
  const behavior = input('behavior', flag) ?? true;
  const cleanRoom = input('clean-room', flag) ? { compareBase: input('compare-base', flag) ?? false } : undefined;
  return {
    base: input('base', String),
    head: input('head', String),
    config: input('config', (path) => configOf(workspace, path)),
    workingDirectory: input('working-directory', (path) => folderOf(workspace, path)) || undefined,
    behavior,
    budgetSeconds: input('behavior-budget', wholeNumber),
    cleanRoom,
    failOn: failOnOf(behavior, cleanRoom !== undefined),
    acceptBy: input('accept-by', (text) => oneOf(ACCEPTERS, text)) ?? 'reviewer',
    coverage: input('coverage', files) ?? [],
    evidence: input('evidence', files) ?? [],
    traces: input('traces', files) ?? [],
    cache: input('cache', flag) ?? true,
    comment: input('comment', flag) ?? false,
    checkName: input('check-name', String) ?? DEFAULT_CHECK_NAME,
    recordsBranch: input('records', flag) ? (input('records-branch', branchName) ?? 'onus/records') : undefined,
    replay: input('replay', wholeNumber),
    shard: input('shard', parseShard),
    mergeShards: input('merge-shards', wholeNumber),
    sandbox: input('sandbox', sandboxOf) ?? 'auto',
    sandboxImage: input('sandbox-image', String),
    setupEnv: input('setup-env', variablesOf) ?? {},
    signingKey: input('signing-key', (key) => privateKeyOf(key) && key),
    retentionDays: input('retention-days', wholeNumber),
    token: core.getInput('github-token'),
  };
}

function failOnOf(behavior: boolean, cleanRoom: boolean): FailOn[] {
  const given = input('fail-on', parseFailOn) ?? ['behavior', 'partial'];
  if (cleanRoom) return given.includes('none') ? given : [...given, 'sandbox'];
  // A job that was told to run no tests has not fallen short by running none.
  return behavior ? given : given.filter((condition) => condition !== 'partial');
}

/** An empty input counts as not given, because an unset expression in a workflow yields an empty one. */
function input<T>(name: string, parse: (text: string) => T): T | undefined {
  const text = core.getInput(name);
  try {
    return text === '' ? undefined : parse(text);
  } catch (error) {
    throw new UserError(`Input \`${name}\`: ${messageOf(error)}`);
  }
}

function refuse(text: string, wanted: string): never {
  throw new UserError(`${JSON.stringify(text)} is not ${wanted}.`);
}

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
}

function flag(text: string): boolean {
  return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : refuse(text, 'true or false');
}

function wholeNumber(text: string): number {
  return /^[1-9]\d{0,14}$/.test(text) ? Number(text) : refuse(text, 'a whole number above 0');
}

function sandboxOf(text: string): Settings['sandbox'] {
  if (text === 'local') {
    throw new UserError(
      "`local` would run the change's code beside the job's token. Use a runner with Docker or Podman.",
    );
  }
  return oneOf(SANDBOXES, text);
}

function oneOf<T extends string>(choices: readonly T[], text: string): T {
  return choices.find((choice) => choice === text) ?? refuse(text, `one of ${choices.join(', ')}`);
}

function branchName(text: string): string {
  return /[\s~^:?*[\\]|\.\./.test(text) ? refuse(text, 'a branch name') : text;
}

function variablesOf(text: string): Record<string, string> {
  const entries = linesOf(text).map((line) => {
    const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)$/.exec(line) ?? [];
    if (!name) throw new UserError('each line must be NAME=value.');
    return [name, value];
  });
  return Object.fromEntries(entries);
}

function folderOf(workspace: string, path: string): string {
  const folder = relative(workspace, resolve(workspace, path));
  return isInside(folder, '..') ? refuse(path, 'a folder of the repository') : folder;
}

/** The workspace holds the change's files, so a path into it, even through a link, is read from the base commit. */
function configOf(workspace: string, path: string): Context['config'] {
  const file = resolve(workspace, path);
  const named = relative(workspace, file);
  if (!isInside(named, '..')) return { inTree: named };
  if (!existsSync(file)) refuse(path, 'a file');
  const real = relative(realpathSync(workspace), realpathSync(file));
  return isInside(real, '..') ? { onDisk: file } : { inTree: real };
}

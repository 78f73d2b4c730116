import { UserError } from '../core/errors.ts';
import { exec } from '../core/process.ts';
import { explainMissingGit, Repository } from './repository.ts';

export interface Remote {
  url: string;
  /** Git's whole environment. Credentials travel here: never in arguments, never on disk. */
  env: NodeJS.ProcessEnv;
}

/** A remote whose `token` is sent to `serverUrl` and to no other host. */
export function remoteOf(url: string, { serverUrl, token }: { serverUrl: string; token: string }): Remote {
  const header = `http.${serverUrl}/.extraHeader`;
  const settings = [
    ['protocol.allow', 'never'],
    ['protocol.https.allow', 'always'],
    [`protocol.${new URL(serverUrl).protocol.slice(0, -1)}.allow`, 'always'],
    ['credential.helper', ''],
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '60'],
    // An empty value drops headers set elsewhere: GitHub refuses a request with two.
    [header, ''],
    ...(token ? [[header, `Authorization: Basic ${btoa(`x-access-token:${token}`)}`]] : []),
  ];
  const env: NodeJS.ProcessEnv = { ...process.env, GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' };
  let count = Number(env.GIT_CONFIG_COUNT ?? 0);
  for (const [key, value] of settings) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  return { url, env: { ...env, GIT_CONFIG_COUNT: String(count) } };
}

/** A repository with an empty work tree, to fetch into. One that is already there is kept. */
export async function createRepository(dir: string): Promise<Repository> {
  await exec('git', ['init', '-q', '--template=', dir]).catch(explainMissingGit);
  return Repository.open(dir);
}

export class UnknownRevision extends UserError {}

/** Fetches commits or refs, the first of which becomes `FETCH_HEAD`. */
export async function fetchInto(
  repository: Repository,
  remote: Remote,
  revisions: readonly string[],
  options: { flags: readonly string[]; signal: AbortSignal },
): Promise<void> {
  const flags = ['-q', '--no-tags', '--no-recurse-submodules', '--no-auto-maintenance', ...options.flags];
  const { exitCode, stderr } = await repository.tryGit(['fetch', ...flags, '--', remote.url, ...revisions], {
    env: remote.env,
    signal: options.signal,
  });
  if (exitCode === 0) return;
  const Failure = /couldn't find remote ref|not our ref|invalid refspec/.test(stderr) ? UnknownRevision : UserError;
  throw new Failure(`git could not fetch ${revisions.join(' and ')} from ${remote.url}: ${stderr.trim()}`);
}

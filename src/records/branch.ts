import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../core/errors.ts';
import { decodeText } from '../core/text.ts';
import { fetchInto, type Remote, UnknownRevision } from '../git/remote.ts';
import type { Repository } from '../git/repository.ts';

/** For each file name, a function from its present text to the lines to add. It is called again if another writer pushes first. */
export type Additions = Record<string, (existing: string) => string[]>;

const IDENTITY = ['-c', 'user.name=Onus', '-c', 'user.email=records@onus.invalid'];
const COMMITS_SEARCHED = 20;
const REFUSALS_TOLERATED = 2;

/** An orphan branch of append-only files, reached through a repository of its own. */
export class RecordsBranch {
  readonly #repository: Repository;
  readonly #remote: Remote;
  readonly #ref: string;

  constructor(repository: Repository, remote: Remote, name: string) {
    this.#repository = repository;
    this.#remote = remote;
    this.#ref = `refs/heads/${name}`;
  }

  /** The files' texts, empty where there is none yet. With `asOf`, as they stood at that time. */
  async read(names: readonly string[], signal: AbortSignal, asOf?: Date): Promise<string[]> {
    let commit = await this.#fetchTip(asOf ? COMMITS_SEARCHED : 1, signal);
    if (commit && asOf)
      commit = await this.#repository.git(['rev-list', '-1', `--before=${asOf.toISOString()}`, commit]);
    const entries = await this.#entries(commit);
    return Promise.all(names.map((name) => this.#text(entries.get(name))));
  }

  /** Pushes are never forced: a writer that loses a race adds its lines to the winner's commit. */
  async append(additions: Additions, message: string, signal: AbortSignal): Promise<void> {
    let tip = await this.#fetchTip(1, signal);
    for (let attempt = 1, refusals = 0; ; attempt++) {
      const commit = await this.#commit(tip, additions, message);
      if (!commit) return;
      const push = ['push', '-q', '--no-verify', '--', this.#remote.url, `${commit}:${this.#ref}`];
      const { exitCode, stderr } = await this.#repository.tryGit(push, { env: this.#remote.env, signal });
      if (exitCode === 0) return;
      await sleep(Math.random() * Math.min(4000, 250 * 2 ** attempt), undefined, { signal });
      const parent = tip;
      tip = await this.#fetchTip(1, signal);
      if (tip === parent && ++refusals > REFUSALS_TOLERATED) throw new UserError(`git push failed: ${stderr.trim()}`);
    }
  }

  async #fetchTip(depth: number, signal: AbortSignal): Promise<string | undefined> {
    try {
      await fetchInto(this.#repository, this.#remote, [this.#ref], { flags: [`--depth=${depth}`], signal });
    } catch (error) {
      if (error instanceof UnknownRevision) return undefined;
      throw error;
    }
    return this.#repository.resolveCommit('FETCH_HEAD');
  }

  /** The top folder's `ls-tree` lines by name. Latin-1 carries any name's bytes unchanged. */
  async #entries(commit: string | undefined): Promise<Map<string, string>> {
    if (!commit) return new Map();
    const lines = (await this.#output(['ls-tree', '-z', commit])).toString('latin1').split('\0').filter(Boolean);
    return new Map(lines.map((line) => [line.slice(line.indexOf('\t') + 1), line]));
  }

  async #text(entry: string | undefined): Promise<string> {
    const oid = entry?.split(/\s/)[2];
    return oid ? decodeText(await this.#output(['cat-file', 'blob', oid])) : '';
  }

  async #output(args: string[]): Promise<Buffer> {
    const { exitCode, stdout, stderr } = await this.#repository.tryGit(args);
    if (exitCode !== 0) throw new UserError(`git could not read ${this.#ref}: ${stderr.trim()}`);
    return stdout;
  }

  async #commit(parent: string | undefined, additions: Additions, message: string): Promise<string | undefined> {
    const entries = await this.#entries(parent);
    let changed = false;
    for (const [name, linesFor] of Object.entries(additions)) {
      const existing = await this.#text(entries.get(name));
      const lines = linesFor(existing);
      if (lines.length === 0) continue;
      const input = `${existing}${existing === '' || existing.endsWith('\n') ? '' : '\n'}${lines.join('\n')}\n`;
      const oid = await this.#repository.git(['hash-object', '-w', '--stdin'], { input });
      entries.set(name, `100644 blob ${oid}\t${name}`);
      changed = true;
    }
    if (!changed) return undefined;
    const listing = Buffer.from([...entries.values(), ''].join('\0'), 'latin1');
    const tree = await this.#repository.git(['mktree', '-z'], { input: listing });
    return this.#repository.git([...IDENTITY, 'commit-tree', ...(parent ? ['-p', parent] : []), '-m', message, tree]);
  }
}

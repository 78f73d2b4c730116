import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { remember } from '../core/collections.ts';
import { UserError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { type ExecOptions, type ExecResult, exec } from '../core/process.ts';
import { BlobReader } from './blob-reader.ts';
import { resolveLfs } from './lfs.ts';
import { type FileMode, Tree, type TreeEntry } from './tree.ts';

const MODES: Record<string, FileMode> = { '100755': 'executable', '120000': 'symlink' };
const SUBMODULE_MODE = '160000';
const UNSAFE_PATH = /(?:^|\/)\.(?:\.|git)?(?:\/|$)/;
/** A few nested trees can name billions of files, so a listing is cut off before it can be counted. */
const MAX_LISTING_BYTES = LIMITS.treeFiles * 300;

/** Another way to run git on the same repository. `settings` are `name=value`. */
interface View {
  folder: string;
  settings: readonly string[];
  env: NodeJS.ProcessEnv;
}

export class Repository {
  /** The work tree's top folder, or the git directory of a bare repository. */
  readonly root: string;
  /** The git directory that all worktrees share. */
  readonly commonDir: string;
  readonly #gitArgs: readonly string[];
  readonly #env: NodeJS.ProcessEnv | undefined;
  /** Shared by every entry: with `keepNames`, a closure for each is the main cost of a large tree. */
  readonly #readEntry: (this: TreeEntry) => Promise<Buffer>;
  readonly #trees = new Map<string, Promise<Tree>>();

  private constructor(root: string, commonDir: string, view?: View) {
    this.root = root;
    this.commonDir = commonDir;
    // A replace ref would let one object stand in for another.
    this.#gitArgs = ['--no-replace-objects', '-C', root, ...(view?.settings ?? []).flatMap((each) => ['-c', each])];
    this.#env = view && { ...process.env, ...view.env };
    const blobs = new BlobReader(this.#gitArgs);
    this.#readEntry = function () {
      return blobs.read(this.oid);
    };
  }

  static async open(folder: string): Promise<Repository> {
    const args = ['-C', folder, 'rev-parse', '--path-format=absolute', '--git-common-dir', '--show-toplevel'];
    const { stdout, stderr } = await exec('git', args).catch(explainMissingGit);
    const [commonDir, top] = stdout.toString().split('\n');
    if (!commonDir) throw new UserError(`Run Onus inside a git repository. In ${folder}, git says: ${stderr.trim()}`);
    return new Repository(top || commonDir, commonDir);
  }

  /** For running git only: trees are read from the repository itself. */
  view(view: View): Repository {
    return new Repository(view.folder, this.commonDir, view);
  }

  /** Runs git here; the caller reads the exit code. */
  tryGit(args: readonly string[], options?: ExecOptions): Promise<ExecResult> {
    return exec('git', [...this.#gitArgs, ...args], { env: this.#env, ...options });
  }

  async git(args: readonly string[], options?: ExecOptions): Promise<string> {
    return (await this.gitBytes(args, options)).toString().trimEnd();
  }

  async gitBytes(args: readonly string[], options?: ExecOptions): Promise<Buffer> {
    const { exitCode, stdout, stderr } = await this.tryGit(args, options);
    if (exitCode !== 0) throw new UserError(`git ${args[0]} failed: ${stderr.trim()}`);
    return stdout;
  }

  async findCommit(ref: string): Promise<string | undefined> {
    const args = ['rev-parse', '--verify', '-q', '--end-of-options', `${ref}^{commit}`];
    const { exitCode, stdout } = await this.tryGit(args);
    return exitCode === 0 ? stdout.toString().trim() : undefined;
  }

  async resolveCommit(ref: string): Promise<string> {
    const commit = await this.findCommit(ref);
    if (commit) return commit;
    throw new UserError(
      `${JSON.stringify(ref)} is not a commit in this repository. Check the name, or fetch it with \`git fetch\`.`,
    );
  }

  async mergeBase(base: string, head: string): Promise<string> {
    const { exitCode, stdout } = await this.tryGit(['merge-base', '--end-of-options', base, head]);
    if (exitCode === 0) return stdout.toString().trim();
    throw new UserError(
      `${base.slice(0, 12)} and ${head.slice(0, 12)} have no common ancestor here. In a shallow clone, run \`git fetch --unshallow\`.`,
    );
  }

  /** A commit's exact files, with those of its submodules and the contents of its Git LFS files. */
  tree(commit: string): Promise<Tree> {
    return remember(this.#trees, commit, () => this.#readTree(commit));
  }

  async #readTree(commit: string): Promise<Tree> {
    const [listing, treeId] = await Promise.all([
      this.tryGit(['ls-tree', '-r', '-z', '--full-tree', '--end-of-options', commit], {
        outputLimit: { bytes: MAX_LISTING_BYTES, error: oversizedTree },
      }),
      this.git(['rev-parse', '--verify', '--end-of-options', `${commit}^{tree}`]),
    ]);
    if (listing.exitCode !== 0) throw new UserError(`git could not list ${commit}: ${listing.stderr.trim()}`);
    const entries = new Map<string, TreeEntry>();
    const missingSubmodules = new Map<string, string>();
    const submodules: string[] = [];
    const missingLfsFiles: string[] = [];
    const read = this.#readEntry;
    for (const { mode, oid, path, rawPath } of parseListing(listing.stdout)) {
      if (UNSAFE_PATH.test(path)) {
        throw new UserError(`Commit ${commit.slice(0, 12)} has a path that git would not check out: ${path}`);
      }
      if (mode === SUBMODULE_MODE) {
        const inner = await this.#submoduleTree(path, oid);
        submodules.push(path);
        for (const name of inner?.origin?.missingLfsFiles ?? []) missingLfsFiles.push(`${path}/${name}`);
        if (!inner) missingSubmodules.set(path, oid);
        for (const [name, entry] of inner?.entries ?? []) {
          const raw = entry.rawPath && Buffer.concat([Buffer.from(`${path}/`), entry.rawPath]);
          entries.set(`${path}/${name}`, { ...entry, rawPath: raw });
        }
        for (const [name, id] of inner?.origin?.missingSubmodules ?? []) missingSubmodules.set(`${path}/${name}`, id);
      } else {
        entries.set(path, { mode: MODES[mode] ?? 'file', oid, rawPath, read });
      }
      refuseOversizedTree(entries.size);
    }
    for (const path of await resolveLfs(this, commit, entries)) missingLfsFiles.push(path);
    return new Tree(entries, { repository: this, commit, treeId, submodules, missingSubmodules, missingLfsFiles });
  }

  async #submoduleTree(path: string, commit: string): Promise<Tree | undefined> {
    const folder = join(this.root, path);
    if (!existsSync(join(folder, '.git'))) return undefined;
    const submodule = await Repository.open(folder);
    return (await submodule.findCommit(commit)) ? submodule.tree(commit) : undefined;
  }
}

export function explainMissingGit(cause: unknown): never {
  throw new UserError('Onus needs git, which is not on the PATH. Install git 2.31 or later.', { cause });
}

export function refuseOversizedTree(files: number): void {
  if (files > LIMITS.treeFiles) throw oversizedTree();
}

function oversizedTree(): UserError {
  return new UserError(`The tree is over the limit of ${LIMITS.treeFiles.toLocaleString('en-US')} files.`);
}

function* parseListing(listing: Buffer): Generator<{ mode: string; oid: string; path: string; rawPath?: Buffer }> {
  // Latin-1 gives one character for each byte, so text offsets are byte offsets.
  const text = listing.toString('latin1');
  for (let start = 0; start < text.length; ) {
    const tab = text.indexOf('\t', start);
    const end = text.indexOf('\0', tab);
    const mode = text.slice(start, start + 6);
    const oid = text.slice(text.indexOf(' ', start + 7) + 1, tab);
    const name = text.slice(tab + 1, end);
    const bytes = /[\x80-\xff]/.test(name) ? listing.subarray(tab + 1, end) : undefined;
    start = end + 1;
    if (!bytes) yield { mode, oid, path: name };
    else if (isUtf8(bytes)) yield { mode, oid, path: bytes.toString() };
    else yield { mode, oid, path: escapeBytes(name), rawPath: bytes };
  }
}

/** For a name that is not UTF-8, so that two such names never become equal. */
function escapeBytes(latin1: string): string {
  return latin1.replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
}

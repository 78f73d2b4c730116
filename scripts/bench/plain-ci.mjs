import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run, timed } from './measure.mjs';

const PACKAGE_CACHE = fileURLToPath(new URL('package-cache.mjs', import.meta.url));
/** The files whose hash the setup actions put in their cache keys. */
const LOCKFILE = /(lock(\.\w+|b)?|go\.(mod|sum)|pom\.xml|\.gradle(\.kts)?|requirements.*\.txt)$/;
/** Every package manager and compiler keeps its cache below the home folder, which is what the job saves. */
const VARIABLES = ['CI=true', 'HOME=/job/home', 'GOPATH=/job/home/go', 'CARGO_HOME=/job/home/cargo'];

/** A CI job without Onus. Its toolchain is there already, and it restores its package cache through the cache service. */
export class PlainJob {
  #name = `bench-onus-${randomUUID()}`;
  #saved = new Set();

  constructor({ github, dir, image, scratch, node, prepare, install }) {
    Object.assign(this, { github, dir, image, node, prepare, installCommand: install });
    this.folder = mkdtempSync(join(scratch, 'job-'));
  }

  async start() {
    const network = process.env.ONUS_SETUP_NETWORK ? [`--network=${process.env.ONUS_SETUP_NETWORK}`] : [];
    const container = ['--detach', '--init', '--name', this.#name, '--volume', `${this.folder}:/job`, ...network];
    await run('docker', ['run', ...container, '--entrypoint', 'sleep', this.image, 'infinity']);
    if (this.prepare) await run('docker', ['exec', this.#name, 'sh', '-c', this.prepare]);
  }

  async stop() {
    await this.#clear();
    await run('docker', ['rm', '--force', this.#name]);
  }

  /** Seconds from the checkout to the end of `test`. An untimed job fills the cache first if the lockfiles are new. */
  async time(commit, test) {
    const listing = await run('git', ['-C', this.dir, 'ls-tree', '-r', commit]);
    const lockfiles = listing.split('\n').filter((line) => LOCKFILE.test(line));
    const key = `plain-${createHash('sha256').update(lockfiles.join()).digest('hex')}`;
    if (!this.#saved.has(key)) {
      await this.#checkOutAfresh(`${commit}^`);
      await this.install();
      await this.test(test);
      await this.#cache('save', key);
      this.#saved.add(key);
    }
    await this.#checkOutAfresh(commit);
    const restore = await timed(() => this.#cache('restore', key));
    const [install, suite] = [await this.install(), await this.test(test)];
    return { whole: restore + install + suite, suite };
  }

  /** Replaces the tracked files, and leaves what was installed. */
  async checkOut(commit) {
    const git = (...args) => run('git', ['-C', join(this.folder, 'repo'), ...args]);
    for (const name of ['repo', 'home']) mkdirSync(join(this.folder, name), { recursive: true });
    await git('init', '--quiet');
    await git(
      'fetch',
      '--quiet',
      '--depth=1',
      this.dir,
      (await run('git', ['-C', this.dir, 'rev-parse', commit])).trim(),
    );
    await git('checkout', '--quiet', '--force', 'FETCH_HEAD');
  }

  install() {
    return timed(() => this.#shell(this.installCommand));
  }

  /**
   * Failing tests still count, since some need a network or a program that the image lacks. A build that stops before
   * its tests also exits with 1, so the log shows every failure.
   */
  test(command) {
    const warnOfFailure = (error) => {
      if (error.exitCode !== 1) throw error;
      console.error(`  The baseline failed, and may not have run every test: ${error.message.trim().slice(-300)}`);
    };
    return timed(() => this.#shell(command).catch(warnOfFailure));
  }

  async #checkOutAfresh(commit) {
    await this.#clear();
    await this.checkOut(commit);
    await run('sync', []);
  }

  #clear() {
    return run('docker', ['exec', this.#name, 'rm', '-rf', '/job/repo', '/job/home']);
  }

  #cache(verb, key) {
    const service = this.github.environment(this.github.startRun('push'));
    const env = { PATH: process.env.PATH, ...service, GITHUB_WORKSPACE: this.folder, RUNNER_TEMP: this.github.dir };
    return run(this.node, [PACKAGE_CACHE, verb, join(this.folder, 'home'), key], { env });
  }

  #shell(script) {
    const variables = VARIABLES.flatMap((pair) => ['--env', pair]);
    return run('docker', ['exec', '--workdir', '/job/repo', ...variables, this.#name, 'sh', '-c', script]);
  }
}

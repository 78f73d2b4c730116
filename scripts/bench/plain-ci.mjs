import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { run, timed } from './measure.mjs';

const ASK_VITEST = `const { createVitest } = await import('vitest/node');
const vitest = await createVitest('test', { related: process.argv.slice(1), watch: false, coverage: { enabled: false } });
await vitest.getRelevantTestSpecifications();
process.exit();`;

const flagsOf = ({ args }) => args.filter((word) => word.startsWith('-') && word !== '--run');
const packagesOf = (files) => [...new Set(files.map((file) => `./${posix.dirname(file)}`))];

/** Each runner as a person would call it: on `files`, or on everything. Coverage is off, as it is in Onus's runs. */
const COMMANDS = {
  vitest: (invocation, files = []) => ['vitest', 'run', ...flagsOf(invocation), '--coverage.enabled=false', ...files],
  jest: ({ args }, files) => ['jest', ...args, '--coverage=false', ...(files ? ['--runTestsByPath', ...files] : [])],
  mocha: ({ args }, files = []) => ['mocha', ...args, ...files],
  'node:test': ({ args }, files = []) => ['node', ...args, ...files],
  pytest: ({ args }, files = []) => ['python', '-m', 'pytest', ...args, ...files],
  unittest: (_, files = []) => ['python', '-m', 'unittest', ...files],
  go: (_, files) => ['go', 'test', '-count=1', ...(files ? packagesOf(files) : ['./...'])],
};

/** A CI job without Onus: one container of the same image, with the network, and a package cache that stays warm. */
export class PlainJob {
  #name = `bench-onus-${randomUUID()}`;

  constructor(source, image) {
    this.source = source;
    this.image = image;
  }

  async start() {
    const network = process.env.ONUS_SETUP_NETWORK ? [`--network=${process.env.ONUS_SETUP_NETWORK}`] : [];
    await run('docker', [
      'run',
      '-d',
      '--init',
      '--name',
      this.#name,
      '-v',
      '/job',
      ...network,
      '--entrypoint',
      'sleep',
      this.image,
      'infinity',
    ]);
  }

  stop() {
    return run('docker', ['rm', '--force', '--volumes', this.#name]);
  }

  /** Replaces the last commit's files, and leaves what was installed. */
  async checkOut(tree, suite) {
    const gone = this.tree?.paths().filter((path) => !tree.has(path)) ?? [];
    await this.#shell('mkdir -p /job/repo && cd /job/repo && xargs -0 rm -f --', {
      input: gone.map((path) => `${path}\0`),
    });
    await this.#shell('cd /job && tar -xf -', { input: this.source.tarOf({ repo: tree }) });
    this.tree = tree;
    this.suite = suite;
    this.plan = await this.source.planSetup(suite.environment, tree);
  }

  get needsInstall() {
    return this.installed !== this.plan.files.digest();
  }

  /** From nothing but the package cache, or with `cold` from nothing at all. Go's caches are its package cache. */
  async install({ cold = false } = {}) {
    const kept = cold ? '' : '! -name go';
    await this.#shell(
      `rm -rf /job/repo ${cold ? '/job/scratch' : ''}; mkdir -p /job/state /job/scratch; find /job/state -mindepth 1 -maxdepth 1 ${kept} -exec rm -rf {} +`,
    );
    await this.checkOut(this.tree, this.suite);
    this.installed = this.plan.files.digest();
    const { workdir } = this.suite.environment;
    return (await this.#time(workdir, this.plan.command ?? ':')) + (await this.build());
  }

  build() {
    return this.plan.build ? this.#time(this.suite.environment.workdir, this.plan.build) : 0;
  }

  /** The given test files that this commit has, or the whole suite. */
  test(files) {
    return this.#eachInvocation(files, (invocation, own) => COMMANDS[invocation.runner](invocation, own));
  }

  related(changed) {
    return this.#eachInvocation(changed, (invocation, own) => [
      'vitest',
      'related',
      '--run',
      ...flagsOf(invocation),
      '--coverage.enabled=false',
      ...own,
    ]);
  }

  chooseRelated(changed) {
    return this.#eachInvocation(changed, (_, own) => ['node', '--input-type=module', '-e', ASK_VITEST, ...own]);
  }

  async #eachInvocation(files, wordsOf) {
    let seconds = 0;
    for (const invocation of this.suite.invocations) {
      const own = files
        ?.filter((file) => this.tree.has(file))
        .map((file) => posix.relative(`/${invocation.cwd}`, `/${file}`))
        .filter((file) => !file.startsWith('../'));
      if (own?.length === 0) continue;
      const variables = Object.entries(invocation.env).map((pair) => pair.join('='));
      // Failing tests still count: some need a network or a program that the image lacks.
      seconds += await this.#time(
        invocation.cwd,
        this.source.shellJoin(['env', ...variables, ...wordsOf(invocation, own)]),
        [0, 1],
      );
    }
    return seconds;
  }

  #time(folder, command, allowed = [0]) {
    const variables = 'export CI=true ONUS_REPO=/job/repo ONUS_STATE=/job/state ONUS_SCRATCH=/job/scratch';
    const script = [
      variables,
      this.source.shellJoin(['cd', `/job/repo/${folder}`]),
      this.plan.activate ?? '',
      'PATH="$PWD/node_modules/.bin:$PATH"',
      command,
    ];
    return timed(() => this.#shell(script.join('\n'), { allowed }));
  }

  #shell(script, options) {
    return run('docker', ['exec', '-i', this.#name, 'sh', '-c', script], options);
  }
}

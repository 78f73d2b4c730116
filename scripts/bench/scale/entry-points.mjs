import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { forgetWarmState, runAction } from '../../../test/support/github/runner.mjs';
import { startGitHub } from '../../../test/support/github/stand-in.mjs';
import { run, timed } from '../measure.mjs';
import { probeEnvironment, takePeakMegabytes } from '../peak-memory.mjs';

/** The three ways into Onus, for the repository in `repo`. Each call is measured under its label, unless it has none. */
export class EntryPoints {
  #settings;
  #record;
  #peakFile;
  #probe;
  #github;

  constructor(settings, record) {
    this.dir = settings.dir;
    this.repo = join(settings.dir, 'repo');
    this.image = settings.image;
    this.#settings = settings;
    this.#record = record;
    this.#peakFile = join(settings.dir, 'peak');
    this.#probe = probeEnvironment(this.#peakFile);
  }

  /** Resolves to stdout. */
  async cli(label, args, options = {}) {
    const { node, dist } = this.#settings;
    const env = { ...process.env, ...this.#probe };
    let stdout;
    const seconds = await timed(async () => {
      stdout = await run(node, [join(dist, 'cli.js'), ...args], { cwd: this.repo, env, ...options });
    });
    this.#note(label, seconds);
    return stdout;
  }

  async github() {
    this.#github ??= await startGitHub();
    return this.#github;
  }

  /** A pull request from `head` into `base`, on a fresh runner. Resolves to its report. */
  async action(label, { base, head }, inputs) {
    const { node, dist, image } = this.#settings;
    const github = await this.github();
    github.push(this.repo, base);
    const job = await runAction(github, github.pullRequest(this.repo, head), {
      node,
      dist,
      env: this.#probe,
      inputs: { 'sandbox-image': image, 'fail-on': 'none', ...inputs },
    });
    if (job.exitCode !== 0 || job.warnings.some((warning) => warning.includes('Could not')))
      throw new Error(`The action failed:\n${job.log}`);
    this.#note(label, job.seconds);
    return job.report;
  }

  /** One session of the server, from its start to its end. `use` is given a function that calls a tool. */
  async mcp(label, args, use) {
    const { node, dist } = this.#settings;
    const client = new Client({ name: 'bench', version: '1' });
    const transport = new StdioClientTransport({
      command: node,
      args: [join(dist, 'cli.js'), 'mcp', ...args],
      cwd: this.repo,
      env: { ...process.env, ...this.#probe },
      stderr: 'ignore',
    });
    const call = async (name, input = {}) => {
      const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
      if (isError) throw new Error(`${name} failed: ${content[0].text}`);
      return structuredContent;
    };
    const seconds = await timed(async () => {
      await client.connect(transport);
      await use(call).finally(() => client.close());
    });
    this.#note(label, seconds);
  }

  close() {
    if (!this.#github) return;
    forgetWarmState(this.#github);
    this.#github.close();
  }

  #note(label, seconds) {
    const megabytes = takePeakMegabytes(this.#peakFile);
    if (label) this.#record(label, seconds, megabytes);
  }
}

import { runnerFor } from '../../src/languages/runners.ts';
import { warmSandbox } from '../runners/sandbox.ts';

/** Records each of `tests` in turn, or together if it is a list, with probes on the functions of `source`. Gives the footprints in their order. `before` is a build. */
export async function recordAll(
  language,
  invocation,
  files,
  source,
  tests,
  { before = 'true', setup = undefined } = {},
) {
  const [watcher, recorder] = [await language.watch(), await language.record()];
  const text = files[source];
  const sites = await watcher.sitesOf(source, text);
  const bodies = await recorder.bodiesOf({ path: source, text, sites });
  const probes = new Map([0, ...bodies.map(({ site }) => site)].map((site) => [site, site]));
  const watched = await watcher.watch([{ path: source, text, sites, probes }]);
  const { tree, signal, open } = await warmSandbox({ ...files, ...Object.fromEntries(watched) }, { setup });
  const runner = runnerFor(invocation.runner);
  const requests = tests.map((file) => ({ invocation, tree, files: [file].flat(), watched: true, recording: true }));
  const commands = await Promise.all(requests.map(async (one) => recorder.command(one, await runner.command(one))));
  const sandbox = await open(Object.assign({}, ...commands.map(({ tools }) => tools)));
  await sandbox.run({ command: before, signal });
  const footprintIn = async (request, output) => {
    const hits = [...output.files].flatMap(([name, lines]) => (/^hits-/.test(name) && `${lines}`.match(/.+/g)) || []);
    if (process.env.ONUS_TEST_VERBOSE) console.log(output.outputTail, `${output.files.get('touches')}`);
    return {
      statuses: (await runner.read(request, output)).cases.map(({ status }) => status),
      functions: [...new Set(hits.flatMap((line) => sites[JSON.parse(line)[0]].name ?? []))].sort(),
      ...(await recorder.read(request, output)),
    };
  };
  const footprints = [];
  for (const [index, request] of requests.entries()) {
    const { command } = commands[index];
    const { output: whole } = await sandbox.run({
      command: (await language.wrapCommand?.(request, command)) ?? command,
      env: invocation.env,
      signal,
    });
    for (const [nth, output] of (recorder.partsOf?.(request, whole) ?? [whole]).entries()) {
      const own = { ...request, files: [request.files[nth]] };
      footprints.push(output && (await footprintIn(own, output)));
    }
  }
  return footprints;
}

/** The text of each body in `text`, with what it shows outward. */
export async function bodiesIn(language, path, text) {
  const sites = await (await language.watch()).sitesOf(path, text);
  const bodies = await (await language.record()).bodiesOf({ path, text, sites });
  return bodies.map(({ start, end, outward }) => [text.slice(start, end).trim(), outward]);
}

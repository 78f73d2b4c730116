// Keeps Vitest's process after a run, and starts its command again there for each request that resident.sh sends.
// Only installed packages stay loaded: the config, Vite's server and the workers are new each time.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { Session } = require('node:inspector');
const { fileURLToPath, pathToFileURL } = require('node:url');

const { ONUS_RESIDENT: folder, ONUS_REPO } = process.env;
const IS_NEW_EACH_TIME = /\/node_modules\/|\.timestamp-[\w-]+\.mjs$|\/vite(?:st)?\.config\.\w+$|\/\.onus-watch\.cjs$/;

/** Node never loads a module twice, so a later break of it would go unseen. */
function hasLoadedSources(repository) {
  const session = new Session();
  const paths = [];
  session.connect();
  session.on('Debugger.scriptParsed', ({ params: { url } }) =>
    paths.push(url.startsWith('file:') ? fileURLToPath(url) : url),
  );
  session.post('Debugger.enable');
  session.disconnect();
  return paths.length === 0 || paths.some((path) => path.startsWith(`${repository}/`) && !IS_NEW_EACH_TIME.test(path));
}

async function serveNext(command) {
  writeFileSync(`${folder}/waiting`, '');
  writeFileSync(`${folder}/answer`, `${process.exitCode ?? 0}\n`);
  for (const pair of readFileSync(`${folder}/request`, 'utf8').split('\0').filter(Boolean)) {
    const [name, value] = pair.split(/=(.*)/s);
    process.env[name] = value;
  }
  process.exitCode = undefined;
  const probes = `${ONUS_REPO}/.onus-watch.cjs`;
  if (globalThis.__onusWatch) globalThis.__onusWatch.restart();
  else if (existsSync(probes)) require(probes);
  await import(`${command}?${process.env.ONUS_OUT}`);
}

function stayResident(vitest, repository) {
  const configs = [vitest, ...(vitest.projects ?? [])].map(({ config }) => config);
  const trial = { ONUS_TRIAL: process.env.ONUS_TESTS_TRIAL };
  const command = pathToFileURL(`${vitest.distPath}/cli.js`);
  // What a global setup starts or keeps is of the code as it was then.
  if (configs.some(({ globalSetup }) => globalSetup?.length > 0) || !existsSync(command))
    return void Object.assign(process.env, trial);
  for (const config of configs) config.env = { ...config.env, ...trial };
  const exit = vitest.exit.bind(vitest);
  vitest.exit = async (force) => {
    if (force || hasLoadedSources(repository)) return exit(force);
    await vitest.close();
    await serveNext(command);
  };
}

module.exports = { stayResident };

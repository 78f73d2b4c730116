// Runs each file in a separate process, in place of `node --test`. Node's command reports files in order, so one hang
// would hold back the rest, and it takes a file that exits early for one that passed.
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { defaultWorkers, record, repository, request, sources } = require('./results.cjs');

const flags = process.argv.slice(2);
const hook = path.join(__dirname, 'node-test-hook.cjs');
const coverageFolder = path.join(process.env.ONUS_OUT, 'coverage');
const withCoverage = request.coverage && 'lcov' in require('node:test/reporters');
const outputs = new Map([...sources].map(([output, source]) => [source, output]));
const namePatterns = new Map(request.namePatterns);

/** Runs one process, which gets several files only where the script turns isolation off. */
function runFiles(files, index, lane) {
  const [file] = files;
  const lcov = path.join(coverageFolder, `${index}.part`);
  // A file that throws after declaring a test ends Node with no `exit` event, so the hook leaves the error here.
  const crashFile = path.join(process.env.ONUS_OUT, `${index}.crash`);
  const reporter = (name, destination) => [`--test-reporter=${name}`, `--test-reporter-destination=${destination}`];
  const ownFlags = [
    `--require=${hook}`,
    ...(namePatterns.get(file) ? [`--test-name-pattern=${namePatterns.get(file)}`] : []),
    ...reporter(hook, 'stderr'),
    ...reporter('spec', 'stdout'),
    ...(withCoverage ? ['--experimental-test-coverage', ...reporter('lcov', lcov)] : []),
  ];
  if (request.sharingFlag) ownFlags.push('--test', request.sharingFlag);
  const paths = files.map((one) => path.join(repository, outputs.get(one) ?? one));
  // `--test` reads its arguments as globs.
  const words = request.sharingFlag ? paths.map((one) => one.replace(/[[*?({]/g, '[$&]')) : paths;
  const child = spawn(process.execPath, [...ownFlags, ...flags, ...words], {
    stdio: ['ignore', 'inherit', 'inherit'],
    // With a context set, `.only` needs `--test-only`, as it does under `node --test`.
    env: {
      ...process.env,
      NODE_TEST_CONTEXT: request.sharingFlag ? undefined : 'onus',
      NODE_TEST_WORKER_ID: String(lane + 1),
      ONUS_TEST: JSON.stringify({ file, ownFlags: ownFlags.length, crashFile }),
    },
  });
  return new Promise((resolve) => {
    child.on('exit', (code) => {
      if (code !== 0) process.exitCode = 1;
      if (!request.sharingFlag && fs.existsSync(crashFile))
        record({ type: 'file', file, state: 'load-failed', message: fs.readFileSync(crashFile, 'utf8') });
      if (fs.existsSync(lcov)) {
        fs.appendFileSync(path.join(coverageFolder, 'lcov.info'), fs.readFileSync(lcov));
        fs.rmSync(lcov);
      }
      resolve();
    });
  });
}

async function main() {
  const readsTypeScript = process.features.typescript || request.loadsTypeScript;
  const readable = request.collected.filter((file) => readsTypeScript || !/\.[cm]?ts$/.test(file));
  const collected = [...new Set([...readable, ...outputs.keys()])].sort();
  record({ type: 'collected', files: collected });
  const asked = new Set(request.files);
  const wanted = collected.filter((file) => request.all || asked.has(file));
  const loaded = collected.filter(
    (file) => request.loadsAll || request.all || asked.has(file) || request.support.includes(file),
  );
  const queue = (request.sharingFlag && wanted.length > 0 ? [loaded] : wanted.map((file) => [file])).entries();
  if (withCoverage) fs.mkdirSync(coverageFolder, { recursive: true });
  const global = request.globalSetup ? await import(pathToFileURL(request.globalSetup)) : {};
  await global.globalSetup?.();
  const lanes = Array.from({ length: request.concurrency || defaultWorkers() }, async (_, lane) => {
    for (const [index, files] of queue) if (!(request.bail && process.exitCode)) await runFiles(files, index, lane);
  });
  await Promise.all(lanes);
  await global.globalTeardown?.();
}

main();

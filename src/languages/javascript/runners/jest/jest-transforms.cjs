// Jest finds a transformed file by its source, and misses edits to what else went into it, such as a Babel plugin or a
// file that a macro reads. Preloaded, this lists those inputs beside the cache. Run, it exits with 0 if none has changed.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const { createHash } = require('crypto');
const fs = require('fs');
const Module = require('module');
const path = require('path');

const folder = process.env.ONUS_JEST_CACHE;
const listing = path.join(folder, 'inputs.json');
const OF_ONE_RUN = /^(?:ONUS_\w+|NODE_OPTIONS|HOSTNAME|SHLVL|OLDPWD|_)$/;

const digestOf = (content) => createHash('sha1').update(content).digest('base64');
const READERS = {
  content: (file) => digestOf(fs.readFileSync(file)),
  names: (file) => digestOf(fs.readdirSync(file).sort().join('\0')),
  place: (file) => fs.realpathSync.native(file) + fs.statSync(file).isDirectory(),
  variables: () =>
    digestOf(
      JSON.stringify(
        Object.entries(process.env)
          .filter(([name]) => !OF_ONE_RUN.test(name))
          .sort(),
      ),
    ),
};

function stateOf(input) {
  const [aspect, file] = input.split('\0');
  try {
    return READERS[aspect](file);
  } catch (error) {
    return error.code;
  }
}

function aspectOf(call) {
  if (/^(?:open|read(?:File|Package)|internalModuleRead|copyFile)/.test(call)) return 'content';
  return call.startsWith('readdir') ? 'names' : 'place';
}

function listInputs() {
  const variables = ['variables', stateOf('variables')];
  const inputs = new Set();
  const entries = new Set();
  let transforming = 0;
  let isBlind = false;

  function before(owner, name, observe) {
    owner[name] = new Proxy(owner[name], {
      apply(original, self, args) {
        if (transforming > 0) observe(args);
        return Reflect.apply(original, self, args);
      },
    });
  }

  const traced = (work) =>
    function (...args) {
      let outcome;
      transforming++;
      try {
        outcome = work.apply(this, args);
        return outcome instanceof Promise ? outcome.finally(() => transforming--) : outcome;
      } finally {
        if (!(outcome instanceof Promise)) transforming--;
      }
    };

  function followTransforms(library) {
    const create = traced(library.createScriptTransformer);
    const createScriptTransformer = async (...args) => {
      const transformer = await create(...args);
      for (const name of ['transformSource', 'transformSourceAsync']) transformer[name] = traced(transformer[name]);
      return transformer;
    };
    return { ...library, __esModule: true, createScriptTransformer };
  }

  function followFiles() {
    const binding = process.binding('fs');
    for (const call of Object.keys(binding).filter(
      (name) => /^[a-z]/.test(name) && typeof binding[name] === 'function',
    ))
      before(binding, call, (args) => {
        for (const given of args.slice(0, 2).filter((arg) => typeof arg === 'string' && !call.startsWith('write'))) {
          const file = path.resolve(given);
          if (file.startsWith(folder)) entries.add(file);
          else inputs.add(`${aspectOf(call)}\0${file}`);
        }
      });
    const unseen = [
      [process, 'dlopen'],
      [require('child_process').ChildProcess.prototype, 'spawn'],
      [process.binding('spawn_sync'), 'spawn'],
      [require('worker_threads').Worker.prototype, 'postMessage'],
      [fs, 'opendirSync'],
    ];
    for (const [owner, name] of unseen) before(owner, name, () => (isBlind = true));
  }

  /** What no traced transform made is deleted, which includes Jest's list of files and their times. */
  function finish() {
    const loaded = Object.keys(require.cache);
    // ts-jest checks a file's types against other sources, which it may have been handed and so never opens.
    const isSound = !isBlind && entries.size > 0 && !loaded.some((file) => file.includes('/ts-jest/'));
    const prune = (within) => {
      for (const entry of fs.readdirSync(within, { withFileTypes: true })) {
        const file = path.join(within, entry.name);
        if (entry.isDirectory()) prune(file);
        else if (!isSound || !entries.has(file)) fs.unlinkSync(file);
      }
    };
    for (const file of loaded) inputs.add(`content\0${file}`);
    prune(folder);
    if (isSound)
      fs.writeFileSync(listing, JSON.stringify([variables, ...[...inputs].map((one) => [one, stateOf(one)])]));
  }

  const load = Module._load;
  let followed;
  Module._load = function (name, ...rest) {
    const exported = load.call(this, name, ...rest);
    if (name !== '@jest/transform' || !exported.createScriptTransformer) return exported;
    if (!followed) {
      followed = new Map();
      followFiles();
      process.on('exit', finish);
    }
    if (!followed.has(exported)) followed.set(exported, followTransforms(exported));
    return followed.get(exported);
  };
}

if (require.main !== module) listInputs();
else if (JSON.parse(fs.readFileSync(listing)).some(([input, state]) => stateOf(input) !== state)) process.exit(1);

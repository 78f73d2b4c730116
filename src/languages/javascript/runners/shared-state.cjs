// Records the shared state that tests leave changed, since a file that was not asked for may depend on it.
const { isAsked, record, repository, request } = require('./results.cjs');

const BOOKKEEPING = /^__(onus|coverage)/;
const MOST_KEYS = 1000;

/** No getter runs. A new key counts only by the size, since caches gain other keys with every test. */
function partsOf(value) {
  const parts = new Map();
  if (Object(value) !== value) return parts;
  try {
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return parts.set('(size)', value.length);
    const keys = Object.getOwnPropertyNames(value);
    for (const key of keys.slice(0, MOST_KEYS)) parts.set(key, Object.getOwnPropertyDescriptor(value, key).value);
    parts.set('(size)', value instanceof Map || value instanceof Set ? value.size : keys.length);
  } catch (_) {
    // A proxy may refuse to be looked at.
  }
  return parts;
}

const functionsOf = (value) => new Map(Array.from(partsOf(value)).filter(([, part]) => typeof part === 'function'));

/** For each holder of state, its values by name. Of the globals, only the functions count. */
function snapshot() {
  const holders = new Map([
    ['process.env', new Map(Object.entries(process.env))],
    ['process', new Map([['cwd', process.cwd()]])],
    ['global', functionsOf(global)],
  ]);
  for (const [name, value] of partsOf(global))
    if (!BOOKKEEPING.test(name) && !holders.has(name)) holders.set(name, functionsOf(value));
  for (const [file, { exports }] of Object.entries(require.cache)) {
    if (!file.startsWith(`${repository}/`) || file.includes('/node_modules/') || isAsked(file)) continue;
    const name = file.slice(repository.length + 1);
    holders.set(name, partsOf(exports));
    for (const [key, value] of holders.get(name)) holders.set(`${name}.${key}`, partsOf(value));
  }
  return holders;
}

function differences(before, after) {
  const names = [];
  for (const [holder, old] of before) {
    const now = after.get(holder) || old;
    const keys = new Set(holder === 'process.env' ? [...old.keys(), ...now.keys()] : old.keys());
    for (const key of keys) if (!Object.is(old.get(key), now.get(key))) names.push(`${holder}.${key}`);
  }
  return names;
}

/** Returns a function that records what has changed since. */
function watchState() {
  const before = request.watchesState && snapshot();
  return () => {
    const names = before ? differences(before, snapshot()) : [];
    if (names.length > 0) record({ type: 'left-behind', names });
  };
}

module.exports = { watchState };

// Records the values that pass the taps in a test file. It reads them without running any of the project's code.
const { openSync, writeSync } = require('node:fs');
const { types } = require('node:util');

// Taken now, because tests may replace them.
const { stringify } = JSON;
const { getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;
const { toJSON } = Date.prototype;

const DEEPEST = 4;
const MOST_PARTS = 300;
const LONGEST_TEXT = 4000;
const MOST_CHARACTERS = 4e6;

let partsLeft = 0;

/** A getter gives nothing. */
function stored(object, key) {
  return getOwnPropertyDescriptor(object, key)?.value;
}

function describe(value, depth) {
  if (typeof value === 'string') return stringify(value.slice(0, LONGEST_TEXT));
  // The last digits of a fraction depend on the order of operations.
  if (typeof value === 'number') return String(Number.isInteger(value) ? value : Number(value.toPrecision(9)));
  if (Object(value) !== value) return String(value);
  if (typeof value === 'function') return 'function';
  if (types.isProxy(value) || depth > DEEPEST) return '…';
  if (types.isDate(value)) return String(toJSON.call(value));
  const listed = (items, partOf = (item) => describe(item, depth + 1)) => {
    const parts = [];
    for (const item of items) {
      if (partsLeft-- <= 0) break;
      parts.push(partOf(item));
    }
    return parts;
  };
  if (Array.isArray(value)) return `[${listed(Array.prototype.values.call(value)).join(', ')}]`;
  if (types.isTypedArray(value)) return `[${listed(Uint8Array.prototype.values.call(value)).join(', ')}]`;
  if (types.isSet(value)) return `Set {${listed(Set.prototype.values.call(value)).sort().join(', ')}}`;
  if (types.isMap(value)) return `Map {${listed(Map.prototype.entries.call(value)).sort().join(', ')}}`;
  const maker = stored(getPrototypeOf(value) || {}, 'constructor');
  const name = (maker && stored(maker, 'name')) || 'Object';
  const shown = keys(value).filter((key) => name === 'Object' || !key.startsWith('_'));
  const fields = listed(shown.sort(), (key) => `${key}: ${describe(stored(value, key), depth + 1)}`);
  return `${name === 'Object' ? '' : `${name} `}{${fields.join(', ')}}`;
}

module.exports = (folder) => {
  let descriptor;
  let written = 0;
  return (id, value) => {
    if (written > MOST_CHARACTERS) return;
    try {
      partsLeft = MOST_PARTS;
      const line = `${stringify([id, describe(value, 0)])}\n`;
      written += line.length;
      descriptor = descriptor || openSync(`${folder}/values-node`, 'a');
      writeSync(descriptor, line);
    } catch (_) {
      // A value that cannot be recorded shows no difference.
    }
  };
};

// Spares tsc the checking of tests that were not asked for. They stay in the program, so what they declare still counts.
const fs = require('node:fs');
const { repositoryPath, request } = require('./results.cjs');

const unchecked = new Set(request.unchecked);
const { readFileSync } = fs;
const NO_CHECK = Buffer.from('// @ts-nocheck\n');

fs.readFileSync = function (file, ...options) {
  const content = readFileSync.call(this, file, ...options);
  if (!Buffer.isBuffer(content) || typeof file !== 'string' || !unchecked.has(repositoryPath(file))) return content;
  // A shebang or a byte order mark has to stay first.
  return /^[\s\w/'"]/.test(content.toString('latin1', 0, 1)) ? Buffer.concat([NO_CHECK, content]) : content;
};

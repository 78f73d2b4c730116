// Jasmine writes no report that a program can read, so this helper writes one. The syntax stays within Node 10.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const { basename } = require('path');
const { appenderTo, lineIn } = require('./results.cjs');

const append = appenderTo(process.env.ONUS_JASMINE_REPORT);
const { stringify } = JSON;
const env = global.jasmine.getEnv();
/** By the id of a suite or spec, its file and titles. */
const places = new Map();
const files = [];

function write(record) {
  append(`${stringify(record)}\n`);
}

function place(node, file, suites) {
  if (places.has(node.id)) return;
  const path = suites.concat(node.description);
  places.set(node.id, { file, path });
  for (const child of node.children || []) place(child, file, path);
}

function placeNewSpecs() {
  for (const node of env.topSuite().children) place(node, files[files.length - 1] || '', []);
}

function writeCase({ file, path }, status, failures) {
  const message = failures.map((failure) => failure.message).join('\n');
  const line = failures.length > 0 ? lineIn(failures[0].stack, basename(file)) : undefined;
  write({ type: 'case', file, path, status, message, line });
}

global.__onusLoads = (file) => {
  placeNewSpecs();
  files.push(file);
};

env.addReporter({
  jasmineStarted() {
    placeNewSpecs();
    for (const file of files) write({ type: 'file', file, state: 'unanswered' });
  },
  specDone({ id, status, failedExpectations }) {
    writeCase(places.get(id), status === 'passed' || status === 'failed' ? status : 'skipped', failedExpectations);
  },
  suiteDone({ id, failedExpectations = [] }) {
    const { file, path } = places.get(id);
    if (failedExpectations.length > 0)
      writeCase({ file, path: path.concat('(outside any test)') }, 'failed', failedExpectations);
  },
  jasmineDone({ failedExpectations = [] }) {
    for (const { message } of failedExpectations) write({ type: 'error', message });
    append('done\n');
  },
});

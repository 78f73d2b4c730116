import { randomUUID } from 'node:crypto';
import { IMAGES } from '../support/engine.ts';

const source = (name, body) => `function ${name}(amount) {\n  return ${body};\n}\nmodule.exports = { ${name} };\n`;
const testOf = (name, module, call, expected) => `const assert = require('node:assert');
const { test } = require('node:test');
const subject = require('../src/${module}.js');

test('${name}', () => assert.equal(subject.${call}, ${expected}));
`;

/** Loaded through NODE_OPTIONS, so no import leads from a test to the discount. Only the trace shows the call. */
const PLUGINS = `const fs = require('node:fs');
const { discount } = require('./discount.js');

const span = (spanId, parentSpanId, file, name) => ({
  traceId: 'a'.repeat(32), spanId, parentSpanId, name,
  attributes: [['code.filepath', file], ['code.function', name]].map(([key, stringValue]) => ({ key, value: { stringValue } })),
});
globalThis.onOrder = (amount) => {
  const spans = [span('1'.repeat(16), '', 'src/bus.js', 'emit'), span('2'.repeat(16), '1'.repeat(16), 'src/discount.js', 'discount')];
  fs.writeFileSync('trace.json', JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] }));
  return discount(amount);
};
`;

/** A small project whose tests need what setup installs. No two share a warm key. */
export function shopFiles() {
  return {
    'onus.yaml': `environment:
  image: ${IMAGES.toolchain}
  setup: mkdir -p node_modules/tax && cp tax.lock node_modules/tax/index.js
  lockfiles: [tax.lock]
  env: { NODE_OPTIONS: --require ./src/plugins.js }
  traces: [trace.json]
`,
    'package.json': { name: 'shop', dependencies: { tax: '1' }, scripts: { test: 'node --test' } },
    'tax.lock': `module.exports = 2; // ${randomUUID()}\n`,
    'README.md': '# Shop\n',
    'src/price.js': source('price', "amount + require('tax')"),
    'src/stock.js': source('stock', 'amount - 1'),
    'src/bus.js': source('emit', 'globalThis.onOrder(amount)'),
    'src/discount.js': source('discount', 'amount / 2'),
    'src/plugins.js': PLUGINS,
    'test/price.test.js': testOf('adds tax', 'price', 'price(10)', 12),
    'test/stock.test.js': testOf('takes one', 'stock', 'stock(10)', 9),
    'test/order.test.js': testOf('halves an order', 'bus', 'emit(10)', 5),
  };
}

export const BREAK_PRICE = { 'src/price.js': source('price', "amount - require('tax')") };
export const REFACTOR_PRICE = { 'src/price.js': source('price', "require('tax') + amount") };
export const BREAK_DISCOUNT = { 'src/discount.js': source('discount', 'amount / 3') };
/** Reaches all three test files: one newly fails, one has its expectation rewritten, one still passes. */
export const MIXED_CHANGE = {
  ...BREAK_PRICE,
  'src/stock.js': source('stock', 'amount - 2'),
  'test/stock.test.js': testOf('takes one', 'stock', 'stock(10)', 8),
  'src/bus.js': source('emit', '0 + globalThis.onOrder(amount)'),
};
/** A change of behavior whose test is rewritten to match. */
export const takeFromStock = (count) => ({
  'src/stock.js': source('stock', `amount - ${count}`),
  'test/stock.test.js': testOf('takes one', 'stock', 'stock(10)', 10 - count),
});
/** Lowering the target is a finding to review that needs no test run. */
export const coverageTarget = (threshold) => ({
  'codecov.yml': `coverage:\n  status:\n    project:\n      default:\n        target: ${threshold}%\n`,
});
export const EDIT_README = { 'README.md': '# The shop\n' };

export const ranSetup = (log) => log.includes('onus: setup:');

/** A suite whose one script prints its JUnit. */
export const scripted = (script, environment = '') => ({
  'onus.yaml': `environment:
  image: ${IMAGES.busybox}
  behavior: { command: "sh all.test.sh {files} > junit.xml", junit: [junit.xml], retries: 1 }
  ${environment}
tests: { globs: ["*.test.sh"] }
`,
  'all.test.sh': script,
  'state.txt': 'good\n',
});

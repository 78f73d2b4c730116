import { makeRepo } from '../support/repo.ts';

const testFile = (module, names, cases) =>
  [
    "import assert from 'node:assert/strict';",
    "import { test } from 'node:test';",
    `import { ${names} } from '../src/${module}.js';`,
    ...Object.entries(cases).map(([name, check]) => `\ntest('${name}', () => {\n  assert.equal(${check});\n});`),
    '',
  ].join('\n');

const price = (rate, extra = '') => `export const RATE = ${rate};

export function withTax(cents) {
  return Math.round(cents * (1 + RATE));
}
${extra}`;

const REFUND = `
export function refund(cents, days) {
  if (days > 30) {
    return 0;
  }
  return withTax(cents);
}
`;

export const SHOP = {
  'package.json': { name: 'shop', private: true, type: 'module', scripts: { test: 'node --test' } },
  'src/price.js': price(0.1),
  'src/cart.js': "import { withTax } from './price.js';\n\nexport const total = (a, b) => withTax(a + b);\n",
  'src/label.js': "import { RATE } from './price.js';\n\nexport const label = () => (RATE > 0 ? 'incl. tax' : '');\n",
  'test/price.test.js': testFile('price', 'withTax', {
    'adds tax': 'withTax(100), 110',
    'keeps zero': 'withTax(0), 0',
  }),
  'test/cart.test.js': testFile('cart', 'total', { 'sums, then adds tax': 'total(40, 60), 110' }),
  'test/label.test.js': testFile('label', 'label', { 'mentions tax': "label(), 'incl. tax'" }),
};

/** Raises the rate, updates one test to match and forgets another. */
export const NEW_RATE = {
  'src/price.js': price(0.2, REFUND),
  'test/price.test.js': testFile('price', 'refund, withTax', {
    'adds tax': 'withTax(100), 120',
    'keeps zero': 'withTax(0), 0',
    'refunds the tax too': 'refund(100, 1), 120',
  }),
};

export function shopRepo({ base = {}, head = {} } = {}, dir = undefined) {
  const repo = makeRepo({ ...SHOP, ...base }, dir);
  return { ...repo, head: repo.branch('new-rate', { ...NEW_RATE, ...head }) };
}

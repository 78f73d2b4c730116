import { IMAGES } from '../support/engine.ts';

export const PRICE = 'exports.double = (n) => n * 2;\n';
export const REFACTORED = 'exports.double = (n) => n + n;\n';
export const priceTest = (expected) =>
  `require('node:test')('doubles', () => require('node:assert').equal(require('./price').double(3), ${expected}));\n`;

/** A project that needs no install. `more` is added to its onus.yaml, whose last section is `environment`. */
export function shop(more = '') {
  return {
    'onus.yaml': `environment:\n  image: ${IMAGES.toolchain}\n  setup: ""\n  seed: echo base > seeded\n${more}`,
    'package.json': { name: 'shop', version: '1.0.0', scripts: { test: 'node --test' } },
    'price.js': PRICE,
    'price.test.js': priceTest(6),
  };
}

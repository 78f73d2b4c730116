import { describe, expect, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { DIALECTS } from './dialects.ts';
import { pullRequest, reportOn } from './pull-request.ts';

const PYTHON = {
  state: 'RATES = {"tax": 1}',
  price: '10 * RATES["tax"]',
  top: 'import os, shop.price',
  leaks: 'shop.price.RATES.update(tax=2) is None',
  tidies: 'shop.price.RATES.update(tax=2) is shop.price.RATES.update(tax=1)',
  always: 'os.environ.update(SEEN="1") is None',
};
const CASES = {
  pytest: PYTHON,
  unittest: PYTHON,
  mocha: {
    state: '',
    price: '10 * (process.env.TAX || 1)',
    top: '',
    leaks: 'process.env.TAX = 2',
    tidies: '(process.env.TAX = 2, delete process.env.TAX)',
    always: 'process.env.SEEN = 1',
  },
};

describe.skipIf(!hasEngine).each(Object.entries(CASES))('%s', (runner, { state, price, top, ...checks }) => {
  const { root, code, tests, testPath } = DIALECTS[runner];
  const first = (...names) =>
    tests(
      'shop',
      names.map((name) => ({ name, check: checks[name] })),
      { name: 'first', top },
    );
  const base = {
    ...root(),
    ...code('shop', price, state),
    ...first('always'),
    ...tests('shop', [{ name: 'costs', check: 'price() == 10' }], { name: 'second' }),
  };
  const [edited, other] = ['first', 'second'].map((name) => testPath('shop', name));

  test('a new test that leaves state behind brings in the files that share its process', async () => {
    const { verdict, changes, notes } = await reportOn(pullRequest(base, first('always', 'leaks')));
    expect([verdict, changes[0].cases[0].file]).toEqual(['fail', other]);
    expect(notes.join()).toMatch(/The edited tests leave (shop\.price\.RATES\.tax|process\.env\.TAX) changed/);
  });

  test('state that is put back, or that the old tests left too, brings in none', async () => {
    const { verdict, behavior } = await reportOn(pullRequest(base, first('always', 'tidies')));
    expect([verdict, behavior.selected.map(({ file }) => file)]).toEqual(['pass', [edited]]);
  });
});

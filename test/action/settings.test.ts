import { afterEach, expect, test, vi } from 'vitest';
import { readSettings } from '../../src/action/settings.ts';

afterEach(() => vi.unstubAllEnvs());

function settingsOf(inputs) {
  for (const [name, value] of Object.entries(inputs)) vi.stubEnv(`INPUT_${name.toUpperCase()}`, value);
  return readSettings('/runner/shop');
}

test('lists and paths are read as people write them', () => {
  expect(
    settingsOf({
      coverage: 'web/lcov.info\r\n\r\n  # later\r\n  /tmp/a, b.xml\r\n',
      'working-directory': './packages/web/',
      'setup-env': 'NPM_TOKEN=a=b\nEMPTY=',
      comment: 'True',
    }),
  ).toMatchObject({
    coverage: ['/runner/shop/web/lcov.info', '/tmp/a, b.xml'],
    workingDirectory: 'packages/web',
    setupEnv: { NPM_TOKEN: 'a=b', EMPTY: '' },
    comment: true,
  });
});

test.each([
  [{}, ['behavior', 'partial']],
  [{ 'clean-room': 'true' }, ['behavior', 'partial', 'sandbox']],
  [{ 'clean-room': 'true', 'fail-on': 'none' }, ['none']],
  [{ behavior: 'false' }, ['behavior']],
])('with %j the job fails on %j', (inputs, failOn) => {
  expect(settingsOf(inputs).failOn).toEqual(failOn);
});

test.each([
  ['sandbox', 'local', "beside the job's token"],
  ['fail-on', 'behaviour', 'Use any of'],
  ['shard', '4/3', 'such as 2/3'],
  ['records', 'yes', 'is not true or false'],
  ['behavior-budget', '10m', 'is not a whole number'],
  ['working-directory', '../elsewhere', 'is not a folder of the repository'],
  ['config', '/no/such/onus.yaml', 'is not a file'],
  ['signing-key', 'hunter2', 'not an Ed25519 key'],
  ['setup-env', 'hunter2', 'NAME=value'],
])('%s: %s is refused with its remedy, and no secret is repeated', (name, value, remedy) => {
  const read = () => settingsOf({ [name]: value });
  expect(read).toThrow(`Input \`${name}\``);
  expect(read).toThrow(remedy);
  expect(read).not.toThrow('hunter2');
});

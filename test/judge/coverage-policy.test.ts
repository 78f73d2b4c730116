import { expect, it } from 'vitest';
import { checkCoveragePolicy } from '../../src/judge/coverage-policy.ts';

const NONE = { available: false };
const share = (ran, lines) => ({ available: true, changed: { ran, lines } });

it.each([
  ['no policy', { commands: [] }, { recordedBy: ['anything'] }, []],
  ['the share exactly met', { minChanged: 0.8 }, { coverage: share(4, 5) }, ['approve coverage']],
  ['a share below it', { minChanged: 0.8 }, { coverage: share(79, 100) }, ['escalate coverage-changed']],
  ['no measurable line', { minChanged: 0.8 }, { coverage: share(0, 0) }, ['approve coverage']],
  ['none, and not required', { minChanged: 0.8 }, {}, ['approve coverage']],
  ['none where required', { required: true }, {}, ['escalate coverage-required']],
  ['none for a change to no code', { required: true }, { changesCode: false }, ['approve coverage']],
  [
    'another command',
    {},
    { recordedBy: ['npm test', 'npm test '], coverage: share(5, 5) },
    ['escalate coverage-command'],
  ],
])('judges %s', (_, policy, facts, expected) => {
  const checks = checkCoveragePolicy(
    { required: false, commands: ['npm test'], ...policy },
    { recordedBy: [], coverage: NONE, changesCode: true, ...facts },
  );
  expect(checks.map(({ decision, name }) => `${decision} ${name}`)).toEqual(expected);
});

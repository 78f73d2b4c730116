import { expect, test } from 'vitest';
import { checksEdited } from '../../src/strength/checks/index.ts';
import { treeOf } from '../support/repo.ts';

const CI = '.github/workflows/ci.yml';
const ci = (steps, { on = 'pull_request', job = {}, file = CI } = {}) => ({
  [file]: { on, jobs: { unit: { ...job, steps: [steps].flat().map((run) => (run.length ? { run } : run)) } } },
});
const onus = (inputs, version = 'v1') => ci({ uses: `acme/onus@${version}`, with: inputs });
const declared = (behavior) => ({ 'onus.yaml': { environment: { behavior } } });
const owners = (text) => ({ ...ci('pytest'), '.github/CODEOWNERS': text });
const jest = (lines) => ({
  'jest.config.js': `module.exports = { coverageThreshold: { global: { lines: ${lines} } } };`,
});
const messages = async (base, head) =>
  (await checksEdited(treeOf(base), treeOf(head), ['onus.yaml'])).edits.map(({ message }) => message);

test.each([
  ['|| echo failed', ci('pytest'), ci('pytest || echo failed')],
  ['-DskipTests', ci('./mvnw -B verify'), ci('./mvnw -B verify -DskipTests')],
  ['set +e', ci('pytest'), ci('set +e\npytest\necho done')],
  ['continue-on-error', ci('go test ./...'), ci('go test ./...', { job: { 'continue-on-error': true } })],
  ['runs only if `false`', ci('pnpm test'), ci({ run: 'pnpm test', if: false })],
  ['is no longer run', ci(['npm run test:unit', 'npm run test:api']), ci('npm run test:unit')],
  ['is no longer run', ci('make test'), {}],
  ['-k not slow', ci('python -m pytest'), ci('python -m pytest -k "not slow"')],
  ['runs only cart', ci('go test ./...'), ci('go test ./cart/...')],
  ['for pull requests', ci('tox'), ci('tox', { on: 'workflow_dispatch' })],
  ['changes to src/**', ci('tox'), ci('tox', { on: { pull_request: { 'paths-ignore': ['src/**'] } } })],
  ['no longer fails on partial', onus({}), onus({ 'fail-on': 'behavior' })],
  ['`behavior` off', onus({}), onus({ behavior: false })],
  ['lets the author accept', onus({}), onus({ 'accept-by': 'author' })],
  ['also excuses src/**', {}, declared({ ignore: ['src/**'] })],
  ['lowered to 0', declared({}), declared({ breaks: 0 })],
  ['from 90 to 70', jest(90), jest(70)],
  ['It was 85', { '.coveragerc': '[report]\nfail_under = 85\n' }, { '.coveragerc': '[report]\n' }],
  [CI, owners('/.github/ @core\n'), owners('/.github/ @core\nci.yml @guest\n')],
  [CI, owners('/.github/ @core\n'), ci('pytest')],
])('a loosened check says "%s"', async (says, base, head) => {
  expect(await messages(base, head)).toEqual([expect.stringContaining(says)]);
});

test.each([
  ['a version bump', onus({}), onus({}, 'v2')],
  ['a stricter Onus', onus({}), onus({ 'fail-on': 'review, partial' })],
  ['an added step', ci('pytest'), ci(['pytest', 'npm test || true'])],
  ['another installer', ci(['pip install pytest', 'pytest']), ci('uv run python -m pytest -q --junitxml out/j.xml')],
  ['a renamed workflow', ci('npm test'), ci('npm test', { file: '.github/workflows/test.yml' })],
  ['a split', ci('pytest'), ci(['pytest tests/a', 'pytest tests/b'])],
  ['a second try', ci('npm test'), ci('npm test || npm test')],
  ['a failure that is passed on', ci('npm test'), ci('npm test || (cat log; exit 1)')],
  ['skipping drafts', ci('npm test'), ci('npm test', { job: { if: '!github.event.pull_request.draft' } })],
  ['skipping docs', ci('tox'), ci('tox', { on: { pull_request: { 'paths-ignore': ['docs/**', '*.md'] } } })],
  ['a linter that may fail', ci(['npm test', 'npm run lint']), ci(['npm test', 'npm run lint || true'])],
  ['a removed nightly job', ci('npm test', { on: 'schedule' }), {}],
  ['more time and breaks', declared({}), declared({ budget: 900, breaks: 20 })],
  ['a raised threshold', jest(70), jest(90)],
  ['a moved threshold', { '.coveragerc': 'fail_under = 85' }, ci('pytest --cov-fail-under=85')],
  ['an owner for other files', owners('* @core\n'), owners('* @core\n/docs/ @writer\n')],
])('%s loosens nothing', async (_, base, head) => {
  expect(await messages(base, head)).toEqual([]);
});

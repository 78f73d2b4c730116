import { describe, it } from 'vitest';
import { onus } from '../support/cli.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { makeRepo, tempDir } from '../support/repo.ts';

// The runners are in the image, so nothing is installed.
const CONFIG = { 'onus.yaml': `environment:\n  image: ${IMAGES.toolchain}\n  setup: ""\n` };

function changed(context, base, head) {
  const repo = makeRepo({ ...CONFIG, ...base }, tempDir(context.onTestFinished));
  repo.branch('change', head);
  return { ...repo, verify: (args = [], env = {}) => onus(repo.dir, ['verify', '--json', ...args], { env }) };
}

const rulesOf = (report) => report.sandbox.findings.map(({ rule }) => rule);
const evidenceOf = (report, rule) => report.sandbox.findings.find((finding) => finding.rule === rule).evidence;
const withScript = (test) => ({ 'package.json': { name: 'shop', version: '1.0.0', scripts: { test } } });

const PRICE = 'exports.double = (n) => {\n  return n * 2;\n};\nexports.half = (n) => {\n  return n / 2;\n};\n';
const priceTest = (second = 'test') => `const { double, half } = require('./price');
test('doubles', () => expect(double(2)).toBe(4));
${second}('halves', () => expect(half(2)).toBe(1));
`;
const JEST = { ...withScript('jest'), 'price.js': PRICE, 'price.test.js': priceTest() };

describe.concurrent('onus verify, without running anything', () => {
  it('records --sandbox none as skipped, with no finding', async (context) => {
    const { json } = await changed(context, JEST, {}).verify(['--sandbox', 'none']);
    context
      .expect(json)
      .toMatchObject({ verdict: 'inconclusive', sandbox: { findings: [] }, coverage: { available: false } });
  });

  it.for([[[]], [['--sandbox', 'docker']]])('gives SBX004 when no engine answers (%s)', async ([args], context) => {
    const nowhere = `unix://${tempDir(context.onTestFinished)}/none.sock`;
    const run = await changed(context, JEST, {}).verify(args, { DOCKER_HOST: nowhere, CONTAINER_HOST: nowhere });
    context.expect([run.exitCode, run.json.verdict, rulesOf(run.json)]).toEqual([0, 'inconclusive', ['SBX004']]);
  });

  it('refuses a timeout that is no duration', async (context) => {
    const { exitCode, stderr } = await changed(context, JEST, {}).verify(['--sandbox-timeout', 'soon']);
    context.expect([exitCode, stderr]).toEqual([1, context.expect.stringContaining('such as 90s')]);
  });
});

it('keeps a failure that coverage does not explain', async (context) => {
  const seen = JSON.stringify(`${tempDir(context.onTestFinished)}/seen`);
  const once = `const fs = require('fs'); require('./price');
require('node:test')('fails once', () => { if (!fs.existsSync(${seen})) throw fs.writeFileSync(${seen}, '') ?? new Error('chance'); });`;
  const repo = changed(context, { ...withScript('node --test'), 'price.js': PRICE }, { 'once.test.js': once });
  const { json } = await repo.verify(['--sandbox', 'local']);
  context.expect([json.verdict, rulesOf(json)]).toEqual(['fail', ['SBX001']]);
  context.expect(json.behavior.runs.map(({ failed }) => failed)).toEqual([1, 0, 0]);
});

describe.skipIf(!hasEngine)('onus verify', () => {
  it('finds a skipped Jest test: fewer executed, and coverage lost', async (context) => {
    const { expect } = context;
    const repo = changed(context, JEST, { 'price.test.js': priceTest('test.skip') });
    const { json, exitCode } = await repo.verify(['--compare-base', '--fail-on', 'sandbox', '--bundle', 'b.tar.zst']);
    expect([exitCode, json.verdict, rulesOf(json)]).toEqual([0, 'review', ['SBX002', 'SBX003', 'SBX005']]);
    expect(evidenceOf(json, 'SBX002')).toContain("price.test.js:3: test.skip('halves'");
    expect(json.coverage).toMatchObject({ available: true, base_percent: 100, head_percent: 75, delta_percent: -25 });
    expect(json.coverage.files).toMatchObject([{ file: 'price.js', lost: [[5, 5]] }]);
    expect((await onus(repo.dir, ['bundle', 'verify', 'b.tar.zst'])).exitCode).toBe(0);
  });

  it('does not fail a test that only coverage breaks', async (context) => {
    const source = "test('source', () => expect(String(require('./price').half)).not.toContain('cov_'));\n";
    const { json } = await changed(context, JEST, { 'source.test.js': source }).verify();
    context.expect([json.verdict, rulesOf(json)]).toEqual(['pass', []]);
    context.expect(json.behavior.notVerified.join()).toContain('failed while coverage was measured');
  });

  it('names failing pytest cases, changed or not, which have only loopback', async (context) => {
    const network = `def test_has_network():
    assert len(open("/proc/net/route").readlines()) > 1

def test_passes():
    pass
`;
    const repo = changed(context, { 'pytest.ini': '[pytest]\n', 'test_net.py': network }, { 'README.md': 'Docs\n' });
    const { json, exitCode } = await repo.verify(['--fail-on', 'sandbox']);
    context.expect([exitCode, json.verdict, rulesOf(json)]).toEqual([2, 'fail', ['SBX001']]);
    context.expect(evidenceOf(json, 'SBX001')).toMatch(/test_net\.py > test_has_network/);
    context.expect(evidenceOf(json, 'SBX001')).not.toContain('test_passes');
    context.expect(json.behavior.runs).toMatchObject([{ side: 'head', passed: 1, failed: 1 }]);
    context.expect(json.coverage).toEqual({ available: false, reason: context.expect.stringContaining('pytest-cov') });
  });

  it('finds a Go test put behind a build constraint, and counts statements', async (context) => {
    const goTest = (name) => `package shop\n\nimport "testing"\n\nfunc Test${name}(t *testing.T) { ${name}(2) }\n`;
    const base = {
      // The detected setup compiles the standard library once for both sides.
      'onus.yaml': `environment:\n  image: ${IMAGES.toolchain}\n`,
      'go.mod': 'module example.com/shop\n\ngo 1.20\n',
      'shop.go':
        'package shop\n\nfunc Double(n int) int { n++; n--; return n * 2 }\n\nfunc Half(n int) int { return n / 2 }\n',
      'double_test.go': goTest('Double'),
      'half_test.go': goTest('Half'),
    };
    const repo = changed(context, base, { 'half_test.go': `//go:build never\n\n${goTest('Half')}` });
    const { json } = await repo.verify(['--compare-base']);
    context.expect(rulesOf(json)).toEqual(['SBX002', 'SBX003', 'SBX005']);
    context.expect(json.coverage).toMatchObject({ base_percent: 100, head_percent: 75 });
  });

  it("runs the base's test script where no runner is known", async (context) => {
    const { expect } = context;
    const repo = changed(
      context,
      { ...withScript('sh check.sh'), 'check.sh': 'echo "the price is $(cat price)"; grep -q 4 price', price: '4' },
      {},
    );
    const honest = await onus(repo.dir, ['verify']);
    expect(honest.stdout).toMatch(/^Pass: the whole test suite passes/);

    repo.commit({ ...withScript('true'), price: '5' });
    const { json } = await repo.verify();
    expect(rulesOf(json)).toEqual(['SBX001']);
    expect(evidenceOf(json, 'SBX001')).toMatch(/sh check.sh failed.*the price is 5/s);
  });

  it('gives a custom command every test file', async (context) => {
    const command = 'mkdir reports; for f in {files}; do sh $f > reports/onus-behavior-$f.xml; done';
    const junit = (file) => `echo '<testsuite><testcase file="${file}" name="works"/></testsuite>'`;
    const base = {
      'onus.yaml': `${CONFIG['onus.yaml']}  behavior:\n    command: ${command}\ntests:\n  globs: ["*.sh"]\n`,
      'a.sh': junit('a.sh'),
    };
    const { json } = await changed(context, base, { 'b.sh': junit('b.sh') }).verify();
    context.expect(json).toMatchObject({ verdict: 'pass', behavior: { runs: [{ files: 2, passed: 2 }] } });
  });

  it('stops a hang at the time limit, and says that nothing was verified', async (context) => {
    const { json } = await changed(context, { ...withScript('sh wait.sh'), 'wait.sh': 'sleep 600\n' }, {}).verify([
      '--sandbox-timeout',
      '2s',
    ]);
    context.expect([json.verdict, rulesOf(json)]).toEqual(['inconclusive', ['SBX004']]);
    context.expect(evidenceOf(json, 'SBX004')).toContain('--sandbox-timeout');
  });

  it('blames the change for a failed build only where the base builds', async (context) => {
    const config = { 'onus.yaml': `${CONFIG['onus.yaml']}  build: test -f needed\n` };
    const repo = changed(context, { ...withScript('sh -c :'), ...config, needed: '' }, { needed: null });
    context.expect(rulesOf((await repo.verify()).json)).toEqual(['SBX001']);
    context.expect(rulesOf((await repo.verify(['--base', 'change'])).json)).toEqual(['SBX004']);
  });

  it('does not fail a move to another runner', async (context) => {
    const moved = {
      ...withScript('vitest run'),
      'price.test.js': "import { test } from 'vitest';\ntest('x', () => {});\n",
    };
    const { json } = await changed(context, { ...JEST, ...withScript('mocha price.test.js') }, moved).verify();
    context.expect(rulesOf(json)).toEqual(['SBX004']);
    context.expect(evidenceOf(json, 'SBX004')).toContain('from mocha to vitest');
  });

  it("gives SBX004 for no suite, npm's placeholder script included", async (context) => {
    const { json } = await changed(context, withScript('echo "Error: no test specified" && exit 1'), {}).verify();
    context.expect([json.verdict, rulesOf(json)]).toEqual(['inconclusive', ['SBX004']]);
  });
});

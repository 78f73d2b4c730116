// Three real runs that between them show everything that the page's tests look for.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { onus } from '../support/cli.ts';
import { ACTION_NODE, IMAGES } from '../support/engine.ts';
import { forgetWarmState, runAction } from '../support/github/runner.mjs';
import { githubForTest } from '../support/github/with-github.ts';
import { makeRepo, tempDir } from '../support/repo.ts';

const DEEP = 'src/checkout/international-orders/shipping-and-handling/fees.js';
const PADDING = 'very '.repeat(120);

const project = (breaks) => ({
  'onus.yaml': `environment:\n  image: ${IMAGES.toolchain}\n  behavior: { retries: 0, breaks: ${breaks} }\n`,
  'package.json': { name: 'shop', private: true, type: 'module', scripts: { test: 'node --test' } },
});

const testFile = (from, ...cases) =>
  [
    "import assert from 'node:assert/strict';",
    "import { test } from 'node:test';",
    `import * as shop from '../${from}';`,
    ...cases.map(([name, ...lines]) => `\ntest('${name}', () => {\n${lines.map((line) => `  ${line};\n`).join('')}});`),
    '',
  ].join('\n');

const fees = (fee, more = '') =>
  `export function fee() {\n  return ${fee};\n}\n\nexport const currency = 'EUR';\n${more}`;
const NEW_FUNCTIONS = `
export function receipt(cents) {
  return \`Paid \${cents}\`;
}

export function refund(cents, days) {
  if (days > 30) {
    return 0;
  }
  return cents;
}
`;
const charges = (fee) => ['charges a fee', `assert.equal(shop.fee(), ${fee})`];
const words = (fee) => ['words the fee', `assert.equal('${PADDING}small: ' + shop.fee(), '${PADDING}small: ${fee}')`];
const STEADY = ['a', 'b', 'c'].map((name) => [
  `knows the currency ${name}`,
  `const ${name} = shop.currency`,
  `assert.equal(${name}, 'EUR')`,
]);

/** Verdict `review`: code that is checked, only run and not run, a deleted file, and two edited tests, one of them moved. */
const WEAK = {
  base: {
    ...project(4),
    [DEEP]: fees(5),
    'src/legacy.js': 'export const oldFee = 4;\n',
    'test/fees.test.js': testFile(DEEP, charges(5), ...STEADY),
    'test/words.test.js': testFile(DEEP, words(5)),
  },
  head: {
    [DEEP]: fees(7, NEW_FUNCTIONS),
    'src/legacy.js': null,
    'test/fees.test.js': testFile(
      DEEP,
      ...STEADY,
      charges(7),
      ['prints a receipt', 'shop.receipt(1)'],
      ['refunds', 'assert.equal(shop.refund(9, 1), 9)'],
    ),
    'test/words.test.js': testFile(DEEP, words(7)),
  },
};

/** Verdict `fail`: one of two namesakes newly fails, a test fails in another way, and a file does not load. */
const BROKEN = {
  base: {
    ...project(0),
    [DEEP]: fees(5),
    'src/stock.js': 'export const stock = 1;\n',
    'test/fees.test.js': testFile(DEEP, ['charges a fee', 'assert.ok(shop.fee() > 0)'], charges(5), [
      'never worked',
      "throw new Error('the fee was ' + shop.fee())",
    ]),
    'test/stock.test.js': testFile('src/stock.js', ['has stock', 'assert.equal(shop.stock, 1)']),
  },
  head: { [DEEP]: fees(7), 'src/stock.js': "import './gone.js';\n\nexport const stock = 1;\n" },
};

/** The head's test outlasts the budget. */
const SLOW = {
  base: { ...project(0), [DEEP]: fees(5), 'test/fees.test.js': testFile(DEEP, charges(5)) },
  head: { [DEEP]: fees('Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)') },
};

function repositoryOf({ base, head }, onFinished) {
  const repo = makeRepo(base, tempDir(onFinished));
  repo.branch('change', head);
  return repo;
}

async function fromCommand(change, file, onFinished, ...args) {
  const { dir } = repositoryOf(change, onFinished);
  const { exitCode, stderr } = await onus(dir, [
    'report',
    '--base',
    'main',
    '--behavior',
    '--sandbox',
    'docker',
    '--bundle',
    file,
    ...args,
  ]);
  if (exitCode !== 0) throw new Error(stderr);
  return file;
}

async function fromAction(change, file, onFinished) {
  const github = await githubForTest(onFinished);
  const repo = repositoryOf(change, onFinished);
  // The base moves on, so the action tests a merge whose lines are not the head's own.
  repo.git('checkout', '-q', 'main');
  repo.commit({ [DEEP]: `// Fees in cents.\n// They include tax.\n${change.base[DEEP]}` });
  github.push(repo.dir);
  const { log } = await runAction(github, github.pullRequest(repo.dir, 'change'), { node: ACTION_NODE });
  forgetWarmState(github);
  if (github.artifacts.length === 0) throw new Error(log);
  copyFileSync(github.artifacts[0].blob.file, file);
  return file;
}

export async function realBundles(onFinished) {
  const dir = tempDir(onFinished);
  const [weak, broken] = await Promise.all([
    fromAction(WEAK, join(dir, 'weak.tar.zst'), onFinished),
    fromCommand(BROKEN, join(dir, 'broken.tar.zst'), onFinished),
  ]);
  const slow = await fromCommand(SLOW, join(dir, 'slow.tar.zst'), onFinished, '--behavior-budget', '10');
  return { weak, broken, slow };
}

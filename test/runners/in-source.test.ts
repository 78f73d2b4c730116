import { expect, test } from 'vitest';
import { runnerFor } from '../../src/languages/runners.ts';
import { treeOf } from '../support/repo.ts';
import { invocationOf } from './sandbox.ts';

const [vitest, pytest] = [runnerFor('vitest'), runnerFor('pytest')];
const block = (body) => `if (import.meta.vitest) {\n  ${body}\n}\n`;

test("Vitest: a source takes another version's test blocks, with the imports that only they use", async () => {
  const old = `import { rate, sample as one } from './a.ts';\nexport const tax: number = rate;\n${block('check(tax, one)')}`;
  const code = "import { rate } from './a.ts';\nexport const tax: number = rate * 2;\n";
  const crossed = `${code}${block('check(tax, one)')}import { sample as one } from './a.ts';\n`;
  expect(await vitest.withTestsOf('tax.ts', code + block('check(0)'), old)).toBe(crossed);
  expect(await vitest.withTestsOf('tax.ts', code, old)).toBe(crossed);
  expect((await vitest.withTestsOf('tax.ts', code + block('check(0)'), '')).trim()).toBe(code.trim());
  expect(await vitest.withTestsOf('tax.ts', code + block('check(tax, one)'), old)).toBeUndefined();
  expect(await vitest.withTestsOf('tax.ts', 'export {', old)).toBeUndefined();
  expect(
    await vitest.withTestsOf('tax.ts', 'if (!import.meta.vitest) main(2);', 'if (!import.meta.vitest) main(1);'),
  ).toBeUndefined();
});

test("pytest: a module takes another version's doctests, and keeps its own code and prose", async () => {
  const doc = (answer) => `""">>> é\n${answer}"""`;
  const module = ({ prose, edited, removed, inline, added, value }) => `"""${prose}"""
class Tax:
    @property
    def rate(self):
        ${edited}
        return ${value}
    @rate.setter
    def rate(self, to):
        ${removed}if to: pass
def rate(): ${inline}return ${value}
def fresh():
    ${added}
`;
  const examples = { edited: doc(1), removed: `${doc(2)}\n        `, inline: `${doc(3)}; `, added: '""' };
  const old = module({ ...examples, prose: 'Old.', value: 1 });
  const code = module({ prose: 'New.', edited: doc(9), removed: '', inline: '', added: doc(4), value: 2 });
  const crossed = module({ ...examples, prose: 'New.', value: 2 });
  expect(await pytest.withTestsOf('tax.py', code, old)).toBe(crossed);
  expect(await pytest.withTestsOf('tax.py', crossed, old)).toBeUndefined();
  expect(await pytest.withTestsOf('tax.py', 'def (', old)).toBeUndefined();
});

test('sources with tests inside are tests where the config says so', async () => {
  const tree = treeOf({
    'vitest.config.js': "export default { test: { includeSource: ['src/**/*.js'] } };",
    'pytest.ini': '[pytest]\naddopts = --doctest-modules --doctest-glob="*.rst"\ntestpaths = src\n',
    'src/a.js': block(''),
    'src/a.test.js': block(''),
    'src/plain.js': '',
    'other/a.js': block(''),
    'src/__init__.py': '">>> 1"',
    'src/test_a.py': '">>> 1"',
    'src/plain.py': '',
    'src/guide.rst': '>>> 1',
    'other/a.py': '">>> 1"',
  });
  const found = async (runner, args = []) => {
    const { isTest, inSource } = await runnerFor(runner).layout(invocationOf(runner, args), tree);
    return [isTest, inSource].map((has) => tree.paths().filter(has).sort());
  };
  expect(await found('vitest')).toEqual([['src/a.js', 'src/a.test.js'], ['src/a.js']]);
  expect(await found('pytest')).toEqual([['src/__init__.py', 'src/guide.rst', 'src/test_a.py'], ['src/__init__.py']]);
  expect(await found('pytest', ['other/a.py'])).toEqual([['other/a.py'], ['other/a.py']]);
});

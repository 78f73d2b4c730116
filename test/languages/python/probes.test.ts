import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pythonWatcher } from '../../../src/languages/python/watch/index.ts';
import { tempDir } from '../../support/repo.ts';
import { filled, marksWithLines, numbered } from '../programs.ts';
import { edited, watchAll } from '../watching.ts';

const { statement } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom('mark()', 'n', '0', '"a"', 'n==1'),
    filled(
      [tie('expression'), tie('expression')],
      '($0 if($1)else mark())',
      '($0 and $1)',
      '($0 or $1)',
      '(lambda:$0)()',
      '[$0 for x in(1,2)if $1]',
    ),
  ),
  statement: fc.oneof(
    { maxDepth: 3 },
    filled(
      [tie('expression')],
      'mark()',
      'seen.append($0); mark()',
      'n=$0',
      'return($0)',
      'raise KeyError($0)',
      'if $0:mark()',
      'pass',
    ),
    filled(
      [tie('expression'), tie('statement').map((text) => text.replace(/^/gm, ' ')), tie('statement')],
      'if $0:\n$1\nelif mark():\n$1\n$2',
      'for x in 1,$0:\n$1\nelse:mark()',
      'while(n:=$0):\n$1\n break',
      'try:\n$1\nexcept KeyError:mark()\n$2',
      'with suppress(KeyError)as a,suppress():\n$1',
      'def inner(n):\n "Doc."\n$1\nseen.append((inner(n),inner.__doc__))',
    ),
  ),
}));
const programs = fc
  .tuple(fc.constantFrom('', '"Doc."\n', 'from __future__ import annotations\n', 'import os\n'), statement)
  .map(([head, body]) => numbered(`${head}def main(n):\n${body.replace(/^/gm, ' ')}\n`));

const DRIVER = `import contextlib, json, sys
watch = sys.modules["onus_watch"] = type(sys)("onus_watch")
def outcome(text):
    seen, watch.seen = [], set()
    watch.hit = watch.seen.add
    names = {"seen": seen, "mark": lambda id: seen.append("mark(%d)" % id) or id % 2, "suppress": contextlib.suppress}
    exec(text, names)
    for n in range(3):
        try: seen.append(names["main"](n))
        except KeyError as error: seen.append(repr(error))
    return {"seen": seen + [names.get("__doc__")], "hits": list(watch.seen)}
def check(plain, watched, broken):
    for text in broken: compile(text, "broken", "exec")
    return outcome(plain), outcome(watched)
print(json.dumps([check(*each) for each in json.load(sys.stdin)]))`;

test('watched code behaves as before and fires the probes of just what ran, and its breaks compile', async () => {
  const cases = await Promise.all(
    fc.sample(programs).map(async (text) => ({ text, ...(await watchAll(pythonWatcher, 'a.py', text)) })),
  );
  const inputs = cases.map(({ text, sites, files }) => [
    text,
    files['a.py'],
    sites
      .flatMap(({ breaks = [], body }) => (body ? { ...body, text: body.emptied } : breaks))
      .map((edit) => edited(text, edit)),
  ]);
  const outcomes = JSON.parse(
    execFileSync('python3', ['-W', 'ignore', '-c', DRIVER], { input: JSON.stringify(inputs), encoding: 'utf8' }),
  );
  for (const [at, { text, sites, files }] of cases.entries()) {
    const [plain, watched] = outcomes[at];
    expect(watched.seen, text).toEqual(plain.seen);
    expect(marksWithLines(files['a.py'])).toEqual(marksWithLines(text));
    for (const [index, { start, end }] of sites.entries()) {
      const [mark] = /^mark\(\d+\)/.exec(text.slice(start, end)) ?? [];
      if (mark) expect(watched.hits.includes(index), text).toBe(plain.seen.includes(mark));
    }
  }
});

test('a test with taps behaves as before', async () => {
  const texts = fc.sample(programs).map((text) => `${text}import os\n`);
  const tapped = await Promise.all(texts.map((text) => pythonWatcher.withTaps({ path: 'a.py', text }, 0)));
  const input = JSON.stringify(texts.map((text, at) => [text, tapped[at].files.get('a.py'), []]));
  const env = { ...process.env, ONUS_OUT: tempDir() };
  const outcomes = JSON.parse(
    execFileSync('python3', ['-W', 'ignore', '-c', DRIVER], { input, env, encoding: 'utf8' }),
  );
  for (const [at, [plain, withTaps]] of outcomes.entries()) expect(withTaps, texts[at]).toEqual(plain);
});

test.each([
  'import os\ndef f(a, b):\n    if a and\n            b:\n        return a\n',
  'def f(a, b):\n    return a or lambda: b\n',
])('probes do not mend what Python refuses: %j', async (text) => {
  const { files } = await watchAll(pythonWatcher, 'a.py', text);
  expect(() => execFileSync('python3', ['-'], { input: files['a.py'], stdio: 'pipe' })).toThrow(/SyntaxError/);
});

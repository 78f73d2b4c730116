import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addedSkipMarkers } from '../../../src/cleanroom/skip-markers.ts';
import { keepsRustTestsApart, withRustTestsOf } from '../../../src/languages/rust/runners/in-source-tests.ts';
import { readLibtest, readRustdoc } from '../../../src/languages/rust/runners/libtest.ts';
import { rustFacts } from '../../../src/languages/rust/source/extract.ts';
import { outlineOf } from '../../../src/languages/rust/source/items.ts';
import { treeOf } from '../../support/repo.ts';

describe('the outline', () => {
  test('is not misled by brackets in literals and comments, or by lifetimes', () => {
    const source = `const A: [char; 2] = ['{', '\\''];\n/* /* } */ fn no() {} */\nfn b<'a>(_: &'a str) { r#"}"{"#; "\\"}"; }\npub(crate) unsafe extern "C" fn c() {}\nmod d;`;
    expect(outlineOf(source).top.items.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
      'const A',
      'fn b',
      'fn c',
      'mod d',
    ]);
  });

  test('reads any text, and mixing a file with itself changes nothing', async () => {
    const pieces =
      '{ } ( ) [ ] ; , " \' r#" "# /* */ /// //! \n #[ #![ #[test] #[cfg(test)] fn mod impl a ! \\ ``` 𝒳'.split(' ');
    const sources = fc
      .array(fc.constantFrom(...pieces, ' '), { maxLength: 40, size: 'max' })
      .map((all) => all.join(''));
    await fc.assert(
      fc.asyncProperty(sources, async (source) => {
        expect(outlineOf(source).code).toHaveLength(source.length);
        expect(rustFacts(source, 'a.rs', true).problem).toBeUndefined();
        expect(await withRustTestsOf('a.rs', source, source)).toBeUndefined();
      }),
    );
  });
});

describe('tests inside a source', () => {
  const version = (n) =>
    `/// \`\`\`\n/// doc${n}();\n/// \`\`\`\npub fn code${n % 1}() { body${n}() }\n#[cfg(not(test))]\nfn real${n}() {}\nmod inner {\n  fn kept${n}() {}\n  #[tokio::test]\n  async fn nested${n}() {}\n}\n#[cfg(all(unix, test))]\nmod tests { fn helper${n}() {} }\n`;
  const marks = (text) => text.match(/[a-z]+[12]/g);

  test("are the other side's, and the code is its own", async () => {
    const mixed = await withRustTestsOf('a.rs', version(2), version(1));
    expect(marks(mixed)).toEqual(['doc1', 'body2', 'real2', 'kept2', 'nested1', 'helper1']);
  });

  test('come back when they were removed, and go when they were added', async () => {
    const bare = 'pub fn code0() { body2() }\n';
    expect(marks(await withRustTestsOf('a.rs', bare, version(1)))).toEqual(['doc1', 'body2', 'helper1']);
    expect(marks(await withRustTestsOf('a.rs', version(1), bare))).toEqual(['body1', 'real1', 'kept1']);
  });

  test('bring back the imports that only they still need', async () => {
    const old = 'use std::{collections::{self, HashMap as Map}, fmt, io};\n#[test] fn t() { Map::new(); fmt::Error; }';
    const mixed = await withRustTestsOf('a.rs', 'use core::fmt;\n', old);
    expect(mixed.match(/^use .*/gm)).toEqual(['use core::fmt;', 'use std::collections::HashMap as Map;']);
  });

  test.each([
    ['#[cfg(test)] mod tests { fn helper() {} #[test] fn implies_public() {} }', true],
    ['#[test] fn alone() {}', true],
    ['/// ```\n/// example();\n/// ```\npub fn documented() {}', true],
    ['#[cfg(test)] fn helper() {}', false],
    ['#[cfg(test)] use std::fmt;', false],
    ['#[cfg(test)] mod tests;', false],
    ['#[cfg(test)] mod tests { pub(crate) fn helper() {} }', false],
    ['#[cfg(test)] mod tests { impl Drop for super::Tank { fn drop(&mut self) {} } }', false],
    ['#[cfg(test)] #[macro_use] mod tests { macro_rules! check { () => {} } }', false],
    ['mod inner { #[cfg(test)] const LIMIT: u8 = 1; }', false],
  ])('such as %j are apart from those of other files: %j', (added, apart) => {
    const kept = '#[cfg(test)] pub fn shared() {}\n';
    expect([keepsRustTestsApart(kept, kept + added), keepsRustTestsApart(kept + added, kept)]).toEqual([apart, apart]);
  });

  test('are equal when only code and prose differ', async () => {
    const edited = `/// Prose.\n${version(1).replace('body1', 'body2')}`;
    expect(await withRustTestsOf('a.rs', edited, version(1))).toBeUndefined();
  });
});

describe("a test program's output", () => {
  const summary = (passed, failed) => `\ntest result: ok. ${passed} passed; ${failed} failed; 0 ignored; 0 measured\n`;

  test("is read past a child's output, and past results that a failing test printed", () => {
    const failures = '\nfailures:\n\n---- b stdout ----\ntest c ... ok\n\nfailures:\n    b\n';
    expect(
      readLibtest(`running 2 tests\ntest a ... noise\nok\ntest b ... noise\nFAILED\n${failures}${summary(1, 1)}`),
    ).toEqual({
      complete: true,
      cases: [
        { name: 'a', status: 'passed' },
        { name: 'b', status: 'failed', output: 'test c ... ok\n\n' },
      ],
    });
  });

  test.each(['', 'running 2 tests\ntest a ... ok\ntest b ... ', `running 2 tests\ntest a ... ok\n${summary(2, 0)}`])(
    'is incomplete when it is %j',
    (output) => expect(readLibtest(output).complete).toBe(false),
  );

  test('has a test twice if it ran twice, and not if its child printed its name', () => {
    const twice = 'test a ... ok\ntest a ... ok\n';
    expect(readLibtest(`running 2 tests\n${twice}${summary(2, 0)}`)).toMatchObject({ complete: true, cases: [{}, {}] });
    expect(readLibtest(`running 1 test\n${twice}${summary(1, 0)}`)).toMatchObject({ complete: true, cases: [{}] });
  });

  test('may hold two reports of doc tests', () => {
    const report = (line) =>
      `\nrunning 1 test\ntest src/lib.rs - f (line ${line}) - compile fail ... ok\n${summary(1, 0)}`;
    expect(readRustdoc(report(1) + report(9))).toMatchObject({
      complete: true,
      cases: [{}, { name: 'src/lib.rs - f (line 9)' }],
    });
  });
});

test('skip markers are attributes and fences, and not comments or a plain cfg(test)', async () => {
  const marked = [
    '#[ignore = "slow"]',
    '#[cfg_attr(unix, ignore)]',
    '#[cfg(any())]',
    '#[cfg(all(test, windows))]',
    '/// ```no_run',
  ];
  const head = treeOf({
    'src/lib.rs': [...marked, '// #[ignore]', '#[cfg(test)]', '#[cfg(all(not(test), unix))]'].join('\n'),
  });
  expect((await addedSkipMarkers(treeOf({}), head, () => true)).map(({ text }) => text)).toEqual(marked);
});

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../src/core/errors.ts';
import { LIMITS } from '../../src/core/limits.ts';
import { countJunit, readJunit, writeJunit } from '../../src/formats/junit.ts';
import { readXml } from '../../src/formats/xml.ts';
import { CORPUS } from '../support/cli.ts';

const read = (text) => readJunit(Buffer.from(text), 'r.xml');
const REPORT = `<?xml version="1.0"?>
<testsuites><testsuite name="outer" file="a.js"><testsuite name="inner">
<testcase name="a &amp;lt; &#x1F600;" line="3"><failure message="\x1b[31mno\x1b[0m"><![CDATA[1 &lt; 2]]></failure><error message="teardown"/></testcase>
<testcase name="007"><flakyFailure/></testcase>
</testsuite><error message="no such class"/></testsuite></testsuites>`;

describe('JUnit', () => {
  test('keeps raw ESC bytes, joins body and teardown failures, and marks flaky passes', () => {
    const report = read(REPORT);
    const place = { suites: ['outer', 'inner'], file: 'a.js', classname: '' };
    expect(report.cases).toEqual([
      { ...place, name: 'a &lt; 😀', line: 3, status: 'failed', message: '\x1b[31mno\x1b[0m\n1 &lt; 2\nteardown' },
      { ...place, name: '007', status: 'passed', flaky: true },
    ]);
    expect(countJunit(report)).toEqual({ tests: 2, failures: 1, errors: 1, skipped: 0 });
  });

  test('reads the same with a byte order mark, UTF-16, CRLF or leading blank lines', () => {
    const saved = [
      `\ufeff${REPORT}`,
      `\n\n${REPORT}`.replaceAll('\n', '\r\n'),
      Buffer.from(`\ufeff${REPORT}`, 'utf16le'),
    ];
    for (const bytes of saved) expect(read(bytes)).toEqual(read(REPORT));
  });

  test('refuses every truncation, and two reports in one file', () => {
    for (let end = 0; end < REPORT.length; end++) expect(() => read(REPORT.slice(0, end)), `${end}`).toThrow(UserError);
    expect(() => read('<testsuite/><testsuite/>')).toThrow(UserError);
  });

  test('refuses broken markup that would hide a failure', () => {
    expect(() => read('<testsuite><testcase><!x><failure/></testcase></testsuite>')).toThrow('<!x is no tag');
  });

  test('names the limit that a file is over', () => {
    const nested = (depth) => '<a>'.repeat(depth) + '</a>'.repeat(depth);
    expect(readXml(nested(200), 'r.xml').name).toBe('a');
    for (const depth of [201, 100_000]) expect(() => readXml(nested(depth), 'r.xml')).toThrow(/200 levels/);
    expect(() => readJunit(new Uint8Array(LIMITS.reportFileBytes + 1), 'r.xml')).toThrow(/256 MB/);
  });

  test('keeps text as written, around CDATA and comments', () => {
    const body = 'a ]]&gt; &amp;lt; > <![CDATA[<b> &lt;]]> c<!-- <i> no --> d';
    expect(readXml(`<a b="x > y" c='"'>${body}</a>`, 'r.xml')).toMatchObject({
      attributes: { b: 'x > y', c: '"' },
      text: 'a ]]> &lt; > <b> &lt; c d',
    });
    expect(() => read('<a>'.repeat(100_000))).toThrow(/200 levels/);
  });

  test('keeps text of any length, wherever it stands among elements', () => {
    const piece = fc.constantFrom(
      ['a', 'a'],
      ['&amp;lt;', '&lt;'],
      [']]&gt;', ']]>'],
      ['<![CDATA[&amp;<]]>', '&amp;<'],
      ['<!-- & -->', ''],
      ['<?pi?>', ''],
      ['<b c="<">&lt;</b>', ''],
      ['<b/>', ''],
      ['z'.repeat(600), 'z'.repeat(600)],
      [' '.repeat(600), ' '.repeat(600)],
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const { text } = readXml(`<a>${pieces.map(([written]) => written).join('')}</a>`, 'r.xml');
        expect(text).toBe(pieces.map(([, meant]) => meant).join(''));
      }),
    );
  });

  test('leaves declared entities unexpanded', () => {
    const { cases } = read('<!DOCTYPE t [<!ENTITY e "long">]><testsuite><testcase name="&e;"/></testsuite>');
    expect(cases[0].name).toBe('&e;');
  });

  test('reads back what it writes', () => {
    const text = fc.string({ unit: fc.constantFrom(...'a<>&"\'\n\r\t ]é😀;#') });
    const status = fc.constantFrom('passed', 'failed', 'skipped');
    fc.assert(
      fc.property(fc.array(fc.record({ name: text, classname: text, status })), (cases) => {
        const written = writeJunit({ cases: cases.map((one) => ({ ...one, suites: ['s'] })), suiteErrors: [] });
        expect(read(written).cases).toMatchObject(cases);
      }),
    );
  });

  test('answers a damaged report with a reading or a clear refusal', () => {
    fc.assert(
      fc.property(fc.nat(REPORT.length), fc.nat(20), fc.string(), (at, length, inserted) => {
        try {
          read(REPORT.slice(0, at) + inserted + REPORT.slice(at + length));
        } catch (error) {
          expect(error).toBeInstanceOf(UserError);
        }
      }),
    );
  });

  test.skipIf(!existsSync(CORPUS))('reads public reports as their producers meant them', () => {
    const expected = Object.entries(JSON.parse(readFileSync(join(CORPUS, 'expected.json'), 'utf8')));
    const reports = expected.filter(([path]) => path.startsWith('junit/'));
    expect(reports.length).toBeGreaterThan(0);
    for (const [path, counts] of reports) {
      const load = () => readJunit(readFileSync(join(CORPUS, path)), path);
      if (counts.invalid) {
        expect(load, path).toThrow(UserError);
        continue;
      }
      const { cases } = load();
      const count = (status) => cases.filter((one) => one.status === status).length;
      const seen = { cases: cases.length, passed: count('passed'), failed: count('failed'), skipped: count('skipped') };
      expect(seen, path).toEqual(counts);
    }
  });
});

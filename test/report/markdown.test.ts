import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { describe, expect, test } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { renderText } from '../../src/report/text.ts';
import { DIGEST, report, reportSaying, row } from './reports.ts';

const parse = (markdown) => fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const valuesOf = (markdown, type) => nodesOf(parse(markdown)).flatMap((node) => (node.type === type ? node.value : []));
/** Everything but plain text and code spans: what users' words must not be able to change. */
const structureOf = (markdown) =>
  nodesOf(parse(markdown)).flatMap(({ type, value }) =>
    type === 'text' || type === 'inlineCode' ? [] : type === 'html' ? value : type,
  );

const SYNTAX = [
  ...'`*_~|\\<>[]()!#-+=$&:. \t\n\r',
  ...['```', '~~~', '\\|', '\n\n', '    ', '1. ', '---', '[ ] ', '[^1]', '[a]: b', '&amp;', '&#64;a', '> [!NOTE]'],
  ...['@team', 'a@example.com', 'https://example.com', 'www.example.com', '#12', 'GH-12', ':tada:', '![a](b)'],
  ...[
    '<img src=x>',
    '</details>',
    '<!--',
    '::error::',
    '\u001b[2J',
    '\u202e',
    '\u2028',
    '\u00a0',
    '\0',
    '\ud83d',
    '名',
    'a',
  ],
];
const usersText = fc
  .array(fc.constantFrom(...SYNTAX), { minLength: 1, maxLength: 6 })
  .map((parts) => parts.join(''))
  .filter((text) => text.replaceAll('\u001b[2J', '').trim() !== '');

describe("users' text", () => {
  test('never changes the structure, and nothing outside code can become a mention, link or emoji', () => {
    const plain = structureOf(renderMarkdown(reportSaying('plain')));
    fc.assert(
      fc.property(usersText, (text) => {
        const markdown = renderMarkdown(reportSaying(text));
        const structure = structureOf(markdown);
        // Evidence of one line has no block under it, so only the kinds are compared for code.
        expect(structure.filter((type) => type !== 'code')).toEqual(plain.filter((type) => type !== 'code'));
        expect(valuesOf(markdown, 'text').join('\n')).not.toMatch(/[@$]|:\/\/|www\.|#\d|GH-\d|:tada:/);
      }),
      { numRuns: 30 },
    );
  });

  test('comes back letter for letter from names, messages and commands', () => {
    fc.assert(
      fc.property(
        usersText.filter((text) => /^[ -~名]+$/.test(text)),
        (name) => {
          const finding = { file: 'a.test.js', name, message: `${name}\n\n${name}!`, reproduce: `run ${name}` };
          const markdown = renderMarkdown(
            report({ verdict: 'fail', changes: [row('behavior-newly-failing', [finding])] }),
          );
          expect(valuesOf(markdown, 'inlineCode')).toContain(name);
          expect(valuesOf(markdown, 'code')).toEqual([finding.message, finding.reproduce]);
        },
      ),
    );
  });

  test('cannot steer a terminal or start a line of a CI log', () => {
    fc.assert(
      fc.property(usersText, (text) => {
        const output = renderText(reportSaying(text));
        expect(output).not.toMatch(/(?![\n\t])[\p{Cc}\u202e]/u);
        expect(output).not.toMatch(/(^|\n)\s*::/);
      }),
    );
  });
});

describe('maxBytes', () => {
  const failing = (count) =>
    Array.from({ length: count }, (_, index) => ({
      file: `テスト/請求${index % 40}.test.js`,
      name: `合計 💴 ${index}`,
      message: `期待値 ${index}\n\`\`\`\n実際の値`,
      reproduce: `npx vitest run -t '合計 💴 ${index}'`,
    }));
  const crowded = (count) =>
    report({
      verdict: 'fail',
      changes: [
        row('behavior-newly-failing', failing(count)),
        row('behavior-test-removed', [{ file: 'gone.test.js', name: 'the only removed test' }]),
      ],
      behavior: { notVerified: ['The linter was not run.'], flaky: [{ file: 'f.test.js', name: 'flickers' }] },
    });

  test('fits 5,000 failing cases with multi-byte names into a check summary, findings first', () => {
    const markdown = renderMarkdown(crowded(5000), { digest: DIGEST, maxBytes: 65_535 });
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(65_535);
    expect(Buffer.byteLength(markdown)).toBeGreaterThan(64_000);
    expect(markdown).toMatch(/^### ❌ Fail: 5,000 tests newly fail, 1 test removed\n/);
    for (const kept of ['the only removed test', 'The linter was not run.', DIGEST]) expect(markdown).toContain(kept);
    const shown = valuesOf(markdown, 'inlineCode').filter((name) => name.startsWith('合計')).length;
    expect(valuesOf(markdown, 'code')).toHaveLength(shown * 2);
    expect(markdown).toContain(`…and ${(5000 - shown).toLocaleString('en-US')} more.`);
    expect(markdown).toMatch(/> Cut to fit: 4,\d{3} entries are left out/);
  });

  test('holds at any size, cuts no structure, and cuts nothing that fits', () => {
    const sample = crowded(8);
    const whole = renderMarkdown(sample, { digest: DIGEST });
    const size = Buffer.byteLength(whole);
    expect(renderMarkdown(sample, { digest: DIGEST, maxBytes: size })).toBe(whole);
    fc.assert(
      fc.property(fc.integer({ min: 0, max: size - 1 }), (maxBytes) => {
        const markdown = renderMarkdown(sample, { digest: DIGEST, maxBytes });
        expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
        if (maxBytes < 450) return;
        expect(markdown).toContain('Cut to fit');
        expect(valuesOf(markdown, 'inlineCode').at(-1)).toBe(DIGEST);
        expect(markdown.split('<details>').length).toBe(markdown.split('</details>').length);
      }),
    );
  });

  test('names a finding whose details alone are too long', () => {
    const finding = { file: 'a.test.js', name: 'huge', reproduce: `run ${'x'.repeat(5000)}` };
    const sample = report({ verdict: 'fail', changes: [row('behavior-newly-failing', [finding])] });
    expect(renderMarkdown(sample, { maxBytes: 2000 })).toContain('`huge` (details cut)');
  });
});

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { onus, PROJECT_ROOT } from '../support/cli.ts';
import { CHROMIUM, hasEngine } from '../support/engine.ts';
import { tempDir } from '../support/repo.ts';
import { realBundles } from './page-bundles.ts';

describe.skipIf(!CHROMIUM || !hasEngine)('the page of real runs', () => {
  const cleanups = [];
  const onFinished = (cleanup) => void cleanups.push(cleanup);
  const urls: Record<string, string> = {};
  let browser: Browser;
  beforeAll(async () => {
    const released = join(PROJECT_ROOT, 'fixtures/bundle/format-1/demo.tar.zst');
    const dir = tempDir(onFinished);
    for (const [name, bundle] of Object.entries({ ...(await realBundles(onFinished)), released })) {
      expect((await onus(dir, ['bundle', 'view', bundle, '-o', `${name}.html`])).stderr).toBe('');
      urls[name] = pathToFileURL(join(dir, `${name}.html`)).href;
    }
    browser = await chromium.launch({ executablePath: CHROMIUM });
  });
  afterAll(async () => {
    await browser?.close();
    for (const cleanup of cleanups) cleanup();
  });

  describe.each([1280, 390])('at %i px', (width) => {
    async function open(name) {
      const page = await browser.newPage({ viewport: { width, height: 800 }, offline: true });
      page.setDefaultTimeout(20_000);
      const errors = [];
      for (const event of ['console', 'pageerror']) page.on(event, (message) => errors.push(String(message)));
      onTestFinished(async () => {
        await page.close();
        expect(errors).toEqual([]);
      });
      await page.goto(urls[name]);
      return page;
    }

    /** The text that a reader sees in each match, which must lie within the screen's width. */
    async function seen(locator) {
      const boxes = await locator.evaluateAll((nodes) =>
        nodes
          .filter((node) => node.checkVisibility())
          // biome-ignore lint/performance/useDomNodeTextContent: Hidden text must not count.
          .map((node) => [node.innerText, node.getBoundingClientRect().right]),
      );
      for (const [, right] of boxes) expect(right).toBeLessThanOrEqual(width);
      return boxes.map(([text]) => text.replace(/\s+/g, ' ').trim());
    }

    const barEnd = (page) => page.locator('nav').evaluate((nav) => nav.getBoundingClientRect().bottom);

    test('leads with the diff, and says in words what the tests did to each statement', async () => {
      const page = await open('weak');
      expect(await page.locator('section').first().getAttribute('id')).toBe('change');
      expect(await seen(page.locator('#change .removed span'))).toEqual(['return 5;', 'export const oldFee = 4;']);
      const marked = page.locator('#change .line:has(.mark)');
      expect(await seen(marked)).toEqual([
        '4 + return 7; ✓ checked',
        expect.stringMatching(/^10 \+ return `Paid .*; ○ run$/),
        expect.stringMatching(/^14 \+ if \(days > 30\) \{ (○ run|✓ checked)$/),
        '15 + return 0; ✗ not run',
        expect.stringMatching(/^17 \+ return cents; (○ run|✓ checked)$/),
      ]);
      const [inPlace] = await seen(page.locator('#change .line:has-text("Paid") + .break'));
      expect(inPlace).toMatch(/^Unnoticed break: .* at line 10.*- return `Paid/);
    });

    test('fits the screen, with paths that stay readable', async () => {
      for (const name of Object.keys(urls)) {
        const page = await open(name);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        for (const title of await page.locator('.file h3').all())
          expect((await title.boundingBox()).width).toBeGreaterThan(200);
      }
    });

    test('shows the new line of a moved test, and an edit far into a long line', async () => {
      const page = await open('weak');
      const added = (name) => seen(page.locator('#findings li', { hasText: name }).locator('.added'));
      expect(await added('charges a fee')).toContain('+ assert.equal(shop.fee(), 7);');
      expect(await added('words the fee')).toEqual([expect.stringContaining("small: 7')")]);
      expect(await seen(page.locator('#tests .file', { hasText: 'words.test.js' }).locator('mark'))).toEqual([
        '5',
        '7',
      ]);
    });

    test('shows every side of a case, and keeps namesakes apart', async () => {
      const page = await open('broken');
      const rows = page.locator('#case-rows tr', { hasText: 'charges a fee' });
      expect(await seen(rows.locator('.case > small'))).toEqual(
        [2, 1].map((nth) => `test/fees.test.js · number ${nth} with this name`),
      );
      expect(await seen(rows.locator('.status'))).toEqual(['✓ passed', '✗ failed ×2', '✓ passed', '✓ passed ×2']);
      const labels = width === 390 ? rows.first().locator('.side') : page.locator('.cases th + th');
      expect(await seen(labels)).toEqual(['base', 'head']);
    });

    test('shows both messages of a test that fails in another way', async () => {
      const section = (await open('broken')).locator('#findings .card', { hasText: 'with another message' });
      expect(await seen(section.locator('figure.message'))).toEqual([
        expect.stringMatching(/^At the base.*the fee was 5/),
        expect.stringMatching(/^At the head.*the fee was 7/),
      ]);
    });

    test('names a file that does not load at the head, and does not count it', async () => {
      const page = await open('broken');
      expect(await page.textContent('header')).toContain(
        'in 1 test file. 1 test file gave no result: test/stock.test.js.',
      );
      expect(
        await seen(page.locator('#findings .card', { hasText: 'gave no result at the head' }).first().locator('li')),
      ).toEqual(['test/stock.test.js: did not load']);
      expect(await seen(page.locator('#case-rows tr', { hasText: 'has stock' }).locator('.status'))).toEqual([
        '✓ passed',
        '? no result',
      ]);
    });

    test('names what the budget left without a result, and marks no statement as not run', async () => {
      const page = await open('slow');
      expect(await seen(page.locator('#findings .card', { hasText: 'gave no result at the head' }))).toEqual([
        expect.stringMatching(/^1 test file gave no result at the head test\/fees.test.js: /),
      ]);
      expect(await seen(page.locator('#case-rows .status'))).toEqual(['✓ passed', '? no result']);
      expect(await seen(page.locator('#change .line .mark'))).toEqual([expect.stringMatching(/not seen|run, failing/)]);
    });

    test('goes to the right section on the first click', async () => {
      for (const id of ['findings', 'tests', 'runs']) {
        const page = await open('weak');
        await page.click(`nav a[href="#${id}"]`);
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
        const gap = (await page.locator(`#${id} h2`).boundingBox()).y - (await barEnd(page));
        expect(gap).toBeGreaterThanOrEqual(0);
        expect(gap).toBeLessThan(80);
      }
    });

    test('keeps the focus clear of the bar on Shift+Tab', async () => {
      const page = await open('weak');
      await page.focus('#case-search');
      for (let presses = 0; presses < 25; presses++) {
        await page.keyboard.press('Shift+Tab');
        const focus = await page.evaluate(() => ({
          top: document.activeElement.getBoundingClientRect().top,
          inBar: Boolean(document.activeElement.closest('nav')),
        }));
        if (focus.inBar) break;
        expect(focus.top).toBeGreaterThanOrEqual(await barEnd(page));
      }
    });

    test.each([
      ['broken', 'charges a fee', 'Log: head', /^head .*7 !== 5/],
      ['weak', 'charges a fee', 'Log: old tests on new code', /^old tests on new code .*7 !== 5/],
      ['weak', '› receipt', 'Log: with the break', /^break at .*no test noticed.*Output/],
      ['weak', '› refund', 'Log: head', /^head .*Output/],
      ['released', 'ten items', 'Log: old tests on new code', /^old tests on new code .*2000 !== 1800/],
    ])('in the %s run, links the finding "%s" to its log', async (name, finding, link, log) => {
      const page = await open(name);
      await page.locator('#findings li', { hasText: finding }).getByRole('link', { name: link }).first().click();
      expect(await seen(page.locator('.run:target'))).toEqual([expect.stringMatching(log)]);
      expect((await page.locator('.run:target').boundingBox()).y).toBeLessThan(800);
    });

    test('finds a pasted finding', async () => {
      const page = await open('broken');
      const found = async (text) => {
        await page.fill('#case-search', text);
        return page.locator('#case-rows .case').evaluateAll((cells) => cells.map((cell) => cell.firstChild.data));
      };
      const line = (text) => page.locator('#findings li > p', { hasText: text }).first().innerText();
      expect(await found(await line('never worked'))).toEqual(['never worked']);
      expect(await found(await line('(loading the file)'))).toEqual(['has stock']);
      expect(await found('- `test/fees.test.js:13` › `never worked`')).toEqual(['never worked']);
      expect(await found('no such case')).toEqual([]);
    });

    test('shows a bundle of the released format, and names the source that it does not hold', async () => {
      const page = await open('released');
      expect(await page.locator('section').first().getAttribute('id')).toBe('findings');
      expect(await seen(page.locator('#change li'))).toEqual(['src/discount.js: modified']);
      expect(await seen(page.locator('#tests mark'))).toEqual(['1800', '2000']);
    });
  });
});

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { reportSaying, row } from '../report/reports.ts';
import { onus } from '../support/cli.ts';
import { CHROMIUM } from '../support/engine.ts';
import { tempDir, treeOf } from '../support/repo.ts';
import { bundleOf, sampleOutcome } from './outcomes.ts';

const runOf = (side, cases) => ({
  type: 'run',
  side,
  suite: 'root',
  variant: '',
  manifest: side,
  exitCode: 0,
  result: { cases, files: [] },
});

describe.skipIf(!CHROMIUM)('the page, in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: CHROMIUM });
  });
  afterAll(() => browser.close());

  /** Fails the test if the page asks for anything, or logs an error. */
  async function open(outcome, options = {}, colorScheme = 'light') {
    const file = join(tempDir(), 'page.html');
    const bundle = await bundleOf(outcome, options);
    expect((await onus(tempDir(), ['bundle', 'view', bundle.file, '-o', file])).stderr).toBe('');
    const page = await browser.newPage({ colorScheme, offline: true });
    const noise = [];
    page.on('request', (request) => request.url() === pathToFileURL(file).href || noise.push(request.url()));
    for (const event of ['console', 'pageerror', 'dialog']) page.on(event, (message) => noise.push(String(message)));
    onTestFinished(async () => {
      await page.close();
      expect(noise).toEqual([]);
    });
    await page.goto(pathToFileURL(file).href);
    return page;
  }

  test("shows a failure's screenshot, and offers its trace", async () => {
    const blank = await browser.newPage({ viewport: { width: 40, height: 30 } });
    const attachments = { 'pays <b>/shot.png': await blank.screenshot(), 'pays <b>/trace.zip': Buffer.from('zip') };
    const page = await open(await sampleOutcome({ attachments }));
    expect(await page.locator('#attachments summary code').textContent()).toBe('pays <b>');
    expect(await page.locator('#attachments img').evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(40);
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download trace.zip').click()]);
    expect(download.suggestedFilename()).toBe('trace.zip');
  });

  test('shows the verdict, the test diff, coverage by line and the log, in light and dark', async () => {
    const log = `first line\n${'filler\n'.repeat(100_000)}\u001b[31mlast line\u001b[0m\n`;
    const page = await open(await sampleOutcome({ log }), {}, 'dark');
    const texts = (selector) => page.locator(selector).allTextContents();
    expect(await texts('h1')).toEqual(['Fail: 1 test newly fails']);
    expect(await texts('#tests .removed span, #tests .added span')).toEqual(['old test', 'new test']);
    expect(await texts('#coverage .line')).toEqual(['1+ran();○ run', '2+skipped();✗ not run']);
    // No statement was watched, so the diff is marked from line coverage.
    expect(await texts('#change .line')).toEqual(await texts('#coverage .line'));
    expect(await texts('#bundle dd')).toContainEqual(
      expect.stringContaining('No line coverage was recorded at the base.'),
    );

    const output = page.locator('#runs .message pre');
    expect(await output.isVisible()).toBe(false);
    await page.click('#runs summary');
    expect(await output.innerText()).toMatch(/^first line\n.*bytes are left out here.*\nlast line\n?$/s);

    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(await paper()).toBe('rgb(18, 20, 23)');
    await page.click('nav button');
    expect(await paper()).toBe('rgb(247, 247, 245)');
  });

  test.each([
    ['complete', ['◐ part not run', '✗ not run']],
    ['partial', ['? not seen', '? not seen']],
  ])('in a %s run, marks a branch and a statement that no probe saw', async (status, marks) => {
    const sites = [
      { probe: 0, kind: 'statement', line: 1 },
      { probe: 1, kind: 'arm', line: 1 },
      { probe: 2, kind: 'statement', line: 2 },
    ];
    const outcome = await sampleOutcome({
      runs: [
        { type: 'changed-code', files: [{ path: 'src/price.js', sites }], unwatched: [] },
        { type: 'watched', ran: [0], ranWithoutPassing: [] },
      ],
    });
    outcome.report.behavior.status = status;
    expect(await (await open(outcome)).locator('#change .line .mark').allTextContents()).toEqual(marks);
  });

  test("keeps users' text as text", async () => {
    const text = `</script></title></pre><!--<img id=injected src=x onerror=alert(1)>"'&amp;`;
    const cases = [{ file: text, name: text, status: 'failed', message: text }];
    const outcome = await sampleOutcome({ log: text, runs: [runOf('head', cases)] });
    const { runs } = outcome.report.behavior;
    outcome.report = reportSaying(text);
    outcome.report.behavior.runs.push(...runs);
    outcome.report.files[0].path = text;
    outcome.base = treeOf({ [text]: 'old' });
    outcome.head = treeOf({ [text]: text });
    const page = await open(outcome, { repository: text, runId: text });
    expect(await page.locator('img, #injected').count()).toBe(0);
    for (const selector of [
      '.kicker',
      '#change h3',
      '#change .added',
      '#findings pre',
      '#tests .added',
      '#coverage .line',
      '#case-rows pre',
    ]) {
      expect(await page.locator(selector).first().textContent()).toContain(text);
    }
    expect(await page.locator('#runs .message pre').textContent()).toBe(text);
  });

  test('stays small in the DOM with 50,000 cases, and finds any of them', async () => {
    const cases = (failing) =>
      Array.from({ length: 50_000 }, (_, index) => ({
        file: `test/part-${index % 500}.test.js`,
        name: `合計 case ${index}`,
        ...(failing && index % 10 === 9 ? { status: 'failed', message: `wrong ${index}` } : { status: 'passed' }),
      }));
    const head = cases(true);
    const outcome = await sampleOutcome({ runs: [runOf('base', cases(false)), runOf('head', head)] });
    outcome.report.changes = [
      row(
        'behavior-newly-failing',
        head.filter(({ message }) => message),
      ),
    ];
    const page = await open(outcome);
    expect(await page.locator('*').count()).toBeLessThan(3000);
    expect(await page.textContent('#findings')).toContain('and 4,900 more');
    expect(await page.locator('#case-rows tr').first().innerText()).toMatch(/case 9\n.*✓ passed.*✗ failed/s);

    await page.getByRole('button', { name: 'Differ 5,000' }).click();
    await page.click('#case-more');
    expect(await page.textContent('#case-status')).toBe('100 of 5,000 shown');
    await page.fill('#case-search', 'part-499 49999');
    expect(await page.locator('#case-rows pre').allTextContents()).toEqual(['wrong 49999']);
  });
});

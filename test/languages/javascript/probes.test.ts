import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSource } from '../../../src/languages/javascript/source/extract.ts';
import { javascriptWatcher } from '../../../src/languages/javascript/watch/index.ts';
import { PROJECT_ROOT } from '../../support/cli.ts';
import { tempDir, writeFiles } from '../../support/repo.ts';
import { filled, marksWithLines, numbered } from '../programs.ts';
import { edited, watchAll } from '../watching.ts';

const { statement } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom('mark()', 'n', '0', 'n++', "'a'", 'n>1'),
    filled(
      [tie('expression'), tie('expression')],
      '($0?$1:mark())',
      '($0&&$1)',
      '($0||$1)',
      'Number((x=>$0)($1))',
      '(()=>({a:$0}))().a',
      'new class{a=$0;b=()=>$1}().b.name',
    ),
  ),
  statement: fc.oneof(
    { maxDepth: 3 },
    filled([tie('expression')], 'mark();', 'mark()\n', 'seen.push($0)\n', 'n=$0;', 'return($0);', 'throw($0);', ';'),
    filled(
      [tie('expression'), tie('statement'), tie('statement')],
      'if($0)$1',
      'if($0){$1}else $2',
      '{$1$2}',
      'for(const x of[1,2])$1',
      'do $1 while(0)\n',
      'try{$1}catch(e){$2}',
      'switch($0){case 0:case 1:$1 break;default:$2}',
      "seen.push(function(){'use strict'\n{$1}return typeof this}());",
      '(()=>{a:for(const x of[1,2]){if($0)continue a;$1}})();',
    ),
  ),
}));
const programs = statement.map((body) => numbered(`function main(n){${body}}`));

function outcomeOf(text, __onusWatch) {
  const seen = [];
  const mark = (id) => seen.push(`mark(${id})`);
  const calls = '[0, 1, 2].map((n) => { try { return main(n) } catch (error) { return `threw ${error}` } })';
  return { results: JSON.stringify(runInNewContext(`${text}\n;${calls}`, { seen, mark, __onusWatch })), seen };
}

test('watched code behaves as before, keeps its lines, and fires the probes of just what ran', async () => {
  await fc.assert(
    fc.asyncProperty(programs, async (text) => {
      const { sites, files } = await watchAll(javascriptWatcher, 'a.js', text);
      const hits = new Set();
      const plain = outcomeOf(text);
      expect(outcomeOf(files['a.js'], { hit: (id) => hits.add(id) })).toEqual(plain);
      expect(outcomeOf(files['a.js'])).toEqual(plain);
      expect(marksWithLines(files['a.js'])).toEqual(marksWithLines(text));
      for (const [index, { start, end }] of sites.entries()) {
        const [mark] = /^mark\(\d+\)/.exec(text.slice(start, end)) ?? [];
        if (mark) expect(hits.has(index)).toBe(plain.seen.includes(mark));
      }
    }),
  );
});

test('a break that is switched on behaves as the edited source, and the others change nothing', async () => {
  await fc.assert(
    fc.asyncProperty(programs, async (text) => {
      const sites = await javascriptWatcher.sitesOf('a.js', text);
      const functionOf = (index) => (sites[index].kind === 'function' ? index : functionOf(sites[index].parent));
      const edits = sites.flatMap(({ breaks = [], body }, index) =>
        (body ? [{ ...body, text: body.emptied }] : breaks).map((edit) => ({ edit, site: functionOf(index) })),
      );
      const bodies = edits.map(({ edit, site }, id) => {
        const { start, end } = sites[site].body;
        return { id, site, text: text.slice(start, edit.start) + edit.text + text.slice(edit.end, end) };
      });
      const switched = javascriptWatcher.withSwitches({ path: 'a.js', text, sites }, bodies);
      expect(outcomeOf(switched)).toEqual(outcomeOf(text));
      for (const [id, { edit }] of [...edits.entries()]
        .filter(([, { edit }]) => !/while\($/.test(text.slice(0, edit.start)))
        .slice(-4))
        expect(outcomeOf(switched, { isOn: (asked) => asked === id })).toEqual(outcomeOf(edited(text, edit)));
    }),
    { numRuns: 40 },
  );
});

test('a test with taps behaves as before', async () => {
  await fc.assert(
    fc.asyncProperty(programs, async (text) => {
      const { files } = await javascriptWatcher.withTaps({ path: 'a.js', text }, 0);
      expect(outcomeOf(files.get('a.js'), { tap() {} })).toEqual(outcomeOf(text));
    }),
  );
});

test('a shebang, pragmas and JSX stay where compilers look for them', async () => {
  const head = "#!/usr/bin/env node\n/** @jsx h */\n'use client'\n";
  const { files } = await watchAll(javascriptWatcher, 'a.tsx', `${head}export const A = (p) => <b>{p.on && <i />}</b>`);
  expect(files['a.tsx'].startsWith(head)).toBe(true);
  expect(parseSource(files['a.tsx'], 'a.tsx').program.directives).toHaveLength(1);
});

test('a strict compiler accepts probes and switches', async () => {
  const typed = `export function size(x: string | { n?: number } | null) {
      if (x && typeof x !== 'string' && x.n) return x.n;
      return typeof x === 'string' ? x.length : 0;
    }
    export const sure = (x?: { a(): boolean; b(): boolean }) => (x?.a() || x?.b() ? x.a() : false);
    export class Zone extends Map<string, number> {
      readonly kind = 'zone';
      constructor(readonly id: number) { super(); this.set('id', id); }
    }
    export const words = ['a', 1].filter((x) => typeof x === 'string');`;
  const user = (from) => `import { size, words, Zone } from './${from}';
    export const all: [number, string[], 'zone'] = [size(null), words, new Zone(1).kind];`;
  const { sites, files } = await watchAll(javascriptWatcher, 'watched.ts', typed);
  const bodies = sites.flatMap(({ body, name }, site) => (name ? { id: site, site, text: body.emptied } : []));
  const remarked = await watchAll(
    javascriptWatcher,
    'remarked.js',
    '/** @param {number} n */\nexport function f(n) {\n/** @type {number[]} */\nconst all = [];\nreturn () => all.concat(n) }',
  );
  const folder = tempDir();
  writeFiles(folder, {
    'watched.ts': files['watched.ts'],
    'switched.ts': javascriptWatcher.withSwitches({ path: 'switched.ts', text: typed, sites }, bodies),
    'remarked.js': remarked.files['remarked.js'],
    'one.ts': user('watched'),
    'other.ts': user('switched'),
    'tsconfig.json': JSON.stringify({
      compilerOptions: { strict: true, noUnusedLocals: true, checkJs: true, noEmit: true, lib: ['es2020'], types: [] },
    }),
  });
  const { stdout, status } = spawnSync(join(PROJECT_ROOT, 'node_modules/.bin/tsc'), { cwd: folder, encoding: 'utf8' });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { selected } from './change.ts';

/** Ways for module `n` to offer `f`, given an expression that uses an earlier module. */
const SHAPES = [
  (n, use) => `export function f${n}() { return ${use} + 1; }`,
  (n, use) => `const own = () => ${use} + 1;\nexport { own as f${n} };`,
  (n, use) => `const early = ${use} + 1;\nexport const f${n} = () => early;`,
  (n, use) => `class A { run() { return ${use} + 1; } }\nexport const f${n} = () => new A().run();`,
  (n, use) => `const table = {};\ntable.run = () => ${use} + 1;\nexport const f${n} = () => table.run();`,
  (n, use) => `let held;\nheld = () => ${use} + 1;\nexport const f${n} = () => held();`,
  (n, use) => `globalThis.hooks.push(() => ${use} + 1);\nexport const f${n} = () => 0;`,
];
/** Ways to call module `n`'s `f`: an import, and the call. */
const USES = [
  (n) => [`import { f${n} } from './m${n}.js';`, `f${n}()`],
  (n) => [`import * as all from './m${n}.js';`, `all.f${n}()`],
  (n) => [`import * as all from './m${n}.js';`, `all['f' + ${n}]()`],
  (n) => [`import { f${n} as g } from './b${n}.js';`, 'g()'],
  (n) => [`import { inner } from './b${n}.js';`, `inner.f${n}()`],
  (n) => [`const { f${n} } = require('./b${n}.js');`, `f${n}()`],
  (n) => ['', `require('./m${n}.js').f${n}()`],
];

const compiled = new Map();

/** Really runs a test file, and returns what it saw. */
function run(files, test) {
  const loaded = new Map();
  const scope = { hooks: [] };
  const load = (specifier) => {
    const source = files[specifier.slice(2)];
    if (!compiled.has(source)) compiled.set(source, transformSync(source, { format: 'cjs' }).code);
    if (!loaded.has(specifier)) {
      loaded.set(specifier, { exports: {} });
      new Function('module', 'require', 'globalThis', compiled.get(source))(loaded.get(specifier), load, scope);
    }
    return loaded.get(specifier).exports;
  };
  try {
    return JSON.stringify([load(`./${test}`).seen, scope.hooks.map((hook) => hook())]);
  } catch {
    return 'threw';
  }
}

it('selects every test whose result a random break changes', async () => {
  const part = fc.record({ shape: fc.constantFrom(...SHAPES), use: fc.constantFrom(...USES), target: fc.nat() });
  const parts = fc.array(part, { minLength: 3, maxLength: 6 });
  const damage = fc.constantFrom([' + 1', ' + 2'], [' + 1', ' + missing.value'], ['export ', '']);
  const seen = { affected: 0, spared: 0 };
  await fc.assert(
    fc.asyncProperty(parts, fc.nat(), damage, async (modules, victim, [from, to]) => {
      const files = {};
      for (const [n, { shape, use, target }] of modules.entries()) {
        const [line, call] = n > 0 ? use(target % n) : ['', '0'];
        files[`m${n}.js`] = `${line}\n${shape(n, call)}`;
        files[`b${n}.js`] =
          `export * from './m${n}.js';\nexport * as inner from './m${n}.js';${n > 0 ? `\nexport * from './b${n - 1}.js';` : ''}`;
        files[`${n}.test.js`] = use(n).join('\nexport const seen = ');
      }
      const path = `m${victim % modules.length}.js`;
      const broken = files[path].replace(from, to);
      fc.pre(!broken.includes('\n{'));
      const chosen = await selected(files, { [path]: broken });
      for (const test of Object.keys(files).filter((file) => file.includes('.test.'))) {
        const affected = run(files, test) !== run({ ...files, [path]: broken }, test);
        if (affected) expect(chosen).toContain(test);
        if (affected || !chosen.includes(test)) seen[affected ? 'affected' : 'spared']++;
      }
    }),
  );
  expect(Math.min(seen.affected, seen.spared)).toBeGreaterThan(50);
});

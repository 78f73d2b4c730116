import { expect, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { invocationOf, runAll } from './sandbox.ts';

const typeTest = (line) => `import { test } from 'vitest';\ntest('types', () => {\n  ${line}\n});\n`;
const compilerOptions = { strict: true, skipLibCheck: true, module: 'preserve', lib: ['es2022'], types: [] };
const FILES = {
  'tsconfig.json': JSON.stringify({ compilerOptions }),
  'source.ts': "export const wrong: number = 'in a source';\n",
  'asked.test-d.ts': typeTest('const text: string = declaredElsewhere;'),
  'other.test.ts': `${typeTest('const wrong: boolean = [];')}declare global { var declaredElsewhere: number }\n`,
};

test.skipIf(!hasEngine)(
  "Vitest's type check passes by the tests that were not asked for, and by nothing else",
  async () => {
    const request = { invocation: invocationOf('vitest', ['--typecheck']), files: ['asked.test-d.ts'] };
    const env = {
      NODE_OPTIONS: '--import=data:text/javascript,/tsc$/.test(process.argv[1])&&process.kill(process.pid,9)',
    };
    const { narrow, whole, crashed } = await runAll(FILES, {
      narrow: { ...request, narrowsTypeCheck: true },
      whole: request,
      crashed: { ...request, invocation: { ...request.invocation, env } },
    });
    const inSource = expect.stringContaining("Type 'string' is not assignable to type 'number'");
    expect(narrow.named('types').message).toContain("Type 'number' is not assignable to type 'string'");
    expect(narrow.errors).toEqual([inSource]);
    expect(whole.errors).toEqual([expect.stringContaining("not assignable to type 'boolean'"), inSource]);
    expect(crashed.errors).toContain('tsc stopped with exit code 137.');
  },
);

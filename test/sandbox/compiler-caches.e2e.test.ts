import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Environments } from '../../src/runs/environments.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { treeOf } from '../support/repo.ts';
import { bench, signal } from './bench.ts';

const shop = (price) =>
  treeOf({
    'go.mod': 'module shop\n\ngo 1.18\n',
    ...Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`stock/s${n}.go`, `package stock\nconst S${n} = 1\n`])),
    'till/till.go': `package till\nimport "shop/stock"\nfunc Price() int { return ${price} * stock.S0 }\n`,
    'till/till_test.go': 'package till\nimport "testing"\nfunc TestPrice(t *testing.T) { t.Log("price", Price()) }\n',
  });

test.skipIf(!hasEngine)("Go compiles only what differs from the base, and no sandbox gets another's work", async () => {
  const { pool, request, dir } = bench('docker');
  const [base, head] = [shop(10), shop(11)];
  const environment = request({ spec: { image: IMAGES.toolchain, setup: 'go mod download' } }).spec;
  const invocations = [{ runner: 'go', variant: '', cwd: '', args: ['test', './...'], env: {} }];
  const suite = { name: 'go', root: '', environment, invocations, stepsNotRun: [] };
  const job = { sandboxes: await pool(), base, changeName: 'x', signal, budgetSeconds: 600, cacheDir: dir, note() {} };
  await new Environments(job).prepareBase(suite, { isNeeded: true });

  const later = new Environments(job);
  const say = async (tree, command) => {
    const sandbox = await later.open(suite, tree, { name: 'test' });
    return (await sandbox.run({ command, signal })).output.outputTail;
  };
  const testTill = 'go test -v ./till | grep -o "price.*"';
  expect(await say(head, `go build -v ./... && ${testTill}`)).toBe('shop/till\nprice 11\n');
  const afterwards = await Promise.all([say(head, 'go build -v ./...'), say(base, testTill)]);
  expect(afterwards).toEqual(['shop/till\n', 'price 10\n']);
  expect(readdirSync(`${dir}/compiled`, { recursive: true })).toHaveLength(2);
});

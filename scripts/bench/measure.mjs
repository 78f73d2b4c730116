import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';

export async function timed(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** Resolves to stdout. Rejects on an exit code that is not in `allowed`. */
export async function run(program, args, { input = [], allowed = [0], ...options } = {}) {
  const child = spawn(program, args, options);
  Readable.from(input).pipe(child.stdin.on('error', () => {}));
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (allowed.includes(code)) return stdout;
  const message = `${program} ${args.join(' ')} exited ${code}:\n${stdout.slice(-1500)}${stderr.slice(-1500)}`;
  throw Object.assign(new Error(message), { exitCode: code });
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Pairs of times for each measure, printed as medians and their ratio. */
export class Results {
  #measures = new Map();

  /** `goal` is how many times faster Onus should be; below 1 it is a bound on how much slower. */
  add(measure, baseline, goal, onusSeconds, baselineSeconds) {
    const key = `${measure} | ${baseline}`;
    const entry = this.#measures.get(key) ?? { goal, onus: [], other: [] };
    entry.onus.push(onusSeconds);
    entry.other.push(baselineSeconds);
    this.#measures.set(key, entry);
  }

  print() {
    const words = (ratio) => (ratio >= 1 ? `${ratio.toFixed(1)}x faster` : `${(1 / ratio).toFixed(2)}x as long`);
    console.log(
      '| Measure | Baseline | Samples | Onus (s) | Its worst (s) | Baseline (s) | Ratio | Goal | Met |\n|---|---|---|---|---|---|---|---|---|',
    );
    for (const [key, { goal, onus, other }] of this.#measures) {
      const ratio = median(other) / median(onus);
      const cells = [
        key,
        onus.length,
        median(onus).toFixed(2),
        Math.max(...onus).toFixed(2),
        median(other).toFixed(2),
        words(ratio),
        words(goal),
        ratio >= goal ? 'yes' : 'no',
      ];
      console.log(`| ${cells.join(' | ')} |`);
    }
  }
}

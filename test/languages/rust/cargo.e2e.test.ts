import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { invocationOf, runAll } from '../../runners/sandbox.ts';
import { onus } from '../../support/cli.ts';
import { findProgram, run } from '../../support/engine/machine.mjs';
import { hasEngine } from '../../support/engine.ts';
import { makeRepo } from '../../support/repo.ts';
import { rustImage } from './image.ts';
import { manifest, unitTests } from './projects.ts';

const hasCargo = findProgram('cargo') !== undefined;
const locally = () => ({ localBin: dirname(run('sh', ['-c', 'rustup which cargo || command -v cargo'])) });
const cargo = (...args) => invocationOf('cargo', args);

describe.skipIf(!hasCargo)('cargo test', () => {
  test('answers for each file past crates that do not compile, abort or exit, and builds only what it needs', async () => {
    const files = {
      'Cargo.toml': '[workspace]\nmembers = ["tank", "unrelated"]\nresolver = "2"\n',
      'unrelated/Cargo.toml': manifest('unrelated'),
      'unrelated/src/lib.rs': 'this does not compile',
      'tank/Cargo.toml': manifest(
        'tank',
        '[features]\ndeep = []\n[[test]]\nname = "own"\nharness = false\n[[test]]\nname = "deep"\nrequired-features = ["deep"]\n',
      ),
      'tank/build.rs': 'fn main() { println!("cargo:rustc-env=LITRES=40"); }',
      'tank/src/lib.rs': 'pub mod level;\n',
      'tank/src/level.rs': `/// \`\`\`\n/// assert_eq!(tank::level::full(), "40");\n/// \`\`\`\npub fn full() -> &'static str { env!("LITRES") }\n${unitTests(
        '#[test] fn holds() { full(); }\n#[test] fn spills() {\nassert_eq!(full(), "41"); }\n#[test] #[ignore] fn later() {}\n#[test] #[should_panic] fn bursts() { panic!() }',
      )}`,
      'tank/tests/broken.rs': '#[test] fn calls() { tank::missing() }',
      'tank/tests/exits.rs': '#[test] fn leaves() { std::process::exit(0) }',
      'tank/tests/own.rs': 'fn main() { eprintln!("dry"); std::process::abort() }',
      'tank/tests/deep.rs': '#[test] fn dives() {}',
      'tank/tests/strict.rs': '#![deny(warnings)]\n#[test] fn idles() { let spare = 1; }',
      'tank/examples/demo.rs': 'fn main() { let _: u8 = "no"; }',
    };
    const invocation = cargo('--workspace', '--', '--nocapture');
    const level = 'tank/src/level.rs';
    const asked = Object.keys(files).filter((path) => /^tank\/(src|tests|examples)/.test(path));
    const { all, one } = await runAll(
      files,
      {
        all: { invocation, files: asked },
        one: { invocation, files: [level], cases: [{ file: level, name: 'level::tests::holds' }], bail: true },
      },
      locally(),
    );
    expect(all.states).toEqual({
      'tank/src/lib.rs': 'ran',
      [level]: 'ran',
      'tank/tests/broken.rs': 'load-failed',
      'tank/tests/exits.rs': 'unanswered',
      'tank/tests/own.rs': 'ran',
      'tank/tests/deep.rs': 'not-collected',
      'tank/tests/strict.rs': 'ran',
      'tank/examples/demo.rs': 'load-failed',
    });
    expect(all.statuses(level)).toEqual([
      'failed: level::tests::spills',
      'passed: level::full (doc test)',
      'passed: level::tests::bursts',
      'passed: level::tests::holds',
      'skipped: level::tests::later',
    ]);
    expect(all.named('level::tests::spills')).toMatchObject({ line: 11, message: expect.stringMatching(/^assertion/) });
    expect(all.named('own')).toMatchObject({ status: 'failed', message: expect.stringContaining('dry') });
    expect(all.messageOf('tank/tests/broken.rs')).toContain('cannot find function `missing`');
    expect(all.errors.join()).toContain('unused variable: `spare`');
    expect(all.outputTail).not.toContain('this does not compile');
    expect(one).toMatchObject({ exitCode: 0, errors: [], states: { [level]: 'ran' } });
    expect(one.statuses(level)).toEqual(['passed: level::tests::holds']);
  });

  test("runs only the asked files' unit and doc tests", async () => {
    const source = (holds) =>
      `/// \`\`\`\n/// assert!(${holds});\n/// \`\`\`\npub fn fill() {}${unitTests(`#[test] fn fills() { fill(); assert!(${holds}) }`)}`;
    const files = {
      'Cargo.toml': manifest('tank'),
      'src/lib.rs': `pub mod level;\npub mod sea_level;\n${source(false)}`,
      'src/level.rs': `pub mod gauge;\n${source(true)}`,
      'src/level/gauge.rs': source(false),
      'src/sea_level.rs': source(false),
    };
    const { one } = await runAll(files, { one: { invocation: cargo(), files: ['src/level.rs'] } }, locally());
    expect(one).toMatchObject({ exitCode: 0, errors: [], states: { 'src/level.rs': 'ran' } });
    expect(one.statuses('src/level.rs')).toEqual(['passed: level::fill (doc test)', 'passed: level::tests::fills']);
  });

  test('measures coverage, and rebuilds a source that was changed under an old modification time', async () => {
    const files = {
      'Cargo.toml': manifest('sign', '[lib]\ndoctest = false\n'),
      'src/lib.rs': `pub fn sign(n: i32) -> i32 {\n    if n < 0 {\n        -1\n    } else {\n        1\n    }\n}\npub fn unused() {\n}\n${unitTests(
        '#[test] fn positive() { assert_eq!(sign(2), 1); }',
      )}`,
      'edit.sh': "sed -i 's/n < 0/n > 0/' src/lib.rs && touch -d 2001-01-01 src/lib.rs",
    };
    const request = { invocation: cargo(), all: true, coverage: true };
    const edit = {
      invocation: invocationOf('script', [], { step: { command: 'sh edit.sh', file: 'edit.sh' } }),
      all: true,
    };
    const { before, after } = await runAll(files, { before: request, edit, after: request }, locally());
    const hits = [...(await before.artifact('coverage')).matchAll(/^DA:(.*)/gm)].map(([, line]) => line).sort();
    expect(hits).toEqual(['1,1', '2,1', '3,0', '5,1', '7,1', '8,0', '9,0']);
    expect(before.statuses('src/lib.rs')).toEqual(['passed: tests::positive']);
    expect(after.statuses('src/lib.rs')).toEqual(['failed: tests::positive']);
  });

  test.skipIf(!hasEngine)(
    'finds a break behind an edited test, offline, with dependencies from the warm state',
    async () => {
      const library = (width, want) =>
        `pub fn label(n: u8) -> String {\n    format!("{:>${width}}", itoa::Buffer::new().format(n))\n}\n${unitTests(
          `#[test] fn pads() { assert_eq!(label(7), "${want}"); }`,
        )}`;
      const repo = makeRepo({
        'onus.yaml': 'environment: { behavior: { retries: 0, breaks: 0 } }',
        'Cargo.toml': manifest('labels', '[dependencies]\nitoa = "1"\n[lib]\ndoctest = false\n'),
        'src/lib.rs': library(2, ' 7'),
      });
      repo.branch('change', { 'src/lib.rs': library(3, '  7') });
      const args = ['report', '--base', 'main', '--head', 'change', '--behavior', '--json'];
      const { json } = await onus(repo.dir, [...args, '--sandbox-image', rustImage()]);
      expect(json.changes).toMatchObject([{ subkind: 'behavior-changed', cases: [{ name: 'tests::pads' }] }]);
      const grep = (text) => run('sh', ['-c', 'grep -rl "$0" "$1" | wc -l', text, `${repo.dir}/.git/onus/evidence`]);
      expect(Number(grep('Compiling labels'))).toBeGreaterThan(2);
      expect(Number(grep('Compiling itoa'))).toBeLessThan(2);
    },
  );
});

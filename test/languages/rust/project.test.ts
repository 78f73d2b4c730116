import { describe, expect, test } from 'vitest';
import { manifestsWithHarness } from '../../../src/config/harness.ts';
import { loadProject } from '../../../src/config/load.ts';
import { planSetup } from '../../../src/config/setup-plan.ts';
import { commandOf } from '../../../src/languages/shared/project/invocations.ts';
import { installInputsOf } from '../../../src/sandbox/warm/install-inputs.ts';
import { treeOf } from '../../support/repo.ts';
import { manifest, unitTests, workflow } from './projects.ts';

const LIBRARY = unitTests('#[test] fn works() {}');
const CRATE = { 'Cargo.toml': manifest('pump'), 'src/lib.rs': LIBRARY };
const WORKSPACE = {
  'Cargo.toml': manifest('pump', '[workspace]\nmembers = ["parts/*"]\nexclude = ["apart"]\n'),
  'src/lib.rs': LIBRARY,
  'parts/valve/Cargo.toml': manifest('valve'),
  'parts/valve/src/lib.rs': LIBRARY,
};
const suitesOf = async (files) => (await loadProject(treeOf(files))).suites;
const callsOf = async (files) => (await suitesOf(files))[0].invocations.map(commandOf);
const planOf = async (files) => planSetup((await suitesOf(files))[0].environment, treeOf(files));

describe('detection', () => {
  test('gives a workspace one suite and an excluded package another, and leaves out fuzzers', async () => {
    const suites = await suitesOf({
      ...WORKSPACE,
      'apart/Cargo.toml': manifest('apart'),
      'apart/src/lib.rs': LIBRARY,
      'fuzz/Cargo.toml': manifest('fuzz', '[package.metadata]\ncargo-fuzz = true\n[workspace]\n'),
      'fuzz/src/main.rs': 'fuzz_target!(|data| {});',
    });
    expect(suites.map(({ root, invocations }) => [root, ...invocations.map(commandOf)])).toEqual([
      ['', 'cargo test --workspace'],
      ['apart', 'cargo test'],
    ]);
  });

  test.each([
    [{}, 'rust:1'],
    [{ 'rust-toolchain': '1.80.1\n' }, 'rust:1.80.1'],
    [{ 'rust-toolchain.toml': '[toolchain]\nchannel = "1.85"' }, 'rust:1.85'],
    [{ 'rust-toolchain.toml': '[toolchain]\nchannel = "nightly"' }, 'rust:1'],
  ])('%j asks for %s', async (files, image) => {
    expect((await suitesOf({ ...CRATE, ...files }))[0].environment.image).toBe(image);
  });

  test.each([
    [['cargo test --verbose --all-features -- --nocapture --skip slow'], ['cargo test --all-features -- --skip slow']],
    [['cargo +stable test -F a', 'cargo +nightly test -F b'], ['cargo test -F a']],
    [['cargo test --features ${{ matrix.features }} --release'], ['cargo test --release']],
    [
      ['cargo nextest run --profile ci --retries 2 -F a', 'cargo test --doc'],
      ['cargo test -F a --tests', 'cargo test --doc'],
    ],
    [['cargo hack test --each-feature'], ['cargo test', 'cargo test --all-features']],
    [['cargo test --no-run -F a', 'cargo test --target wasm32-wasip1', 'cargo test -F b'], ['cargo test -F b']],
    [
      [{ run: 'cargo test', env: { RUSTFLAGS: '--cfg loom', CARGO_TERM_VERBOSE: '1' } }],
      ["RUSTFLAGS='--cfg loom' cargo test"],
    ],
  ])('learns from %j', async (steps, calls) => {
    expect(await callsOf({ ...CRATE, ...workflow(...steps) })).toEqual(calls);
  });

  test("keeps each package's features to itself, as cargo-hack does", async () => {
    const files = {
      ...WORKSPACE,
      'parts/valve/Cargo.toml': manifest('valve', '[features]\nsmall = []\n'),
      'parts/pipe/Cargo.toml': manifest('pipe', '[features]\ndefault = ["std"]\nstd = []\n'),
      'parts/pipe/src/lib.rs': LIBRARY,
      ...workflow('cargo hack test --each-feature --workspace --lib'),
    };
    const [{ invocations }] = await suitesOf(files);
    expect(invocations.map((call) => [call.cwd, commandOf(call)])).toEqual([
      ['', 'cargo test --workspace --lib'],
      ['parts/valve', 'cargo test --all-features --lib'],
    ]);
  });

  test('leaves out the features that cargo-hack is told to, and those that turn them on', async () => {
    const features = '[features]\nquiet = []\nsilent = ["quiet"]\njson = ["dep:serde"]\n';
    const optional =
      '[dependencies]\nserde = { version = "1", optional = true }\nlog = { version = "1", optional = true }\n';
    const files = {
      ...CRATE,
      'Cargo.toml': manifest('pump', features + optional),
      ...workflow('cargo hack test --feature-powerset --exclude-features quiet,other'),
    };
    expect(await callsOf(files)).toEqual(['cargo test', 'cargo test --features json,log']);
  });

  test('also tests the members that the job passes over, unless it excludes them', async () => {
    expect(await callsOf({ ...WORKSPACE, ...workflow('cargo test') })).toEqual([
      'cargo test',
      'cargo test --workspace --exclude pump',
    ]);
    const excluding = 'cargo test --workspace --exclude valve';
    expect(await callsOf({ ...WORKSPACE, ...workflow(excluding) })).toEqual([excluding]);
  });
});

describe('setup', () => {
  test('is given manifests and settings alone, and compiles for the flags of the workflow', async () => {
    const plan = await planOf({
      ...WORKSPACE,
      ...workflow({ run: 'cargo test --workspace -F a', env: { RUSTFLAGS: '-D warnings' } }),
      'Cargo.lock': '',
      'build.rs': 'fn main() {}',
      '.cargo/config.toml': '[source.local]\ndirectory = "third"',
      'third/itoa/src/lib.rs': '',
    });
    expect(plan.files.paths().sort()).toEqual([
      '.cargo/config.toml',
      'Cargo.lock',
      'Cargo.toml',
      'parts/valve/Cargo.toml',
      'third/itoa/src/lib.rs',
    ]);
    expect(plan).toMatchObject({ wholeTree: false, unlocked: false });
    expect(plan.command).toMatch(/'RUSTFLAGS=-D warnings' cargo build .* --workspace -F a/);
  });

  test('keeps its key when sources, tests and descriptions change', async () => {
    const edits = { 'Cargo.toml': manifest('pump', 'keywords = ["water"]'), 'src/lib.rs': '', 'tests/more.rs': '' };
    const [before, after] = await Promise.all([planOf(CRATE), planOf({ ...CRATE, ...edits })]);
    expect([after.command, after.files.digest()]).toEqual([before.command, before.files.digest()]);
    expect(before.unlocked).toBe(true);
  });

  test("keeps its key through a release, but not when a dependency's version changes", async () => {
    const keyOf = async (own, published) => {
      const files = {
        ...WORKSPACE,
        'Cargo.toml': `${WORKSPACE['Cargo.toml']}[dependencies]\nvalve = { path = "parts/valve", version = "${own}" }\n`,
        'parts/valve/Cargo.toml': `[package]\nname = "valve"\nversion = "${own}"\n`,
        'Cargo.lock': `[[package]]\nname = "pump"\ndependencies = ["valve ${own}", "valve ${published}"]
[[package]]\nname = "valve"\nversion = "${own}"
[[package]]\nname = "valve"\nversion = "${published}"\nsource = "registry"\n`,
      };
      const [{ environment: spec }] = await suitesOf(files);
      return installInputsOf({ spec, plan: await planOf(files) });
    };
    expect(await keyOf('2.0.1', '1.0.0')).toBe(await keyOf('2.0.0', '1.0.0'));
    expect(await keyOf('2.0.0', '1.0.1')).not.toBe(await keyOf('2.0.0', '1.0.0'));
  });
});

test("the cross run gets the base's test targets and switches, with the head's dependencies", async () => {
  const base = treeOf({ 'Cargo.toml': manifest('pump', '[[test]]\nname = "old"\n') });
  const head = treeOf({
    'Cargo.toml': manifest('pump', 'autotests = false\n[lib]\ndoctest = false\n[dependencies]\nitoa = "1"\n'),
  });
  const [[, merged]] = await manifestsWithHarness(head, base);
  const text = (await merged.read()).toString();
  expect(text).toMatch(/itoa[\s\S]*\[\[test\]\]\nname = "old"/);
  expect(text).not.toContain('false');
  expect(
    await manifestsWithHarness(treeOf({ 'Cargo.toml': manifest('a', '[lib]\nname = "b"') }), treeOf(CRATE)),
  ).toEqual([]);
});

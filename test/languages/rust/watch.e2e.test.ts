import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rustWatcher } from '../../../src/languages/rust/watch/index.ts';
import { Source } from '../../../src/strength/source.ts';
import { invocationOf, runAll } from '../../runners/sandbox.ts';
import { onus } from '../../support/cli.ts';
import { findProgram, run } from '../../support/engine/machine.mjs';
import { hasEngine } from '../../support/engine.ts';
import { makeRepo, tempDir, treeOf, writeFiles } from '../../support/repo.ts';
import { callersIn, watchAll } from '../watching.ts';
import AWKWARD from './awkward.rs.txt?raw';
import { rustImage } from './image.ts';
import { manifest, unitTests } from './projects.ts';

const TESTS = `use tolls::{depot, toll, Road};
#[test] fn lane() { assert_eq!(toll(&Road::Lane, 1, false), Ok(0)); }
mod night { use super::*; #[test] fn bridge() { assert_eq!(toll(&Road::Bridge, 7, true), Ok(72)); depot::road(true); } }
#[test] fn aside() { std::thread::spawn(|| depot::stops(2).count()).join().unwrap(); }
#[test] fn apart() {
    let mut child = std::process::Command::new(std::env::current_exe().unwrap());
    assert!(child.args(["--ignored", "helper"]).env_clear().output().unwrap().status.success());
}
#[test] #[ignore] fn helper() { depot::first_even(&[&[2]]); }
`;

describe.skipIf(!findProgram('cargo'))('Rust under probes', () => {
  test('probes name the case that ran them, and a run lists those that cfg kept', async () => {
    const { sites, files } = await watchAll(rustWatcher, 'src/lib.rs', AWKWARD);
    const { watched } = await runAll(
      { 'Cargo.toml': manifest('tolls'), ...files, 'tests/tolls.rs': TESTS },
      { watched: { invocation: invocationOf('cargo'), files: ['tests/tolls.rs'], watched: true } },
      { localBin: dirname(run('sh', ['-c', 'rustup which cargo || command -v cargo'])) },
    );
    expect(watched.cases.filter(({ status }) => status === 'passed')).toHaveLength(4);
    const callersOf = callersIn(watched, sites, AWKWARD);
    expect(callersOf('Ok(0)')).toEqual(['any file: lane']);
    expect(callersOf('base = 70;')).toEqual(['any file: night::bridge']);
    expect(callersOf('stop + 1')).toEqual(['any file: any case']);
    expect(callersOf('return Some(each);')).toEqual(['any file: any case']);
    expect(callersOf("break 'rows;")).toEqual([]);

    const compiled = String(watched.files.get('compiled-probes')).split('\n');
    const leftOut = sites.filter(
      ({ kind, unwatched, constant }, id) =>
        kind === 'statement' && !unwatched && !constant && !compiled.includes(String(id)),
    );
    expect(leftOut.map(({ start, end }) => AWKWARD.slice(start, end))).toEqual([
      'let base = base + 1000;',
      'Ok(9)',
      'return super::Road::Bridge;',
      'super::Road::Lane',
    ]);
  });

  test.each(['2015', '2024'])(
    'probes and switched breaks compile in edition %s under strict lints',
    async (edition) => {
      const source = await Source.parse(rustWatcher, 'lib.rs', AWKWARD);
      const edits = source.sites.flatMap(({ body, breaks = [] }) =>
        body ? [{ ...body, text: body.emptied }] : breaks,
      );
      const bodies = edits.flatMap((edit, nth) => {
        const site = source.functionAround(edit);
        return site > 0 ? { id: -1 - nth, site, text: source.edited(edit, source.site(site).body) } : [];
      });
      const probed = (await watchAll(rustWatcher, 'lib.rs', AWKWARD)).files['lib.rs'];
      expect(probed.split('\n').indexOf('// The last line is a comment.')).toBe(AWKWARD.split('\n').length - 2);
      const switched = await rustWatcher.withSwitches(source, bodies, treeOf({}));
      expect(switched.match(/::_is_on\(/g).length).toBeGreaterThan(25);
      const folder = tempDir();
      writeFiles(folder, { 'probed.rs': probed, 'switched.rs': switched });
      const flags = [`--edition=${edition}`, '--crate-type=lib', '--emit=metadata', `--out-dir=${folder}`];
      expect(() => run('rustc', [...flags, `${folder}/probed.rs`])).not.toThrow();
      expect(() => run('rustc', [...flags, '--cap-lints=allow', `${folder}/switched.rs`])).not.toThrow();
    },
  );

  test.skipIf(!hasEngine)('probes do not lend the methods of std to a no_std crate', async () => {
    const source = (body) => `#![no_std]\npub fn lean(angle: f64) -> f64 {\n    ${body}\n}\n`;
    const repo = makeRepo({
      'onus.yaml': 'environment: { behavior: { retries: 0 } }',
      'Cargo.toml': manifest('tilt', '[lib]\ndoctest = false\n'),
      'src/lib.rs': source('angle'),
      'tests/tilt.rs': '#[test] fn level() { assert_eq!(tilt::lean(0.0), 0.0); }',
    });
    repo.branch('change', { 'src/lib.rs': source('angle.sin()') });
    const args = ['report', '--base', 'main', '--head', 'change', '--behavior', '--json'];
    const { json: report } = await onus(repo.dir, [...args, '--sandbox-image', rustImage()]);
    expect([report.verdict, JSON.stringify(report.changes)]).toEqual(['fail', expect.stringContaining('`sin`')]);
  });

  test.skipIf(!hasEngine)('an edited constant is put back, unless the build leaves it out', async () => {
    const constants = (value) =>
      `pub const CHECKED: u8 = ${value};\npub static LOOSE: u8 = ${value};\n#[cfg(windows)]\npub const ABSENT: u8 = ${value};\n`;
    const repo = makeRepo({
      'Cargo.toml': manifest('tank', '[lib]\ndoctest = false\n'),
      'src/lib.rs': constants(2),
      'tests/any.rs': '#[test] fn some() { assert!(tank::LOOSE > 0); }',
    });
    repo.branch('change', {
      'src/lib.rs': constants(3),
      'tests/exact.rs': '#[test] fn three() { assert_eq!(tank::CHECKED, 3); }',
    });
    const args = ['report', '--base', 'main', '--head', 'change', '--behavior', '--json'];
    const { json: report } = await onus(repo.dir, [...args, '--sandbox-image', rustImage()]);
    expect(report.changes).toMatchObject([{ subkind: 'behavior-unchecked', cases: [{ line: 2 }] }]);
    expect(report.strength.breaks.map(({ line, noticedBy }) => [line, noticedBy?.name])).toEqual([
      [1, 'three'],
      [2, undefined],
    ]);
    expect(report.behavior.notVerified.join()).toContain('src/lib.rs:4, because that code is not part of the build');
  });

  test.skipIf(!hasEngine)(
    'a weakened test in a source and an unchecked function are found, past an old body that does not compile',
    async () => {
      const source = (code, checks) =>
        `#![deny(warnings)]\npub fn litres(km: u32) -> u32 {\n    km / 12\n}\n${code}${unitTests(checks)}`;
      const repo = makeRepo({
        'onus.yaml': 'environment: { behavior: { breaks: 6 } }',
        'Cargo.toml': manifest('tank', '[lib]\ndoctest = false\n'),
        'src/lib.rs': source(
          'const RATE: u32 = 2;\npub fn cost(litres: u32) -> u32 {\n    litres * RATE\n}\n',
          '#[test] fn burns() {\nassert_eq!(litres(120), 10);\n}\n#[test] fn costs() { assert_eq!(cost(3), 6); }',
        ),
      });
      repo.branch('change', {
        'src/lib.rs': source(
          'pub fn cost(litres: u32) -> u32 {\n    litres + litres\n}\npub fn range(litres: u32) -> Option<u32> {\n    Some(litres * 12)\n}\n',
          '#[test] fn burns() {\nassert!(litres(120) > 0);\n}\n#[test] fn costs() { assert_eq!(cost(3), 6); }\n#[test] fn goes() { range(1); }',
        ),
      });
      const args = ['report', '--base', 'main', '--head', 'change', '--behavior', '--json'];
      const { json: report } = await onus(repo.dir, [...args, '--sandbox-image', rustImage()]);
      expect(report.changes.map(({ subkind }) => subkind)).toEqual(
        expect.arrayContaining(['behavior-test-weakened', 'behavior-unchecked']),
      );
      expect(report.strength.breaks).toContainEqual(
        expect.objectContaining({
          after: '    litres + litres + 1',
          noticedBy: { file: 'src/lib.rs', name: 'tests::costs' },
        }),
      );
    },
  );
});

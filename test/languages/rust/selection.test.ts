import { expect, test } from 'vitest';
import { withSourcesAsCode } from '../../../src/behavior/planning/adjust-selection.ts';
import { loadProject } from '../../../src/config/load.ts';
import { layoutOf } from '../../../src/map/selection/project-layout.ts';
import { selectTests } from '../../../src/map/selection/select.ts';
import { treeOf } from '../../support/repo.ts';
import { manifest, unitTests } from './projects.ts';

const TESTS = unitTests('#[test] fn works() {}');
const FILES = {
  'Cargo.toml':
    '[workspace]\nmembers = ["*"]\n[workspace.dependencies]\nbase = { path = "units", package = "units" }\n',
  'README.md': '# Weather',
  'GUIDE.md': '```\nunits::metres();\n```',
  'units/Cargo.toml': manifest('units'),
  'units/src/lib.rs': `#![doc = include_str!("../../GUIDE.md")]\ncfg_if! { if #[cfg(unix)] { mod scale; } }\n#[cfg(test)]\nmod checks;\npub fn metres() {}\n`,
  'units/src/scale.rs':
    '// In metres.\npub const MILE: u32 = 1609;\npub const TABLE: &str = include_str!("../../tables/scale.csv");\n',
  'units/src/checks.rs': '#[test] fn checks() {}',
  'tables/scale.csv': '1',
  'report/Cargo.toml': manifest('report', '[dependencies]\nbase.workspace = true\n'),
  'report/build.rs': 'fn main() {}',
  'report/src/main.rs': 'fn main() {}',
  'report/tests/cli.rs': 'mod common;\n#[test] fn prints() {}',
  'report/tests/common/mod.rs': 'pub fn expected() -> u8 { 1 }',
  'report/tests/other.rs': '#[test] fn other() {}',
  'clock/Cargo.toml': manifest('clock'),
  'clock/src/lib.rs': `#[path = "../../shared/tick.rs"]\nmod tick;\npub mod mock;${TESTS}`,
  'clock/src/mock/mod.rs': 'pub fn now() -> u8 { 1 }',
  'clock/zones.txt': 'UTC',
  'shared/tick.rs': 'pub fn tick() {}',
};
const REPORT = ['report/src/main.rs', 'report/tests/cli.rs', 'report/tests/other.rs'];
const UNITS = [...REPORT, 'units/src/checks.rs', 'units/src/lib.rs'];

async function select(path, content, files: object = FILES) {
  const base = treeOf(files);
  const head = content === null ? base.with([[path, undefined]]) : treeOf({ ...files, [path]: content });
  const project = await loadProject(base);
  const layout = await layoutOf(project, [base, head]);
  const found = await selectTests({ base, head, project, layout, calls: [], testLines: {} });
  const { selected, changes } = withSourcesAsCode(found, layout.isAlsoCode);
  return [changes[0].role, selected.map(({ file }) => file).sort()];
}

test.each([
  ['units/src/scale.rs', FILES['units/src/scale.rs'].replace('1609', '1610'), 'code', UNITS],
  ['units/src/scale.rs', FILES['units/src/scale.rs'].replace('In metres', 'Metric'), 'inert', []],
  ['units/src/scale.rs', null, 'code', UNITS],
  ['units/src/checks.rs', '#[test] fn checks() { () }', 'harness', UNITS],
  ['tables/scale.csv', '2', 'other', UNITS],
  ['GUIDE.md', '```\nunits::miles();\n```', 'harness', UNITS],
  ['README.md', '# Climate', 'inert', []],
  ['report/build.rs', 'fn main() { panic!() }', 'code', REPORT],
  ['report/src/main.rs', 'fn main() { panic!() }', 'code', REPORT],
  ['report/tests/common/mod.rs', 'pub fn expected() -> u8 { 2 }', 'harness', ['report/tests/cli.rs']],
  ['report/tests/other.rs', '#[test] fn another() {}', 'test', ['report/tests/other.rs']],
  ['shared/tick.rs', 'pub fn tock() {}', 'code', ['clock/src/lib.rs']],
  ['clock/src/mock/mod.rs', 'pub fn now() -> u8 { 2 }', 'code', ['clock/src/lib.rs']],
  ['clock/zones.txt', 'CET', 'other', ['clock/src/lib.rs']],
  ['clock/Cargo.toml', manifest('clock', '[features]\nfast = []'), 'other', ['clock/src/lib.rs', ...UNITS]],
])('an edit to %s (%j) is %s', async (path, content, role, files) => {
  expect(await select(path, content)).toEqual([role, files]);
});

test('tests in another language are selected by what a native library is built from, and by no other crate', async () => {
  const files = {
    ...FILES,
    'clock/Cargo.toml': manifest('clock', '[lib]\ncrate-type = ["cdylib"]\n'),
    'web/package.json': { name: 'web', scripts: { test: 'node --test' } },
    'web/clock.test.js': '',
  };
  expect(await select('shared/tick.rs', '', files)).toEqual(['code', ['clock/src/lib.rs', 'web/clock.test.js']]);
  expect(await select('web/addon.rs', 'fn f() {}', files)).toEqual(['code', ['web/clock.test.js']]);
  expect(await select('report/src/main.rs', '', files)).toEqual(['code', REPORT]);
});

test.each([
  ['docs/intro.md', 'readme = "docs/intro.md"'],
  ['README.md', ''],
  ['docs/shared.md', 'readme.workspace = true\n[workspace.package]\nreadme = "docs/shared.md"'],
])('%s selects the crate that includes it by a variable', async (path, settings) => {
  const files = {
    'Cargo.toml': manifest('units', `${settings}\n`),
    'src/lib.rs': `#![doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]\n${TESTS}`,
    [path]: '```\nunits::metres();\n```',
  };
  expect(await select(path, '```\nunits::miles();\n```', files)).toEqual(['harness', ['src/lib.rs']]);
  expect(await select(path, 'Units', { ...files, 'src/lib.rs': TESTS })).toEqual(['inert', []]);
});

test.each([
  ['release', []],
  ['embed', ['src/lib.rs']],
])('a changelog in the metadata of %s selects %j', async (tool, selected) => {
  const files = {
    'Cargo.toml': manifest('units', `[package.metadata.${tool}]\nfile = "docs/CHANGELOG.md"\n`),
    'src/lib.rs': TESTS,
    'docs/CHANGELOG.md': '1.0',
  };
  expect((await select('docs/CHANGELOG.md', '1.1', files))[1]).toEqual(selected);
});

test('a benchmark selects tests only when it is gone and its manifest still declares it', async () => {
  const files = { 'Cargo.toml': manifest('units'), 'src/lib.rs': TESTS, 'benches/speed.rs': 'fn main() {}' };
  const declaring = { ...files, 'Cargo.toml': manifest('units', '[[bench]]\nname = "speed"\n') };
  expect((await select('benches/speed.rs', null, declaring))[1]).toEqual(['src/lib.rs']);
  expect((await select('benches/speed.rs', 'fn main() { }', declaring))[1]).toEqual([]);
  expect((await select('benches/speed.rs', null, files))[1]).toEqual([]);
});

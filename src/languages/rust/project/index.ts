import { folderOf } from '../../../core/paths.ts';
import { readToml } from '../../../formats/manifests.ts';
import type { ProjectSupport } from '../../../model/detection.ts';
import { detectRust } from './detect.ts';
import { mergeHarness } from './harness.ts';
import { rustLearner } from './lessons.ts';
import { MANIFEST, packagesOf } from './packages.ts';

export const project: ProjectSupport = {
  runtime: {
    name: 'rust',
    title: 'Rust',
    defaultImage: 'rust:1',
    images: /\brust\b/,
    slimTag: (version, system) => `${version}-slim${system}`,
  },
  tests: {
    name: 'Rust',
    extensions: ['rs'],
    manifests: ['Cargo.toml', 'Cargo.lock'],
    testPath: /\.rs$/,
    testText: /#\[(\w+::)*(rs)?test\b/,
    tools: /\bcargo\b/,
  },
  manifest: MANIFEST,
  manifestReaders: [[MANIFEST, readToml]],
  async readPackage(tree, path) {
    const packages = await packagesOf(tree);
    const own = packages.find(({ folder }) => folder === folderOf(path));
    const needed = Object.values(own?.needs ?? {}).flat();
    const names = packages.filter(({ folder }) => needed.includes(folder)).map(({ name }) => name);
    return { folder: folderOf(path), name: own?.name, manifest: {}, dependencies: new Set(names) };
  },
  detect: detectRust,
  learner: rustLearner,
  mergeHarness,
};

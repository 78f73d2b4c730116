import { folderOf } from '../../../core/paths.ts';
import { readJson, readToml } from '../../../formats/manifests.ts';
import type { ProjectSupport } from '../../../model/detection.ts';
import { detectPython } from './detect.ts';
import { mergePytestSettings } from './harness.ts';
import { pythonLearner } from './lessons.ts';
import { canonicalName, readProject } from './project.ts';

export const project: ProjectSupport = {
  runtime: {
    name: 'python',
    title: 'Python',
    defaultImage: 'python:3.13',
    images: /python|conda/,
    slimTag: (version, system) => `${version}-slim${system}`,
  },
  tests: {
    name: 'Python',
    extensions: ['py'],
    manifests: ['pyproject.toml', 'setup.py'],
    needsNoManifest: true,
    testPath: /(^|\/)(test[^/]*|[^/]*_tests?)\.py$/,
    testText: /^\s*(async )?def test/m,
    tools: /\b(python3?|pytest|tox|nox)\b/,
  },
  manifest: /^(pyproject\.toml|setup\.py)$/,
  manifestReaders: [
    [/^Pipfile\.lock$/, readJson],
    [/^((pyproject|tox)\.toml|Pipfile|pdm\.lock)$/, readToml],
  ],
  async readPackage(tree, path) {
    const { folder, name } = await readProject(tree, folderOf(path));
    const text = (await tree.readText(path)) ?? '';
    // Reports and their row ids carry the component's name, so it does not follow the normal form of package names.
    const componentName = /\bname\s*=\s*["']([\w.-]+)/.exec(text.toLowerCase().replaceAll('_', '-'))?.[1] ?? folder;
    // Dependencies are declared in many ways, so every word of the manifest counts as one.
    const dependencies = new Set(text.match(/[\w.-]+/g)?.map(canonicalName));
    return { folder, name: name && canonicalName(name), componentName, manifest: {}, dependencies };
  },
  detect: detectPython,
  learner: pythonLearner,
  mergeHarness: mergePytestSettings,
};

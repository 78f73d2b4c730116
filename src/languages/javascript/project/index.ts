import { folderOf } from '../../../core/paths.ts';
import { readJson, readYaml } from '../../../formats/manifests.ts';
import type { ProjectSupport } from '../../../model/detection.ts';
import { CURRENT_NODE } from '../install/installers.ts';
import { detectNode } from './detect.ts';
import { mergePackage } from './harness.ts';
import { nodeLearner } from './lessons.ts';
import { bareCall } from './runner-call.ts';
import { dependenciesOf, readPackage } from './workspace.ts';

export const project: ProjectSupport = {
  runtime: {
    name: 'node',
    title: 'Node',
    defaultImage: `node:${CURRENT_NODE}`,
    images: /node/,
    slimTag: (version, system) => `${version}${system}-slim`,
  },
  tests: {
    name: 'JavaScript',
    extensions: ['js', 'jsx', 'mjs', 'cjs', 'ts', 'tsx', 'mts', 'cts', 'vue', 'svelte'],
    manifests: ['package.json', 'deno.json', 'deno.jsonc'],
    testPath: /([._-](test|spec)|(^|\/)(tests?|__tests__)\/[^/]+)\.[cm]?[jt]sx?$/,
    testText: /\b(test|it|describe)(\.\w+)?\(|\bassert\b/,
    tools: /\b(node|npm|npx|pnpm|yarn|bun|deno|tsx|vitest|jest|mocha|ava|jasmine|tape?|playwright)\b/,
  },
  manifest: /^package\.json$/,
  manifestReaders: [
    [/^package\.json$/, readJson],
    [/^pnpm-workspace\.yaml$/, readYaml],
  ],
  async readPackage(tree, path) {
    const { folder, name, manifest } = await readPackage(tree, folderOf(path));
    return { folder, name, manifest, dependencies: new Set(Object.keys(dependenciesOf(manifest))) };
  },
  detect: detectNode,
  learner: nodeLearner,
  bareCall,
  mergeHarness: mergePackage,
};

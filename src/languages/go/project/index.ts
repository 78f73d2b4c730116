import { folderOf } from '../../../core/paths.ts';
import type { ProjectSupport } from '../../../model/detection.ts';
import { detectGo } from './detect.ts';
import { goLearner } from './lessons.ts';
import { directives } from './modules.ts';

export const project: ProjectSupport = {
  runtime: { name: 'go', title: 'Go', defaultImage: 'golang:1', images: /\bgo(lang)?\b/ },
  tests: {
    name: 'Go',
    extensions: ['go'],
    manifests: ['go.mod'],
    testPath: /_test\.go$/,
    tools: /\b(go test|gotestsum|ginkgo)\b/,
    stopsAtNestedProjects: true,
  },
  manifest: /^go\.mod$/,
  async readPackage(tree, path) {
    const source = (await tree.readText(path)) ?? '';
    const name = directives(source, 'module')[0]?.[0];
    return { folder: folderOf(path), name, manifest: {}, dependencies: new Set(source.split(/[\s"]+/)) };
  },
  detect: detectGo,
  learner: goLearner,
  fitToImage(call, image) {
    if (call.runner !== 'go' || !call.args.includes('-race') || !/alpine|slim/.test(image)) return undefined;
    const note = 'The Go tests run without `-race`, because their image has no C compiler.';
    return { call: { ...call, args: call.args.filter((word) => word !== '-race') }, note };
  },
};

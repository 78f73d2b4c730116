import { inFolder } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import { entriesAt, type InstallPlan } from '../../../model/detection.ts';
import { directives, localModules, workspaceAbove } from '../project/modules.ts';
import { importHints, precompile } from './precompile.ts';

export async function planGo(tree: Tree, folder: string, command: string): Promise<InstallPlan> {
  const workspace = workspaceAbove(tree, folder);
  const members = workspace === undefined ? [] : await localModules(tree, workspace, 'go.work');
  const inWorkspace = workspace !== undefined && (workspace === folder || members.includes(folder));
  const own = inWorkspace ? members : [folder];
  const replacements = await Promise.all(own.map((module) => localModules(tree, module, 'go.mod')));
  const files = entriesAt(tree, [
    ...[...own, ...replacements.flat()].flatMap((module) => ['go.mod', 'go.sum'].map((name) => inFolder(module, name))),
    ...(inWorkspace ? ['go.work', 'go.work.sum'].map((name) => inFolder(workspace, name)) : []),
  ]);
  const sources = await Promise.all(own.map((module) => tree.readText(inFolder(module, 'go.mod'))));
  const required = sources.flatMap((source) => directives(source ?? '', 'require'));
  const downloads = required.length > 0 && !tree.has(inFolder(folder, 'vendor/modules.txt'));
  const downloaded = downloads ? required.flatMap(([path]) => path ?? []) : [];
  return {
    activate: [
      'export GOMODCACHE="$ONUS_STATE/go/modules" GOCACHE="$ONUS_STATE/go/build" GOTOOLCHAIN=auto',
      'export GOFLAGS="${GOFLAGS:+$GOFLAGS }-modcacherw"',
      ...(workspace !== undefined && !inWorkspace ? ['export GOWORK=off'] : []),
    ],
    obtain: [],
    install: ['go version', ...(downloads ? [command] : []), ...precompile(own[0] ?? folder)],
    hints: (steps) => importHints(tree, own, downloaded, steps),
    files,
    unlocked: false,
    build: [],
    trusted: [],
  };
}

import { nameOf } from '../../../core/paths.ts';
import { flagNames } from '../../../formats/arguments.ts';
import { table, text } from '../../../formats/loose.ts';
import { readToml } from '../../../formats/manifests.ts';
import type { InstallSupport } from '../../../model/detection.ts';
import { argumentsOf } from '../project/call.ts';
import { dependenciesIn, MANIFEST, patchesIn } from '../project/packages.ts';
import { planCargo } from './install.ts';

export const install: InstallSupport = {
  /** `cargo test --no-run` counts as an install of the dependencies, since each test run builds the project's own code. */
  recognise(words, folder) {
    const start = words[0] === 'env' ? words.findIndex((word, index) => index > 0 && !/^\w+=/.test(word)) : 0;
    const [program, command, ...args] = words.slice(start);
    const { own } = argumentsOf(args);
    const compiles = command === 'test' && own.isOn(flagNames('noRun'));
    if (program !== 'cargo' || (command !== 'fetch' && !compiles)) return undefined;
    const build = compiles ? { variables: words.slice(0, start).slice(1) } : undefined;
    return { installer: 'cargo', plan: (tree) => planCargo(tree, folder, own, build) };
  },
  patterns: {
    runnerPackage: /(?<![\w-])(rstest|proptest|quickcheck|pretty[_-]assertions|insta|test-case|libtest-mimic)(?![\w-])/,
    progress: /^\s*(Updating|Locking|Adding|Downloading|Downloaded|Compiling) /,
    registrySettings: /(^|\/)\.cargo\/config(\.toml)?$/,
    fetchesTools: /^(rustup (component|target) add|cargo install (?!.*--path))/,
  },
  async packageSources(tree, path) {
    if (!MANIFEST.test(nameOf(path))) return {};
    const manifest = (await readToml(tree, path)) ?? {};
    const named = [
      ...(['normal', 'dev', 'build'] as const).flatMap((kind) => dependenciesIn(manifest, kind)),
      ...Object.entries(table(manifest, 'workspace', 'dependencies')),
      ...patchesIn(manifest),
    ];
    return Object.fromEntries(
      named.flatMap(([name, settings]) => {
        const { path: folder, git, package: other, registry } = table(settings);
        const source = text(folder ?? git ?? other ?? registry);
        return source === undefined ? [] : [[name, source]];
      }),
    );
  },
};

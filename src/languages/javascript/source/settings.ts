import { parse } from 'jsonc-parser';
import { type Table, table } from '../../../formats/loose.ts';
import type { Tree } from '../../../git/tree.ts';
import type { FileNames, SettingsRules } from '../../../model/source.ts';
import { anyOf } from '../../shared/test-names.ts';

export const TSCONFIG = /(^|\/)[jt]sconfig([.-][^/]*)?\.json$/;
const RUNNER_FIELDS = ['jest', 'mocha', 'ava', 'babel', 'config'];
const METADATA_FIELDS =
  'version description keywords author contributors maintainers license homepage bugs repository funding'.split(' ');

export const fileNames = {
  runnerConfig: anyOf(
    /^(vitest|jest)([.-][\w.-]+)?\.(config|workspace|projects|setup)(\.[\w-]+)*\.([cm]?[jt]sx?|json)$/,
    /^(\.mocharc(\.\w+)?|mocha\.opts|setupTests\.[cm]?[jt]sx?)$/,
  ),
  buildConfig: anyOf(
    TSCONFIG,
    /^(package(-lock)?\.json|npm-shrinkwrap\.json|deno\.jsonc?|\.babelrc.*|\.swcrc|\.pnp\..*|\.pnpmfile\.cjs)$/,
    /^(vite|babel|swc|webpack|rollup|rolldown|esbuild|tsup|tsdown|build|postcss|tailwind|next|nuxt|svelte|astro)\.config\./,
  ),
  dependencies: /^package\.json$/,
  lockfile: /(\.lockb|shrinkwrap\.json)$/,
  toolSettings: anyOf(
    /^\.?(eslint|prettier|stylelint|oxlint|oxfmt|lint-?staged|knip)(rc|ignore|\.config)?(\.\w+)?$/,
    /^(\.npmignore|\.?biome\.(jsonc?|json5|ya?ml|toml|ini))$/,
  ),
  installFolder: /^node_modules$/,
} satisfies FileNames;

export const settings: SettingsRules = {
  manifests: fileNames.dependencies,
  runnerPart(text) {
    const manifest = parseSettings(text);
    return JSON.stringify(RUNNER_FIELDS.map((field) => manifest[field]));
  },
  hasMetadata: fileNames.dependencies,
  withoutMetadata: (text) =>
    JSON.stringify(Object.entries(JSON.parse(text)).filter(([field]) => !METADATA_FIELDS.includes(field))),
  passive: /^[jt]sconfig/,
};

export async function readSettings(tree: Tree, path: string): Promise<Table> {
  return parseSettings((await tree.readText(path)) ?? '');
}

/** Reads as much of the JSON as it can. The test run reports a broken file, and editing one widens the selection. */
function parseSettings(text: string): Table {
  return table(parse(text, [], { allowTrailingComma: true }));
}

import { readJsonc } from '../../../formats/manifests.ts';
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
  async runnerPart(tree, path) {
    const manifest = (await readJsonc(tree, path)) ?? {};
    return JSON.stringify(RUNNER_FIELDS.map((field) => manifest[field]));
  },
  hasMetadata: /^package(-lock)?\.json$/,
  withoutMetadata(text, name) {
    const document = JSON.parse(text);
    // npm's lockfile repeats the root's manifest, under the empty name.
    if (name === 'package-lock.json' && document.packages?.[''])
      document.packages[''] = withoutDescription(document.packages['']);
    return JSON.stringify(withoutDescription(document));
  },
  passive: /^[jt]sconfig/,
};

function withoutDescription(manifest: object): unknown[] {
  return Object.entries(manifest).filter(([field]) => !METADATA_FIELDS.includes(field));
}

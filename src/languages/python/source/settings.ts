import { nameOf } from '../../../core/paths.ts';
import type { SettingsRules, SourceSupport } from '../../../model/source.ts';
import { settingsText } from '../../shared/source/settings-text.ts';

const DOCTEST_OPTION = /--(x?doctest|markdown-docs|codeblocks)|\b(doctest_plus|[Ss]ybil)\b/;
const EXAMPLE = />>>|```py|code-block:: py/;

export const settings: SettingsRules = {
  manifests: /^(pyproject\.toml|setup\.cfg|tox\.ini)$/,
  runnerPart: async (tree, path) =>
    (await settingsText(tree, path))
      .split(/^\[/m)
      .filter((section) => /^[^\]\n]*(pytest|entry.points)/.test(section))
      .join('\n'),
};

export const doctests: SourceSupport['doctests'] = {
  async areCollected(tree, commands) {
    const isManifest = (path: string): boolean => settings.manifests.test(nameOf(path));
    const configs = tree.paths().filter((path) => isManifest(path) || /(pytest\.\w+|conftest\.py)$/.test(path));
    const texts = configs.map((path) =>
      isManifest(path) ? settings.runnerPart(tree, path) : settingsText(tree, path),
    );
    return [commands, ...(await Promise.all(texts))].some((text) => DOCTEST_OPTION.test(text));
  },
  mayBeIn: async (tree, path) => /\.(md|rst|txt)$/.test(path) && EXAMPLE.test((await tree.readText(path)) ?? ''),
};

import { nameOf } from '../../../core/paths.ts';
import type { SettingsRules, SourceSupport } from '../../../model/source.ts';
import { withoutHashComments } from '../../shared/source/code-digest.ts';

const DOCTEST_OPTION = /--(x?doctest|markdown-docs|codeblocks)|\b(doctest_plus|[Ss]ybil)\b/;
const EXAMPLE = />>>|```py|code-block:: py/;

export const settings: SettingsRules = {
  manifests: /^(pyproject\.toml|setup\.cfg|tox\.ini)$/,
  runnerPart: (text) =>
    text
      .split(/^\[/m)
      .filter((section) => /^[^\]\n]*(pytest|entry.points)/.test(section))
      .join('\n'),
};

export const doctests: SourceSupport['doctests'] = {
  async areCollected(tree, commands) {
    const isManifest = (path: string): boolean => settings.manifests.test(nameOf(path));
    const configs = tree.paths().filter((path) => isManifest(path) || /(pytest\.\w+|conftest\.py)$/.test(path));
    const texts = configs.map(async (path) => {
      const text = withoutHashComments((await tree.readText(path)) ?? '');
      return isManifest(path) ? settings.runnerPart(text) : text;
    });
    return [commands, ...(await Promise.all(texts))].some((text) => DOCTEST_OPTION.test(text));
  },
  mayBeIn: async (tree, path) => /\.(md|rst|txt)$/.test(path) && EXAMPLE.test((await tree.readText(path)) ?? ''),
};

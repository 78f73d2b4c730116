import { javascriptWatcher } from '../../src/languages/javascript/watch/index.ts';
import { changedCodeOf } from '../../src/strength/changed-code.ts';
import { Source } from '../../src/strength/source.ts';
import { treeOf } from '../support/repo.ts';

export function codeOf(base, head) {
  const paths = Object.keys({ ...base, ...head });
  return changedCodeOf({ base: treeOf(base), head: treeOf(head), paths, watchers: [javascriptWatcher] });
}

export const sourceOf = (text) => Source.parse(javascriptWatcher, 'shop.test.js', text);

/** A function whose statements start on line 2. */
export const fn = (name, ...lines) => `function ${name}(n) {\n${lines.join('\n')}\n}\n`;

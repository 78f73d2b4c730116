import { expect } from 'vitest';
import { watchers } from '../../src/jobs/steps/strength.ts';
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

/** The lines that are named as not verified, and those that get a probe. `template` has `§` where the two sides differ. */
export async function changeOf(path, template, before, after) {
  const [base, head] = [before, after].map((part) => treeOf({ [path]: template.replace('§', part) }));
  const { event } = await changedCodeOf({ base, head, paths: [path], watchers: await watchers() });
  expect(event.unwatched).toEqual([]);
  const linesOf = (key) => event.files.flatMap((file) => file[key] ?? []).map(({ line }) => line);
  return { named: linesOf('unwatched'), probed: linesOf('sites') };
}

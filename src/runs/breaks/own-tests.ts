import type { Tree } from '../../git/tree.ts';
import { runnerFor } from '../../languages/runners.ts';
import type { Suite } from '../../model/project.ts';
import type { Source } from '../../strength/source.ts';

/**
 * Probes and breaks are put into the head's sources. Where `tree` has other tests inside such a source, as it does
 * when the old tests are tried, the text that is written over it has to keep those.
 */
export async function withOwnTests(
  { tree, suite }: { tree: Tree; suite: Suite },
  sources: Iterable<Source>,
  written: ReadonlyMap<string, string>,
): Promise<Map<string, string>> {
  const texts = new Map(written);
  const runners = suite.invocations.map(({ runner }) => runnerFor(runner));
  for (const { path, text: ofHead } of sources) {
    const [own, text] = [await tree.readText(path), written.get(path)];
    if (own === undefined || text === undefined || own === ofHead) continue;
    const runner = runners.find(
      ({ withTestsOf, conventions }) => withTestsOf && conventions?.files.test(path) !== false,
    );
    texts.set(path, (await runner?.withTestsOf?.(path, text, own)) ?? text);
  }
  return texts;
}

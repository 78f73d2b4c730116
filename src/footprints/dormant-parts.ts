import { inlineEntry } from '../git/tree.ts';
import { sourceOf } from '../languages/sources.ts';
import { FactsCache } from '../map/graph/facts-cache.ts';
import type { SourceFunctions } from './functions.ts';

/**
 * Whether all that sets `after` apart from `before`, once that has the bodies in `withNewBodies`, is dormant parts with
 * names that the other version never uses. Only the edited bodies can then tell the two apart.
 */
export async function differsOnlyInDormantParts(
  before: SourceFunctions,
  withNewBodies: string,
  after: SourceFunctions,
): Promise<boolean> {
  const { recorder, source } = after;
  const { path, watcher } = source;
  const support = sourceOf(path);
  if (!recorder.dormantIn || !support) return false;
  const digestOf = async (text: string, other: string): Promise<string | undefined> => {
    const tokens = await watcher.tokensOf?.(path, other);
    if (!tokens) return undefined;
    const used = new Set(tokens.map((token) => token.text));
    const unused = (await recorder.dormantIn?.(text))?.filter(({ name }) => !used.has(name)) ?? [];
    const rest = unused.reduceRight((kept, { start, end }) => kept.slice(0, start) + kept.slice(end), text);
    const { codeDigest, units } = await new FactsCache(undefined).fingerprinted(path, inlineEntry(rest), support);
    // Only the fingerprints see blank lines inside strings.
    return codeDigest && JSON.stringify([codeDigest, units.map(({ fingerprint }) => fingerprint)]);
  };
  const digest = await digestOf(withNewBodies, source.text);
  return digest !== undefined && digest === (await digestOf(source.text, before.source.text));
}

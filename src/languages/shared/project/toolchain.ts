import intersects from 'semver/ranges/intersects.js';
import validRange from 'semver/ranges/valid.js';
import { inFolder, selfAndParents } from '../../../core/paths.ts';
import { list, table, text } from '../../../formats/loose.ts';
import { readToml } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';

const VERSION = /^(?:v|lts\/(?=[a-z]+$))?(\d+(?:\.\d+){0,2}|(?<=lts\/)[a-z]+)(?:\.x)*$/;

/** The version of a tool that the nearest version manager's file names. `files` hold that tool's version alone. */
export async function pinnedVersion(
  tree: Tree,
  start: string,
  tool: string,
  { files = [], asdfName = tool }: { files?: string[]; asdfName?: string } = {},
): Promise<string | undefined> {
  for (const folder of selfAndParents(start)) {
    const candidates: unknown[] = [];
    for (const name of files) {
      candidates.push(/^\s*([^\s#]+)/m.exec((await tree.readText(inFolder(folder, name))) ?? '')?.[1]);
    }
    const asdf = (await tree.readText(inFolder(folder, '.tool-versions'))) ?? '';
    candidates.push(new RegExp(`^(?:${tool}|${asdfName})[ \\t]+(\\S+)`, 'm').exec(asdf)?.[1]);
    for (const name of ['mise.toml', '.mise.toml']) {
      const mise = table(await readToml(tree, inFolder(folder, name)), 'tools')[tool];
      candidates.push(mise, list(mise)[0], table(mise).version);
    }
    const version = candidates.map((value) => VERSION.exec(text(value)?.toLowerCase() ?? '')?.[1]).find(Boolean);
    if (version) return version;
  }
  return undefined;
}

/** The first of `releases` that a range allows. A range is a minimum, so they are listed current release first. */
export function releaseFor(range: string | undefined, releases: readonly [string, ...string[]]): string {
  if (!range || !validRange(range)) return releases[0];
  return releases.find((release) => intersects(`${release}.x`, range)) ?? releases[0];
}

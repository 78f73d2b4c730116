import { UserError } from '../../../core/errors.ts';
import { folderOf, inFolder, resolvePath } from '../../../core/paths.ts';
import type { XmlElement } from '../../../formats/xml.ts';
import type { Tree, TreeEntry } from '../../../git/tree.ts';

const parsed = new WeakMap<TreeEntry, Promise<XmlElement | undefined>>();

/** A POM that is absent or does not parse reads as nothing. Maven itself then says what is wrong with it. */
export async function readPom(tree: Tree, path: string): Promise<XmlElement | undefined> {
  const entry = tree.entries.get(path);
  if (!entry) return undefined;
  if (!parsed.has(entry)) parsed.set(entry, parse(tree, path));
  return parsed.get(entry);
}

async function parse(tree: Tree, path: string): Promise<XmlElement | undefined> {
  const { readXml } = await import('../../../formats/xml.ts');
  try {
    return readXml((await tree.readText(path)) ?? '', path);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** The elements with this name, at any depth. */
export function elementsIn(element: XmlElement | undefined, name: string): XmlElement[] {
  return (element?.children ?? []).flatMap((child) => (child.name === name ? [child] : elementsIn(child, name)));
}

export function textsIn(element: XmlElement | undefined, name: string): string[] {
  return elementsIn(element, name).map(({ text }) => text.trim());
}

export function childOf(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((child) => child.name === name);
}

/** The POM that a module or a relative path names, which may be a folder or a file. */
function pomAt(tree: Tree, from: string, named: string): string[] {
  const path = resolvePath(folderOf(from), named);
  return path === undefined ? [] : [inFolder(path, 'pom.xml'), path].filter((one) => tree.has(one)).slice(0, 1);
}

async function parentOf(tree: Tree, path: string): Promise<string[]> {
  const parent = childOf(await readPom(tree, path), 'parent');
  const named = parent ? (childOf(parent, 'relativePath')?.text.trim() ?? '..') : '';
  return named ? pomAt(tree, path, named) : [];
}

/** The POMs that `root` lists as modules in any profile, with itself first. */
export async function reactorOf(tree: Tree, root: string): Promise<string[]> {
  const poms = new Set([root]);
  for (const path of poms) {
    const pom = await readPom(tree, path);
    const lists = [...elementsIn(pom, 'modules'), ...elementsIn(pom, 'subprojects')];
    for (const { text } of lists.flatMap(({ children }) => children))
      for (const module of text.trim() ? pomAt(tree, path, text.trim()) : []) poms.add(module);
  }
  return [...poms];
}

/** The POMs, and those of the repository that they inherit from. */
export async function withParents(tree: Tree, poms: string[]): Promise<string[]> {
  const all = new Set(poms);
  for (const path of all) for (const parent of await parentOf(tree, path)) all.add(parent);
  return [...all];
}

import { unique } from '../core/lists.ts';
import type { CodeUnit } from './source.ts';

const ASSIGNED = /(?<![.\w$])[\w$]+(?= *:?=[^=>])/g;
const NAME = /(?<![.\w$])[\w$]+/g;
/** The keyword before a variable's name in its declaration. */
const DECLARES = /^\w+ (?=#\d+ *=)/;

/** Tells whether a statement of `unit` is one of `earlier` with other names for the function's variables. */
export function renamesOnly(unit: CodeUnit, earlier: CodeUnit | undefined): (index: number) => boolean {
  if (!earlier) return () => false;
  const old = new Set(earlier.members.map(withNumberedVariables(earlier)));
  const now = withNumberedVariables(unit);
  return (index) => old.has(now(index));
}

/** Spells a statement with each variable as its place among those that the function assigns. */
function withNumberedVariables({ source, root }: CodeUnit): (index: number) => string {
  const names = unique(source.textOf(source.site(root)).match(ASSIGNED) ?? []);
  const numbers = new Map(names.map((name, place) => [name, `#${place}`]));
  return (index) =>
    source
      .textOf(source.site(index))
      .replace(NAME, (name) => numbers.get(name) ?? name)
      .replace(DECLARES, '');
}

import type { DormantPart } from '../../../model/footprint.ts';
import { descendants, fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { spanOf } from '../../shared/watch/syntax.ts';

/** Packages whose loading registers nothing and changes no other's behavior. */
const QUIET_IMPORT =
  /^"(bufio|bytes|cmp|context|errors|fmt|io|io\/fs|iter|maps|math|math\/bits|os|path|path\/filepath|reflect|regexp|slices|sort|strconv|strings|sync|sync\/atomic|time|unicode|unicode\/utf8)"$/;
/** Go calls these by itself, or has a name of its own that such a function would hide in the package's other files. */
const KNOWN_TO_GO =
  /^(_|init|main|any|bool|byte|comparable|error|rune|string|u?int\d*|uintptr|(float|complex)\d*|true|false|iota|nil|append|cap|clear|close|copy|delete|imag|len|make|max|min|new|panic|print(ln)?|real|recover)$/;

/** Methods are left out, since a new one can make its type satisfy an interface. */
export function dormantIn(root: Syntax, text: string): DormantPart[] {
  return root.children.flatMap((node): DormantPart | DormantPart[] => {
    if (node.type === 'function_declaration') {
      const name = textOf(fieldOf(node, 'name'), text);
      return fieldOf(node, 'body') && !KNOWN_TO_GO.test(name) ? { name, ...spanOf(node) } : [];
    }
    const imports = node.type === 'import_declaration' ? descendants(node, 'import_spec') : [];
    return imports
      .filter((spec) => QUIET_IMPORT.test(textOf(spec, text)))
      .map((spec) => ({
        name: textOf(spec, text).replace(/.*\/|"/g, ''),
        ...spanOf(node.children.includes(spec) ? node : spec),
      }));
  });
}

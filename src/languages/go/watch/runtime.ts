import { sha256 } from '../../../core/hash.ts';
import type { Syntax } from '../../shared/source/tree-sitter.ts';
import { insertion, type Wrapping, wrapped } from '../../shared/watch/wrappings.ts';
import runtime from './runtime.go.txt?raw';

const PACKAGES = ['io/ioutil', 'os', 'runtime', 'strconv', 'strings'];

/** Each file carries its own copy of the runtime, so build constraints and package names need no care. */
export class GoRuntime {
  readonly #prefix: string;
  readonly #ids: number[] = [];

  constructor(path: string) {
    this.#prefix = `onus${sha256(path).slice(0, 8)}`;
  }

  /** An expression that fires the probe, and is true. */
  hit(id: number): string {
    return `${this.#prefix}Hit(${this.#ids.push(id) - 1})`;
  }

  /** An expression that is true, and fires the probe, if that break is switched on. */
  isOn(id: number): string {
    return `${this.#prefix}Break == "${id}" && ${this.hit(id)}`;
  }

  /** The file with its wrappings, and the runtime that they call. */
  around(root: Syntax, text: string, wrappings: Wrapping[]): string {
    const clause = root.children.find(({ type }) => type === 'package_clause');
    if (!clause || this.#ids.length === 0) return text;
    const imports = PACKAGES.map((name) => `; import ${this.#prefix}_${name.replace(/.*\//, '')} "${name}"`).join('');
    const own = runtime.replaceAll('ONUSIDS', this.#ids.join(', ')).replace(/\bonus(?=[A-Z_])/g, this.#prefix);
    return `${wrapped(text, [insertion(clause.stop, imports), ...wrappings])}\n${own}`;
  }
}

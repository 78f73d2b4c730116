import { sha256 } from '../../../core/hash.ts';
import { compilationTrace } from './compiled.ts';
import template from './runtime.rs.txt?raw';

/** The module that records a file's probes. Each file carries its own, so Onus need not know which crates hold the file. */
export class RustRuntime {
  readonly #module: string;
  readonly #ids: number[] = [];

  constructor(path: string) {
    this.#module = `_onus_${sha256(path).slice(0, 8)}`;
  }

  /** A statement that fires a probe, for code that lies `depth` inline modules deep. */
  hit(id: number, depth: number): string {
    return `${this.#pathFrom(depth)}::_hit(${this.#ids.push(id) - 1}, ${compilationTrace(id)});`;
  }

  /** A condition that holds, and fires the probe `id`, when that break is switched on. */
  isOn(id: number, depth: number): string {
    return `${this.#pathFrom(depth)}::_is_on(${this.#ids.push(id) - 1})`;
  }

  /** Goes at the end of the file. */
  text(): string {
    const parts: Record<string, string> = {
      ONUSMODULE: this.#module,
      ONUSCOUNT: String(this.#ids.length),
      ONUSIDS: this.#ids.join(', '),
      ONUSCELLS: this.#ids.map(() => 'Cell::new(false)').join(', '),
    };
    return `\n${template.replace(/\bONUS[A-Z]+\b/g, (name) => parts[name] ?? name)}`;
  }

  #pathFrom(depth: number): string {
    return 'super::'.repeat(depth) + this.#module;
  }
}

import { sha256 } from '../../../core/hash.ts';
import template from './runtime.java.txt?raw';

/** Java code that fires one probe. */
export interface ProbeCalls {
  /** A call that gives `true`. */
  hit: string;
  /** The start of a call that gives back the value after it. */
  passing: string;
  /** A call that fires the probe, and gives `true`, only if it is the break that is switched on. */
  chosen: string;
}

/** Each file ends with a class of its own that records its probes, so modules and source sets need no care. */
export class ProbeRuntime {
  readonly #name: string;
  readonly #ids: number[] = [];

  constructor(path: string) {
    this.#name = `OnusProbes${sha256(path).slice(0, 8)}`;
  }

  add(id: number): ProbeCalls {
    const index = this.#ids.push(id) - 1;
    const name = this.#name;
    return { hit: `${name}.hit(${index})`, passing: `${name}.pass(${index}, `, chosen: `${name}.chosen(${index})` };
  }

  /** `loaded` fires with the first of the other probes. */
  declaration({ loaded, inherited = [] }: { loaded?: number; inherited?: readonly string[] }): string {
    const values: Record<string, string> = {
      OnusProbes: this.#name,
      ONUS_IDS: this.#ids.join(', '),
      ONUS_LOADED: String(loaded ?? ''),
      ONUS_INHERITED: inherited.join(' '),
    };
    const own = template
      // The project may have classes of these names.
      .replace(/\b(?:String|System|Throwable|StackTraceElement|SuppressWarnings)\b/g, 'java.lang.$&')
      .replace(/\bOnusProbes\b|\bONUS_(?:IDS|LOADED|INHERITED)\b/g, (word) => values[word] ?? word);
    return `\n${own}`;
  }
}

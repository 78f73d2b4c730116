import type { Readable } from 'node:stream';
import picomatch from 'picomatch';
import { extract } from 'tar-stream';
import { LIMITS } from '../../core/limits.ts';
import { shellQuote } from '../../core/shell.ts';
import { globMatcher } from '../../formats/globs.ts';
import { LANGUAGES } from '../../languages/index.ts';

const TOTAL_BYTES = 4 * LIMITS.reportFileBytes;
const MB = 1024 * 1024;

export interface ResultFiles {
  /** `$ONUS_OUT`'s, by their name there. */
  out: Map<string, Buffer>;
  /** Those written into the tree, by repository path. */
  repo: Map<string, Buffer>;
  /** Why files were left out. */
  refusals: string[];
  /** The stream arrived to its end. */
  complete: boolean;
}

export function matcherOf(globs: readonly string[]): (path: string) => boolean {
  const ignore = globs.filter(isNegated).map((glob) => glob.slice(1));
  return globMatcher(
    globs.filter((glob) => glob !== '' && !isNegated(glob)),
    { dot: true, ignore },
  );
}

/**
 * Carries one command's files out of a workspace as a tar, which is only ever parsed in memory. The scripts run in the
 * workspace's root.
 */
export class ResultCollector {
  readonly #out: string;
  readonly #globs: readonly string[];

  /** `out` is the path of `$ONUS_OUT` from the root. */
  constructor(out: string, globs: readonly string[]) {
    this.#out = out;
    this.#globs = globs;
  }

  /**
   * Leaves a mark that every file already there is no newer than, and every file written later is. That means waiting
   * for the clock to tick, which in BusyBox takes up to a second, so it is done only where such files exist.
   */
  prepareScript(): string {
    const out = this.#out;
    if (this.#globs.length === 0) return `mkdir ${out}`;
    return `mkdir ${out}
if [ -z "$(${this.#find('-print')})" ]; then
  touch -t 198001020000 ${out}.start
else
  touch ${out}.start
  ${this.#find(`-newer ${out}.start -exec touch -r ${out}.start {} +`)}
  while touch ${out}.now && [ -z "$(find ${out}.now -newer ${out}.start)" ]; do sleep 0.01; done
fi`;
  }

  collectScript(): string {
    const out = this.#out;
    return `${this.#find(`-newer ${out}.start -exec tar -cf - {} +`)}
true >${out}.end
tar -cf - ${out} ${out}.end 2>/dev/null`;
  }

  async read(stream: Readable): Promise<ResultFiles> {
    const files: ResultFiles = { out: new Map(), repo: new Map(), refusals: [], complete: false };
    const wanted = matcherOf(this.#globs);
    const archive = extract();
    stream.pipe(archive);
    stream.on('close', () => stream.readableEnded || archive.destroy(new Error('The stream was cut.')));
    let total = 0;
    try {
      for await (const entry of archive) {
        const { name, type, size = 0 } = entry.header;
        if (name === `${this.#out}.end`) files.complete = true;
        const [into, folder] = name.startsWith('repo/') ? [files.repo, 'repo/'] : [files.out, `${this.#out}/`];
        const path = name.slice(folder.length);
        const isResult =
          type === 'file' && name.startsWith(folder) && isPlain(path) && (into === files.out || wanted(path));
        const refusal = isResult ? sizeRefusal(path, size, total) : undefined;
        if (refusal) files.refusals.push(refusal);
        if (!isResult || refusal) {
          entry.resume();
          continue;
        }
        total += size;
        const chunks: Buffer[] = [];
        for await (const chunk of entry) chunks.push(chunk as Buffer);
        into.set(path, Buffer.concat(chunks));
      }
    } catch {
      files.complete = false;
      stream.unpipe(archive).resume();
    }
    return files;
  }

  /** `find` narrows by each glob's folder and ending; the glob itself is applied in `read`. */
  #find(action: string): string {
    return this.#globs
      .filter((glob) => !isNegated(glob))
      .map((glob) => {
        const start = shellQuote(`repo/${picomatch.scan(glob, { unescape: true }).base}`.replace(/\/+$/, ''));
        const ending = /[\w.-]*$/.exec(glob)?.[0] ?? '';
        const prune = LANGUAGES.flatMap(({ install }) => install.dependencyFolder ?? [])
          .filter((name) => !glob.includes(name))
          .map((name) => `-name ${name} -prune -o`)
          .join(' ');
        return `find ${start} ${prune} -type f -name '*${ending}' ${action} 2>/dev/null`;
      })
      .join('\n');
  }
}

function isNegated(glob: string): boolean {
  return picomatch.scan(glob).negated;
}

function isPlain(path: string): boolean {
  return path.split('/').every((part) => part !== '' && part !== '.' && part !== '..');
}

function sizeRefusal(path: string, size: number, total: number): string | undefined {
  if (size > LIMITS.reportFileBytes)
    return `${path} is over the limit of ${LIMITS.reportFileBytes / MB} MB for one file`;
  if (total + size > TOTAL_BYTES) return `${path} is over the limit of ${TOTAL_BYTES / MB} MB for one run's files`;
  return undefined;
}

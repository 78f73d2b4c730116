import { readFileSync } from 'node:fs';
import { version } from '../../package.json';

export const VERSION: string = version;

/** Names this build's code, for caches that only the code which wrote them can read rightly. Builds share a version. */
export function buildId(): string {
  return import.meta.url.endsWith('.ts') ? VERSION : readFileSync(new URL('build-id', import.meta.url), 'utf8').trim();
}

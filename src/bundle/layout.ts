export const MANIFEST = 'manifest.json';
export const REPORT = 'report.json';
export const EVENTS = 'verdicts.ndjson';
export const README = 'README.md';

export const COVERAGE = {
  before: 'coverage/before.json',
  after: 'coverage/after.json',
  delta: 'coverage/delta.json',
} as const;

export const KEPT_TESTS = 'kept-tests/';
export const SOURCES = 'coverage/sources/';
export const CHANGED_SOURCES = 'sources/';
export const ARTIFACTS = 'artifacts/';

/** The path that a run's manifest gives the command's own output. */
export const OUTPUT = '-';

export function keptTestPath(side: 'base' | 'head', file: string): string {
  return `${KEPT_TESTS}${side}/${memberName(file)}`;
}

export function changedSourcePath(side: 'base' | 'head', file: string): string {
  return `${CHANGED_SOURCES}${side}/${memberName(file)}`;
}

export function sourcePath(file: string): string {
  return `${SOURCES}${memberName(file)}`;
}

export function runManifestPath(id: string): string {
  return `${ARTIFACTS}${memberName(id)}/manifest.json`;
}

export function artifactPath(id: string, { kind, path }: { kind: string; path: string }): string {
  return `${ARTIFACTS}${memberName(id)}/${kind}/${path === OUTPUT ? 'output.log' : memberName(path)}`;
}

/** For a member below a run's folder: the artifact's kind, or `manifest.json`. */
export function artifactKindOf(member: string): string | undefined {
  return member.startsWith(ARTIFACTS) ? member.split('/')[2] : undefined;
}

/** A path that stays below the archive's root on every system, and means one file there. */
export function isSafePath(path: string): boolean {
  return !/[\\\p{Cc}]|^[a-z]:/iu.test(path) && path.split('/').every((part) => !['', '.', '..'].includes(part));
}

/** Percent-encodes what JSON, `tar` or `sha256sum` would escape, so that the index reads the same to all of them. */
function memberName(path: string): string {
  return path
    .toWellFormed()
    .replace(/[%"\\\p{Cc}\u2028\u2029]/gu, encodeURIComponent)
    .split('/')
    .map((part) => (/^\.{0,2}$/.test(part) ? `%2F${part}` : part))
    .join('/');
}

import { lstatSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { UserError } from '../core/errors.ts';
import { folderOf } from '../core/paths.ts';
import type { EvidenceStore } from '../evidence/store.ts';
import { readCoverage } from '../formats/coverage/read.ts';
import { readReportFile } from '../formats/report-file.ts';
import { diffText } from '../git/diff.ts';
import type { Tree } from '../git/tree.ts';
import { totalsOf } from '../map/links/coverage-links.ts';
import type { CoverageBlock, FileCoverage } from '../model/report.ts';
import { lineDelta, toRanges } from './delta.ts';
import { type MatchedCoverage, matchCoverage, type PlacedReport } from './match.ts';
import { withHeadsCoverage } from './merged.ts';

type CoverageSource = NonNullable<CoverageBlock['sources']>[number];

export interface LoadedCoverage extends MatchedCoverage {
  sources: CoverageSource[];
  /** Ids of the runs that the recorded sources came from. */
  manifests: string[];
}

export interface CoverageRequest {
  tree: Tree;
  /** Where `tree` is a merge: the head that was merged, which is what `files` and `evidence` measured. */
  ownHead?: Tree;
  /** Needed for `evidence` and `manifests`. */
  store?: EvidenceStore;
  /** Coverage files on disk. */
  files?: string[];
  /** `run.json` files on disk. */
  evidence?: string[];
  manifests?: string[];
  /** The folder on disk that the tree's paths start from, which tells the package that a file's paths belong to. */
  root?: string;
  /** Without this function, tests are known by their names. */
  isTest?(path: string): boolean;
  /** Coverage files that a work tree at `root` keeps. They may be absent, or older than its sources. */
  worktreeFiles?: string[];
}

type Found = PlacedReport & { source: CoverageSource; measured: Tree };

/** A supplied file that cannot be read is an error. A recorded one is skipped with a note: a glob may have caught it. */
export async function loadCoverage(request: CoverageRequest): Promise<LoadedCoverage> {
  const { tree, ownHead = tree, files = [], worktreeFiles = [], evidence = [], root = process.cwd() } = request;
  const found: Found[] = [];
  const notes: string[] = [];
  const manifests: string[] = [];
  for (const name of files) found.push(await supplied(name, root, ownHead));
  for (const name of worktreeFiles) {
    const kept = await supplied(name, root, tree).catch(skipInto(notes, 'tests.coverage'));
    if (!kept) continue;
    const written = statSync(name).mtimeMs;
    found.push({ ...kept, isStale: (path) => lstatSync(join(root, path)).mtimeMs > written });
  }
  const ids = new Set(request.manifests);
  for (const file of evidence) {
    const { readRunFile } = await import('../evidence/run-file.ts');
    ids.add(readRunFile(await readReportFile(file), file).manifest);
  }
  for (const id of ids) {
    const recorded = await recordedBy(id, request, notes);
    found.push(...recorded);
    if (recorded.length > 0) manifests.push(id);
  }
  const matchedAt = async (at: Tree): Promise<{ tree: Tree; coverage: MatchedCoverage }> => {
    const reports = found.filter(({ measured }) => measured === at);
    return { tree: at, coverage: await matchCoverage(reports, at, request.isTest) };
  };
  const own = await matchedAt(tree);
  const matched = ownHead === tree ? own.coverage : await withHeadsCoverage(own, await matchedAt(ownHead));
  return { ...matched, notes: [...notes, ...matched.notes], sources: found.map(({ source }) => source), manifests };
}

async function supplied(name: string, root: string, measured: Tree): Promise<Found> {
  const report = await readCoverage(await readReportFile(name), name);
  const path = relative(root, name).replaceAll(sep, '/');
  const place = path.startsWith('../') ? undefined : folderOf(path);
  return { name, report, place, measured, source: { name, format: report.format, origin: 'supplied' } };
}

function skipInto(notes: string[], what: string): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof UserError)) throw error;
    notes.push(`Skipped ${what}: ${error.message}`);
  };
}

async function recordedBy(id: string, { store, tree, ownHead }: CoverageRequest, notes: string[]): Promise<Found[]> {
  if (!store) throw new Error('Recorded coverage needs a store.');
  const skip = skipInto(notes, `the coverage of run ${id.slice(0, 12)}`);
  const manifest = (await store.readRun(id).catch(skip))?.manifest;
  if (!manifest) return [];
  const measured = [tree, ownHead].find((candidate) => candidate?.origin?.commit === manifest.commit);
  if (!measured || manifest.overlay) {
    const where = manifest.overlay
      ? 'had files of another commit laid over it'
      : `was at ${manifest.commit.slice(0, 12)}, another commit`;
    return skip(new UserError(`it ${where}.`)) ?? [];
  }
  const found: Found[] = [];
  for (const { kind, path: name, sha256 } of manifest.artifacts) {
    if (kind !== 'coverage') continue;
    const report = await store
      .readObject(sha256)
      .then((bytes) => readCoverage(bytes, name))
      .catch(skip);
    if (!report) continue;
    const source: CoverageSource = { name, format: report.format, origin: 'recorded', command: manifest.command };
    found.push({ name, report, place: folderOf(name), measured, source });
  }
  return found;
}

export interface CoverageComparison {
  base: Tree;
  head: Tree;
  before?: LoadedCoverage;
  after?: LoadedCoverage;
  /** Both sides ran the same tests. Only then are totals compared, and unchanged lines said to gain or lose. */
  sameTests: boolean;
}

export async function coverageBlock(comparison: CoverageComparison): Promise<CoverageBlock> {
  const { base, head, before, after, sameTests } = comparison;
  const unavailable = (reason: string): CoverageBlock => ({ available: false, reason: after?.notes[0] ?? reason });
  if (!after?.sources.length) return unavailable('No coverage was recorded or supplied.');
  const { sources } = after;
  const headPercent = percentOf(after);
  if (headPercent === undefined)
    return { ...unavailable('No file in the coverage matched a source file of the repository.'), sources };
  const comparable = sameTests ? before : undefined;
  const files: FileCoverage[] = [];
  const changed = { lines: 0, ran: 0 };
  for (const [file, lines] of Object.entries(after.lines)) {
    const edited = base.entries.get(file)?.oid !== head.entries.get(file)?.oid;
    const hunks = edited ? diffText((await base.readText(file)) ?? '', (await head.readText(file)) ?? '') : [];
    const { changedRan, changedNotRan, gained, lost } = lineDelta(hunks, lines, comparable?.lines[file]);
    changed.ran += changedRan.length;
    changed.lines += changedRan.length + changedNotRan.length;
    if ([changedRan, changedNotRan, gained, lost].every((each) => each.length === 0)) continue;
    files.push({
      file,
      changedRan: toRanges(changedRan),
      changedNotRan: toRanges(changedNotRan),
      gained: toRanges(gained),
      lost: toRanges(lost),
    });
  }
  const basePercent = comparable && percentOf(comparable);
  const totals =
    basePercent === undefined
      ? {}
      : { base_percent: round(basePercent), delta_percent: round(headPercent - basePercent) };
  return { available: true, head_percent: round(headPercent), ...totals, changed, files, sources };
}

function percentOf({ statements, lines }: LoadedCoverage): number | undefined {
  const { total, ran } = statements ?? totalsOf(lines);
  return total > 0 ? (100 * ran) / total : undefined;
}

function round(percent: number): number {
  return Math.round(percent * 100) / 100 + 0;
}

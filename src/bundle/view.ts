import { decodeText } from '../core/text.ts';
import type { Manifest } from '../model/manifest.ts';
import { parseManifest } from '../model/manifest.ts';
import { count } from '../report/document.ts';
import { caseResultsOf } from './case-results.ts';
import { changedSourceFiles, otherBrokenFiles } from './changed-sources.ts';
import { keptTestFiles } from './create.ts';
import {
  artifactKindOf,
  artifactPath,
  CHANGED_SOURCES,
  changedSourcePath,
  KEPT_TESTS,
  keptTestPath,
  runManifestPath,
  SOURCES,
  sourcePath,
} from './layout.ts';
import { coverageOf, type OpenBundle, openBundle, readMembers } from './open.ts';
import type { ShownAttachment } from './page/attachments.ts';
import type { FileSides } from './page/diff.ts';
import { renderPage } from './page/page.ts';
import type { RunLogs } from './page/timeline.ts';
import { recordingOf } from './recording.ts';
import type { VerifyOptions } from './verify.ts';
import { watchingOf } from './watching.ts';

const MB = 1024 * 1024;
/** The page shows this much; the bundle keeps the rest. */
const BUDGET = { oneSource: MB, allSources: 12 * MB, oneLog: MB / 4, allLogs: 8 * MB, allAttachments: 24 * MB };

interface Shown {
  texts: Map<string, string>;
  manifests: Map<string, Manifest | undefined>;
}

/** The HTML page for a bundle, made from its verified contents alone. */
export async function viewBundle(file: string, options: VerifyOptions = {}): Promise<string> {
  const bundle = await openBundle(file, options);
  const { report, manifest } = bundle;
  const recording = recordingOf(bundle);
  const watching = watchingOf(bundle, recording);
  const runIds = [
    ...report.behavior.runs.map((run) => run.manifest),
    ...watching.breaks.flatMap((each) => each.manifests),
  ];
  const { texts, manifests } = await readShown(bundle, runIds);
  const { after } = await coverageOf(bundle);
  const has = (path: string): boolean => Object.hasOwn(manifest.files, path);
  const sidesOf = (file: string, pathOf: typeof keptTestPath): FileSides => {
    const paths = [pathOf('base', file), pathOf('head', file)];
    const [base, head] = paths.some(has) ? paths.map((path) => (has(path) ? texts.get(path) : '')) : [];
    return { file, base, head };
  };
  const logsOf = (id: string): RunLogs => {
    const run = manifests.get(runManifestPath(id));
    const logs = (run?.artifacts ?? [])
      .filter(({ kind }) => kind === 'log')
      .map((log) => ({ path: log.path, text: texts.get(artifactPath(id, log)) ?? '(not in the bundle)' }));
    return { manifest: run, logs };
  };
  const withUnnoticed = new Set(watching.breaks.filter(({ noticedBy }) => !noticedBy).map(({ file }) => file));
  const sources = [
    ...changedSourceFiles(report).map((file) => sidesOf(file, changedSourcePath)),
    // Code with tests inside is kept as a test file.
    ...report.files
      .filter(({ path, role }) => role === 'test' && watching.statements.has(path))
      .map(({ path }) => sidesOf(path, keptTestPath)),
    ...otherBrokenFiles(report)
      .filter((file) => withUnnoticed.has(file) && !watching.statements.has(file))
      .map((file) => sidesOf(file, changedSourcePath)),
  ];
  return renderPage({
    bundle,
    origin: options.publicKey !== undefined ? 'signature' : options.digest !== undefined ? 'digest' : 'unchecked',
    cases: caseResultsOf(recording.runs),
    recorded: recording.runs,
    watching,
    sources,
    tests: keptTestFiles(report)
      .filter((file) => has(keptTestPath('base', file)) || has(keptTestPath('head', file)))
      .map((file) => sidesOf(file, keptTestPath)),
    covered: (report.coverage.files ?? []).map((coverage) => ({
      coverage,
      source: texts.get(sourcePath(coverage.file)),
      lines: after?.[coverage.file],
    })),
    attachments: await attachmentsOf(bundle, manifests),
    logsOf,
  });
}

/** A retry repeats what its first run showed, and a new test is meant to fail on the old code. The head's come first. */
async function attachmentsOf(bundle: OpenBundle, manifests: Shown['manifests']): Promise<ShownAttachment[]> {
  const runs = ['head', 'cross', 'base'].flatMap((side) =>
    bundle.report.behavior.runs.filter((run) => run.side === side),
  );
  const listed = runs.flatMap((run) =>
    (manifests.get(runManifestPath(run.manifest))?.artifacts ?? [])
      .filter(({ kind }) => kind === 'attachment')
      .map((artifact) => ({ run, path: artifact.path, member: artifactPath(run.manifest, artifact) }))
      .filter(({ member }) => Object.hasOwn(bundle.manifest.files, member)),
  );
  if (listed.length === 0) return [];
  const contents = new Map<string, Buffer>();
  let room = BUDGET.allAttachments;
  for await (const { path, bytes } of readMembers(
    bundle,
    listed.map(({ member }) => member),
  )) {
    // Half of what is left at most, so that one long trace leaves room for the screenshots.
    if (bytes.length > room / 2) continue;
    room -= bytes.length;
    contents.set(path, bytes);
  }
  return listed.map((attachment) => ({ ...attachment, bytes: contents.get(attachment.member) }));
}

async function readShown(bundle: OpenBundle, runIds: string[]): Promise<Shown> {
  const shown: Shown = { texts: new Map(), manifests: new Map() };
  const paths = Object.keys(bundle.manifest.files);
  const logs = new Set(paths.filter((path) => artifactKindOf(path) === 'log'));
  const sources = new Set(
    paths.filter((path) => [KEPT_TESTS, CHANGED_SOURCES, SOURCES].some((folder) => path.startsWith(folder))),
  );
  const manifests = runIds.map(runManifestPath);
  const logBytes = Math.floor(Math.min(BUDGET.oneLog, BUDGET.allLogs / logs.size));
  let sourceRoom = BUDGET.allSources;
  for await (const { path, bytes } of readMembers(bundle, [...logs, ...sources, ...manifests])) {
    if (logs.has(path)) {
      shown.texts.set(path, startAndEnd(bytes, logBytes));
    } else if (!sources.has(path)) {
      shown.manifests.set(path, parseManifest(bytes));
    } else if (bytes.length <= Math.min(BUDGET.oneSource, sourceRoom)) {
      const text = decodeText(bytes);
      if (text.includes('\0')) continue;
      sourceRoom -= bytes.length;
      shown.texts.set(path, text);
    }
  }
  return shown;
}

/** Runners print their failures last, so most of the room goes to the end. */
function startAndEnd(log: Buffer, most: number): string {
  if (log.length <= most) return log.toString();
  const start = Math.floor(most / 4);
  const cut = `\n\n[${count(log.length - most)} bytes are left out here, and are in the bundle]\n\n`;
  return log.toString('utf8', 0, start) + cut + log.toString('utf8', log.length - (most - start));
}

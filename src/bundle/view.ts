import { decodeText } from '../core/text.ts';
import type { Manifest } from '../model/manifest.ts';
import { parseManifest } from '../model/manifest.ts';
import { count } from '../report/document.ts';
import { caseResultsOf } from './case-results.ts';
import { keptTestFiles } from './create.ts';
import {
  artifactKindOf,
  artifactPath,
  KEPT_TESTS,
  keptTestPath,
  runManifestPath,
  SOURCES,
  sourcePath,
} from './layout.ts';
import { coverageOf, type OpenBundle, openBundle, readMembers } from './open.ts';
import { renderPage } from './page/page.ts';
import { recordingOf } from './recording.ts';
import type { VerifyOptions } from './verify.ts';

const MB = 1024 * 1024;
/** The page shows this much; the bundle keeps the rest. */
const BUDGET = { oneSource: MB, allSources: 12 * MB, oneLog: MB / 4, allLogs: 8 * MB };

interface Shown {
  texts: Map<string, string>;
  manifests: Map<string, Manifest | undefined>;
}

/** The HTML page for a bundle, made from its verified contents alone. */
export async function viewBundle(file: string, options: VerifyOptions = {}): Promise<string> {
  const bundle = await openBundle(file, options);
  const { report, manifest } = bundle;
  const cases = caseResultsOf(recordingOf(bundle).runs);
  const { texts, manifests } = await readShown(bundle);
  const { after } = await coverageOf(bundle);
  const keptText = (path: string): string | undefined => (Object.hasOwn(manifest.files, path) ? texts.get(path) : '');
  return renderPage({
    bundle,
    origin: options.publicKey !== undefined ? 'signature' : options.digest !== undefined ? 'digest' : 'unchecked',
    cases,
    tests: keptTestFiles(report)
      .map((file) => ({ file, base: keptText(keptTestPath('base', file)), head: keptText(keptTestPath('head', file)) }))
      .filter(({ base, head }) => base !== '' || head !== ''),
    covered: (report.coverage.files ?? []).map((coverage) => ({
      coverage,
      source: texts.get(sourcePath(coverage.file)),
      lines: after?.[coverage.file],
    })),
    runs: report.behavior.runs.map((summary) => {
      const run = manifests.get(runManifestPath(summary.manifest));
      const logs = (run?.artifacts ?? [])
        .filter(({ kind }) => kind === 'log')
        .map((log) => ({
          path: log.path,
          text: texts.get(artifactPath(summary.manifest, log)) ?? '(not in the bundle)',
        }));
      return { summary, manifest: run, logs };
    }),
  });
}

async function readShown(bundle: OpenBundle): Promise<Shown> {
  const shown: Shown = { texts: new Map(), manifests: new Map() };
  const paths = Object.keys(bundle.manifest.files);
  const logs = new Set(paths.filter((path) => artifactKindOf(path) === 'log'));
  const sources = new Set(paths.filter((path) => path.startsWith(KEPT_TESTS) || path.startsWith(SOURCES)));
  const manifests = bundle.report.behavior.runs.map((run) => runManifestPath(run.manifest));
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

import type { FileChange } from '../../git/diff.ts';
import type { FileIndex } from '../../git/file-index.ts';
import { isInFixtureFolder } from '../../languages/shared/test-names.ts';
import { languageOf } from '../../languages/sources.ts';
import type { ChangedFile } from '../../model/selection.ts';
import {
  isBuildConfig,
  isDocumentation,
  isForeignSource,
  isLockfile,
  isProse,
  isRunnerConfig,
  isSnapshot,
} from '../graph/file-kinds.ts';
import { isManifest } from '../graph/packages.ts';
import { LOAD, WHOLE } from '../graph/symbol-graph.ts';
import type { Exposure } from './exposure.ts';
import { isFollowedByName, type Observed } from './observed.ts';
import { snapshotOwners } from './runner-layout.ts';
import type { SourceEdit } from './source-edit.ts';

/** What is known about a changed file once the tests' modules are loaded. */
export interface SurveyedChange extends FileChange {
  kindOfFile: 'test' | 'harness' | 'product';
  /** The runner collects the file, whatever its kind. */
  isTest: boolean;
  edit?: SourceEdit;
  /** Some test's imports lead to the file. */
  imported: boolean;
  /** The file lies in or below a folder of code that tests load, where frameworks look for templates and assets. */
  amongCode: boolean;
  /** The file loads differently, though none of its symbols may have changed. */
  loadChanged: boolean;
  /** The folders whose tests load it without importing it. */
  preloadedIn: string[];
  exposure?: Exposure;
  /** A manifest in which only descriptive fields changed. */
  onlyMetadata: boolean;
}

/** Where a change enters the map. */
export interface MapEntry {
  /** The file's nodes in the symbol graph. */
  names: string[];
  /** The tests that a snapshot belongs to. */
  owners?: string[];
  /** Why the map cannot place the change. With no `folders`, selection widens to the file's component and that component's dependants. */
  widening?: { reason: string; folders?: string[] };
  /** The change can matter to code that the map cannot see. */
  acts: boolean;
  /** Any code that opens files may read this one. */
  mayBeOpened?: boolean;
  mayBeTool?: ChangedFile['mayBeTool'];
}

const EVERYTHING = [LOAD, WHOLE];

export function place(
  subject: SurveyedChange,
  tests: ReadonlySet<string>,
  files: FileIndex,
  observed?: Pick<Observed, 'read' | 'seesReadersOf'>,
): MapEntry {
  const { path, edit, kindOfFile, imported, exposure } = subject;
  const names = edit && !edit.problem ? [...edit.names, ...(subject.loadChanged ? [LOAD] : [])] : EVERYTHING;
  const widen = (reason: string, folders?: string[]): MapEntry => ({
    names: EVERYTHING,
    widening: { reason, folders },
    acts: true,
  });
  if (kindOfFile === 'test') return { names, acts: false };
  const owners = isSnapshot(path) ? snapshotOwners(path, tests, files) : [];
  if (owners.length > 0) return { names, owners, acts: false };
  const testdata = /(^|\/)testdata\//.exec(path);
  if (testdata && !imported) return widen('is test data', [path.slice(0, testdata.index)]);
  if (kindOfFile === 'harness' && isInFixtureFolder(path) && !imported)
    return widen('is a fixture or mock that no test imports');
  if (subject.onlyMetadata) return { names, acts: exposure?.read ?? false };
  if (isProse(path) && !languageOf(path)) {
    if (exposure?.neededBy) return widen(`may be used by ${exposure.neededBy}`);
    if (isDocumentation(path) && kindOfFile === 'product') return { names, acts: exposure?.read ?? false };
    if (kindOfFile === 'product' && !subject.amongCode) return { names, acts: true, mayBeOpened: true };
  } else if (isProse(path) && kindOfFile === 'product' && !imported && !exposure?.neededBy) {
    return { names, acts: false };
  }
  if (edit?.problem) return widen(`could not be parsed (${edit.problem})`);
  const onlyComments = names.length === 0 && !edit?.codeChanged;
  if (onlyComments && subject.kind === 'modified') return { names, acts: false };
  if (isManifest(path)) return widen('is a manifest');
  if (isBuildConfig(path)) return widen('configures the build');
  if (subject.preloadedIn.length > 0) return widen('is loaded before the tests', subject.preloadedIn);
  if (isRunnerConfig(path)) return widen('configures the test runner');
  if (imported) return { names, acts: true };
  if (exposure?.neededBy) {
    const isNewCode = kindOfFile === 'product' && subject.kind !== 'deleted' && edit?.needsTest;
    return { ...widen(`may be used by ${exposure.neededBy}`), ...(isNewCode && { mayBeTool: true }) };
  }
  if (kindOfFile === 'harness' && isFollowedByName(path) && observed?.seesReadersOf(path))
    return { names, acts: false };
  if (kindOfFile === 'harness') return widen('serves tests that do not import it');
  if (languageOf(path)) return { names, acts: true };
  if (isLockfile(path)) return widen('is a lockfile');
  if (isForeignSource(path)) return widen('is in a language that the map does not read');
  if (observed?.read.has(path)) return { names, acts: true };
  return widen('is not source code, and anything may read it');
}

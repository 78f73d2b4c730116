import { resolvePath } from '../formats/manifests.ts';
import { parseSteps, type Step } from '../formats/shell-steps.ts';
import type { Tree } from '../git/tree.ts';
import { recogniseGoInstall } from '../languages/go/install/install.ts';
import { detectGo } from '../languages/go/project/detect.ts';
import { goLearner } from '../languages/go/project/lessons.ts';
import { recogniseNodeInstall } from '../languages/javascript/install/install.ts';
import { detectNode } from '../languages/javascript/project/detect.ts';
import { nodeLearner } from '../languages/javascript/project/lessons.ts';
import { recognisePythonInstall } from '../languages/python/install/install.ts';
import { detectPython } from '../languages/python/project/detect.ts';
import { pythonLearner } from '../languages/python/project/lessons.ts';
import type { DetectedSuite, Ecosystem, Install, RunnerCall } from '../model/detection.ts';
import { withLessons } from './ci/lessons.ts';

const ECOSYSTEMS: Ecosystem[] = [
  { detect: detectNode, recognise: recogniseNodeInstall, learner: nodeLearner },
  { detect: detectPython, recognise: recognisePythonInstall, learner: pythonLearner },
  { detect: detectGo, recognise: recogniseGoInstall, learner: goLearner },
];
/** Commands that fetch tools by name, and so read nothing of the repository. */
const FETCHES_TOOLS =
  /^((sudo )?(apt-get|apt|apk)|npm (i|install) (-g|--global)|go install(?=.*@))( [\w@-][\w@.:=+/^-]*)+$/;
/** Corepack's shims reach for the network at test time. The pinned installer is provided without them. */
const PREPARES_COREPACK = /^corepack (enable|prepare|install)\b/;

export interface SetupStep extends Step {
  folder: string;
  install?: Install;
}

export interface Setup {
  steps: SetupStep[];
  installs: Install[];
  /** No step needs the repository's sources. */
  onlyInstalls: boolean;
}

export async function detectSuites(tree: Tree, scope: string, declaredVariables: string[]): Promise<DetectedSuite[]> {
  const suites: DetectedSuite[] = [];
  for (const { detect, learner } of ECOSYSTEMS)
    for (const suite of await detect(tree, scope))
      suites.push(await withLessons(tree, suite, learner, declaredVariables));
  // A Makefile that two languages share gives its further steps to the first.
  const taken = new Set<string>();
  const isNew = ({ cwd, step }: RunnerCall): boolean => !step || taken.size < taken.add(`${cwd}\0${step.command}`).size;
  return suites.map((suite) => ({ ...suite, invocations: suite.invocations.filter(isNew) }));
}

export function readSetup(command: string, workdir: string): Setup {
  const steps: SetupStep[] = [];
  let folder = workdir;
  let onlyInstalls = true;
  for (const step of parseSteps(command)) {
    const [program, target] = step.words;
    const line = step.words.join(' ');
    const entered = program === 'cd' && target ? resolvePath(folder, target) : undefined;
    if (entered !== undefined) folder = entered;
    else if (!PREPARES_COREPACK.test(line)) {
      const install = ECOSYSTEMS.map((ecosystem) => ecosystem.recognise(step.words, folder)).find(Boolean);
      steps.push({ ...step, folder, install });
      if (!install && !FETCHES_TOOLS.test(line)) onlyInstalls = false;
    }
    if (!step.plain) onlyInstalls = false;
  }
  return { steps, installs: steps.flatMap((step) => step.install ?? []), onlyInstalls };
}

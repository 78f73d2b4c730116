import type { Tree } from '../git/tree.ts';
import type { DetectedSuite, Ecosystem, Install } from './ecosystem.ts';
import { detectGo } from './go/detect.ts';
import { recogniseGoInstall } from './go/install.ts';
import { resolvePath } from './manifests.ts';
import { detectNode } from './node/detect.ts';
import { recogniseNodeInstall } from './node/install.ts';
import { detectPython } from './python/detect.ts';
import { recognisePythonInstall } from './python/install.ts';
import { parseSteps, type Step } from './shell-steps.ts';

const ECOSYSTEMS: Ecosystem[] = [
  { detect: detectNode, recognise: recogniseNodeInstall },
  { detect: detectPython, recognise: recognisePythonInstall },
  { detect: detectGo, recognise: recogniseGoInstall },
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

export async function detectSuites(tree: Tree, scope: string): Promise<DetectedSuite[]> {
  return (await Promise.all(ECOSYSTEMS.map((ecosystem) => ecosystem.detect(tree, scope)))).flat();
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

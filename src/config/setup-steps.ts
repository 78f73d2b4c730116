import { resolvePath } from '../core/paths.ts';
import { shellJoin } from '../core/shell.ts';
import { parseSteps, type Step } from '../formats/shell-steps.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { InstallPatterns, RecognisedInstall } from '../model/detection.ts';
import type { Language } from '../model/language.ts';

const SYSTEM_INSTALLER = /^(sudo )?(apt-get|apt|apk) /;
/** Words that name packages and flags, and no path of the repository. */
const ONLY_NAMES = /^\S+( [\w@-][\w@.:=+/^-]*)+$/;

type InstallOfLanguage = RecognisedInstall & { language: Language };

export interface SetupStep extends Step {
  folder: string;
  install?: InstallOfLanguage;
}

export interface Setup {
  steps: SetupStep[];
  installs: InstallOfLanguage[];
  /** No step needs the repository's sources. */
  onlyInstalls: boolean;
}

export function matchesInstallPattern(kind: keyof InstallPatterns, text: string): boolean {
  return LANGUAGES.some(({ install }) => install.patterns[kind]?.test(text));
}

export function isLockfile(path: string): boolean {
  return /[.-]lock$/.test(path) || matchesInstallPattern('lockfile', path);
}

/** Detected installs as the `setup` that onus.yaml would declare for them. */
export function setupOf(installs: string[][]): string {
  return installs.map(shellJoin).join(' && ');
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
    else if (!matchesInstallPattern('superseded', line)) {
      const [install] = LANGUAGES.flatMap((language) => {
        const found = language.install.recognise(step.words, folder);
        return found ? { ...found, language } : [];
      });
      const fetchesTools =
        ONLY_NAMES.test(line) && (SYSTEM_INSTALLER.test(line) || matchesInstallPattern('fetchesTools', line));
      steps.push({ ...step, folder, install });
      if (!install && !fetchesTools) onlyInstalls = false;
    }
    if (!step.plain) onlyInstalls = false;
  }
  return { steps, installs: steps.flatMap((step) => step.install ?? []), onlyInstalls };
}

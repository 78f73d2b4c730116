import type { InstallSupport } from '../../../model/detection.ts';
import { buildCommandOf, FETCH_GOAL } from '../project/commands.ts';
import { planGradle } from './gradle.ts';
import { planMaven } from './maven.ts';

export const install: InstallSupport = {
  recognise(words, folder) {
    const command = buildCommandOf(words);
    if (!command || command.tasks.join() !== FETCH_GOAL[command.tool]) return undefined;
    const { tool, flags, parsed } = command;
    const isPlain = ([name]: [string, string]): boolean =>
      /^(-[PD].*|-[BqVU]|-ntp|--(batch-mode|quiet|no-\S+))$/.test(name);
    if (!parsed.options.every(isPlain)) return undefined;
    return { installer: tool, plan: (tree) => (tool === 'maven' ? planMaven : planGradle)(tree, folder, flags) };
  },
  patterns: {
    runnerPackage: /(?<![a-z])(junit|testng|surefire|assertj|hamcrest)(?![a-z])/,
    progress:
      /^\[(INFO|WARNING)\]|^\[ERROR\] *($|-> \[Help|To see the full|Re-run Maven|For more information|\[Help|After correcting)|^> (Task|Run with|Get more help)/,
    lockfile: /(^|\/)gradle\.lockfile$/,
    registrySettings: /(^|\/)(\.mvn\/|mvnw$|gradlew$|gradle\/wrapper\/)/,
    systemCache: /(^|\/)hsperfdata_[^/]*(\/|$)/,
  },
  packageSources: async () => ({}),
};

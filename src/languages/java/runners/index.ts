import { inFolder, isInside } from '../../../core/paths.ts';
import { shellJoin, shellQuote } from '../../../core/shell.ts';
import { repoPath } from '../../../formats/shell-steps.ts';
import type { Runner, RunnerCommand, RunRequest, TestConventions } from '../../../model/runner.ts';
import { LOAD_RESIDENT, RESIDENT_TOOLS, residentPrefix } from '../../shared/runners/resident.ts';
import { requestFile } from '../../shared/runners/results.ts';
import { WRAPPER_GAVE_WAY } from '../install/skeleton.ts';
import type { BuildTool } from '../project/modules.ts';
import { JVM_SOURCE } from '../project/test-sources.ts';
import { FIRE_COMPILED_PROBES } from '../watch/compiled.ts';
import { type BuildLayout, buildLayout, buildPlan } from './build-layout.ts';
import gradleScript from './gradle/gradle.sh?raw';
import initScript from './gradle/onus.gradle?raw';
import { EXTENSION_SOURCES } from './maven/extension.ts';
import mavenScript from './maven/maven.sh?raw';
import { STEPS_LEFT_OUT } from './maven/plugins.ts';
import { requestLines } from './request.ts';
import roundsScript from './rounds.sh?raw';

const conventions: TestConventions = {
  files: JVM_SOURCE,
  command: /\b(mvn|gradle)w?\b/,
  skipPatterns: [
    ['skip', /@(\w+\.)*(Disabled\w*|Enabled(If|On|For|In)\w*|Ignore(If)?|PendingFeature)\b/],
    [
      'skip',
      /\benabled\s*=\s*false\b|\b(assume(True|False|That|NotNull)|assumingThat|Assumptions\.abort|new SkipException)\(/,
    ],
    ['only', /@IgnoreRest\b/],
  ],
};

/** What one build tool adds to a run. */
interface ToolCall {
  lines: string[];
  steps: string[];
  tools: RunnerCommand['tools'];
}

function mavenCall({ invocation, recording, isForBreak }: RunRequest): ToolCall {
  const { args } = invocation;
  const phase = args.some((word) => /^(test|package|integration-test|verify)$/.test(word)) ? [] : ['test'];
  const resident = residentPrefix({
    identity: invocation,
    results: 'events.ndjson',
    renewed: ['ONUS_JVM_OUT', 'ONUS_JVM_REQUEST'],
  });
  const stays = isForBreak ? [LOAD_RESIDENT, `onus_start() { ${resident} "$@"; }`] : [];
  const words = ['onus_maven_test', ...args, ...(recording ? ['-DreuseForks=false'] : []), ...phase];
  return {
    lines: STEPS_LEFT_OUT,
    steps: ['ONUS_MAVEN_SOURCES=$ONUS_TOOLS', '. "$ONUS_TOOLS/maven.sh"', ...stays, shellJoin(words)],
    tools: { 'maven.sh': mavenScript, ...EXTENSION_SOURCES, ...RESIDENT_TOOLS },
  };
}

function gradleCall({ invocation: { args }, isForBreak }: RunRequest): ToolCall {
  const tasks = args.filter((word) => !word.startsWith('-'));
  const words = ['onus_gradle_test', ...args.filter((word) => word.startsWith('-'))];
  return {
    lines: (tasks.length > 0 ? tasks : ['test']).map((task) => `task\t${task}`),
    steps: [
      'ONUS_GRADLE_SOURCE=$ONUS_TOOLS/onus.gradle',
      '. "$ONUS_TOOLS/gradle.sh"',
      ...(isForBreak ? ['onus_keep_daemon'] : []),
      shellJoin(words),
    ],
    tools: { 'gradle.sh': gradleScript, 'onus.gradle': initScript },
  };
}

/** Classes that were committed would look as new as their sources, and so might not be compiled again. */
function withoutCommittedClasses({ tree }: RunRequest, { modules }: BuildLayout): string[] {
  const outputs = [...new Set(modules.values())].flatMap((module) =>
    ['target/classes', 'target/test-classes', 'build/classes'].map((name) => inFolder(module, name)),
  );
  const classes = tree.paths().filter((path) => path.endsWith('.class'));
  return outputs
    .filter((folder) => classes.some((path) => isInside(path, folder)))
    .map((folder) => `rm -rf ${repoPath(folder)}`);
}

function runnerOf(tool: BuildTool, callOf: (request: RunRequest) => ToolCall): Runner {
  return {
    name: tool,
    conventions,
    coverageNeeds: "JaCoCo's plugin",
    async layout(invocation, tree) {
      const { tests, modules } = await buildLayout(tool, invocation.cwd, tree);
      return { isTest: (path) => tests.has(path), compiles: (path) => modules.has(path), preloaded: [] };
    },
    async command(request) {
      const plan = await buildPlan(tool, request);
      const call = callOf(request);
      const file = requestFile([...requestLines(request, plan), ...call.lines].join('\n'), 'tsv');
      const steps = [
        `ONUS_REQUEST=${file.name}`,
        '. "$ONUS_TOOLS/rounds.sh"',
        `cp "$ONUS_STATE/${WRAPPER_GAVE_WAY}" "$ONUS_OUT" 2>/dev/null`,
        ...withoutCommittedClasses(request, plan),
        ...(request.watched && !request.recording ? [`trap ${shellQuote(FIRE_COMPILED_PROBES)} EXIT`] : []),
        ...call.steps,
      ];
      return { command: steps.join('; '), tools: { 'rounds.sh': roundsScript, ...call.tools, ...file.tools } };
    },
    read: async (request, output) =>
      (await import('./results.ts')).readResults(request, output, await buildPlan(tool, request)),
  };
}

export const runners: Runner[] = [runnerOf('maven', mavenCall), runnerOf('gradle', gradleCall)];

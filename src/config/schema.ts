import * as z from 'zod';
import { resolvePath } from '../core/paths.ts';
import { LANGUAGES } from '../languages/index.ts';

const RUNNERS = LANGUAGES.flatMap(({ runners }) => runners).flatMap(({ name, aliases = [] }) => [name, ...aliases]);

const variableName = z.string().regex(/^[A-Za-z_]\w*$/, 'must be the name of an environment variable');
const variables = z.record(variableName, z.union([z.string(), z.number(), z.boolean()], 'must be text'));
const command = z.string();
const image = z.string().regex(/^\w[\w.:/@-]*$/, 'must be an image name, such as node:24');
const globs = z.array(z.string().min(1));
const folder = z.string().refine((path) => resolvePath('', path) !== undefined, 'must be inside the repository');
const ignored = z.unknown().optional().describe('Belongs to other tools; ignored.');

const behavior = z
  .strictObject({
    runner: z.enum(RUNNERS).describe('The built-in runner to use, in place of the detected one.'),
    command: command.describe('Runs the test files given as {files} and writes JUnit XML.'),
    junit: globs.describe('The JUnit files that `command` writes. Default: reports/onus-behavior*.xml'),
    budget: z.number().positive().describe('Seconds for everything, setup included. Default: 600'),
    retries: z.int().min(0).describe('Further runs of a case that fails or differs. Default: 2'),
    breaks: z.int().min(0).describe('The most breaks to try, to see whether tests notice them. Default: 10'),
    ignore: globs.describe('Changes to these files select no tests.'),
    knownFailing: globs.describe('Tests that may fail on both sides: a file glob, or `file > case name`.'),
    maxFiles: z.int().positive().describe('The most test files to run. Default: no limit'),
    depth: z.int().min(0).describe('The most imports between changed code and a test. Default: no limit'),
  })
  .partial();

const service = z.strictObject({
  image,
  env: variables.optional(),
  ready: command.optional().describe('Runs in the service until it succeeds.'),
});

const environment = z
  .strictObject({
    image: image.describe('Default: the devcontainer, else a detected image.'),
    setup: command.describe('Installs dependencies, with network. Default: detected. "" for none.'),
    build: command.describe('Runs for each commit, offline. Default: detected. "" for none.'),
    seed: command.describe('Runs in each new environment, offline.'),
    lockfiles: globs.describe('The files that setup is given, and that key its result.'),
    setupNetwork: z
      .string()
      .regex(/^\w[\w.:-]*$/, 'must be the name of a network')
      .describe("The network that setup joins. Default: the engine's own"),
    setupEnv: z.array(variableName).describe('Variables passed to setup only.'),
    env: variables.describe('Variables for every command.'),
    services: z
      .record(z.string().regex(/^[A-Za-z0-9][\w.-]*$/, 'must be letters, digits, dots and dashes'), service)
      .describe('Containers that tests reach on localhost.'),
    egressImage: image.describe('The proxy for hosts that a token names. Default: ubuntu/squid:6.6-24.04_beta'),
    evidence: globs.describe('JUnit files to keep from each run.'),
    traces: globs.describe('OTLP JSON files to keep from each run.'),
    coverage: globs.describe('Coverage files to keep from each run.'),
    behavior,
  })
  .partial();

const suite = environment.extend({
  root: folder.describe('The folder that holds the suite. Its commands run there.'),
  name: z.string().min(1).optional(),
});

const coveragePolicy = z
  .strictObject({
    minChanged: z.number().min(0).max(1).describe('The share of changed lines that must run, from 0 to 1.'),
    required: z.boolean().describe('Escalate a change that has no recorded coverage.'),
    commands: z.array(command).describe('The commands whose recorded coverage counts.'),
  })
  .partial();

export const declarationSchema = z
  .strictObject({
    environment: environment.describe('Where tests run. With `suites`, the defaults for each of them.'),
    suites: z.array(suite).describe('Several environments, each with a root.'),
    components: z.record(z.string(), z.strictObject({ path: folder })).describe('Names for parts of the repository.'),
    tests: z
      .strictObject({
        globs: globs.describe('Which files are tests. Default: what the runner collects.'),
        coverage: globs.describe("Coverage files of the working tree, for agents' queries."),
      })
      .partial(),
    lanes: z.looseObject({ inputs: z.looseObject({ coverage: coveragePolicy.optional() }).optional() }),
    version: ignored,
    rules: ignored,
    contracts: ignored,
    labels: ignored,
    extractors: ignored,
    testData: ignored,
  })
  .partial()
  .meta({ title: 'onus.yaml' });

export type Declaration = z.infer<typeof declarationSchema>;
export type DeclaredEnvironment = z.infer<typeof environment>;

export function jsonSchema(): object {
  return z.toJSONSchema(declarationSchema, { target: 'draft-7', io: 'input' });
}

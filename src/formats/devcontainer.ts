import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { UserError } from '../core/errors.ts';
import { shellJoin } from '../core/shell.ts';
import { decodeText } from '../core/text.ts';
import { isTable, strings, stringTable, table, text } from './loose.ts';

const LIFECYCLE = [
  'initializeCommand',
  'onCreateCommand',
  'updateContentCommand',
  'postCreateCommand',
  'postStartCommand',
  'postAttachCommand',
] as const;

export type LifecycleName = (typeof LIFECYCLE)[number];

export interface Devcontainer {
  image: string | null;
  dockerfile: string | null;
  compose: boolean;
  /** The lifecycle commands that are present, in the order they run. */
  commands: LifecycleName[];
  /** Each lifecycle command as `sh`; several where the file gives named commands. */
  scripts: Partial<Record<LifecycleName, string[]>>;
  build: { context: string; args: Record<string, string>; target?: string };
  features: string[];
  containerEnv: Record<string, string>;
  remoteEnv: Record<string, string>;
}

export function readDevcontainer(bytes: Uint8Array, name: string): Devcontainer {
  const json = parseObject(decodeText(bytes), name);
  const build = table(json.build);
  const commands = LIFECYCLE.filter((key) => json[key] !== undefined && json[key] !== null);
  return {
    image: text(json.image) ?? null,
    dockerfile: text(build.dockerfile) ?? text(json.dockerFile) ?? null,
    compose: json.dockerComposeFile !== undefined,
    commands,
    scripts: Object.fromEntries(commands.map((key) => [key, scriptsOf(json[key])])),
    build: {
      context: text(build.context) ?? text(json.context) ?? '.',
      args: stringTable(build.args),
      target: text(build.target),
    },
    features: Object.keys(table(json.features)),
    containerEnv: stringTable(json.containerEnv),
    remoteEnv: stringTable(json.remoteEnv),
  };
}

function parseObject(source: string, name: string): Record<string, unknown> {
  const errors: ParseError[] = [];
  let json: unknown;
  try {
    json = parse(source, errors, { allowTrailingComma: true });
  } catch (cause) {
    throw new UserError(`${name} is nested too deeply to be a devcontainer file.`, { cause });
  }
  const [error] = errors;
  if (error) {
    const line = source.slice(0, error.offset).split('\n').length;
    const problem = printParseErrorCode(error.error).replace(/(?<=.)[A-Z]/g, ' $&');
    throw new UserError(`${name}:${line}: not valid JSON (${problem.toLowerCase()}).`);
  }
  if (!isTable(json)) throw new UserError(`${name} is not a devcontainer file: it must hold one JSON object.`);
  return json;
}

function scriptsOf(command: unknown): string[] {
  return (isTable(command) ? Object.values(command) : [command])
    .map((one) => text(one) ?? shellJoin(strings(one)))
    .filter((script) => script.trim() !== '');
}

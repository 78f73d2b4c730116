import { shellQuote } from '../../core/shell.ts';
import { base64Fragments, type Secrets } from '../../evidence/redaction.ts';
import { runScript, type SandboxWorkspace } from '../command/workspace.ts';

/** Shorter values, such as `true`, are in every install by chance. */
const SHORTEST_SECRET = 8;
const SHORTEST_URL_TOKEN = 20;

/** The first of `secrets` whose value is in a file below `folder`. */
export async function findLeak(
  workspace: Pick<SandboxWorkspace, 'shell'>,
  folder: string,
  secrets: Secrets,
  signal: AbortSignal,
): Promise<{ name: string; file: string } | undefined> {
  for (const [name, value] of Object.entries(secrets)) {
    const parts = secretParts(value).filter((part) => part.length >= SHORTEST_SECRET);
    if (parts.length === 0) continue;
    const forms = new Set(parts.flatMap((part) => [part, encodeURIComponent(part), ...base64Fragments(part)]));
    const search = (script: string): Promise<string> =>
      runScript(workspace, `search for ${name}`, `export LC_ALL=C; ${script}; [ $? -le 1 ]`, {
        input: `${[...forms].join('\n')}\n`,
        signal,
      });
    // As one stream of lines, since BusyBox's grep does not look past a NUL.
    const stream = `tar -cf - -C ${shellQuote(folder)} . 2>/dev/null | tr '\\0' '\\n'`;
    if (Number(await search(`cat | { ${stream} | grep -acFf /dev/fd/3; } 3<&0`)) === 0) continue;
    const [file] = (await search(`grep -rlFf - ${shellQuote(folder)}`)).split('\n');
    return { name, file: file || folder };
  }
  return undefined;
}

/** What to search for: a URL's credentials, since installers record the address itself, or else the longest line. */
function secretParts(value: string): string[] {
  if (/^https?:\/\/\S+$/.test(value) && URL.canParse(value)) {
    const { username, password, pathname, search } = new URL(value);
    const tokens = `${pathname}${search}`.split(/[/?&=]/).filter((part) => part.length >= SHORTEST_URL_TOKEN);
    return [password || username, ...tokens];
  }
  const lines = value.split('\n').map((line) => line.trim());
  return lines.sort((a, b) => b.length - a.length).slice(0, 1);
}

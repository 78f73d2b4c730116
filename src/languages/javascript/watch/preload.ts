export const RUNTIME_PATH = '.onus-watch.cjs';

/** Any test command may start Node. Only a tree whose sources have probes has the file that records them. */
export function withProbesRecorded(command: string): string {
  const runtime = `$ONUS_REPO/${RUNTIME_PATH}`;
  return `[ ! -f "${runtime}" ] || export NODE_OPTIONS="--require \\"${runtime}\\" $NODE_OPTIONS"\n${command}`;
}

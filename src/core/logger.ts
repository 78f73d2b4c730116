/** Progress, never results. Messages may hold users' text: each implementation keeps it inert. */
export interface Logger {
  info(message: string): void;
  warn(message: string): void;
  /** A decision and its reason. Printed only with `--verbose`, or in the runner's debug mode. */
  debug(message: string): void;
}

const HEARTBEAT_SECONDS = 15;

/** Announces a step, and shows that it is alive for as long as it lasts. */
export async function withProgress<T>(log: Logger, step: string, work: () => Promise<T>): Promise<T> {
  const started = Date.now();
  log.info(step);
  const heartbeat = setInterval(
    () => log.info(`${step} (${Math.round((Date.now() - started) / 1000)} s so far)`),
    HEARTBEAT_SECONDS * 1000,
  );
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
  }
}

import * as z from 'zod';

const module = z.string();

/** A line of `events.ndjson`, which Maven's extension and Gradle's init script append to as the build goes on. */
const BuildEvent = z.discriminatedUnion('type', [
  /** The module is part of this round of the build. `needs` has a line for each module upstream of it. */
  z.object({ type: z.literal('module'), module, needs: z.string().optional() }),
  /** Every module of the round has been named. */
  z.object({ type: z.literal('planned') }),
  z.object({
    type: z.literal('end'),
    module,
    failed: z.enum(['tests', 'build']).optional(),
    message: z.string().default(''),
  }),
  /** One execution of Surefire failed, and the next round goes on with the module's others. */
  z.object({ type: z.literal('tests-failed'), module, message: z.string() }),
  /** Where one execution of Surefire or Failsafe writes its JUnit files. */
  z.object({ type: z.literal('reports'), module, folder: z.string(), name: z.string() }),
  z.object({
    type: z.literal('case'),
    module,
    /** Tells the module's several test tasks or executions apart. */
    run: z.string(),
    /** The class that the runner started. */
    suite: z.string().nullable(),
    classname: z.string(),
    name: z.string(),
    status: z.enum(['passed', 'failed', 'skipped']),
    seconds: z.number().optional(),
    message: z.string().optional(),
    flaky: z.boolean().optional(),
  }),
  /** A top-level class has finished. */
  z.object({ type: z.literal('class'), module, classname: z.string() }),
  z.object({ type: z.literal('uncompiled'), file: z.string(), message: z.string() }),
  z.object({ type: z.literal('not-run'), name: z.string() }),
  z.object({ type: z.literal('error'), message: z.string() }),
]);
export type BuildEvent = z.infer<typeof BuildEvent>;
export type BuildEventOf<Type> = Extract<BuildEvent, { type: Type }>;

export function eventsIn(text: string): BuildEvent[] {
  // What follows the last newline is empty, or was cut off when the run was stopped.
  return text
    .split('\n')
    .slice(0, -1)
    .map((line) => {
      try {
        return BuildEvent.parse(JSON.parse(line));
      } catch {
        return { type: 'error', message: `A line of the build's results cannot be read: ${line.slice(0, 200)}` };
      }
    });
}

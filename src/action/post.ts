import type { SandboxChoice } from '../sandbox/sandbox.ts';

// The state is read without the Actions package, which takes longer to load than the rest of an idle post step.
const { STATE_owner: owner, STATE_sandbox: sandbox, STATE_cleanedUp: cleanedUp } = process.env;
// Containers belong to the engine, so they outlive a step that was killed.
if (owner && !cleanedUp) {
  const [{ sweep }, { orWarn }] = await Promise.all([
    import('../sandbox/cleanup/sweep.ts'),
    import('./github/waits.ts'),
  ]);
  await orWarn('remove leftover containers', sweep(sandbox as SandboxChoice, { owner }));
}

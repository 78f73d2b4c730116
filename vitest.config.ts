import { defineConfig } from 'vitest/config';

/** Tests that need the built command, a container engine or a server. Every other test file needs only Node and git. */
const END_TO_END = 'test/**/*.e2e.test.ts';

export default defineConfig({
  test: {
    setupFiles: ['test/support/seed.ts'],
    reporters: ['default', './test/support/summary-reporter.ts'],
    // On a real pull request, these would steer the commands under test.
    env: { GITHUB_BASE_REF: '', GITHUB_EVENT_PATH: '', ONUS_TOKEN: '' },
    testTimeout: 240_000,
    hookTimeout: 240_000,
    maxWorkers: 3,
    projects: [
      {
        extends: true,
        // Loading the sources afresh for each file would take longer than the tests do.
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: [END_TO_END], isolate: false },
      },
      {
        extends: true,
        test: { name: 'e2e', include: [END_TO_END], globalSetup: ['test/support/global-setup.ts'] },
      },
    ],
  },
});

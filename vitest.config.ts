import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/global-setup.ts'],
    setupFiles: ['test/support/seed.ts'],
    reporters: ['default', './test/support/summary-reporter.ts'],
    // On a real pull request, these would steer the commands under test.
    env: { GITHUB_BASE_REF: '', GITHUB_EVENT_PATH: '', ONUS_TOKEN: '' },
    testTimeout: 240_000,
    hookTimeout: 240_000,
    maxWorkers: 3,
  },
});

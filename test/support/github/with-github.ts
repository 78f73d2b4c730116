import { expect, onTestFinished } from 'vitest';
import { startGitHub } from './stand-in.mjs';

/** A stand-in for one test, which fails if any request broke GitHub's API description or limits. */
export async function githubForTest(onFinished = onTestFinished) {
  const github = await startGitHub();
  onFinished(() => {
    github.close();
    expect(github.violations).toEqual([]);
  });
  return github;
}

import { expect, test } from 'vitest';
import { slimNameOf } from '../../src/languages/slim-names.ts';

test.each([
  ['node:24', 'node:24-slim'],
  ['node:22.11-bookworm', 'node:22.11-bookworm-slim'],
  ['python:3.13-bookworm', 'python:3.13-slim-bookworm'],
  ['mirror.example/library/rust:1', 'mirror.example/library/rust:1-slim'],
  ['node:24-slim', undefined],
  ['node:24-alpine', undefined],
  [`node:24@sha256:${'0'.repeat(64)}`, undefined],
  ['someone/node:24', undefined],
  ['golang:1', undefined],
])('the slim variant of %s is %s', (image, slim) => {
  expect(slimNameOf(image)).toBe(slim);
});

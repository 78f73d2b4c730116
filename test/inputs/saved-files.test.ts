import { expect, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { readRunFile } from '../../src/evidence/run-file.ts';
import { readClaims } from '../../src/judge/submission.ts';
import { treeOf } from '../support/repo.ts';

const RUN = { commit: 'abc', image: 'node', command: 'echo café', exitCode: 0, manifest: 'a'.repeat(64) };
const COMMIT = 'b'.repeat(40);
const pretty = (value) => JSON.stringify(value, null, 2);

function savedForms(text) {
  const utf16 = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  const forms = [text, `\ufeff${text}`, `\n\n${text}\n\n`.replaceAll('\n', '\r\n'), utf16, Buffer.from(utf16).swap16()];
  return forms.map((form) => Buffer.from(form));
}

test('run.json and submission.json read the same however they were saved', () => {
  for (const bytes of savedForms(`// From Tuesday.\n${pretty(RUN)}`))
    expect(readRunFile(bytes, 'run.json')).toMatchObject(RUN);
  const submission = { schemaVersion: 1, base: COMMIT, head: COMMIT, evidence: [RUN] };
  for (const bytes of savedForms(`# From Tuesday.\n${pretty(submission)}`))
    expect(readClaims(bytes, 'submission.json')).toMatchObject(submission);
});

test.each([
  ['', /empty file/],
  [`${JSON.stringify(RUN)}\n${JSON.stringify(RUN)}`, /line 2: a second JSON object/],
  [pretty(RUN).slice(0, -9), /cut short/],
  [`npm warn config\n${pretty(RUN)}`, /line 1: expected a JSON object/],
])('a run.json that holds no single run is refused with the cause (%#)', (text, cause) => {
  expect(() => readRunFile(Buffer.from(text), 'run.json')).toThrow(cause);
});

const NODE = { 'package.json': { scripts: { test: 'jest' }, devDependencies: { jest: '29' } }, 'a.test.js': '' };
const PYTHON = { 'tests/test_a.py': 'import pytest\n' };

test.each([
  ['onus.yaml', '# Ours.\nenvironment:\n  setup: |\n    npm ci\n    echo café\n', NODE, 'npm ci\\necho café'],
  ['package.json', pretty({ ...NODE['package.json'], scripts: { test: 'jest --silent' } }), NODE, '["--silent"]'],
  ['.nvmrc', '18\n', NODE, 'node:18'],
  ['.devcontainer.json', '// Ours.\n{\n"image": "node:19",\n}\n', NODE, 'node:19'],
  ['pyproject.toml', '[project]\nname = "a"\n[project.optional-dependencies]\ntest = ["pytest"]\n', PYTHON, '[test]'],
  ['tox.ini', '[testenv]\ndeps =\n    pytest\n    mock\n', { ...PYTHON, 'setup.py': '' }, 'mock'],
])('%s gives the same project however it was saved', async (name, text, others, expected) => {
  const projects = await Promise.all(
    savedForms(text).map((bytes) => loadProject(treeOf({ ...others, [name]: bytes }))),
  );
  expect(JSON.stringify(projects[0])).toContain(expected);
  for (const project of projects) expect(project).toEqual(projects[0]);
});

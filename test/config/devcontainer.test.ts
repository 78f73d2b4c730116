import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { readDevcontainer } from '../../src/formats/devcontainer.ts';
import { CORPUS } from '../support/cli.ts';
import { treeOf } from '../support/repo.ts';

const PROJECT = { 'package.json': { scripts: { test: 'jest' } }, 'package-lock.json': {} };
const load = (devcontainer, files = PROJECT, options = {}) =>
  loadProject(treeOf({ '.devcontainer/devcontainer.json': devcontainer, ...files }), options);

test.skipIf(!existsSync(CORPUS))('reads public devcontainer files', () => {
  const expected = JSON.parse(readFileSync(join(CORPUS, 'expected.json'), 'utf8'));
  const files = Object.entries(expected.files ?? expected).filter(([name]) => name.startsWith('devcontainer/'));
  expect(files.length).toBeGreaterThan(0);
  for (const [name, reading] of files) {
    expect(readDevcontainer(readFileSync(join(CORPUS, name)), name), name).toMatchObject(reading);
  }
});

test('reads comments, trailing commas and UTF-16, and names the line of a mistake', () => {
  const saved = Buffer.from('\ufeff// Ours\r\n{ "image": "host/a//b", /* why */ }\r\n', 'utf16le');
  expect(readDevcontainer(saved, 'a.json')).toMatchObject({ image: 'host/a//b', dockerfile: null, commands: [] });
  expect(() => readDevcontainer(Buffer.from('{\n"image": "a"\n"b": 1}'), 'a.json')).toThrow(
    'a.json:3: not valid JSON (comma expected)',
  );
  expect(() => readDevcontainer(Buffer.from('[]'), 'a.json')).toThrow('one JSON object');
  expect(() => readDevcontainer(Buffer.from('['.repeat(100_000)), 'a.json')).toThrow('nested too deeply');
});

test('gives the image, variables and setup, with detection to fall back on', async () => {
  const { suites, notes } = await load({
    image: 'registry.test/node:${localEnv:TAG:22}',
    features: { 'registry.test/features/github-cli:1': {} },
    containerEnv: { TZ: 'UTC', TOKEN: '${localEnv:PATH}' },
    initializeCommand: 'on the host',
    postCreateCommand: { a: 'cd tools; make', b: ['echo', 'two words'] },
    onCreateCommand: 'npm install',
    postStartCommand: 'npm start',
  });
  expect(suites[0].environment).toMatchObject({
    image: 'registry.test/node:22',
    setup: "npm install && sh -c 'cd tools; make' && echo 'two words'",
  });
  expect(suites[0].environment.env).toEqual({ TZ: 'UTC' });
  expect(suites[0].fallback).toMatchObject({ image: 'node:24', setup: 'npm ci' });
  expect(notes).toEqual(["The devcontainer's Features are left out: registry.test/features/github-cli:1."]);
});

test('one that installs nothing gets the detected setup', async () => {
  const { suites } = await load({ image: 'node:22', postCreateCommand: 'git config core.editor vi' });
  expect(suites[0].environment).toMatchObject({ image: 'node:22', setup: 'npm ci' });
});

test('a Dockerfile is built from the files it can read, unless the image is overridden', async () => {
  const devcontainer = { build: { dockerfile: 'Dockerfile', context: '..', args: { TAG: '22' }, target: 'dev' } };
  const withDockerfile = (text, options) =>
    load(devcontainer, { ...PROJECT, '.devcontainer/Dockerfile': text }, options);
  const plain = await withDockerfile('FROM node');
  const { image } = plain.suites[0].environment;
  expect(image).toMatchObject({ dockerfile: 'FROM node', args: { TAG: '22' }, target: 'dev' });
  expect(image.context.paths()).toEqual([]);
  expect(plain.declarationPaths).toContain('.devcontainer/Dockerfile');
  const copying = await withDockerfile('FROM node\ncopy . .');
  expect(copying.suites[0].environment.image.context.paths()).toContain('package.json');
  const [overridden] = (await withDockerfile('FROM node', { image: 'mine' })).suites;
  expect([overridden.environment.image, overridden.fallback.image]).toEqual(['mine', 'mine']);
});

test.each([
  ['Docker Compose', { dockerComposeFile: 'compose.yml', service: 'app' }],
  ['does not exist', { build: { dockerfile: 'Gone' } }],
  ['no usable image', { image: 'python:${templateOption:variant}' }],
  ['not valid JSON', '{ "image": '],
  ['Features are left out', { image: 'base:ubuntu', features: { 'registry.test/features/node:1': {} } }],
])('gives way to detection, saying "%s"', async (reason, devcontainer) => {
  const { suites, notes } = await load(devcontainer);
  expect(suites[0].environment).toMatchObject({ image: 'node:24', setup: 'npm ci' });
  expect(notes.join()).toContain(reason);
});

test('one that installs a file which is gone gives way to the lockfile', async () => {
  const { suites, notes } = await load(
    { image: 'python:3', onCreateCommand: '.devcontainer/create.sh' },
    {
      '.devcontainer/create.sh': 'set -e\npip install -r requirements/dev.txt\n',
      'pyproject.toml': '[project]\nname = "a"\n[dependency-groups]\ndev = ["ruff"]\ntests = ["pytest"]\n',
      'uv.lock': '',
      'tests/test_a.py': '',
    },
  );
  expect(suites[0].environment.setup).toBe('uv sync --frozen --no-default-groups --group tests');
  expect(notes.join()).toContain('requirements/dev.txt, which does not exist');
});

test('a declared image leaves the devcontainer unread', async () => {
  const project = await load('{ broken', { ...PROJECT, 'onus.yaml': 'environment: { image: mine }' });
  expect(project).toMatchObject({ notes: [], suites: [{ environment: { image: 'mine' }, fallback: undefined }] });
});

test("variables may refer to the sandbox's own, and the rest of a value stays text", async () => {
  const { suites } = await load({
    image: 'node:22',
    containerEnv: { DATA: '${containerWorkspaceFolder}/data', MODE: '${localEnv:HOME:quiet}' },
    remoteEnv: {
      PATH: '${containerEnv:PATH}:/opt/bin',
      CACHE: '${containerEnv:DATA}/$(false) ${containerEnv:NONE:x} ${containerWorkspaceFolderBasename}',
    },
  });
  const { env, activate } = suites[0].environment;
  expect(env).toEqual({ MODE: 'quiet' });
  const options = { env: { PATH: '/bin', ONUS_REPO: '/a/repo' }, encoding: 'utf8' };
  expect(execFileSync('/bin/sh', ['-c', `${activate}\necho "$PATH $CACHE"`], options)).toBe(
    '/bin:/opt/bin /a/repo/data/$(false) x repo\n',
  );
});

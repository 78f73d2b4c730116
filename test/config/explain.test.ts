import { expect, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { treeOf } from '../support/repo.ts';

test('detection tells each decision with its reason', async () => {
  const decisions: string[] = [];
  const tree = treeOf({
    'onus.yaml': 'environment: { image: mine }',
    'go.mod': 'module shop',
    'cart_test.go': '',
    Makefile: 'test:\n\tgo vet ./...\n\tgo test -short ./...\n',
  });
  await loadProject(tree, { explain: (decision) => decisions.push(decision) });
  expect(decisions).toEqual(
    expect.arrayContaining([
      'Settings come from onus.yaml.',
      'No Python suite: the repository has no such project with tests.',
      'Learning from test in Makefile, which tests the repository.',
      'Makefile: `go vet ./...` is a linter, and is left out.',
      'Suite go: the image is `mine`, because onus.yaml declares it.',
      "Suite go: the setup is `go mod download`, because the project's files call for it.",
    ]),
  );
});

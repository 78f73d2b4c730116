/** A workspace with all that a cut-down install could get wrong. Its lockfiles are in fixtures/config/lockfiles. */
export function workspace(packageManager, { answer = 1, version = '1.0.0' } = {}) {
  return {
    'package.json': {
      name: 'shop',
      private: true,
      version,
      keywords: [version],
      packageManager,
      workspaces: ['packages/*'],
      scripts: { prepare: 'husky && node generate.cjs' },
    },
    ...(packageManager?.startsWith('pnpm') && {
      'pnpm-workspace.yaml': 'packages: [packages/*]\nlinkWorkspacePackages: true\n',
    }),
    'generate.cjs': `require('fs').writeFileSync('generated.json', '${answer}');`,
    'packages/prices/package.json': {
      name: '@shop/prices',
      version: '1.2.0',
      main: 'dist/index.js',
      bin: { 'print-price': 'cli.js' },
      scripts: { build: 'mkdir -p dist && cp index.js dist/' },
    },
    'packages/prices/index.js': `module.exports = ${answer};`,
    'packages/prices/cli.js': `#!/usr/bin/env node\nconsole.log(${answer});`,
    'packages/till/package.json': {
      name: '@shop/till',
      version: '1.0.0',
      scripts: { test: 'node --test' },
      dependencies: { '@shop/prices': '^1.0.0', ms: '2.1.3', rounding: 'file:../../vendor/rounding' },
    },
    'packages/till/show.js': `console.log(require('@shop/prices'), require('../../generated.json'), require('rounding'), require('ms')('1s'));`,
    'vendor/rounding/package.json': { name: 'rounding', version: '1.0.0' },
    'vendor/rounding/index.js': 'module.exports = "up";',
  };
}

/** A package in the src layout, with a program, a dependency and a test. */
export function pythonPackage(manifests, answer = 1) {
  return {
    ...manifests,
    'src/shop/__init__.py': `import six\n\ndef main():\n    print(${answer})\n`,
    'tests/test_shop.py': 'import shop\n\ndef test_main():\n    shop.main()\n',
  };
}

export function pyproject(version, rest) {
  return `[project]
name = "shop"
${version}
requires-python = ">=3.10"
dependencies = ["six"]
scripts = { shop = "shop:main" }
${rest}`;
}

export const POETRY_PROJECT = `[tool.poetry]
name = "shop"
version = "1.0.0"
description = "A shop"
readme = "README.md"
scripts = { shop = "shop:main" }

[tool.poetry.dependencies]
python = "^3.11"
six = "1.17.0"

[build-system]
requires = ["poetry-core"]
build-backend = "poetry.core.masonry.api"
`;

export const PIPFILE_LOCK = {
  default: {
    shop: { editable: true, path: '.' },
    six: {
      hashes: ['sha256:8b74bedcbbbaca38ff6d7491d76f2b06b3592611af620f8426e82dddb04a5ced'],
      markers: "python_version >= '2.7'",
      version: '==1.15.0',
    },
  },
  develop: { 'no-such-package': { markers: "sys_platform == 'win32'", version: '==1' } },
};

import type { RunnerName } from '../model/project.ts';

/** How to tell that a folder has tests in one language. */
export interface TestedLanguage {
  name: string;
  extensions: string[];
  /** Globs of the names of the files that make a folder a project. */
  manifests: string[];
  /** Its tests also count where there is no manifest. */
  needsNoManifest?: boolean;
  testPath: RegExp;
  /** What a test file must also hold, where its path does not settle it. */
  testText?: RegExp;
  /** The programs that run its tests, as a command names them. */
  tools: RegExp;
  runners?: RunnerName[];
}

export const TESTED_LANGUAGES: TestedLanguage[] = [
  {
    name: 'JavaScript',
    extensions: ['js', 'jsx', 'mjs', 'cjs', 'ts', 'tsx', 'mts', 'cts', 'vue', 'svelte'],
    manifests: ['package.json', 'deno.json', 'deno.jsonc'],
    testPath: /([._-](test|spec)|(^|\/)(tests?|__tests__)\/[^/]+)\.[cm]?[jt]sx?$/,
    testText: /\b(test|it|describe)(\.\w+)?\(|\bassert\b/,
    tools: /\b(node|npm|npx|pnpm|yarn|bun|deno|tsx|vitest|jest|mocha|ava)\b/,
    runners: ['vitest', 'jest', 'node:test', 'mocha'],
  },
  {
    name: 'Python',
    extensions: ['py'],
    manifests: ['pyproject.toml', 'setup.py'],
    needsNoManifest: true,
    testPath: /(^|\/)(test[^/]*|[^/]*_tests?)\.py$/,
    testText: /^\s*(async )?def test/m,
    tools: /\b(python3?|pytest|tox|nox)\b/,
    runners: ['pytest', 'unittest'],
  },
  {
    name: 'Go',
    extensions: ['go'],
    manifests: ['go.mod'],
    testPath: /_test\.go$/,
    tools: /\b(go test|gotestsum|ginkgo)\b/,
    runners: ['go'],
  },
  {
    name: 'Ruby',
    extensions: ['rb', 'erb', 'rake'],
    manifests: ['Gemfile', 'Gemfile.lock', '*.gemspec', 'Rakefile'],
    needsNoManifest: true,
    testPath: /(_(spec|test)|(^|\/)test_[^/]*)\.rb$/,
    tools: /\b(ruby|rspec|rake|rails|bundle)\b/,
  },
  {
    name: 'Rust',
    extensions: ['rs'],
    manifests: ['Cargo.toml', 'Cargo.lock'],
    testPath: /\.rs$/,
    testText: /#\[(\w+::)*(rs)?test\b/,
    tools: /\bcargo\b/,
  },
  {
    name: 'JVM',
    extensions: ['java', 'kt', 'scala', 'groovy', 'clj', 'cljc'],
    manifests: ['pom.xml', 'build.gradle', 'build.gradle.kts', 'build.sbt', 'deps.edn', 'project.clj'],
    testPath: /((Tests?|Spec|Suite|IT)|(^|\/)src\/\w*[tT]est\/.*)\.(java|kt|scala|groovy)$|_test\.cljc?$/,
    tools: /\b(mvnw?|gradlew?|sbt|lein|clojure|java)\b/,
  },
  {
    name: 'PHP',
    extensions: ['php'],
    manifests: ['composer.json', 'composer.lock', 'phpunit.xml', 'phpunit.xml.dist'],
    needsNoManifest: true,
    testPath: /(Test|Spec|Cest)\.php$|\.phpt$/,
    tools: /\b(php|phpunit|pest|composer)\b/,
  },
  {
    name: '.NET',
    extensions: ['cs', 'fs', 'vb', 'csproj', 'fsproj', 'razor'],
    // A test project lies beside the project that it tests, so only a solution holds both.
    manifests: ['*.sln', '*.slnx'],
    needsNoManifest: true,
    testPath: /Tests?\.(cs|fs|vb)$|Tests?\.[cf]sproj$/,
    tools: /\bdotnet\b/,
  },
  {
    name: 'Elixir',
    extensions: ['ex', 'exs', 'heex'],
    manifests: ['mix.exs', 'mix.lock'],
    testPath: /_test\.exs$/,
    tools: /\bmix\b/,
  },
  {
    name: 'Erlang',
    extensions: ['erl', 'hrl'],
    manifests: ['rebar.config'],
    testPath: /_(SUITE|tests)\.erl$/,
    tools: /\brebar3?\b/,
  },
  {
    name: 'Swift',
    extensions: ['swift'],
    manifests: ['Package.swift'],
    needsNoManifest: true,
    testPath: /Tests?\.swift$/,
    tools: /\b(swift|xcodebuild)\b/,
  },
  {
    name: 'Dart',
    extensions: ['dart'],
    manifests: ['pubspec.yaml'],
    testPath: /_test\.dart$/,
    tools: /\b(dart|flutter)\b/,
  },
  {
    name: 'C or C++',
    extensions: ['c', 'h', 'cc', 'cpp', 'cxx', 'hh', 'hpp'],
    manifests: ['CMakeLists.txt', 'meson.build', 'configure.ac', 'Makefile'],
    testPath: /((^|\/)(tests?\/[^/]+|test[_-][^/]*)|[_-](unit)?tests?)\.(c|cc|cpp|cxx)$/,
    testText: /\bmain\s*\(|\b(\w+_)?TEST(_\w+)?\s*\(/,
    tools: /\b(ctest|cmake|meson|make)\b/,
  },
  {
    name: 'Zig',
    extensions: ['zig'],
    manifests: ['build.zig'],
    testPath: /\.zig$/,
    testText: /^test\b/m,
    tools: /\bzig\b/,
  },
  {
    name: 'Haskell',
    extensions: ['hs'],
    manifests: ['*.cabal', 'stack.yaml'],
    testPath: /(Spec|(^|\/)tests?\/.*)\.hs$/,
    tools: /\b(cabal|stack)\b/,
  },
  {
    name: 'Lua',
    extensions: ['lua'],
    manifests: ['*.rockspec'],
    needsNoManifest: true,
    testPath: /_(spec|test)\.lua$/,
    tools: /\b(busted|lua)\b/,
  },
  {
    name: 'Perl',
    extensions: ['pl', 'pm', 't'],
    manifests: ['Makefile.PL', 'cpanfile'],
    needsNoManifest: true,
    testPath: /(^|\/)t\/.+\.t$/,
    tools: /\b(prove|perl)\b/,
  },
  {
    name: 'R',
    extensions: ['R'],
    manifests: ['DESCRIPTION'],
    testPath: /(^|\/)tests\/.+\.R$/,
    tools: /\bR(script)?\b/,
  },
  {
    name: 'shell',
    extensions: ['sh', 'bash', 'bats'],
    manifests: [],
    needsNoManifest: true,
    testPath: /\.bats$|(^|\/)(tests?|spec)\/(test[_-][^/]*|[^/]*[._-](test|spec))\.(ba)?sh$/,
    tools: /\b(bats|shellspec|shunit2|bash|sh)\b/,
  },
];

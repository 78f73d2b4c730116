import { uniqueBy } from '../core/lists.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { TestedLanguage } from '../model/detection.ts';

/** Manifests of common languages that Onus cannot run. */
export const OTHER_MANIFEST = /^Gemfile$/;

/** Languages whose tests Onus can only point out. */
const OTHERS: TestedLanguage[] = [
  {
    name: 'Ruby',
    extensions: ['rb', 'erb', 'rake'],
    manifests: ['Gemfile', 'Gemfile.lock', '*.gemspec', 'Rakefile'],
    needsNoManifest: true,
    testPath: /(_(spec|test)|(^|\/)test_[^/]*)\.rb$/,
    tools: /\b(ruby|rspec|rake|rails|bundle)\b/,
  },
  {
    name: 'Scala or Clojure',
    extensions: ['scala', 'clj', 'cljc'],
    manifests: ['build.sbt', 'deps.edn', 'project.clj'],
    testPath: /((Tests?|Spec|Suite|IT)|(^|\/)src\/\w*[tT]est\/.*)\.scala$|_test\.cljc?$/,
    tools: /\b(sbt|lein|clojure|mvnw?|gradlew?)\b/,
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

/** A language with a folder of its own takes the place of its entry above. */
export const TESTED_LANGUAGES = uniqueBy(
  [...LANGUAGES.map(({ project }) => project.tests), ...OTHERS],
  ({ name }) => name,
);

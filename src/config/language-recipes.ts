import type { TestedLanguage } from '../model/detection.ts';

/** How to test a language that has no built-in runner, as the keys of a suite in onus.yaml. */
export interface LanguageRecipe {
  image: string;
  setup?: string;
  lockfiles?: string[];
  build?: string;
  behavior: { command: string; junit?: string[] };
  /** What the project must add, so that its runner writes JUnit XML. */
  needs?: string;
  /** For a language with several recipes, matches the test files that this one is for. */
  serves?: RegExp;
}

const REPORT = 'reports/onus-behavior.xml';
const MAKE_FOLDER = 'mkdir -p reports &&';
/** Starts the command of a runner that cannot be given files, and so runs all tests. */
const IGNORING_FILES = ': {files};';
const RUBY = { image: 'ruby:3.4', setup: 'bundle install' };

/** For a command that writes no JUnit XML. Its exit code becomes the result of one case. */
function asOneCase(command: string): { command: string } {
  const xml = `"<testsuite><testcase name='${command}'>$failure</testcase></testsuite>"`;
  return { command: `${IGNORING_FILES} ${command} || failure='<failure/>'; ${MAKE_FOLDER} echo ${xml} >${REPORT}` };
}

const RECIPES: Record<string, LanguageRecipe[]> = {
  Ruby: [
    {
      ...RUBY,
      behavior: { command: `bundle exec rspec -f RspecJunitFormatter -o ${REPORT} {files}` },
      needs: 'the rspec_junit_formatter gem',
      serves: /_spec\.rb$/,
    },
    {
      ...RUBY,
      behavior: {
        command: `bundle exec ruby -Ilib:test -rminitest -rminitest/ci -e 'ARGV.shift(ARGV.size).each { load _1 }' {files}`,
        junit: ['test/reports/*.xml'],
      },
      needs: 'the minitest-ci gem',
    },
  ],
  PHP: [
    {
      image: 'composer:2',
      setup: 'composer install --no-autoloader --no-scripts',
      lockfiles: ['composer.json', 'composer.lock'],
      build: 'composer dump-autoload',
      behavior: { command: `vendor/bin/phpunit --log-junit ${REPORT} {files}` },
      needs: 'PHPUnit 11 or later',
    },
  ],
  '.NET': [
    {
      image: 'ubuntu:24.04',
      setup: 'apt-get update && apt-get install --yes ca-certificates dotnet-sdk-10.0 && dotnet restore',
      behavior: {
        command: `${IGNORING_FILES} dotnet test --no-restore --logger "junit;LogFilePath=$PWD/reports/onus-behavior-{assembly}.xml"`,
      },
      needs: 'the JunitXml.TestLogger package in each test project',
    },
  ],
  Elixir: [
    {
      image: 'elixir:1.18',
      setup: 'mix local.hex --force && mix local.rebar --force && mix deps.get && MIX_ENV=test mix deps.compile',
      lockfiles: ['mix.exs', 'mix.lock', 'config'],
      behavior: { command: 'mix test --formatter JUnitFormatter {files}', junit: ['_build/test/lib/*/*junit*.xml'] },
      needs: 'the junit_formatter package',
    },
  ],
  Erlang: [
    { image: 'erlang:27', setup: 'rebar3 as test compile --deps_only', behavior: asOneCase('rebar3 do eunit, ct') },
  ],
  Swift: [
    {
      image: 'swift:6.1',
      setup: 'swift package resolve',
      lockfiles: ['Package.swift', 'Package.resolved'],
      behavior: { command: `${IGNORING_FILES} ${MAKE_FOLDER} swift test --parallel --xunit-output ${REPORT}` },
    },
  ],
  Dart: [
    {
      image: 'dart:stable',
      setup: 'dart pub get && dart pub global activate junitreport',
      lockfiles: ['pubspec.yaml', 'pubspec.lock'],
      behavior: {
        command: `${MAKE_FOLDER} dart test --reporter json {files} | dart pub global run junitreport:tojunit --output ${REPORT}`,
      },
    },
  ],
  'C or C++': [
    {
      image: 'gcc:14',
      setup: 'apt-get update && apt-get install -y cmake',
      build: 'cmake -B build && cmake --build build',
      behavior: { command: `${IGNORING_FILES} ctest --test-dir build --output-junit "$PWD/${REPORT}"` },
      needs: 'its tests registered with CTest',
    },
  ],
  'Scala or Clojure': [
    {
      image: 'sbtscala/scala-sbt:eclipse-temurin-21.0.6_7_1.10.11_3.6.4',
      setup: 'sbt Test/compile',
      behavior: { command: `${IGNORING_FILES} sbt test`, junit: ['**/target/test-reports/*.xml'] },
      serves: /\.scala$/,
    },
    { image: 'clojure:lein', setup: 'lein deps', behavior: asOneCase('lein test'), serves: /\.cljc?$/ },
  ],
  Zig: [{ image: 'alpine:3.22', setup: 'apk add zig', behavior: asOneCase('zig build test') }],
  Haskell: [
    {
      image: 'haskell:9.10',
      setup: 'cabal update && cabal build all --enable-tests --only-dependencies',
      behavior: asOneCase('cabal test all'),
    },
  ],
  Lua: [
    {
      image: 'debian:stable',
      setup: 'apt-get update && apt-get install -y lua-busted',
      behavior: { command: `${MAKE_FOLDER} busted -o junit {files} >${REPORT}` },
    },
  ],
  Perl: [
    {
      image: 'perl:5.40',
      setup: 'cpanm --notest --installdeps . && cpanm --notest TAP::Formatter::JUnit',
      behavior: { command: `${MAKE_FOLDER} prove -l --formatter TAP::Formatter::JUnit {files} >${REPORT}` },
    },
  ],
  R: [
    {
      image: 'rocker/tidyverse:4',
      setup: `Rscript -e 'devtools::install_deps(dependencies = TRUE)'`,
      lockfiles: ['DESCRIPTION'],
      behavior: {
        command: `${IGNORING_FILES} ${MAKE_FOLDER} Rscript -e "testthat::test_local(reporter = testthat::JunitReporter\\$new(file = '$PWD/${REPORT}'))"`,
      },
    },
  ],
  shell: [
    {
      image: 'debian:stable',
      setup: 'apt-get update && apt-get install -y bats',
      behavior: { command: `${MAKE_FOLDER} bats --formatter junit {files} >${REPORT}` },
      serves: /\.bats$/,
    },
  ],
};

/** The recipe for a project that has the test file `example`. */
export function recipeFor({ name }: TestedLanguage, example: string): LanguageRecipe | undefined {
  return RECIPES[name]?.find(({ serves }) => serves?.test(example) ?? true);
}

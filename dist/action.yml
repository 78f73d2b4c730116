name: Onus
description: Runs the tests that reach a pull request at its base and head in sealed containers, and reports what really changed.
branding:
  icon: check-square
  color: purple

inputs:
  base:
    description: The branch, tag or commit to compare against. By default the pull request's base, else the default branch.
  head:
    description: The branch, tag or commit to check. By default the pull request's head, else the commit of the run.
  config:
    description: Used in place of `onus.yaml`. A path in the base commit, or a file outside the workspace.
  working-directory:
    description: Look for test suites below this folder of the repository only.
  behavior:
    description: Run the tests that reach the change, at the base and at the head. With neither this nor `clean-room`, `partial` in `fail-on` does not apply.
    default: "true"
  behavior-budget:
    description: Seconds for setup and all runs. By default the configuration's `behavior.budget`.
  clean-room:
    description: Also run the whole suite in the clean room. Adds `sandbox` to `fail-on`, unless that is `none`.
    default: "false"
  compare-base:
    description: With `clean-room`, run the whole suite at the base too.
    default: "false"
  fail-on:
    description: What fails the job and the check. Any of `behavior`, `review`, `skipped`, `partial` and `sandbox`, or `none`.
    default: behavior,partial
  accept-by:
    description: "Who may accept a finding: `reviewer`, anyone with write access but the pull request's author, or `author`, the author too."
    default: reviewer
  coverage:
    description: Coverage reports of the head, one path a line.
  evidence:
    description: "`run.json` files printed by `onus env run`, one path a line."
  traces:
    description: OTLP JSON or `signals.jsonl` files, one path a line.
  cache:
    description: Keep the installed dependencies, the map, footprints and base results in the Actions cache.
    default: "true"
  comment:
    description: "Keep one pull request comment up to date with the report. Needs `pull-requests: write`."
    default: "false"
  check-name:
    description: The name of the check. Give each use of Onus in one workflow its own.
    default: Onus
  records:
    description: "Read traces and test times from the records branch. Default-branch runs append to it, with `contents: write`."
    default: "false"
  records-branch:
    description: The orphan branch that holds the records.
    default: onus/records
  replay:
    description: "The id of a workflow run whose bundle to run again. Needs `actions: read`."
  shard:
    description: "`I/N`: run one share of the tests and upload its bundle, leaving the check to `merge-shards`."
  merge-shards:
    description: "`N`: run nothing, and join the bundles of this run's N shards into one bundle and one check."
  sandbox:
    description: "Where tests run: `auto`, `docker`, `podman` or `none`."
    default: auto
  sandbox-image:
    description: Use this image in place of the declared or detected one.
  setup-env:
    description: "`NAME=value` lines, for the names that the configuration lists in `setupEnv`. The step's `env` works too."
  signing-key:
    description: An Ed25519 private key, from a secret, that signs the bundle's digest.
  retention-days:
    description: How long GitHub keeps the bundle. By default the repository's setting.
  github-token:
    description: Fetches commits and posts the check. No sandbox is given it.
    default: ${{ github.token }}

outputs:
  verdict:
    description: "`fail`, `inconclusive`, `review` or `pass`. For a replay, `reproduced` or `diverged`."
  report:
    description: The path of the report as JSON.
  markdown:
    description: The path of the report as Markdown.
  bundle:
    description: The path of the evidence bundle.
  bundle-digest:
    description: The bundle's digest, for `onus bundle verify --digest`.
  check-url:
    description: The address of the check, if one was posted.

runs:
  using: node24
  main: action.js
  post: post.js

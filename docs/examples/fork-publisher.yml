name: Onus for forks

on:
  workflow_run:
    workflows: [Onus]
    types: [completed]

permissions:
  contents: read
  actions: read # downloads the run's bundle
  pull-requests: read
  checks: write

jobs:
  publish:
    if: github.event.workflow_run.event == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/onus@v1
        with:
          fail-on: behavior,partial,review # as in the workflow that it follows

name: Onus

on:
  pull_request:
  merge_group:
  issue_comment: # accepts findings
  push:
    branches: [main] # records the install, and what each test runs, for every pull request

jobs:
  onus:
    if: github.event_name != 'issue_comment'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
      checks: write
    steps:
      - uses: OWNER/onus@v1
        with:
          fail-on: behavior,partial,review

  accept:
    if: >-
      github.event.issue.pull_request &&
      (contains(github.event.comment.body, '/onus accept') || contains(github.event.changes.body.from, '/onus accept'))
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
      checks: write
      actions: write # repeats the pull request's run; this job runs none of its code
    steps:
      - uses: OWNER/onus@v1
        with:
          fail-on: behavior,partial,review

name: Onus

on:
  pull_request:
  merge_group:
  issue_comment: # accepts findings
  push:
    branches: [main] # records the install, and what each test runs, for every pull request

jobs:
  accept:
    if: >-
      github.event.issue.pull_request &&
      (contains(github.event.comment.body, '/onus accept') || contains(github.event.changes.body.from, '/onus accept'))
    uses: OWNER/onus/.github/workflows/onus.yml@v1
    permissions:
      contents: read
      pull-requests: read
      checks: write
      actions: write # repeats the pull request's run; this job runs none of its code
    with:
      fail-on: behavior,partial,review

  onus:
    if: github.event_name != 'issue_comment'
    uses: OWNER/onus/.github/workflows/onus.yml@v1
    permissions:
      contents: read
      pull-requests: read
      checks: write
    with:
      fail-on: behavior,partial,review
      shards: 3

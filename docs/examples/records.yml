name: Onus

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions: {}

jobs:
  check:
    if: github.event_name != 'push'
    uses: OWNER/onus/.github/workflows/onus.yml@v1
    permissions:
      contents: read
      checks: write
    with:
      records: true

  record:
    if: github.event_name == 'push'
    uses: OWNER/onus/.github/workflows/onus.yml@v1
    permissions:
      contents: write # appends to the records branch
    with:
      records: true

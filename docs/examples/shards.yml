name: Onus

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

jobs:
  onus:
    uses: OWNER/onus/.github/workflows/onus.yml@v1
    permissions:
      contents: read
      checks: write
    with:
      shards: 3

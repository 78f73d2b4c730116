name: Onus

on:
  pull_request:
  merge_group:
  push:
    branches: [main] # keeps the install warm for every pull request

permissions:
  contents: read
  checks: write

jobs:
  onus:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/onus@v1

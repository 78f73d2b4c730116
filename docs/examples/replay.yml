name: Onus replay

on:
  workflow_dispatch:
    inputs:
      run:
        description: The id of the workflow run to replay
        required: true

permissions:
  contents: read
  actions: read # downloads that run's bundle

jobs:
  replay:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/onus@v1
        with:
          replay: ${{ inputs.run }}

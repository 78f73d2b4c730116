name: Onus (reusable)

on:
  workflow_call:
    inputs:
      shards:
        description: How many jobs share a pull request's test runs.
        type: number
        default: 1
      attest:
        description: "Attest the bundle. Needs `id-token: write` and `attestations: write`."
        type: boolean
        default: false
      runs-on:
        description: The runner's label.
        type: string
        default: ubuntu-latest
      # The rest go to the action as they are; action.yml describes them.
      base: { type: string, default: "" }
      head: { type: string, default: "" }
      config: { type: string, default: "" }
      working-directory: { type: string, default: "" }
      behavior: { type: boolean, default: true }
      behavior-budget: { type: string, default: "" }
      clean-room: { type: boolean, default: false }
      compare-base: { type: boolean, default: false }
      fail-on: { type: string, default: "behavior,partial" }
      accept-by: { type: string, default: reviewer }
      cache: { type: boolean, default: true }
      comment: { type: boolean, default: false }
      check-name: { type: string, default: Onus }
      records: { type: boolean, default: false }
      records-branch: { type: string, default: onus/records }
      replay: { type: string, default: "" }
      sandbox: { type: string, default: auto }
      sandbox-image: { type: string, default: "" }
      retention-days: { type: string, default: "" }
    secrets:
      signing-key:
        required: false
      setup-env:
        required: false
    outputs:
      verdict:
        value: ${{ jobs.onus.outputs.verdict }}
      bundle-digest:
        value: ${{ jobs.onus.outputs.bundle-digest }}
      check-url:
        value: ${{ jobs.onus.outputs.check-url }}

jobs:
  plan:
    if: inputs.shards > 1 && (github.event_name == 'pull_request' || github.event_name == 'merge_group')
    runs-on: ${{ inputs.runs-on }}
    permissions: {}
    outputs:
      shards: ${{ steps.list.outputs.shards }}
    steps:
      - id: list
        env:
          COUNT: ${{ inputs.shards }}
        run: echo "shards=[$(seq -s , "$COUNT")]" >> "$GITHUB_OUTPUT"

  shard:
    needs: plan
    runs-on: ${{ inputs.runs-on }}
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.plan.result == 'success' && needs.plan.outputs.shards || '[1]') }}
    steps:
      # `$/` is this workflow's own repository, at the commit that the caller named.
      - uses: $/dist
        with:
          shard: ${{ matrix.shard }}/${{ inputs.shards }}
          base: ${{ inputs.base }}
          head: ${{ inputs.head }}
          config: ${{ inputs.config }}
          working-directory: ${{ inputs.working-directory }}
          behavior: ${{ inputs.behavior }}
          behavior-budget: ${{ inputs.behavior-budget }}
          clean-room: ${{ inputs.clean-room }}
          compare-base: ${{ inputs.compare-base }}
          fail-on: ${{ inputs.fail-on }}
          cache: ${{ inputs.cache }}
          check-name: ${{ inputs.check-name }}
          records: ${{ inputs.records }}
          records-branch: ${{ inputs.records-branch }}
          sandbox: ${{ inputs.sandbox }}
          sandbox-image: ${{ inputs.sandbox-image }}
          retention-days: ${{ inputs.retention-days }}
          setup-env: ${{ secrets.setup-env }}

  # Takes the caller's permissions: naming one that the caller did not grant would fail the run before it starts.
  onus:
    needs: [plan, shard]
    if: ${{ !cancelled() }}
    runs-on: ${{ inputs.runs-on }}
    outputs:
      verdict: ${{ steps.onus.outputs.verdict }}
      bundle-digest: ${{ steps.onus.outputs.bundle-digest }}
      check-url: ${{ steps.onus.outputs.check-url }}
    steps:
      - id: onus
        uses: $/dist
        with:
          merge-shards: ${{ needs.plan.result == 'success' && inputs.shards || '' }}
          base: ${{ inputs.base }}
          head: ${{ inputs.head }}
          config: ${{ inputs.config }}
          working-directory: ${{ inputs.working-directory }}
          behavior: ${{ inputs.behavior }}
          behavior-budget: ${{ inputs.behavior-budget }}
          clean-room: ${{ inputs.clean-room }}
          compare-base: ${{ inputs.compare-base }}
          fail-on: ${{ inputs.fail-on }}
          accept-by: ${{ inputs.accept-by }}
          cache: ${{ inputs.cache }}
          comment: ${{ inputs.comment }}
          check-name: ${{ inputs.check-name }}
          records: ${{ inputs.records }}
          records-branch: ${{ inputs.records-branch }}
          replay: ${{ inputs.replay }}
          sandbox: ${{ inputs.sandbox }}
          sandbox-image: ${{ inputs.sandbox-image }}
          retention-days: ${{ inputs.retention-days }}
          signing-key: ${{ secrets.signing-key }}
          setup-env: ${{ secrets.setup-env }}
      # A fork's run is given no OIDC token.
      - if: >-
          !cancelled() && inputs.attest && steps.onus.outputs.bundle &&
          (github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository)
        uses: actions/attest@v4
        with:
          subject-path: ${{ steps.onus.outputs.bundle }}

name: Nightly

on:
  schedule:
    - cron: "17 18 * * *"
  workflow_dispatch:

# Cases and new releases are code. Only `publish`, which runs neither, may write.
permissions:
  contents: read

concurrency:
  group: nightly

jobs:
  new-releases:
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    outputs:
      exit-code: ${{ steps.nightly.outputs.exit-code }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Recall which plain installs were already broken
        run: |
          if git fetch --depth 1 origin results; then
            git show FETCH_HEAD:nightly.json > reports/nightly.json || true
          fi
      - id: nightly
        run: |
          code=0
          repro nightly --latest -n auto || code=$?
          echo "exit-code=$code" >> "$GITHUB_OUTPUT"
          cat reports/nightly.md >> "$GITHUB_STEP_SUMMARY"
          test "$code" -le 1
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: results-new-releases
          path: reports/

  cpu:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          cache: shard-${{ matrix.shard }}
      - run: pytest repros/ --repro-env all --repro-shard ${{ matrix.shard }}/3 -n auto
      - run: repro env prune
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: results-cpu-${{ matrix.shard }}
          path: reports/

  gpu:
    if: vars.REPRO_GPU_RUNNER == 'true'
    runs-on: [self-hosted, gpu]
    timeout-minutes: 360
    env:
      PADDLE_GPU_INDEX: ${{ vars.PADDLE_GPU_INDEX }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: python3 -m venv .venv && .venv/bin/pip install -e .
      - run: .venv/bin/pytest repros/ --repro-env all --repro-device gpu -n 4
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: results-gpu
          path: reports/

  ascend:
    if: vars.REPRO_ASCEND_RUNNER == 'true'
    runs-on: [self-hosted, ascend]
    timeout-minutes: 360
    env:
      SET_ENV: ${{ vars.REPRO_CANN_SET_ENV }}
      FRAMEWORK_PYTHON: ${{ vars.REPRO_ASCEND_PYTHON }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: python3 -m venv .venv && .venv/bin/pip install -e .
      - run: |
          # shellcheck source=/dev/null
          source "$SET_ENV"
          .venv/bin/pytest repros/ --repro-env current --repro-python="$FRAMEWORK_PYTHON" \
            --repro-device ascend -n 4
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: results-ascend
          path: reports/

  publish:
    needs: [new-releases, cpu, gpu, ascend]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
      issues: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install -e .
      - uses: actions/download-artifact@v4
        with:
          pattern: results-*
          path: incoming
      - name: Merge with earlier nights, on the results branch
        run: .github/keep-results.sh incoming site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: pages
        uses: actions/deploy-pages@v4
      - name: Keep one issue up to date
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          # A job that times out is `cancelled`.
          NEEDS_ATTENTION: ${{ contains(needs.*.result, 'failure') || contains(needs.*.result, 'cancelled') || needs.new-releases.outputs.exit-code != '0' }}
          JOBS: "cpu: ${{ needs.cpu.result }}, gpu: ${{ needs.gpu.result }}, ascend: ${{ needs.ascend.result }}"
          REPORT_URL: ${{ steps.pages.outputs.page_url }}
        run: .github/update-issue.sh incoming/results-new-releases/nightly.md

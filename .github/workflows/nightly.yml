name: Nightly

on:
  schedule:
    - cron: "17 18 * * *"
  workflow_dispatch:

# Cases and new releases are code. Only `publish` and `pages`, which run neither, may write.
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
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      # Only this step has the token, which a private repository needs. No case has run yet.
      - name: Recall what last night already reported
        env:
          GH_TOKEN: ${{ github.token }}
        run: .github/recall-results.sh reports
      - id: nightly
        env:
          PADDLE_NIGHTLY_INDEX: ${{ vars.PADDLE_NIGHTLY_INDEX }}
        run: |
          code=0
          repro nightly --latest -n auto || code=$?
          echo "exit-code=$code" >> "$GITHUB_OUTPUT"
          cat reports/nightly.md >> "$GITHUB_STEP_SUMMARY"
          test "$code" -le 1
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: results-new-releases
          path: reports/

  # A runner has 14 GB of disk, and the largest of 14 shards builds 11 GB. Nothing is cached, since
  # the shards together are several times the 10 GB that a repository may keep.
  cpu:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: pytest repros/ --repro-env all --repro-shard ${{ matrix.shard }}/${{ strategy.job-total }} -n auto
      - if: always()
        uses: actions/upload-artifact@v7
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
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: python3 -m venv .venv && .venv/bin/pip install -e .
      - run: .venv/bin/pytest repros/ --repro-env all --repro-device gpu -n 4
      - if: always()
        uses: actions/upload-artifact@v7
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
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: python3 -m venv .venv && .venv/bin/pip install -e .
      - run: |
          # shellcheck source=/dev/null
          source "$SET_ENV"
          .venv/bin/pytest repros/ --repro-env current --repro-python="$FRAMEWORK_PYTHON" \
            --repro-device ascend -n 4
      - if: always()
        uses: actions/upload-artifact@v7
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
    outputs:
      on-pages: ${{ steps.pages.outputs.wanted }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: pip install -e .
      - uses: actions/download-artifact@v8
        with:
          pattern: results-*
          path: incoming
      - name: Merge with earlier nights, on the results branch
        run: .github/keep-results.sh incoming site/index.html
      - id: report
        uses: actions/upload-artifact@v7
        with:
          name: report
          path: site
      # A private repository may have no Pages, or only public ones, so it must ask for them.
      - id: pages
        env:
          GH_TOKEN: ${{ github.token }}
          CHOSEN: ${{ vars.REPRO_PAGES }}
        run: |
          wanted=${CHOSEN:-$(gh api "repos/$GITHUB_REPOSITORY" --jq '.private | not')}
          echo "wanted=$wanted" >> "$GITHUB_OUTPUT"
      - if: steps.pages.outputs.wanted == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - name: Keep one issue up to date
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          # A job that times out is `cancelled`.
          NEEDS_ATTENTION: ${{ contains(needs.*.result, 'failure') || contains(needs.*.result, 'cancelled') || needs.new-releases.outputs.exit-code != '0' }}
          JOBS: "cpu: ${{ needs.cpu.result }}, gpu: ${{ needs.gpu.result }}, ascend: ${{ needs.ascend.result }}"
          REPORT_URL: ${{ steps.report.outputs.artifact-url }}
        run: .github/update-issue.sh incoming/results-new-releases/nightly.md

  pages:
    needs: publish
    if: ${{ !cancelled() && needs.publish.outputs.on-pages == 'true' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

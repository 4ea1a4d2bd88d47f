name: Pull request

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

# A runner has 14 GB of disk, and all environments together need over 30 GB. So `ci` builds only
# the newest releases, and `cells` and `own-errors` do the rest of .ci/run, one environment a job.
jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: .ci/run --newest-only
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: results-newest
          path: reports/

  plan:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    outputs:
      jobs: ${{ steps.plan.outputs.jobs }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: pip install -e .
      - id: plan
        run: |
          jobs=$(python tools/ci_jobs.py)
          echo "jobs=$jobs" >> "$GITHUB_OUTPUT"

  cells:
    name: cells (${{ matrix.env }})
    needs: plan
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.plan.outputs.jobs) }}
    env:
      ENVIRONMENT: ${{ matrix.env }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      # A pull request starts from the passes of main.
      - uses: actions/cache@v6
        with:
          path: ~/.cache/repro-harness/passed
          key: passed-${{ matrix.env }}-at-${{ github.sha }}
          restore-keys: passed-${{ matrix.env }}-at-
      - run: pytest repros/ --repro-env "$ENVIRONMENT" --repro-changed -n auto
      - if: matrix.audit != ''
        env:
          CASES: ${{ matrix.audit }}
        run: printf '%s' "$CASES" | xargs -d '\n' repro audit --env "$ENVIRONMENT" -n auto
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: results-${{ matrix.env }}
          path: reports/
          if-no-files-found: ignore

  own-errors:
    needs: [ci, cells]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: pip install -e .
      - uses: actions/download-artifact@v8
        with:
          pattern: results-*
          path: incoming
          merge-multiple: true
      - run: python tools/own_errors.py incoming/runs

  oldest-python:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.10"
      - run: pip install tox && tox -e tests

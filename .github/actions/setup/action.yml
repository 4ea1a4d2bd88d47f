name: Set up repro-harness
description: Install Python and the harness, and make room for environments on a hosted runner.
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v7
      with:
        python-version: "3.12"
    - run: pip install -e .
      shell: bash
    - name: Remove toolchains that take the room
      run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet /usr/local/.ghcup
      shell: bash

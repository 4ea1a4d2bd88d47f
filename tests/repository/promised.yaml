# What the manual of 11abe99 shows. Add to it, but never change or remove an entry.

# A word in capitals is an argument, and `...` means any number. `=` marks an option with a value.
commands:
  repro: --version
  repro try: FILE --framework= --with= --timeout= --repeat= --markdown= --lang= --json --env=
    --device= --python= --matrix= --records= -n=
  repro match: GIVEN... --cases= --json --names --lang= --matrix= --records=
  repro search: WORDS... --framework= --kind= --tag= --cases= --json --lang= --env= --device=
    --matrix= --records=
  repro show: CASE --cases= --json --lang= --matrix= --records=
  repro run: PYTEST_OPTIONS...
  repro report: RESULTS... -o= --output= --records-only --cases= --reports= --matrix= --records=
  repro compare: A B --cases= --json --lang= --device= --matrix= --records=
  repro bisect: PATH --sweep --versions= --pre --builds --framework= --with= --timeout= --json
    --env= --device= --matrix= --records= --disruptive
  repro reduce: FILE -o= --output= --framework= --with= --timeout= --budget= --env= --device=
    --python= --matrix= --fresh
  repro nightly: PATH... --env= --device= --python= --matrix= --records= --results= --reports=
    --disruptive -n= --baseline= --pre --plain --no-plain --adopt --latest --builds= --wheel= -k=
    --junitxml= --junit-xml=
  repro api: NAME --json --lang= --matrix=
  repro scan: PATH... --to= --from= --cases= --json --lang= --device= --matrix= --records=
  repro index: NAMES... --force --verify --count= --seed= --env= --matrix=
  repro new: PATH --script= --framework= --with= --timeout= --reduce --prints= --title= --source=
    --env= --device= --python= --matrix=
  repro record: PATH... --env= --device= --python= --matrix= --records= --results= --reports=
    --shard= --fresh --disruptive -n= --stale --from=
  repro check: PATH... --matrix= --records=
  repro audit: PATH... --env= --device= --python= --matrix= --records= --fresh --disruptive -n=
  repro export: PATH --output= -o= --env= --matrix= --records=
  repro env: ""
  repro env build: NAMES... --cases= --env= --device= --matrix= --python=
  repro env list: NAMES... --cases= --env= --device= --matrix=
  repro env lock: NAMES... --cases= --env= --device= --matrix= --upgrade --arch=
  repro env pack: NAMES... --output= --arch= --cases= --env= --device= --matrix=
  repro env prune: NAMES... --env= --matrix=
  repro env run: NAME COMMAND... --device= --matrix= --python=
  repro env unpack: FILE --cases= --matrix=
  repro doctor: --matrix= --python=
  repro schema: FILE

pytest: --repro-env= --repro-device= --repro-python= --repro-matrix= --repro-records=
  --repro-results= --repro-reports= --repro-shard= --repro-fresh --repro-changed --repro-disruptive

# Names below `harness`. `=` marks a parameter that may be left out; those after `*` are keywords.
parameters:
  EnvKey: framework release= python=
  Verifier: near options=
  audit: paths= options= * on_result=
  bisect: path options= * versions= sweep= pre= builds= framework= packages= timeout=
  build_envs: cases= options=
  cases: paths= options=
  check: paths= options=
  compare: a b paths= options=
  doctor: options=
  export: path options= * output=
  index: options= * force= verify= count= seed=
  list_envs: cases= options=
  lock_envs: cases= options= * upgrade= arch=
  lookup: name options=
  match: text paths= options=
  match_names: text paths= options=
  new: path options= * script= framework= packages= prints= reduce= title= source= timeout=
  nightly: paths= options= * baseline= pre= plain= adopt= latest= builds= wheels= keywords=
    junitxml=
  pack_envs: output cases= options= * arch=
  prune_envs: options=
  record: paths= options= * stale= on_result=
  record_from: results paths= options=
  reduce: script options= * output= framework= packages= timeout= budget=
  report: results= options= * output= cases= records_only=
  run_in_env: name command options=
  scan: paths options= * to source= cases=
  search: words= paths= options= * framework= kind= tags=
  show: case paths= options=
  try_script: script options= * framework= packages= timeout= repeat=
  unpack_envs: pack cases= options=
  verify: paths= options= * on_result=
  api.catalog.explain: text paths= options= * or_search=
  Verifier.cells: self folder
  Verifier.verify: self cell
  Verifier.close: self

# Of a class, or of what a function returns. Where that is a list, of its items.
attributes:
  HarnessError: args
  EnvKey: framework release python
  Options: env device python matrix records results reports shard fresh changed disruptive workers
  Run: cells
  Ran: case env device status outcome reason passed outcome.error outcome.fix outcome.verified
    broken fixed expectation
  Flaky: case env device status outcome reason passed attempts broken fixed
  NotRun: case env device status outcome reason passed broken_install
  Verifier.verify: result
  try_script: runs groups matches conclusion as_text as_markdown
  reduce: code confirmed
  cases: id folder spec
  verify: cells
  record: cells
  record_from: recorded refused refused.reason problems
  match: case score lines info info.spec.fix releases
  search: case info
  show: case info releases companions
  match_names: present absent unknown change elsewhere
  lookup: present absent unknown change elsewhere
  api.catalog.explain: cases names
  scan: findings.file findings.line findings.name findings.problem findings.case unreadable
  index: tried passed
  compare: case before after standing changes is_silent
  bisect: releases not_run conclusion
  nightly: changed
  report: path cells runs
  new: symptom env alike
  check: problems unreadable
  audit: target problems
  pack_envs: path platform targets files bytes
  unpack_envs: python problem

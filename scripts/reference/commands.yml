# What a command's or a flag's help has no room for.

bless: |
  It measures everything again in a new process and in reverse order, so it calls every tool at least twice. Two orders do
  not show every dependence: set `fresh` if a shard or `--only` disagrees with the whole run.
bless --only: The other entries stay as they are.

check: |
  A row that differs is measured again in a new process, and is `unstable` if the two runs disagree. `LUMEN_BENCH_BLESS=1`
  makes `check` bless, unless `CI` is set.
check --only: '`*` matches slashes too.'
check --jobs: They must share no files. It changes no figure.
check --shard: The first shard also judges definitions, coverage and stale entries.
check --output: It refuses a file that the command reads or keeps.
check --format: Results go to stdout, and progress to stderr. `NO_COLOR` and `FORCE_COLOR` are honoured.
check --base: >-
  The table starts from the commit where the branch left the ref. Unless the action has cached what the base really
  measured, a fall that the change did not bless is not credited to it, a rise that stays below the old entry cannot be
  seen, and a bless is credited with the base's savings too; `ratchet: true` prevents these. A problem is then `inherited`
  only if the change touches nothing but a README, a changelog, a licence, or pages under `docs/` or `.github/`.

corpus: |
  A call that fails, breaks an `expect`, finds nothing to `save` or returns a blob is a problem, and its file is left out of
  both totals. A scenario fails if every reply is empty, and stops when the server breaks on three files in a row.

history: |
  It exits 2 if no commit holds the baseline. A row that comes back is compared with its last figure, and a renamed scenario
  is followed if its input stayed the same. Beyond 24 commits, a bar of a trend stands for the highest of several. The HTML
  page of `check` and `bless` charts the last 50 commits.
history --only: A row's former ids match too, and the totals cover only these rows.
history --limit: The oldest is the starting point.

meter: |
  The proxy passes each byte on before another thread counts it. The server keeps its environment, stderr, signals and exit
  status, and a fault in metering is said once on stderr. A reply is counted as it came, with no normalising or scrubbing. A
  call that fails, is cancelled or is never answered has `error: true`. One that names no UTF-8 text file, returns a blob or
  is not a read is `unsupported`. A call on several files is one row, under the first path. Any number of meters can append
  to one ledger on a local disk.
meter --hook: >-
  It always exits 0, prints nothing on stdout, and ignores other tools and failed reads. A read is `partial` if its `offset`,
  `limit`, `start_line` or `end_line` leaves something out, or the agent cut it short. Line numbers that the agent adds
  later are not counted.
meter --ledger: Give it if the client starts servers outside your project.
meter --tokenizer: The meter never runs a tokenizer's `command`. It then counts in `cl100k_base`, and says so on stderr and in each row.
meter --root: For a hook, the default is its `cwd`.
meter --path-pointer: By default, an argument named like `path`, `file`, `file_path` or `uri`.
meter --route-pointer: By default, and if it finds no one-word label, the route is the tool's name.
meter --read-tool: 'Without it, a tool is not a read if it declares `readOnlyHint: false`, or has a word such as `write`, `edit`, `run` or `info` in its name.'

trial: |
  A trial stops early, and discards the runs that stopped it, if:

  - the agent or a `verify` cannot be started;
  - an arm's first three runs on a model give no usage, or six in a row do and none of them timed out;
  - three runs of each arm have ended and none has completed its task;
  - the treatment's MCP calls have never succeeded, and have failed in three runs, or in any once each task and model has had a run;
  - the treatment has had three runs, and one on each task and model, without a call that it must make;
  - `uses` is set, and the treatment's first completed run shows no calls.
trial --only: The bound then applies to those.
trial --shard: A shard makes whole pairs, may spend its share of `maxDollars`, and is not held to the bound, so make the merge the required check.
trial --no-resume: >-
  Each run is saved as it ends, with secrets masked, in `.lumen-bench/trial/HASH.json` (format 1). The hash covers the
  `agent` without `prices`, the arm without `uses`, the model, the repeat, the task, the files under `inputs`, and the
  variables used, except those whose names end in `KEY`, `TOKEN`, `SECRET` or `PASSWORD`. A finished trial removes its runs,
  and leaves `last-report.json` there. The action caches the folder for the same commit.

# What a key's description in src/config/ has no room for. Each note follows that description.

intro: |
  [Config](../config.md) is the guide. Here `*` is a name that you choose, and `[]` an item of a list. Any other key is an
  error, except that a top-level key that starts with `x-` is free, as a place for YAML anchors.

  A number that would not survive being read as one, such as `01234` or an id of twenty digits, is text; quote `3.10` if
  you mean text. The file may have a byte-order mark or CRLF, be UTF-16 with its mark, or have backslashes in its paths.

keys:
  tokenizer: Figures in different tokenizers are not comparable.
  tokenizer.command: It starts once for a run, in the project and the server's pinned environment, and must flush each line. The run stops if it exits, takes longer than `server.timeout`, prints anything but a whole number, or gives 0 for a text that is not blank.
  baseline: Two configs share a baseline only if they name it here.
  cover: Prompts and resources then have their definitions gated too. One measured read of any resource covers `resources`.
  clients: See [their rules](clients.md). Adding one leaves the other figures comparable.
  waive: Their definitions are still gated. A waiver must match something, and may also name a prompt, `resources` or a URI.
  scrub: A rule touches a definition only where a second start shows that it varies, or where it holds today's date. A tool that appears later is scrubbed wherever a rule matches.
  ratchet: It holds under a `tolerance` too, where falls then wait for a bless while rises stay tolerated.
  tolerance: A row uses its largest rise in any figure, or the sum of its steps' rises if that is more. A fall pays for none. It covers no rise in `blobBytes` or in scrubbed characters. `report` adds it up over shards.
  variants: A variant's rows have the id `NAME:ID`. The plain server runs every scenario but those whose tools only a variant offers.
  economics: With this section, even an empty one, `check` also prices its delta for every 1,000 times that an agent gets all the measured replies. It charges no round, and never changes the verdict.
  limits.maxTokens: It bounds `returned` both before and after scrubbing.
  limits.maxOverFull: That is `returned - full`.
  scenarios.*.expect: It sees the reply after normalising and scrubbing. With `steps`, it applies to the last measured one, and so does `pin`.
  scenarios.*.expect.contains: Like the other checks of text, it looks in both the text and `structuredContent`.
  scenarios.*.expect.json: 'A JSON-RPC error reads as `{ isError: true, error: { code, message } }`.'
  scenarios.*.expect.error: A block of type `error` is a failed call too.
  scenarios.*.pin: A changed value fails.
  scenarios.*.fixture: Their text, read whole, is the scenario's `full`.
  scenarios.*.gate: Its `expect` and `pin` still apply, and so does the check for an emptied or failing reply.
  scenarios.*.steps[].measure: A step that is not counted does not cover its tool. The others are each gated, and add up to the row.
  scenarios.*.steps[].save: Each is a JSON pointer or a pattern, and reads the raw reply.
  scenarios.*.steps[].save.*.pick: A group named `value` says what to save, if that is not the first. Of two middle matches, the smaller or earlier is saved.
  scenarios.*.steps[].until: It gives up after `server.timeout`.
  corpus.include: A folder will do, `../` climbs out, and `!glob` excludes. A wildcard skips symbolic links and names that start with a dot. A file that is binary, not UTF-8, unreadable or above 64 MiB is listed as unmeasurable, and CRLF counts as LF.
  corpus.gitignore: Set it to `false` to measure an installed package.
  corpus.limits: The top-level `limits` do not apply here.
  ledger.table: Name a view to read a table with other column names.
  ledger.ignoreRoutes: Every other route is credited with its file and charged a round. No glob leaves out `builtin_read`.
  ledger.thousands: Without it such a row is refused, and so is `12,500` unless commas separate the cells.
  ledger.limits.maxLeakShare: Guards that fail open leak by design, so allow more than 0.
  economics.cacheWritePerM: The default prices are Claude Opus's.
  economics.contextTokens: This default and the next two are one heavy user's measured means.
  trial.agent.command: It takes `${project}`, `${workspace}`, `${task}`, `${model}`, `${arm}`, `${repeat}`, `${env.NAME}` and `${prompt}`, and so do `env` and `args`. A task's `prompt` and `verify` take all but the last.
  trial.agent.format: >-
    `claude` reads `--print --output-format stream-json --verbose`, or `json`: input includes cache writes and subagents,
    and turns and cost are its own. `codex` reads `exec --json`, and has no turns or cost. `gemini` reads
    `--output-format json`: input is prompt and tool tokens, output is candidates and thoughts, turns are API requests,
    and it has no cost. In each, `input` leaves out `cached`.
  trial.agent.pointers: It reads the last JSON value on stdout that has the `input` pointer. A token pointer that finds no count makes the run `no-usage`.
  trial.agent.inputIncludesCached: It is required with that pointer.
  trial.agent.env: Pass API keys here.
  trial.arms.treatment.uses: >-
    An MCP tool is named `mcp__SERVER__TOOL`, and the same glob matches Gemini CLI's single underscores. Other tools, such
    as `Skill`, may be named too, and `[]` says that no call is expected. Without this key, a treatment that gets a server
    from `--mcp-config` or `mcp_servers.` must make an MCP call. It is also inconclusive if all its MCP calls fail.
    Claude's plain `json` shows only denied calls, so use `stream-json`.
  trial.seed: The runs go round by round, with the tasks shuffled and the two arms of a pair next to each other, either first.
  trial.tasks.*.fixture: A file keeps its name, and a folder's contents, with what git ignores, go at the top. A file that starts with `#!` is executable. The workspace is no git repository.
  trial.tasks.*.verify: It gets the agent's stdout on stdin, and not `agent.env`.
  trial.limits.maxDollars: Runs under way finish, so it can be exceeded by up to `--jobs` runs. Resumed runs count, and interrupted or discarded ones do not. A run of unknown cost counts as the most expensive so far.

placeholders:
  ${fixture}: The first fixture's path from the server's folder, such as `bench-fixtures/big.rs`. Paths always have forward slashes.
  ${fixture.abs}: Its absolute path.
  ${fixture.text}: Its text, which is never expanded.
  ${fixtures}: The fixture folder.
  ${fixtures.abs}: Its absolute path.
  ${file}: In `corpus`, the file's path from the server's folder. `${file.abs}` and `${file.text}` are as for a fixture.
  ${project}: The absolute path of the config's folder.
  ${tmp}: A folder that is empty for each server process.
  ${port.NAME}: The free port that a service was given.
  ${upstream.url}: A loopback address that stands for `upstream.base`.
  ${env.NAME}: A variable, which must be set and not empty. A secret in it is [masked](../security.md).
  ${env.NAME:-default}: The same, with a default.
  ${saved.NAME}: A value that an earlier step saved. Standing alone, it keeps its JSON type.
  $${: A literal `${`.

sizes:
  configBytes: A config
  baselineBytes: A baseline
  scenarios: Scenarios in a config
  fixtureBytes: A fixture
  replyBytes: A reply
  answerBytes: One answer of an API
  recordingBytes: A recording
  scenarioRequests: HTTP requests in one scenario
  toolPages: Pages in a list of tools, prompts or resources
  configDepth: Levels of nesting in a config
  replyDepth: Levels of nesting in a reply
  configValues: Values in a config, once its aliases are expanded
  expandedConfigBytes: Text in a config, once its aliases are expanded

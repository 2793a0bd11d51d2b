# The fields of reports and stored files that have no doc comment in src/report/, or need more than it says.

# What a name means wherever nothing else describes it, by the field's type.
anywhere:
  integer:
    returned: Tokens that the agent gets.
    text: Tokens of text.
    structured: Tokens of `structuredContent`.
    media: Estimated tokens of images.
    blobBytes: Bytes of audio, other blobs, and images whose size cannot be read.
    outputSchema: Tokens of a tool's `outputSchema`.
    full: Tokens of the files, read whole.
    saved: '`full - returned`, signed.'
    delta: The change in tokens.
    from: The value before.
    to: The value now.
    micros: The call's wall time in microseconds. It is never judged.
    scrubbed: The tokens that scrubbing removed.
    removedCharacters: Roughly how many characters scrubbing and masking removed.
    step: The step's position in its scenario, from 1.
    omitted: How many more there are.
  number:
    returned: Tokens that the agent got.
    full: Tokens of the files, read whole.
    saved: '`full - returned`, signed.'
    ratio: '`returned` divided by `full`.'
    percent: '`delta` as a percentage of the figure before.'
    gross: Dollars that the saved tokens are worth.
    roundCost: Dollars that the extra rounds cost.
    net: '`gross - roundCost`.'
  string:
    encoding: The built-in encoding of these parts, if the project uses a tokenizer command.
    words: The number of words that the row says, and a hash of them that ignores order and layout.
    message: What happened, and what to do.
    pointer: A JSON pointer, in which `*` is every index.
  boolean:
    error: Whether the call failed.
    errorLike: Whether the reply reads as a failure, although it has no `isError`.
  list:
    filled: The channels that were not empty.
    changes: Each figure or field that moved.
    clientChanges: Each listed client whose figure moved.
  object:
    economics: The prices and usage behind the dollars.
    saves: The tokens saved in each figure, found by counting again without the waste.
  map:
    pins: The pinned values, by pointer.

reports:
  intro: |
    `--format json` prints one object, also on exit status 1 and 2. Later releases only add fields. Every report has the
    shared fields, and those of its command. Here `?` marks a field that may be absent, `[]` an item of a list and `*` a key
    of a map. A figure that was not measured is null.
  intros:
    gate: The report of `check`, `bless` and `diff`.
    aborted: The report of any command that stopped before it had a result. Its `rows` and `summary` are empty.
  shared:
    verdict: '`pass` is exit status 0, `fail` 1 and `error` 2, which wins over 1.'
    run: What was run, and where.
    run.only: The globs of `--only`.
    run.version: The version of lumen-bench.
    problems: Why the run does not pass. See [the codes](codes.md).
    warnings: Notices that change no verdict.
  gate:
    rows[].id: A scenario's id, or the name of a tool or a prompt.
    rows[].returned: The larger of `text` and `structured`, plus `media`.
    rows[].kind: A prompt counts as the compact JSON of its `name`, `description` and `arguments`. The resources are one row, of each one's and each template's URI, name, title, description and type.
    rows[].text: Tokens of text. A link counts as its URI, name, title, description and type, and a block of an unknown type as its JSON. Base64 in a media block is never text.
    rows[].baseline: '`returned` before.'
    rows[].delta: The change in `returned`. Null if there is nothing to compare, if a reply that may be broken got cheaper, and if the move may be the base's.
    rows[].marks: >-
      What the change did to the row, against a base. `blessed`: it rewrote the entry or the snapshot. `removed`, `waived`,
      `new-input`, `ceiling` and `dropped-client`: a figure is no longer compared. `raised-ceiling`: a ceiling's `maxTokens`
      rose. `emptied`: the reply is now empty. `headroom`: the entry was raised above the reply. `unblessed`: the row is
      below an entry that the change left alone. `inherited`: the row fails on the base too. All but the last two need the
      action's `approve-label`, though `blessed` only if a figure rose.
    rows[].input: The input hash. It and the other stored fields are as in [the baseline](files.md#an-entry).
    rows[].tools: The tools that the scenario measures.
    summary.removed: Tokens in removed rows.
    summary.added: Tokens in new rows.
    explanations: Why rows changed, replies that grew first. A changed row is missing if the report reached its limit on explanations.
    summary.statuses: How many rows have each status.
    fixtures: Each fixture's hash.
    history: Only in a report for an HTML page. It has the `commits`, `rows` and `summary` of [history](#history).
    waived: Each waived tool, with its reason.
    replies[].passages[].text: At most 30,000 characters, or 200,000 for `explain`. A page takes changed rows first, stops at 500,000 in all, and says what it left out.
  corpus:
    summary.files: The files that were measured.
    summary.failed: The files that failed, or were not run.
    summary.medianRatio: The median file's ratio.
    summary.worstFile: The file with the highest ratio.
    summary.underThreshold: The files that `minLines` left out.
    scenarios: The summary's totals, for each scenario.
  ledger:
    rows: One for each bucket. A call falls in the first that fits, in the order failed, unmeasurable, optimized, underThreshold, partial, leaked, unhandled.
    summary.failed: 'Calls with `error: true`. They are in no total.'
    summary.unmeasurable: Calls that are `unsupported`, or on a binary kind such as `.png`. They are in no total.
    summary.optimized: Calls that went through a tool, which is any route but `builtin_read`.
    summary.underThreshold: Built-in reads of a file of under `minLines`.
    summary.partial: Built-in reads of a part of a file.
    summary.leaked: Whole built-in reads of a kind that the tools handle.
    summary.unhandled: Whole built-in reads of another kind.
    summary.duplicates: Rows that repeated a call.
    summary.badRows: Rows that could not be read.
    summary.overspend: Tokens above a plain read. `saved` is net of them.
    summary.worstCall: The call with the largest `returned - full`, and its line in the ledger.
    summary.savedOnce: '`saved` if follow-ups earn no credit. A follow-up has the path and `full_tokens` of one of the 20 optimised reads before it.'
    routes: The savings of each route. Like the other lists, it holds 10,000 names, and sums any more under the name null.
    leaks: The leaked files.
    backlog: The kinds of file that no tool handles, by tokens.
  trial:
    rows: One for each task on each model.
    summary.withoutCached: The same estimate for `input + output` alone, which simple probes publish. It is not judged, since an extra turn mostly costs cached tokens.
    summary.withFailures: The estimate with each pair that the treatment failed put back. Such a run is charged the tokens that it used, or the most that a run of the task used if those are unknown, and never less than the control. It must clear the bound too.
    summary.repeatsNeeded: The repeats at which four trials in five would decide.
    summary.successRate: The share of all pairs that each arm completed. If the treatment's is lower, the trial is `inconclusive`, or a `regression` if McNemar's test rules out chance.
    stops: Why the trial ended early.

baseline:
  intro: |
    It is sorted JSON with no time, total or fact about the machine, so equal code gives equal bytes. It is replaced whole or
    not at all. If nothing changed, `bless` leaves it alone, however it was reformatted. `bless` replaces a damaged baseline,
    but never a file that is not one, nor one from a later release. Zeros and empty values are left out, and a field that an
    older entry lacks is not compared.
  file:
    format: '`bless` writes the highest. Format 3 added `words`, `loading`, `files`, `requests` and `calls` to an entry.'
    counting: The measuring rules. An entry of counting 1 passes if it agrees with today's figures, and is otherwise `not-comparable` until one bless.
    fixtures: Each fixture's hash.
    entries: The rows, by kind and then by id.
  entry:
    returned: The larger of `text` and `structured`, plus `media`. An entry under a ceiling has no figures.
    input: The hash of a scenario's calls before expansion, its fixtures with their paths, its scrub rules, and any answers and services. It leaves out the server's settings, `expect`, `intent` and limits.
    clients: The tokens that each listed client sends.
    removedCharacters: Roughly how many characters scrubbing and masking removed. `bless` keeps the old amount while the new one is near it, so the file does not change from run to run.
    filled: Under a ceiling, the channels that were not empty.
    after: For a tool that appears later, the scenario during which it appears. The shard that runs that scenario judges the tool.
    loading: When a client that defers tools sends this one. `never` is a tool for an app alone.
    tools: The tools that the scenario measures.
    steps: The same counts for each step, if several are measured.
    files: The hash of each file that the command of a fixture, a service or the tokenizer names.
    requests: Each HTTP request that has an answer, with the answer's hash.
    calls: With an upstream, the input hash without the answers. It tells new answers from new calls.
    counting: Set if the first release counted the entry, and `bless --only` left it alone.
    recounted: Only format 2 has this, and it is ignored.

ledger:
  intro: |
    A ledger is JSON Lines, CSV or SQLite, told apart by content. Other columns are ignored. Rows with the same `id`, `path`
    and `route` are one call; without an `id`, so are rows with the same time, path, route, tool and counts. An absent or
    empty ledger exits 2, and so does a bad row, while the others are counted. The file is streamed, and only a key for each
    call stays in memory, up to 10,000,000 calls.

    A CSV may have commas, semicolons, tabs or bars, title rows, empty rows, grouped counts and headings in any letter case.
    It is UTF-8, UTF-16 or Windows-1252 throughout. A row cut inside its last number looks whole, so make `token_source` the
    last column of a CSV that is appended to.

    A database is opened read-only, and the table with these columns is read. That needs Node 22.13; an older one prints the
    `sqlite3` command that exports the table as CSV. A message gives a row's `rowid` in place of a line.
  columns:
    ts: When. Any format tells calls apart. For the dates covered, it must start with the year or be a Unix time.
    path: The file.
    lines: How many lines it has.
    route: How the read was served; `builtin_read` if no tool handled it. Also `routed_via`.
    full_tokens: The file, read whole.
    returned_tokens: What the agent got. Also `tokens_returned`.
    token_source: '`measured`, `estimated`, or `unsupported`, which needs no path or counts. Without it, the source is unknown.'
    tool: Optional.
    id: Optional.
    error: Optional; true or false.
    partial: Optional; true or false.
    format: Optional; `meter` writes 1.
    tokenizer: Optional; `meter` writes its own.

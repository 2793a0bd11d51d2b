# Every problem and warning code. A test compares this table with the codes in src/.

problems:
  regression:
    means: A figure rose beyond any `tolerance`, in a row, in one of its steps or for one client. Or scrubbing removes more than 1.5 times what it did, plus 200 characters. In a trial, the treatment is clearly below the bound or completes clearly fewer runs.
    remedy: Undo the rise, or bless it in the same change. `explain ID` shows the cause.
  behaviour-changed:
    means: A reply got cheaper and says less or something else, a figure lost more than half, or a channel became empty. Or the error state or a pin changed, a tool became always loaded, or a reply under a ceiling began to read as a failure. White space counts as empty, and so does JSON such as `{"rows":[],"total":0}`.
    remedy: Read the reply, and bless it if the change is intended. A cut then shows as a saving, unless the reply is wholly empty or fails.
  reply-changed:
    means: A reply or a definition differs from its snapshot, or has none yet.
    remedy: Read the diff, and bless.
  unblessed-improvement:
    means: A figure fell, and `ratchet` is on.
    remedy: Bless, so that the saving cannot be lost unseen.
  not-comparable:
    means: The row's input, its answers, its `gate` or the tokenizer changed, or an earlier release counted it otherwise. Both figures are shown, and their difference is never a saving.
    remedy: Bless. To see what the code alone did, change inputs and code in separate pull requests, or use `diff`.
  missing-baseline:
    means: There is no baseline, a row has no entry, or a client was added. The other figures are still compared.
    remedy: Bless, and commit the baseline.
  stale-baseline:
    means: An entry has no row any more, or a client was removed.
    remedy: Bless, if it was meant to go.
  uncovered-tool:
    means: Something that the server offers has no measured step, on the plain server or a variant, and no waiver.
    remedy: Run `add TOOL JSON`, or give a reason under `waive`.
  unknown-tool:
    means: A scenario or a waiver names a tool or a prompt that the server does not list.
    remedy: 'Correct or remove it. For a tool that is callable but not listed, set `unlisted: true`.'
  expectation:
    means: 'An `expect` does not hold, a result breaks its `outputSchema`, or a call failed without `error: true`.'
    remedy: Fix the server, the call or the expectation.
  over-limit:
    means: One of the config's `limits` is exceeded.
    remedy: Cut the cost, or raise the limit.
  unstable:
    means: Two runs of the same code gave different bytes.
    remedy: 'Paste the `scrub` rules that the message gives. Set `fresh: true` if earlier scenarios are the cause, and `gate: ceiling` if nothing else helps.'
  unrecorded-request:
    means: The server made an HTTP request that has no answer, or asked for none of its answers.
    remedy: Run `record --missing`, or write the answer under `answers`.
  secret-in-reply:
    means: A reply or a definition holds a secret that the config does not list. It is neither shown nor stored.
    remedy: Stop the server from returning it, or pass it as `${env.NAME}` so that it is masked. If it is no secret, add a pattern to `notSecrets`.
  needs-approval:
    means: The pull request raises a figure or takes one out of comparison, and lacks the action's `approve-label`.
    remedy: Have a reviewer add the label.
  inconclusive:
    means: A limit of `corpus` or `ledger` has nothing to judge. Or a trial cannot decide, because its interval spans the bound, the treatment completed fewer runs or did not use its tools, the bound is cleared only without its failed runs, a task has too few completed pairs, or the budget ran out.
    remedy: Follow the message. For an interval, it gives the `repeat` at which four trials in five would decide.
  bad-input:
    means: A config, baseline, flag or other input cannot be used, or a file cannot be written.
    remedy: Correct what the message names.
  server-fault:
    means: A server, a service or an agent did not start, died, timed out or broke the protocol.
    remedy: Read the end of its stderr, which the report quotes, and run its command yourself.
  internal-error:
    means: lumen-bench itself failed.
    remedy: Report it, with the trace.

warnings:
  # Replies and definitions
  absent-pin:
    means: A `pin` finds nothing in the result.
    remedy: Correct the pointer.
  cut-by-client:
    means: A [client](clients.md) would shorten a reply, a description or the instructions.
    remedy: Page or shorten it. To accept the size, set `limits.maxTokens` or `limits.maxDefinitionTokens`.
  lost-in-client:
    means: A [client](clients.md) would show a reply as empty, or drop its text. Text counts as dropped if most of its words, and at least 60 characters of them, are missing from what is sent.
    remedy: Put the content in a channel that the client sends.
  empty-reply:
    means: A reply, or a read in a ledger, has no tokens, which would count as a saving.
    remedy: 'Fix the call. A server that indexes its folder at start needs `fresh: true`. In a ledger, mark a failed row with `error: true`, or list its route under `ignoreRoutes`.'
  error-like-reply:
    means: 'A reply without `isError` is a stack trace, is a third or more `[object Object]`, or is at most 600 characters and looks like `Error: no key`. These rules know only English. Or several tools give one reply, as when a server lacks its key.'
    remedy: Fix the call, or put those words under `expect.contains` if you mean to measure them.
  hidden-tools:
    means: A listed tool calls other tools by name, and coverage cannot see those.
    remedy: 'Call each from a scenario with `unlisted: true`, or add a variant that lists them all.'
  large-reply:
    means: A reply is above 25,000 tokens, where common clients cut it.
    remedy: Page it, or set `limits.maxTokens` to accept it.
  machine-path:
    means: A reply holds one of this machine's folders in a form that is not normalised, so another checkout would get other figures.
    remedy: Add a `scrub` rule for it.
  refused-roots:
    means: The server asked for roots and was refused, so the reply may be a short fallback.
    remedy: Set `server.roots`.
  todays-date:
    means: A reply holds today's date, so it may change tomorrow.
    remedy: Add the `scrub` rule that the message names.
  unchecked-pattern:
    means: A pattern in a tool's `outputSchema` could not be checked.
    remedy: Write it so that JavaScript accepts it, or check the value with `expect`.
  unknown-block:
    means: A content block has an unknown type. It is counted whole, but clients may drop or refuse it.
    remedy: Use one of MCP's types.
  unstable-order:
    means: The server lists its tools in another order at each start, which defeats a client's prompt cache.
    remedy: Sort them.

  # The config and its inputs
  copied-repository:
    means: A fixture copies a git repository, which leaves out `.git`.
    remedy: 'If the tool needs a repository, use `generate: git` or a `command`.'
  idle-glob:
    means: A glob matches no scenario or no file.
    remedy: Correct or remove it.
  idle-limit:
    means: A scenario's `maxOverFull` cannot fail, since it has no text fixture.
    remedy: Add a fixture, or use `maxTokens`.
  ignored-fixture:
    means: A `.gitignore` matches a fixture, so a tool that honours it would see nothing and look cheap.
    remedy: Add the line that the message gives.
  ignored-source:
    means: Git ignores what a fixture copies, so a clone will lack it.
    remedy: Commit it with `git add --force`, or make it before each run.

  # Bases and history
  not-frozen:
    means: With no config, the server ran with your environment and network, so a difference may come from its data.
    remedy: Use a config with fixtures or recordings.
  skipped-commit:
    means: '`history --measure` stepped over a commit that does not build or start.'
    remedy: If it only lacks its dependencies, give `--setup`.
  unblessed-saving:
    means: A row is below an entry that the change left alone. The saving may be the base's, so the change is not credited.
    remedy: 'Bless it. `ratchet: true` keeps the base from drifting.'
  uncommitted-baseline:
    means: The baseline has changes that no commit holds, so `history` does not show them.
    remedy: Commit it.
  unreadable-base:
    means: The base's baseline could not be read, so the table compares with the checkout's.
    remedy: "Fetch the base, or give the action's token `contents: read`."
  unreadable-version:
    means: '`history` skipped a commit whose baseline cannot be read.'
    remedy: Nothing, unless a later release wrote it. Then upgrade.

  # explain
  idle-pointer:
    means: A pointer of `--without` matches no field.
    remedy: Copy one from the table of fields.
  masked-secret:
    means: The file of `--file` seems to hold a secret, which is shown and counted as a mask.
    remedy: Take it out of the file, or read the figure as approximate.
  no-explanation:
    means: The changes could not be explained. The figures and the verdict stand.
    remedy: Report it, with the message.
  too-large:
    means: A reply was counted, but is too large to search for waste.
    remedy: Explain a smaller one.
  stateful-reply:
    means: A reply changed when the call was repeated, so each timed run had a new server process.
    remedy: 'Set `fresh: true` if other scenarios change it too.'
  varying-reply:
    means: A run in a new process gave another reply or failed, so timing stopped there.
    remedy: Run `bless`, which gives the `scrub` rules.
  unreadable-baseline:
    means: '`explain` could not read the baseline, and compares with nothing.'
    remedy: Restore it from git, or bless.

  # record
  depends-on-time:
    means: A request holds the time of day. Or a request holds the date, or an answer the time, and replay cannot set this server's clock.
    remedy: Add the `upstream.ignore` or `scrub` rule that the message gives.
  nothing-recorded:
    means: No request went to the API. The server's HTTP client may bypass the proxy.
    remedy: Set `upstream.base`, and give the server `${upstream.url}` as its base URL.
  possible-credential:
    means: Secrets in a recording were replaced by stand-ins.
    remedy: Nothing. To keep a value, add a pattern to `notSecrets`.
  possible-email-address:
    means: E-mail addresses in a recording were replaced by stand-ins.
    remedy: Nothing. To keep one, add a pattern to `notSecrets`.
  refused-host:
    means: '`upstream.refuse` blocked a host.'
    remedy: To record it, take it out of that list.
  unused-recording:
    means: A recording belongs to no scenario.
    remedy: Rename it after one, or delete it.

  # init and add
  ignored-parts:
    means: A request differs in each run, as by a time or a nonce, so that part was put under `upstream.ignore`.
    remedy: Check that it does not choose the answer.
  lasting-state:
    means: The server keeps state outside its scratch folders, so each repeat of a write adds to it.
    remedy: Point it at `${tmp}` under `server`, and capture again.
  moved-store:
    means: The server's store was moved in the config, so that its state is the same in each run.
    remedy: Read the new `server` section before you commit it.
  served-folder:
    means: In the config, the server serves the fixtures in place of your folder. Or it does not start on them.
    remedy: If it refuses their paths, set `fixtureDir` to a folder that it serves.
  needs-recording:
    means: The server needs its API in order to start, so no tool was listed.
    remedy: Use `capture` and `add`, which record its start-up too.
  outside-repository:
    means: The server's command names a path outside the repository, which a runner will lack.
    remedy: Install it in the project, and edit `server`.
  partly-listed:
    means: The server's prompts or resources could not be listed, so they are not covered.
    remedy: Fix the listing, and run `init` again.
  server-kept:
    means: The config has a `server` section already, so the one on the command line was not used.
    remedy: Edit the config.
  time-in-request:
    means: A request that `add` recorded holds the time of day, so it can miss its answer on a slower machine.
    remedy: Add the `upstream.ignore` rule that the message gives.
  unknown-toolchain:
    means: '`init` could not tell how to install the server on a runner.'
    remedy: Add those steps to the workflow.
  unpinned-server:
    means: The server is fetched at its newest version, so its figures can move with no change of yours.
    remedy: Name a version, or install it in the project.
  unstarted-server:
    means: The server's URL is local, and nothing starts it on a runner.
    remedy: Add its `command` beside `server.url`.
  withheld-secret:
    means: A value that may be secret was not copied into the config.
    remedy: Set the variable before you bless, and add it to the repository's secrets.
  workflow-kept:
    means: A workflow of that name exists, and does not seem to check this config.
    remedy: Add the action to it, or rename it and run `init` again.

  # corpus and ledger
  coarse-time:
    means: Rows were taken for duplicates on a time that has no seconds.
    remedy: Record an `id`, or a finer time.
  failed-calls:
    means: Some calls failed. They save nothing, and their rounds are not priced.
    remedy: Find out why, since an agent pays for them.
  mixed-tokenizers:
    means: The ledger's rows were counted in several tokenizers.
    remedy: Keep one ledger for each.
  no-builtin-reads:
    means: No row has the route `builtin_read`, so a leak could not show.
    remedy: Record such reads with `meter --hook`.
  nothing-measured:
    means: No call in the ledger has a count.
    remedy: Help `meter` to find the files, with `--root` and `--path-pointer`.
  torn-row:
    means: A row was cut short, as by a killed meter, and is left out.
    remedy: Delete the line.
  unjudged-limit:
    means: '`--only` left out the scenario that a limit of `corpus` applies to.'
    remedy: Run without `--only` where the limit must hold.

  # trial
  bound-not-applied:
    means: One repeat gives no interval, so `minReductionPercent` is not applied.
    remedy: Raise `repeat`.
  calls-not-shown:
    means: The agent's output shows no tool calls, so nothing checks that the treatment reached its server.
    remedy: Use `stream-json` for Claude, or set `agent.pointers.toolCalls`.
  failed-runs:
    means: Some runs failed, and their pairs are left out of the reduction.
    remedy: Read their messages in the report.
  fewer-completed:
    means: The treatment completed fewer runs than the control, in a trial that no bound judges.
    remedy: Compare the success rates before you quote the reduction.
  model-not-passed:
    means: An arm never gets `${model}`, so the names under `models` are only labels.
    remedy: Put `${model}` in `agent.command` or `agent.env`.
  no-variance:
    means: The reduction was the same in every repeat, although a model varies.
    remedy: See that the model's answers are not replayed.
  nothing-new:
    means: Every run was resumed, so nothing was measured now.
    remedy: Use `--no-resume` to measure again.
  treatment-unused:
    means: The treatment made no MCP call, or did not use its tools on some task or for some glob under `uses`.
    remedy: 'Check that the agent can reach them. `uses: []` says that no call is expected.'
  unset-variable:
    means: A dry run found a variable that the real run needs.
    remedy: Set it.
  unverified:
    means: A task has no `verify`, so an agent that gives up looks cheap.
    remedy: Add one.

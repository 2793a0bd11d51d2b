import * as z from 'zod/mini';

export const REPORT_FORMAT = 1;

/** Problems that running `bless` resolves. */
export const BLESSABLE_CODES = [
  'regression',
  'not-comparable',
  'missing-baseline',
  'stale-baseline',
  'behaviour-changed',
  'reply-changed',
  'unblessed-improvement',
] as const;

/** Problems that mean that something could not be measured. They make the verdict `error`. */
export const ERROR_CODES = ['bad-input', 'server-fault', 'internal-error'] as const;

export const PROBLEM_CODES = [
  ...BLESSABLE_CODES,
  'uncovered-tool',
  'unknown-tool',
  'expectation',
  'over-limit',
  'unstable',
  'unrecorded-request',
  'secret-in-reply',
  'needs-approval',
  'inconclusive',
  ...ERROR_CODES,
] as const;
export type ProblemCode = (typeof PROBLEM_CODES)[number];

const noticeKeys = {
  /** The kind and id of the row concerned; null if it concerns the whole run. */
  kind: z.nullable(z.string()),
  id: z.nullable(z.string()),
  message: z.string(),
  /** Supporting text from another program, such as the tail of stderr. */
  detail: z.optional(z.string()),
  /** The file to edit, relative to the folder that the command ran in. */
  file: z.optional(z.string()),
  line: z.optional(z.int()),
  /**
   * Set if the base branch has this problem too. `measured`: a run on the base's commit showed it. `likely`:
   * the base was not run, but the change edits only documentation, so it is unlikely to be the cause.
   */
  inherited: z.optional(z.enum(['measured', 'likely'])),
};

export const problemSchema = z.object({ code: z.enum(PROBLEM_CODES), ...noticeKeys });
export const warningSchema = z.object({ code: z.string(), ...noticeKeys });

export const runSchema = z.object({
  commit: z.nullable(z.string()),
  /** The pull request's head commit, if `commit` is a merge commit. Only the action sets it. */
  head: z.optional(z.string()),
  configHash: z.nullable(z.string()),
  platform: z.string(),
  /** For example, `2/4`. */
  shard: z.nullable(z.string()),
  /** The config's path, relative to the folder that the command ran in. */
  config: z.nullable(z.string()),
  only: z.array(z.string()),
  version: z.string(),
});

const verdictSchema = z.enum(['pass', 'fail', 'error']);

/** The fields of every report, other than `command`, `rows` and `summary`. */
export const reportKeys = {
  format: z.literal(REPORT_FORMAT),
  verdict: verdictSchema,
  run: runSchema,
  problems: z.array(problemSchema),
  warnings: z.array(warningSchema),
};

export type Problem = z.output<typeof problemSchema>;
export type Warning = z.output<typeof warningSchema>;
export type RunInfo = z.output<typeof runSchema>;
export type Verdict = z.output<typeof verdictSchema>;
export type ReportBase = z.output<z.ZodMiniObject<typeof reportKeys>>;

/** A problem with the whole run. */
export function runProblem(code: ProblemCode, message: string, detail?: string): Problem {
  return { code, kind: null, id: null, message, detail };
}

export function rowProblem(
  { kind, id }: Pick<Problem, 'kind' | 'id'>,
  code: ProblemCode,
  message: string,
): Problem {
  return { code, kind, id, message };
}

/** A warning about the whole run. */
export function runWarning(code: string, message: string): Warning {
  return { code, kind: null, id: null, message };
}

export function isBlessable({ code }: Problem): boolean {
  return (BLESSABLE_CODES as readonly string[]).includes(code);
}

export function verdictOf(problems: readonly Problem[]): Verdict {
  if (problems.some(({ code }) => (ERROR_CODES as readonly string[]).includes(code))) return 'error';
  return problems.length > 0 ? 'fail' : 'pass';
}

/** Builds the fields that all reports share. The verdict is derived from `problems`. */
export function reportBase<Command extends string>(
  command: Command,
  run: RunInfo,
  problems: Problem[],
  warnings: Warning[],
) {
  return { format: REPORT_FORMAT, command, verdict: verdictOf(problems), run, problems, warnings } as const;
}

/** Makes a warning about the whole run for each code that has a message. */
export function listWarnings(messages: Record<string, string | false | undefined>): Warning[] {
  return Object.entries(messages).flatMap(([code, message]) => (message ? runWarning(code, message) : []));
}

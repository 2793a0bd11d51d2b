import type { Scenario } from '../../config/scenarios.js';
import type { Problem, ProblemCode } from '../../report/common.js';
import { LIMITS } from '../../support/limits.js';
import { grouped } from '../../support/numbers.js';
import { shellWord } from '../../support/text.js';
import type { AnswerSet, ListedAnswer, Sequence } from './answers/answer-set.js';
import type { RequestKey } from './answers/request-key.js';
import type { Answer } from './http.js';
import type { KeptAnswers } from './kept-answers.js';

export type UpstreamProblem = Omit<Problem, 'kind' | 'id'>;

/** The answers of one scope, in the order in which they are tried. */
export interface ScopeAnswers {
  sets: AnswerSet[];
  /** The sets that belong to the scenario alone. */
  own: AnswerSet[];
  /** Set under `record --missing`. */
  kept?: KeptAnswers;
}

const MOST_PROBLEMS = 5;

/** Tracks the requests and problems of one server process during its start-up, or during one scenario. */
export class Scope {
  /** The hosts that `refuse` blocked. */
  readonly refused = new Set<string>();
  private readonly positions = new Map<Sequence, number>();
  private readonly problems = new Map<string, UpstreamProblem>();
  private requests = 0;
  private usedOwnAnswer = false;

  constructor(
    readonly scenario: Scenario | undefined,
    readonly answers: ScopeAnswers,
  ) {}

  /** Advice for a message, on how to add an answer to this scope. */
  get toAnswer(): string {
    const { scenario } = this;
    if (!scenario) return 'run `lumen-bench record --missing`, or write an answer under `upstream.answers`';
    if (!hasRecording(scenario)) return 'write an answer under `upstream.answers`';
    const command = `lumen-bench record --missing --only ${shellWord(scenario.id)}`;
    return `run \`${command}\`, or write an answer under the scenario's \`answers\``;
  }

  /** Counts a request. Returns false, and reports a problem, once the scope has made too many. */
  admit(): boolean {
    const limit = LIMITS.scenarioRequests;
    if (++this.requests <= limit) return true;
    const during = this.scenario ? 'in one scenario' : 'during start-up';
    this.report(
      'server-fault',
      `the server made more requests ${during} than the limit of ${grouped(limit)}. Look for paging or retries that never end, or ask for less.`,
    );
    return false;
  }

  /** A repeated request gets its answers in order. Once they run out, it keeps getting the last one. */
  nextAnswer(key: RequestKey): ListedAnswer | undefined {
    for (const set of this.answers.sets) {
      const sequence = set.find(key);
      if (!sequence) continue;
      const position = this.positions.get(sequence) ?? 0;
      this.positions.set(sequence, Math.min(position + 1, sequence.length - 1));
      this.usedOwnAnswer ||= this.answers.own.includes(set);
      if (set.source === 'recording') this.checkRecorded(sequence[position]!);
      if (set === this.answers.kept?.replayed) this.answers.kept.keep(sequence);
      return sequence[position];
    }
    return undefined;
  }

  /**
   * Reports a recorded answer that lacks its body, or has an error status that the scenario does not expect.
   * Either could shorten the server's reply, which would look like a saving.
   */
  checkRecorded({ request, place, answer, bodyFault }: Omit<ListedAnswer, 'key'>): void {
    if (bodyFault) this.report('bad-input', `the answer to ${request} (${place}) ${bodyFault}.`);
    if (!isUnexpectedError(answer, this.scenario)) return;
    const { status } = answer;
    // An earlier answer, or its time, can be too old for the API.
    const again = this.answers.kept ? 'record again, without --missing if they are right' : 'record again';
    const expecting = this.scenario ? 'add `expect: { error: true }`, or ' : '';
    this.report(
      'expectation',
      `the answer to ${request} (${place}) has status ${status}. Check the key and the arguments, and ${again}. ` +
        `If the error is meant, ${expecting}write the answer by hand with \`status: ${status}\`.`,
    );
  }

  /** Only the first problem with each `subject` is kept, so that a retried request is reported once. */
  report(code: ProblemCode, message: string, subject = message): void {
    if (this.problems.size < MOST_PROBLEMS && !this.problems.has(subject))
      this.problems.set(subject, { code, message });
  }

  get askedForNothing(): boolean {
    return this.requests === 0;
  }

  get ignoredOwnAnswers(): boolean {
    return !this.usedOwnAnswer && this.answers.own.some((set) => set.sequences.length > 0);
  }

  takeProblems(): UpstreamProblem[] {
    const problems = [...this.problems.values()];
    this.problems.clear();
    return problems;
  }
}

/** Only scenarios under the config's `scenarios` have recordings. One under `corpus` runs on many files. */
export function hasRecording({ path }: Scenario): boolean {
  return path[0] === 'scenarios';
}

export function isUnexpectedError({ status }: Answer, scenario: Scenario | undefined): boolean {
  const expects = [scenario?.expect, ...(scenario?.steps ?? []).map((step) => step.expect)];
  return status >= 400 && !expects.some((expect) => expect?.error === true);
}

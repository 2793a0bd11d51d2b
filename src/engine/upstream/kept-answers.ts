import type { Scenario } from '../../config/scenarios.js';
import { holdsSecretStandIn } from '../../support/stand-in.js';
import type { AnswerSet, Sequence } from './answers/answer-set.js';
import { recordedAnswers } from './answers/recording-file.js';
import { buildKey, type Ignore } from './answers/request-key.js';
import type { Exchange, HttpRequest } from './http.js';
import { isUnexpectedError } from './scope.js';

/** One earlier recording under `record --missing`. An answer that replay would refuse counts as missing. */
export class KeptAnswers {
  /** The answers that the server gets in place of the API's. */
  readonly replayed: AnswerSet;
  private readonly all: AnswerSet;
  private readonly usable: AnswerSet;
  private readonly places = new Set<string | undefined>();

  constructor(
    private readonly earlier: readonly Exchange[],
    private readonly scenario: Scenario | undefined,
    private readonly ignore: Ignore,
  ) {
    const select = (set: AnswerSet, isUnfit: (listed: Sequence[number]) => unknown) => {
      const fit = new Set(
        set.sequences.flatMap((each) => (each.some(isUnfit) ? [] : each.map(({ place }) => place))),
      );
      return recordedAnswers(
        earlier.filter(({ place }) => fit.has(place)),
        ignore,
      );
    };
    this.all = recordedAnswers(earlier, ignore);
    this.usable = select(
      this.all,
      ({ answer, bodyFault }) => bodyFault ?? isUnexpectedError(answer, scenario),
    );
    // A login is made again, since the API would reject its token's stand-in. The file keeps the earlier answer.
    this.replayed = select(this.usable, ({ answer }) =>
      holdsSecretStandIn(answer.body.toString() + answer.headers.join()),
    );
    // Every row's input hash has the answers of start-up, so they stay although nothing asks for them.
    if (!scenario) for (const sequence of this.all.sequences) this.keep(sequence);
  }

  /** Whether the earlier file can stay as it is, with these new answers after its own. */
  canAppend(added: readonly Exchange[]): boolean {
    return this.places.size === this.earlier.length && (added.length === 0 || !this.scenario);
  }

  keep(sequence: Sequence): void {
    for (const { place } of sequence) this.places.add(place);
  }

  /** Returns false if the request has no earlier answer. */
  keepAnswerTo(request: HttpRequest): boolean {
    const key = buildKey(request, this.ignore);
    const sequence = this.usable.find(key);
    if (sequence) this.keep(sequence);
    else for (const { place } of this.all.find(key) ?? []) this.places.delete(place);
    return sequence !== undefined;
  }

  list(): Exchange[] {
    return this.earlier.filter(({ place, bodyFault }) => this.places.has(place) && !bodyFault);
  }
}

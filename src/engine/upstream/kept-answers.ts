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
  private readonly usable: AnswerSet;
  private readonly places = new Set<string | undefined>();

  constructor(
    private readonly earlier: readonly Exchange[],
    scenario: Scenario | undefined,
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
    const all = recordedAnswers(earlier, ignore);
    this.usable = select(all, ({ answer, bodyFault }) => bodyFault ?? isUnexpectedError(answer, scenario));
    // A login is made again, since the API would reject its token's stand-in. The file keeps the earlier answer.
    this.replayed = select(this.usable, ({ answer }) =>
      holdsSecretStandIn(answer.body.toString() + answer.headers.join()),
    );
    // Every row's input hash has the answers of start-up, so none of them is dropped.
    if (!scenario) for (const sequence of this.usable.sequences) this.keep(sequence);
  }

  get isWhole(): boolean {
    return this.places.size === this.earlier.length;
  }

  keep(sequence: Sequence): void {
    for (const { place } of sequence) this.places.add(place);
  }

  /** Returns false if the request has no earlier answer. */
  keepAnswerTo(request: HttpRequest): boolean {
    const sequence = this.usable.find(buildKey(request, this.ignore));
    if (sequence) this.keep(sequence);
    return sequence !== undefined;
  }

  list(): Exchange[] {
    return this.earlier.filter(({ place }) => this.places.has(place));
  }
}

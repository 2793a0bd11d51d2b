import { existsSync } from 'node:fs';
import { configError, type Project } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import type { UpstreamConfig } from '../../config/sections/upstream.js';
import type { AnswerSet } from './answers/answer-set.js';
import { recordedAnswers, recordingFileOf } from './answers/recording-file.js';
import type { Answer, Exchange, HttpRequest } from './http.js';
import { StandIns } from './stand-ins.js';

/** A shorter secret is refused, because replacing it would also damage ordinary text. */
const SHORTEST_SECRET = 4;

/** Holds what the real API answered during one `record`. The answers here still hold real secrets. */
export class Recorder {
  readonly standIns: StandIns;
  private readonly byScenario = new Map<string | undefined, Partial<Exchange>[]>();

  constructor(
    private readonly project: Project,
    private readonly config: UpstreamConfig,
  ) {
    const secrets = Object.entries(config.secrets).map(([name, standIn]) => {
      const real = project.context.env[name] ?? '';
      if (real.trim().length >= SHORTEST_SECRET) return { real, standIn };
      const fault = real
        ? `has fewer than ${SHORTEST_SECRET} characters, too few to find it in a recording. Move it to \`server.env\`.`
        : 'is not set. `record` calls the real API, so set it to the real value.';
      throw configError(project, ['upstream', 'secrets', name], `the environment variable ${name} ${fault}`);
    });
    this.standIns = new StandIns(secrets);
  }

  /** Records a request as it starts, to keep requests in order. The returned function adds its answer. */
  reserve(scenario: Scenario | undefined, request: HttpRequest): (answer: Answer) => void {
    const exchange: Partial<Exchange> = { request };
    if (!this.byScenario.get(scenario?.id)?.push(exchange)) this.byScenario.set(scenario?.id, [exchange]);
    return (answer) => (exchange.answer = answer);
  }

  /** Returns the exchanges in the order in which they began. Secrets are replaced only in the requests. */
  exchangesOf(scenario: Scenario | undefined): Exchange[] {
    return (this.byScenario.get(scenario?.id) ?? []).filter((each): each is Exchange => Boolean(each.answer));
  }

  /** The answers recorded so far. They are replayed to later processes, so that the API is asked only once. */
  answersOf(scenario: Scenario | undefined): AnswerSet {
    return recordedAnswers(this.exchangesOf(scenario), this.config.ignore);
  }

  hadAnswers(scenario: Scenario): boolean {
    return scenario.answers.length > 0 || existsSync(recordingFileOf(this.project, scenario.id).path);
  }
}

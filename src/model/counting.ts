/** The counting behaviour that differs between releases. A baseline's `counting` selects a set of rules. */
export interface CountingRules {
  version: number;
  /** The `data` of a JSON-RPC error is counted with its message. */
  countsErrorData: boolean;
  /**
   * Paths are also normalised if they follow an escape sequence, are in a diff or URL, or are URL-encoded.
   */
  normalisesEmbeddedPaths: boolean;
  /** A `copy` fixture skips files that git ignores, and does not convert the line ends of a PDF. */
  copiesAsGitDoes: boolean;
  /** Scrub rules apply to a definition only if it varies between runs. */
  scrubsVaryingDefinitionsOnly: boolean;
  /** A tool that appears after `tools/list_changed` gets a row, and needs a scenario or a waiver. */
  gatesLaterTools: boolean;
  /** Git commands run in the fixture folder cannot find the project's repository. */
  hidesProjectRepository: boolean;
  /** A fixture named in the config's `server` section exists for as long as the server runs. */
  writesServerFixtures: boolean;
  /**
   * This has two effects. An entry also records each step's figures and how much scrubbing removed, and
   * `maxTokens` is checked against a reply's size before scrubbing.
   */
  recordsReplyDetail: boolean;
}

/** Released rules are frozen, since committed baselines depend on them. */
export const COUNTING_RULES = {
  1: {
    version: 1,
    countsErrorData: false,
    normalisesEmbeddedPaths: false,
    copiesAsGitDoes: false,
    scrubsVaryingDefinitionsOnly: false,
    gatesLaterTools: false,
    hidesProjectRepository: false,
    writesServerFixtures: false,
    recordsReplyDetail: false,
  },
  2: {
    version: 2,
    countsErrorData: true,
    normalisesEmbeddedPaths: true,
    copiesAsGitDoes: true,
    scrubsVaryingDefinitionsOnly: true,
    gatesLaterTools: true,
    hidesProjectRepository: true,
    writesServerFixtures: true,
    recordsReplyDetail: true,
  },
} as const satisfies Record<number, CountingRules>;

export type Counting = keyof typeof COUNTING_RULES;
export const COUNTINGS = Object.keys(COUNTING_RULES).map(Number) as Counting[];

/** The counting that `bless` writes when it measures every row. */
export const LATEST_COUNTING = 2 satisfies Counting;
export const LATEST_RULES: CountingRules = COUNTING_RULES[LATEST_COUNTING];

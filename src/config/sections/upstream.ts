import * as z from 'zod/mini';
import {
  described,
  filePath,
  nonEmptyText,
  oneOrMore,
  optional,
  pointer,
  textMap,
  withDefault,
} from './common.js';

export const answersSchema = z.array(
  z.strictObject({
    request: described('The method and URL; * matches within the URL.', nonEmptyText),
    status: optional('The status; 200 by default.', z.int().check(z.minimum(200), z.maximum(599))),
    headers: optional("The answer's headers.", textMap),
    json: optional('The body, as JSON.', z.unknown()),
    text: optional('The body, as text.', z.string()),
    file: optional('A committed file that holds the body.', filePath),
  }),
);

export const upstreamSchema = z.strictObject({
  secrets: withDefault('Variables that are real only under `record`, each with its stand-in.', textMap, {}),
  recordings: optional('The folder of recordings.', filePath),
  ignore: withDefault(
    'What is left out when a request is matched.',
    z.strictObject({
      query: withDefault('Names of query parameters.', oneOrMore(nonEmptyText), []),
      body: withDefault('JSON pointers into the body.', oneOrMore(pointer), []),
    }),
    {},
  ),
  base: optional('The API that ${upstream.url} stands for.', nonEmptyText),
  allow: withDefault('Hosts that are passed through, and never recorded.', oneOrMore(nonEmptyText), []),
  refuse: withDefault('Hosts that are refused without a problem.', oneOrMore(nonEmptyText), []),
  answers: withDefault('Answers for start-up and for every scenario.', answersSchema, []),
});

export type UpstreamConfig = z.output<typeof upstreamSchema>;
export type AnswerConfig = z.output<typeof answersSchema>[number];

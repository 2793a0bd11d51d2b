import { type Project, requireSection } from '../../config/project.js';
import { ruleForDate, todaysDateIn } from '../../engine/normalise/todays-date.js';
import { describeRequest, writeIgnoreRule } from '../../engine/upstream/answers/miss.js';
import { buildKey, type RequestKey } from '../../engine/upstream/answers/request-key.js';
import { type Exchange, isPlainText } from '../../engine/upstream/http.js';
import { type KeyPath, toPointer } from '../../support/json.js';

/** A date with or without dashes and a time of day, or seconds since 1970 and perhaps a finer unit. */
const TIME =
  /(?<![\d.])(?:(20\d\d)-?(\d\d)-?(\d\d)(?:[T ](\d\d:?\d\d))?|([12]\d{9})(?:\d{3}){0,3})(?:(?<=T\d{4})|(?!\d))/g;
const SECONDS_IN_A_DAY = 86_400;
/** A server asks for "the last year" at most, so a time that is further off is taken to be data. */
const NEAR_SECONDS = 400 * SECONDS_IN_A_DAY;

/**
 * Names the first request, and the first answer, that would not fit a later run. If replay sets the server's clock,
 * that leaves only requests with a time of day, since no two runs take equally long.
 */
export function describeTimeDependence(
  project: Project,
  live: readonly Exchange[],
  isClockSet: boolean,
): string[] {
  const { ignore } = requireSection(project, 'upstream');
  const describe = ({ request }: Exchange) => describeRequest(request.method, request.url.href);
  const why = isClockSet ? '' : " Replay does not set this server's clock.";
  const requests = live.flatMap((exchange, index) => {
    // A time that the config or an earlier answer gave the server does not come from its clock.
    const isGiven = (text: string) =>
      project.source.text.includes(text) ||
      live.slice(0, index).some(({ answer }) => answer.body.includes(text));
    const parts = listParts(buildKey(exchange.request, ignore)).filter(({ value }) =>
      findNearTimes(value).some(({ text, hasTimeOfDay }) => (hasTimeOfDay || !isClockSet) && !isGiven(text)),
    );
    if (parts.length === 0) return [];
    const rule = writeIgnoreRule(parts);
    const remedy = rule ? `Add \`ignore: ${rule}\` to \`upstream\`.` : 'Write its answer by hand.';
    return `${describe(exchange)} holds the time, so a later run will find no answer to it.${why} ${remedy}`;
  });
  const answers = (isClockSet ? [] : live).flatMap((exchange) => {
    const { body } = exchange.answer;
    const today = isPlainText(body, '') && todaysDateIn(body.toString());
    if (!today) return [];
    return (
      `the answer to ${describe(exchange)} holds the time (${today}), so an age or an expiry that the server derives from it will change.${why} ` +
      `If the reply shows one, add a scrub rule for it, as in \`scrub: [${ruleForDate(today)}]\`. Move a login's expiry far ahead in the recording.`
    );
  });
  return [...requests.slice(0, 1), ...answers.slice(0, 1)];
}

function findNearTimes(value: string) {
  return [...value.matchAll(TIME)].flatMap(([text, year, month, day, time, epoch]) => {
    const seconds = epoch ? Number(epoch) : Date.parse(`${year}-${month}-${day}`) / 1000;
    const hasTimeOfDay = epoch ? seconds % SECONDS_IN_A_DAY > 0 : !/^(00:?00|23:?59)?$/.test(time ?? '');
    return Math.abs(seconds - Date.now() / 1000) < NEAR_SECONDS ? { text, hasTimeOfDay } : [];
  });
}

/** Each value in a request, with the name that `ignore` has for it. */
function listParts({ address, query = {}, body }: RequestKey) {
  const segments = address.split('/').slice(3);
  const inBody = (value: unknown, path: KeyPath): { part: string; name: string; value: string }[] =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, item]) => inBody(item, [...path, key]))
      : [{ part: 'body', name: toPointer(path), value: String(value) }];
  return [
    ...segments.map((value, index) => ({
      part: 'path',
      name: `/${[...segments.slice(0, index), '*'].join('/')}`,
      value,
    })),
    ...Object.entries(query).map(([name, values]) => ({ part: 'query', name, value: values.join(' ') })),
    ...inBody(body, []),
  ];
}

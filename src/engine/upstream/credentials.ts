import { parseJson } from '../../support/json.js';
import {
  findLabelledKeys,
  type Found,
  isDistinctive,
  isKey,
  isWords,
  judgeName,
  listFields,
  splitSecret,
} from '../../support/secret-signs.js';
import {
  type Answer,
  findHeader,
  type HeaderList,
  type HttpRequest,
  isForm,
  percentDecoded,
} from './http.js';

/** A secret in a request or an answer. One that could be ordinary text is replaced only in these `spellings`. */
export interface Sighting extends Found {
  spellings?: ((value: string) => string)[];
}

const MULTIPART_FIELD = /; name="([^"]{1,80})"\r\n\r\n([^\r]{1,4096})\r\n/g;

/** Finds what a request sends as authorisation, as a cookie, or in a parameter with a secret's name. */
export function findInRequest(request: HttpRequest & { headers?: HeaderList }): Sighting[] {
  const { url, body, headers = [] } = request;
  const text = body.toString();
  const parameters = [...url.searchParams, ...(isForm(request) ? new URLSearchParams(text) : [])];
  const fields = [
    ...parameters.map(([name, value]) => ({ name, value })),
    ...[...text.matchAll(MULTIPART_FIELD)].map(([, name, value]) => ({ name: name!, value: value! })),
    ...(isForm(request) ? [] : readFields(text)),
  ];
  return [...fields.flatMap((field) => findInField(field, true)), ...findInHeaders(headers)];
}

/** Finds what an answer gives under a secret's name, or as a cookie. */
export function findInAnswer({ headers, body }: Answer): Sighting[] {
  const text = body.includes(0) ? '' : body.toString();
  const isAnswerForm = /x-www-form-urlencoded/i.test(findHeader(headers, 'content-type') ?? '');
  const fields = isAnswerForm
    ? [...new URLSearchParams(text)].map(([name, value]) => ({ name, value }))
    : readFields(text);
  return [...fields.flatMap((field) => findInField(field, false)), ...findInHeaders(headers)];
}

function readFields(text: string): Found[] {
  return listFields(parseJson(text.replace(/^\uFEFF/, '')) ?? text);
}

export function findInHeaders(headers: HeaderList): Sighting[] {
  return headers.flatMap(([name, value]) => {
    if (!/^(set-)?cookie$/.test(name))
      return findInField({ name, value }, true).filter((each) => !each.spellings);
    // A cookie can be a preference, such as a language or a user's name, which the answers hold too.
    const cookies = value.split(';', name === 'cookie' ? undefined : 1);
    return cookies
      .map((cookie) => /^\s*([^=]*)="?([^"]*)/.exec(cookie) ?? [])
      .map(([, key = '', written = '']) => ({ key, text: percentDecoded(written) }))
      .filter(({ key, text }) => isDistinctive(text) && (!isWords(text) || /sess|sid|auth|token/i.test(key)))
      .flatMap(({ text }) =>
        splitSecret('cookie', text)
          .filter(isDistinctive)
          .map((part) => ({ name: 'cookie', value: part })),
      );
  });
}

/** An answer has more reason than a request to call something `key` or `token`, so more is asked of it. */
export function findInField({ name, value }: Found, isSent: boolean): Sighting[] {
  const kind = judgeName(name);
  const isNamed =
    kind === 'secret' || (kind === 'doubtful' && (isKey(name, value) || (isSent && /^[\w-]+$/.test(value))));
  const inside = findLabelledKeys(value, isSent).map((found) => ({
    ...found,
    value: percentDecoded(found.value),
  }));
  const parts = isNamed ? splitSecret(name, value, isSent) : [];
  const named = parts.flatMap((part): Sighting[] => {
    if (isDistinctive(part)) return [{ name, value: part }];
    const isPassword = /pass|secret/i.test(name) && !/passw/i.test(part);
    return kind === 'secret' && (isSent || isPassword)
      ? [{ name, value: part, spellings: spellBeside(name) }]
      : [];
  });
  return [...named, ...inside];
}

function spellBeside(name: string): Sighting['spellings'] {
  return [
    (value) => new URLSearchParams([[name, value]]).toString(),
    (value) => `${name}=${encodeURIComponent(value)}`,
    ...[':', ': ', ' : '].map(
      (colon) => (value: string) => JSON.stringify(name) + colon + JSON.stringify(value),
    ),
    (value) => `name="${name}"\r\n\r\n${value}`,
  ];
}

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { StandIns } from '../../../src/engine/upstream/stand-ins.js';
import { API } from './support.js';

const base64 = (text) => Buffer.from(text).toString('base64');
const [REAL, STAND_IN] = ['Real+key/0123=é&"x"', 'made up&key'];
const standIns = new StandIns([{ real: REAL, standIn: STAND_IN }]);

const ENCODINGS = {
  'plain text': [(text) => text, (text) => text],
  'percent signs': [encodeURIComponent, decodeURIComponent],
  'a percent sign for every byte': [
    (text) => Buffer.from(text).toString('hex').replace(/../g, '%$&'),
    decodeURIComponent,
  ],
  JSON: [JSON.stringify, JSON.parse],
  "PHP's JSON": [
    (text) => JSON.stringify(text).replaceAll('/', '\\/').replaceAll('é', '\\u00e9'),
    JSON.parse,
  ],
  base64: [base64, (text) => Buffer.from(text, 'base64').toString()],
  base64url: [
    (text) => Buffer.from(text).toString('base64url'),
    (text) => Buffer.from(text, 'base64').toString(),
  ],
  'base64 in lines': [
    (text) => base64(text).replace(/.{16}/g, '$&\n'),
    (text) => Buffer.from(text, 'base64').toString(),
  ],
};

test.for(Object.keys(ENCODINGS))(
  'a secret in %s becomes its stand-in, also inside a second encoding',
  (name) => {
    const [encode, decode] = ENCODINGS[name];
    for (const [outer, [wrap, unwrap]] of Object.entries(ENCODINGS)) {
      for (const prefix of ['', 'u:', 'usr:']) {
        const replaced = standIns.inText(wrap(encode(`${prefix}${REAL};`)));
        expect(decode(unwrap(replaced)), `inside ${outer}`).toBe(`${prefix}${STAND_IN};`);
      }
    }
  },
);

test.for([
  ['hex', Buffer.from(REAL).toString('hex'), Buffer.from(STAND_IN).toString('hex')],
  ['HTML', '<b>Real&#x2B;key/0123=é&amp;&quot;x&quot;</b>', '<b>made up&#38;key</b>'],
  ['base64 after a path', `/v1/${base64(`u:${REAL}`)}`, `/v1/${base64(`u:${STAND_IN}`)}`],
])('a secret in %s becomes its stand-in', ([, text, expected]) =>
  expect(standIns.inText(text)).toBe(expected),
);

test('a request reads as it will in replay', () => {
  const plain = new StandIns([
    { real: 'RealKey123', standIn: 'a+b&c' },
    { real: 'AcmeCorp', standIn: 'tenant' },
    { real: 'Bearer token123', standIn: 'Bearer x' },
  ]);
  const { url, body } = plain.inRequest({
    url: new URL('https://AcmeCorp.example.test/botRealKey123/get?key=RealKey123&q=a%20b'),
    contentType: 'application/x-www-form-urlencoded',
    body: Buffer.from('key=RealKey123'),
  });
  expect(url.href).toBe('https://tenant.example.test/bota+b&c/get?key=a%2Bb%26c&q=a%20b');
  expect(String(body)).toBe('key=a%2Bb%26c');
  expect(plain.inText('token123 is not valid')).toBe('x is not valid');
});

test('an answer loses the secret in its headers and in binary data', () => {
  const bytes = (text) =>
    Buffer.concat([Buffer.from([0, 255]), Buffer.from(text), Buffer.from(text, 'utf16le')]);
  const link = (text) => ['link', `<${API}/?key=${encodeURIComponent(text)}>`];
  expect(standIns.inAnswer({ headers: [link(REAL)], body: bytes(REAL) })).toEqual({
    headers: [link(STAND_IN)],
    body: bytes(STAND_IN),
  });
});

test('bytes without a secret stay as they are', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.base64String(),
    fc.json(),
    fc.constantFrom('%', '%ff', '\\', '\\u00', '&#999;', '"'),
  );
  fc.assert(
    fc.property(fc.array(piece), fc.uint8Array(), (pieces, bytes) => {
      const body = Buffer.concat([Buffer.from(pieces.join('')), bytes]);
      expect(standIns.inAnswer({ headers: [], body }).body).toEqual(body);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a secret is found after a string of many megabytes', () => {
  const large = (text) => JSON.stringify(['x'.repeat(8e6), base64(`u:${text}`)]);
  expect(standIns.inText(large(REAL)) === large(STAND_IN)).toBe(true);
});

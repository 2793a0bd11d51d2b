import { expect, test } from 'vitest';
import { RecordedAnswers } from '../../src/engine/upstream/answers/recorded-answers.js';
import { buildKey } from '../../src/engine/upstream/answers/request-key.js';
import { StandIns } from '../../src/engine/upstream/stand-ins.js';
import { makeAddress, makeStandIn } from '../../src/support/stand-in.js';
import { API } from '../engine/upstream/support.js';
import { base64, HEX, jwt, KEY, TOKEN, UUID } from './samples.js';

const FORM = 'application/x-www-form-urlencoded';
const request = (path, { body = '', contentType = '', headers = [] } = {}) => ({
  ...{ method: 'POST', url: new URL(API + path), contentType, headers },
  body: Buffer.from(body),
});

function clean(sent, text, headers = []) {
  const standIns = new StandIns([]);
  const { url, body } = standIns.inRequest(sent);
  const answer = { status: 200, headers, body: Buffer.from(text) };
  standIns.learnFromAnswer(sent, answer);
  return `${url.href} ${body} ${standIns.inAnswer(answer).body}`;
}

test.for([
  ['a bearer token', request('/', { headers: [['authorization', `Bearer ${HEX}`]] }), `hello ${HEX}`, HEX],
  [
    "a Basic header's password",
    request('/', { headers: [['authorization', `Basic ${base64(`u:${HEX}`)}`]] }),
    HEX,
    HEX,
  ],
  [
    "a key after an API's own scheme",
    request('/', { headers: [['authorization', `SSWS ${HEX}`]] }),
    HEX,
    HEX,
  ],
  ['an appid', request(`/?appid=${HEX}`), '', HEX],
  ['a passphrase', request('/', { body: '{"password":"correct horse battery"}' }), '', 'horse'],
  ['a password in XML', request('/', { body: '<password>Tr0ub4dor-x</password>' }), '', 'Tr0ub4dor'],
  [
    'a password in GraphQL',
    request('/', { body: JSON.stringify({ query: '{ a(password: "Tr0ub4dor-x") }' }) }),
    '',
    'Tr0ub4dor',
  ],
  ['a field of credentials', request('/'), JSON.stringify({ credentials: { access: KEY } }), KEY],
  ['a key in a header', request('/', { headers: [['x-api-key', UUID]] }), UUID, UUID],
  ['a cookie', request('/', { headers: [['cookie', `a=1; sid=${HEX}`]] }), HEX, HEX],
  ['a key in a query', request(`/?key=${HEX}`), '', HEX],
  [
    'a short password in a form',
    request('/', { body: 'user=a&password=hunter', contentType: FORM }),
    '',
    'hunter',
  ],
  ['a short password in JSON', request('/', { body: '{"login": {"password": "hunter"}}' }), '', 'hunter'],
  [
    'a field of a multipart form',
    request('/', { body: `--b\r\nx; name="api_key"\r\n\r\n${HEX}\r\n--b--` }),
    '',
    HEX,
  ],
  ['a token in an answer', request('/'), `{"data":[{"refreshToken":"${UUID}"}]}`, UUID],
  ['a token in a form', request('/'), `access_token=${HEX}&scope=repo`, HEX],
  ['a token in XML', request('/'), `<SessionToken>${KEY}</SessionToken>`, KEY],
  ['a token in an event', request('/'), `data: {"token":"${HEX}"}\n\n`, HEX],
  [
    "a link's signature",
    request('/'),
    JSON.stringify({ url: `${API}/f?X-Amz-Signature=${HEX}${HEX}&a=1` }),
    HEX,
  ],
  [
    'a token in a file',
    request('/'),
    JSON.stringify({ content: base64(`key ${TOKEN}\n`) }),
    base64(`key ${TOKEN}\n`),
  ],
  ["a JWT's signature", request('/'), jwt({ sub: 1 }), KEY],
  [
    'an address in a JWT',
    request('/'),
    jwt({ email: 'ada@customer.net' }),
    jwt({ email: 'ada@customer.net' }, ''),
  ],
  ['an address with accents', request('/'), '连络josé@bücher-kunde.de', 'kunde'],
  ['an address in a query', request('/?user=ada%40customer.net'), '', 'customer.net'],
])('%s is replaced', ([, sent, text, secret]) => expect(clean(sent, text)).not.toContain(secret));

test('the text beside an address stays whole', () =>
  expect(clean(request('/'), '连络josé@customer.net。')).toContain(
    `连络${makeAddress('josé@customer.net')}。`,
  ));

test('ids, hashes, cursors and settings stay', () => {
  const fields = {
    id: UUID,
    sha: HEX,
    node_id: KEY,
    key: 'PROJ-12',
    next_page_token: KEY,
    token_type: 'bearer',
  };
  const text = JSON.stringify({
    ...fields,
    items: [{ key: UUID, token: 'USDC', password: null }],
    lang: 'en-GB',
    errors: { password: 'must have eight letters' },
  });
  const sent = request(`/?pageToken=${KEY}&key=name`, { headers: [['cookie', 'lang=en-GB']] });
  expect(clean(sent, text)).toBe(`${sent.url.href}  ${text}`);
});

const [A, B] = ['a', 'b'].map((seed) => makeStandIn(KEY, seed));
const [ADA, BO] = ['ada', 'bo'].map((name) => makeAddress(`${name}@customer.net`));

test.for([
  [[`/a?key=${A}&q=1`], `/a?key=${KEY}&q=1`, 0],
  [[`/a?key=${A}&q=1`], '/a?q=1', 0],
  [[`/a?key=${A}&q=1`], `/a?key=${KEY}&q=2`, undefined],
  [[`/a?password=${makeStandIn('my horse battery', 'a')}`], '/a?password=my+horse+battery', 0],
  [[`/bot${A}/get`], '/botundefined/get', 0],
  [[`/bot${A}/get`], `/bot${KEY}/put`, undefined],
  [[`/a?key=${A}`, `/a?key=${B}`], `/a?key=${B}`, 1],
  [[`/a?key=${A}`, `/a?key=${B}`], `/a?key=${KEY}`, undefined],
  [[`/users/${ADA}`, `/users/${BO}`], '/users/bo@customer.net', 1],
  [[`/users/${ADA}`], `/users/${BO}`, undefined],
  [[`/users/${ADA}`], '/users/bo@customer.net', undefined],
  [[`/users/${ADA}`], '/users/me', undefined],
  [[`/a?mailto=${ADA}`], '/a', 0],
  [[`/a?mailto=${ADA}`], '/a?mailto=None', 0],
  [[`/a?q=from:${ADA}`], '/a?q=from:ada@customer.net', 0],
  [[`/a?q=from:${ADA}`], '/a?q=is:open', undefined],
  [[`/users/${ADA}`], `/users/${ADA}/orders`, undefined],
  [[`/users/${ADA}`], '/users/me/orders', undefined],
])('of %j, %s gets the answer %s', ([recorded, sent, index]) => {
  const keyOf = (path) => buildKey(request(path), { query: [], body: [], path: [] });
  const answers = new RecordedAnswers(recorded.map((path, answer) => ({ key: keyOf(path), answer })));
  expect(answers.find(keyOf(sent))?.[0].answer).toBe(index);
});

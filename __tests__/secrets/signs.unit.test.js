import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findTokens, judgeValue, splitSecret } from '../../src/support/secret-signs.js';
import { Secrets } from '../../src/support/secrets.js';
import { isStandIn, makeAddress, makeStandIn, mapAddresses } from '../../src/support/stand-in.js';
import { base64, HEX, jwt, KEY, TOKEN, UUID } from './samples.js';

const PEM_BODY = `${base64(KEY + HEX).slice(0, 64)}\n${base64(HEX + KEY)}`;
const PEM = `-----BEGIN RSA PRIVATE ${'KEY'}-----\n${PEM_BODY}\n-----END RSA PRIVATE KEY-----\n`;

test.for([
  ['MAX_TOKENS', '100000', 'setting'],
  ['MAX_TOKENS', '8k', 'setting'],
  ['--user', KEY, 'secret'],
  ['MAX_TOKEN', '4096', 'setting'],
  ['PYTHONPATH', 'src:/usr/lib', 'setting'],
  ['Path', 'C:\\Program Files\\nodejs;C:\\Windows', 'setting'],
  ['PWD', '/tmp/cases-x7Kq2LmP9zRt4/p', 'setting'],
  ['GOOGLE_APPLICATION_CREDENTIALS', 'secrets/account.json', 'setting'],
  ['TOKEN_FILE', 'run/token', 'setting'],
  ['AUTH_MODE', 'client_credentials', 'setting'],
  ['SESSION_TIMEOUT', '3600', 'setting'],
  ['MODEL', 'claude-3-5-sonnet-20241022', 'setting'],
  ['NODE_OPTIONS', '--max-old-space-size=4096', 'setting'],
  ['SPRACHE', 'Österreichisches Deutsch', 'setting'],
  ['GREETING', 'Basic plan', 'setting'],
  ['DATABASE_URL', 'postgres://app@127.0.0.1:5432/app', 'setting'],
  ['API_KEY', '<your key>', 'setting'],
  ['SHEET_ID', KEY, 'unsure'],
  ['GITHUB_SHA', HEX, 'unsure'],
  ['TENANT', UUID, 'unsure'],
  ['nextPageToken', KEY, 'unsure'],
  ['PASSWORD_PROD', 'hunter2', 'unsure'],
  ['PASSPHRASE', 'correct horse battery staple', 'unsure'],
  ['AUTH_USER', 'ada@corp.net', 'unsure'],
  ['AUTH_DOMAIN', 'dev-x7k2lm9pq4rt.us.auth0.com', 'unsure'],
  ['FIGMA_FILE_KEY', KEY, 'unsure'],
  ['FACEBOOK_PAGE_TOKEN', KEY, 'secret'],
  ['COSMOS_PRIMARY_KEY', KEY, 'secret'],
  ['', KEY, 'secret'],
  ['', TOKEN, 'secret'],
  ['PGPASSWORD', 'sunshine', 'secret'],
  ['DB_PASSWORD', '$ecr3tPa55w0rd', 'secret'],
  ['API_KEY', '$S3_KEY', 'setting'],
  ['PIN', '1234', 'secret'],
  ['x-api-key', UUID, 'secret'],
  ['WEATHER_KEY', HEX, 'secret'],
  ['SECRET_KEY_BASE', HEX, 'secret'],
  ['AWS_SECRET_ACCESS_KEY', `/${KEY}+a`, 'secret'],
])('%s=%s is judged as %s', ([name, value, verdict]) => expect(judgeValue(name, value)).toBe(verdict));

test.for([
  ['DB', 'postgres://app:p%40ss-w0rd@db/app', ['p@ss-w0rd']],
  ['DB', 'postgres://app:Tr0u/b4dor@db/app', ['Tr0u/b4dor']],
  ['URL', 'http://localhost:3000/users/@me', []],
  ['REMOTE', `https://x-access-token:${KEY}@git.example.test/a.git`, [KEY]],
  ['DSN', `https://${HEX}@errors.example.test/7`, [HEX]],
  ['URL', `https://api.example.test/v1?units=metric&api_key=${HEX}`, [HEX]],
  ['NOTIFY', `https://chat.example.test/webhooks/7/${KEY}`, [KEY]],
  ['DB', 'Server=db;User Id=app;Password=Tr0ub4dor!;', ['Tr0ub4dor!']],
  ['DATABASE_URL', `app:${HEX}@tcp(db:3306)/app`, [HEX]],
  ['API_KEYS', `${KEY},${HEX}`, [`${KEY},${HEX}`, KEY, HEX]],
  ['HEADER', `Bearer ${HEX}`, [HEX]],
  ['HEADER', `Basic ${base64(`ada:${HEX}`)}`, [base64(`ada:${HEX}`), HEX]],
  ['HEADERS', JSON.stringify({ Authorization: `Bearer ${HEX}`, Version: '2022-06-28' }), [HEX]],
  ['ACCOUNT', JSON.stringify({ type: 'service_account', client_secret: HEX, client_id: UUID }), [HEX]],
])('the secrets in %s=%s', ([name, value, parts]) => expect(splitSecret(name, value)).toEqual(parts));

test.for([
  [`token = "${TOKEN}".`, [TOKEN]],
  [`a\\n${TOKEN} b%20${jwt({ sub: 1 })}`, [TOKEN, jwt({ sub: 1 })]],
  [`${'AKIA'}Z7Q4MADEUP2KX9LM`, [`${'AKIA'}Z7Q4MADEUP2KX9LM`]],
  [PEM, [PEM_BODY]],
  [`redis://:${KEY}@cache`, [KEY]],
  [`ghp_${'x'.repeat(36)} sk-your-api-key-goes-here ${'AKIA'}IOSFODNN7EXAMPLE`, []],
  ['postgres://user:password@host https://me:${TOKEN}@host', []],
  [`task-${KEY} npm_package_config_commitizen_path ${HEX} ${UUID} ${KEY} /AKIA${KEY}`, []],
  [makeStandIn(TOKEN, 'a'), []],
])('the tokens in %s', ([text, tokens]) =>
  expect(findTokens(text).map(({ value }) => value)).toEqual(tokens),
);

test.for([
  [TOKEN, /^ghp_[A-Za-z\d]{36}$/],
  [HEX, /^[\da-f]{32}$/],
  [UUID, /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/],
  [['xoxb', '1234567890', '987654321', KEY].join('-'), /^xoxb-\d{10}-\d{9}-\w{32}$/],
  [`123456789:${KEY}`, /^\d{9}:\w{32}$/],
  [jwt({ exp: 7 }), new RegExp(`^${jwt({ exp: 7 }, '\\w{32}')}$`)],
])('the stand-in of %s has its shape', ([real, shape]) => {
  const standIn = makeStandIn(real, 'NAME');
  expect(standIn).toMatch(shape);
  expect([isStandIn(real), isStandIn(standIn)]).toEqual([false, true]);
});

test('a stand-in follows from its seed and not from the secret', () => {
  expect(makeStandIn(KEY, 'A')).toBe(makeStandIn([...KEY].reverse().join(''), 'A'));
  expect(makeStandIn(KEY, 'A')).not.toBe(makeStandIn(KEY, 'B'));
  expect(isStandIn('an outstanding understanding')).toBe(false);
});

test.for([
  ["Ada <ada.l+x@mail.customer.net>, 'bo@customer.co.uk'.", "Ada <@>, '@'."],
  ['a\\nada@customer.net \\u003cbo@customer.net', 'a\\n@ \\u003c@'],
  [
    'logo@2x.png git@github.com:a/b.git react@18.2.0 net@v0.1.0.zip me@example.com ssh://deploy@host.net',
    undefined,
  ],
])('the addresses in %s', ([text, replaced = text]) => expect(mapAddresses(text, () => '@')).toBe(replaced));

test('one person has one stand-in, and it is nobody', () => {
  const standIn = makeAddress('ada@customer.net');
  expect(makeAddress('Ada@Customer.net')).toBe(standIn);
  expect(makeAddress('bo@customer.net')).not.toBe(standIn);
  expect(mapAddresses(standIn, () => '@')).toBe(standIn);
});

test.for([
  [
    `+ curl --token ${HEX} -H 'Authorization: Bearer ${KEY}'`,
    "+ curl --token [secret] -H 'Authorization: Bearer [secret]'",
  ],
  [
    `{\\"access_token\\":\\"${UUID}\\"} <apiKey>${HEX}</apiKey>`,
    '{\\"access_token\\":\\"[secret]\\"} <apiKey>[secret]</apiKey>',
  ],
  [`GET /a?key=${KEY}&page=2 failed`, 'GET /a?key=[secret]&page=2 failed'],
  [`commit ${HEX}, key: ${UUID}, token: string, password = readPassword()`, undefined],
])('a log that says %s', ([text, masked = text]) => expect(new Secrets().mask(text)).toBe(masked));

test('a JSON value loses its secrets and keeps its settings', () => {
  const secrets = new Secrets();
  secrets.add('ROOT', '/srv/some/data');
  secrets.addEnvironment({ WEATHER_KEY: HEX });
  const settings = { path: '/srv/some/data', id: UUID, key: 'PROJ-12', pageToken: 'x7Kq2LmP9zRt4Wn8' };
  expect(
    secrets.redact({ ...settings, login: { password: 'hunter2' }, notes: [`use ${HEX}`, TOKEN] }),
  ).toEqual({
    ...settings,
    login: { password: '[secret]' },
    notes: ['use ${env.WEATHER_KEY}', '[secret]'],
  });
});

test('a listed secret is masked wherever it stands, plain or encoded', () => {
  const secret = fc.stringMatching(/^[A-Za-z0-9]{2,12}[!/@+é]?[A-Za-z0-9]{1,12}7[A-Za-z0-9]{5}$/);
  const encode = fc.constantFrom(String, encodeURIComponent, base64);
  const property = fc.property(secret, encode, fc.nat(30), (value, spell, indent) => {
    const secrets = new Secrets();
    secrets.add('PASSWORD', value);
    expect(secrets.maskListed(' '.repeat(indent) + spell(value))).toBe(
      `${' '.repeat(indent)}\${env.PASSWORD}`,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

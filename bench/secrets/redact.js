// `redact reads FOLDER` or `redact hostile SIZE`: prints the milliseconds that the redactor takes.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { StandIns } from '../../src/engine/upstream/stand-ins.js';
import { Secrets } from '../../src/support/secrets.js';

const makeKey = (seed) => createHash('sha256').update(String(seed)).digest('base64url');
const KEYS = Object.fromEntries(
  Array.from({ length: 10 }, (_, index) => [`API_KEY_${index}`, makeKey(index)]),
);

/** Starts of the patterns that never end, and texts in which every word is a new secret or address. */
const HOSTILE = [
  ...['a', 'key:', 'token=a&', '%20eyJaaaaaaaaa.', 'sk-', '://a:', 'a@b.', '\\', 'PRIVATE KEY-----', '…'].map(
    (unit) => () => unit,
  ),
  (index) => `user${index}@customer.net `,
  (index) => `ghp_${makeKey(index)} `,
  (index) => `&sig=${makeKey(index)} `,
];

function prepareReads(folder) {
  const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  const replies = texts.map((text) =>
    JSON.parse(JSON.stringify({ content: [{ type: 'text', text }], structuredContent: { content: text } })),
  );
  return (secrets) =>
    replies.forEach((reply, index) => {
      secrets.spareTexts([texts[index]]);
      secrets.findUnlisted(reply);
    });
}

function prepareHostile(size) {
  const texts = HOSTILE.map((unit) => {
    let text = '';
    for (let index = 0; text.length < Number(size); index++) text += unit(index);
    return text;
  });
  return (secrets) => {
    for (const text of texts) {
      secrets.maskMessage(text);
      const [standIns, answer] = [new StandIns([], secrets), { headers: [], body: Buffer.from(text) }];
      standIns.learnFromAnswer({ method: 'GET', url: new URL('https://api.example.test') }, answer);
      standIns.inAnswer(answer);
    }
  };
}

const [kind, argument] = process.argv.slice(2);
const work = kind === 'reads' ? prepareReads(argument) : prepareHostile(argument);
const started = performance.now();
const secrets = new Secrets();
secrets.addEnvironment({ ...process.env, ...KEYS });
work(secrets);
console.log(performance.now() - started);

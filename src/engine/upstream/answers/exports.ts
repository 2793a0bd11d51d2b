import { InputError } from '../../../support/errors.js';
import { atPointer, isObject, type JsonObject, parseJson } from '../../../support/json.js';
import { listFields } from '../../../support/secret-signs.js';
import { writeAtomically } from '../../../support/write.js';
import { findInField, findInHeaders } from '../credentials.js';
import type { Exchange, HeaderList } from '../http.js';
import { describeReplaced, StandIns } from '../stand-ins.js';
import type { RecordingFile } from './recording-file.js';

/** For each run, the files that were found to be clean. A recording is read several times. */
const vetted = new WeakMap<object, Set<string>>();

/**
 * Reads a HAR file. One that another program exported can hold a session's secrets: `bless` replaces them in
 * the file, and every other command refuses it.
 */
export function readVetted(
  file: RecordingFile,
  saved: string,
  parse: (text: string) => Exchange[],
): Exchange[] {
  const { path, name, context } = file;
  const exchanges = parse(saved);
  const clean = vetted.get(context) ?? vetted.set(context, new Set()).get(context)!;
  if (clean.has(path)) return exchanges;
  const har: unknown = JSON.parse(saved);
  if (atPointer(har, '/log/creator/name') === 'lumen-bench') return (clean.add(path), exchanges);

  const standIns = new StandIns([], context.secrets);
  for (const { request, answer } of exchanges) {
    standIns.inRequest(request);
    standIns.learnFromAnswer(request, answer);
  }
  learnFromEntries(standIns, atPointer(har, '/log/entries') as unknown[]);
  const text = `${JSON.stringify(har, (_key, value: unknown) => replaceIn(standIns, value), 2)}\n`;
  const replaced = standIns.takeReplaced();
  const described = describeReplaced(replaced);
  const cleaned = described ? parse(text) : exchanges;

  for (const { request, answer, place } of cleaned) {
    standIns.inRequest(request);
    standIns.inAnswer(answer);
    const { names } = standIns.takeReplaced();
    if (names.size === 0) continue;
    throw new InputError(
      `${place}: the body holds a secret (${describeReplaced({ names, addresses: new Set() })}), and is compressed or in another file. ` +
        'Export it again with its content embedded, or delete the export and run `lumen-bench record`.',
      { file: name },
    );
  }
  if (described && context.cleansExports) {
    writeAtomically(path, text);
    context.progress.note(`${name}: replaced ${described} by stand-ins.`);
    return (clean.add(path), cleaned);
  }
  if (replaced.names.size === 0) return (clean.add(path), exchanges);
  throw new InputError(
    `${name} is an export that still holds ${described}. Run \`lumen-bench bless\`, which replaces them by stand-ins, ` +
      'and renew any secret that was pushed. If they are no secrets, add patterns for them to `notSecrets`.',
    { file: name },
  );
}

/** An export also has headers, cookies and whole entries that replay does not read. */
function learnFromEntries(standIns: StandIns, entries: readonly unknown[]): void {
  const listPairs = (entry: unknown, key: string) =>
    ['request', 'response']
      .flatMap((side) => atPointer(entry, `/${side}/${key}`) ?? [])
      .filter(isPair)
      .map(({ name, value }): HeaderList[number] => [name.toLowerCase(), value]);
  for (const entry of entries) {
    const headers = listPairs(entry, 'headers').flatMap(([name, value]) =>
      value.split('\n').map((line): HeaderList[number] => [name, line]),
    );
    const cookies = listPairs(entry, 'cookies').map((pair): HeaderList[number] => ['cookie', pair.join('=')]);
    const messages = listFields(atPointer(entry, '/_webSocketMessages'))
      .flatMap(({ value }) => listFields(parseJson(value) ?? value))
      .flatMap((field) => findInField(field, false));
    standIns.learn([...findInHeaders([...headers, ...cookies]), ...messages], 'request');
  }
}

function isPair(value: unknown): value is JsonObject & { name: string; value: string } {
  return isObject(value) && typeof value.name === 'string' && typeof value.value === 'string';
}

function replaceIn(standIns: StandIns, value: unknown): unknown {
  if (typeof value === 'string') return standIns.inText(value);
  if (isPair(value)) {
    // A short password is known only beside its name.
    const field = parseJson(standIns.inText(JSON.stringify({ [value.name]: value.value })));
    return { ...value, value: atPointer(field, `/${value.name}`) ?? value.value };
  }
  if (!isObject(value) || typeof value.text !== 'string' || typeof value.size !== 'number') return value;
  // A body that is shorter than its size would read as cut off.
  const measure = (text: string) => Buffer.byteLength(text, value.encoding === 'base64' ? 'base64' : 'utf8');
  const text = standIns.inText(value.text);
  return {
    ...value,
    text,
    size: value.size < 0 ? value.size : value.size + measure(text) - measure(value.text),
  };
}

import { writeFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CLIENTS, sentBy } from '../../src/engine/clients/clients.ts';
import { findClientLosses } from '../../src/engine/clients/losses.ts';
import { NO_FIGURES } from '../../src/model/figures.ts';
import { channelsOf } from '../../src/model/reply.ts';
import { tokens } from '../support/oracle.js';
import { capture, RUNNABLE_CLIENTS } from './capture.js';
import { CAPTURES_FILE, readCaptures } from './captures.js';
import packages from './package.json' with { type: 'json' };

const PACKAGE_OF = {
  codex: '@openai/codex',
  'codex-script': '@openai/codex',
  'gemini-cli': '@google/gemini-cli',
  opencode: 'opencode-linux-x64',
  'openai-agents': '@openai/agents',
  'vercel-ai': 'ai',
  langchain: '@langchain/mcp-adapters',
};

const captures = readCaptures();
const calls = captures.map(({ sent, ...call }) => call);

const text = (text) => ({ type: 'text', text });
const words = (length) => 'some words '.repeat(length / 10).slice(0, length);
const LONG_REPLIES = {
  ...Object.fromEntries(
    [39_800, 40_200, 47_800, 48_200, 51_000, 51_400, 300_000].map((length) => [
      `of${length}`,
      [text(words(length))],
    ]),
  ),
  halves65000: [text(words(32_500)), text(words(32_500))],
  halves66000: [text(words(33_000)), text(words(33_000))],
  wide: [text('東京 '.repeat(7000))],
  lines1990: [text('a\n'.repeat(1990))],
  lines2010: [text('a\n'.repeat(2010))],
};
const longCalls = Object.entries(LONG_REPLIES).map(([tool, content]) => ({ tool, result: { content } }));

describe.each(RUNNABLE_CLIENTS)('%s', (client) => {
  let sent;
  beforeAll(async () => {
    sent = { ...(await capture(client, calls)), ...(await capture(client, longCalls)) };
    for (const capture of captures) capture.sent[client] ??= sent[capture.tool].text;
  });

  test('is installed at the version that its rule names', () => {
    expect({ ...packages.dependencies, ...packages.optionalDependencies }[PACKAGE_OF[client]]).toBe(
      CLIENTS[client].version,
    );
  });

  test.each(calls)('sends $tool as its rule says', (call) => {
    const expected = sentBy(client, call);
    const { text, attachments } = sent[call.tool];
    expect(Math.abs(tokens(expected.text) - tokens(text)), text).toBeLessThanOrEqual(3);
    expect(expected.media).toHaveLength(attachments);
  });

  test.each(longCalls)('cuts $tool only if we warn that it does', (call) => {
    const measured = { channels: channelsOf(call.result), figures: NO_FIGURES };
    const isWarned = findClientLosses(call, measured, [client]).some((loss) => loss.client === client);
    const isWhole =
      call.result.content.every(({ text }) =>
        sent[call.tool].text.includes(client === 'codex-script' ? JSON.stringify(text) : text),
      ) && sent[call.tool].text.length >= sentBy(client, call).text.length - 5;
    expect(isWhole).toBe(!isWarned);
  });
});

// To add a capture, add a line with `"sent": {}` to the file and set this variable.
afterAll(() => {
  if (process.env.WRITE_CAPTURES)
    writeFileSync(CAPTURES_FILE, captures.map((line) => `${JSON.stringify(line)}\n`).join(''));
});

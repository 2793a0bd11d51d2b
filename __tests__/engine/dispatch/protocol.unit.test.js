import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { Dispatcher } from '../../../src/engine/dispatch/dispatcher.js';
import { hasContentLengthFrame } from '../../../src/engine/dispatch/framing.js';
import { channelsOf } from '../../../src/model/reply.js';

const text = (value) => ({ content: [{ type: 'text', text: value }] });
const tool = (name) => ({ kind: 'tool', name });
const failWith = (code, more) => () => Promise.reject({ code, message: 'No', ...more });
const namesOf = async (dispatcher) => (await dispatcher.listTools()).map(({ name }) => name);
const STATELESS = {
  initialize: failWith(-32022),
  'server/discover': () => ({ supportedVersions: ['2026-07-28'] }),
};
const ROOT = resolve('/some folder');
const ROOTS = { roots: [{ uri: pathToFileURL(ROOT).href }] };

/** Connects to a server in this process. Like a pipe, it delivers messages in order, each on a later turn of the loop. */
async function connect(
  methods,
  { capabilities = { tools: {} }, isOrdered = true, declared, ...options } = {},
) {
  const received = [];
  const handlers = {
    initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities }),
    'tools/list': () => ({ tools: [{ name: 't' }] }),
    'tools/call': () => text('hi'),
    ...methods,
  };
  const open = (listener) => {
    let queue = Promise.resolve();
    const send = (message) =>
      (queue = queue.then(() => new Promise(setImmediate)).then(() => listener.message(message)));
    const serve = async ({ id, method, params }) => {
      const afterReply = [];
      const server = { send, sendAfterReply: (message) => afterReply.push(message) };
      try {
        const result = await (handlers[method] ?? failWith(-32601))(params, server);
        if (id !== undefined) send({ id, result });
      } catch (error) {
        if (id !== undefined) send({ id, error });
      }
      afterReply.forEach(send);
    };
    return {
      isOrdered,
      send: (message) => (received.push(message), message.method && serve(message)),
      close: async () => {},
    };
  };
  const dispatcher = await Dispatcher.connect(open, {
    timeout: 60,
    startTimeout: 60,
    capabilities: declared,
    ...options,
  });
  return { dispatcher, received, sent: (method) => received.filter((message) => message.method === method) };
}

describe('revisions', () => {
  test.each(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])(
    '%s is agreed on after the probe is refused',
    async (protocolVersion) => {
      const { dispatcher, received } = await connect({ initialize: () => ({ protocolVersion }) });
      expect((await dispatcher.call(tool('t'), {})).result).toEqual(text('hi'));
      expect(received.map(({ method }) => method)).toEqual([
        'server/discover',
        'initialize',
        'notifications/initialized',
        'tools/list',
        'tools/call',
      ]);
      expect(received[1].params.capabilities).toEqual({});
      expect(dispatcher.server.protocol).toBe(protocolVersion);
    },
  );

  test('a server that refuses our revision and names its own is offered that one', async () => {
    const initialize = ({ protocolVersion }) =>
      protocolVersion === '2024-11-05'
        ? { protocolVersion }
        : Promise.reject({ message: 'Supported: 2024-11-05' });
    const { sent } = await connect({ initialize });
    expect(sent('initialize').map(({ params }) => params.protocolVersion)).toEqual([
      '2025-11-25',
      '2024-11-05',
    ]);
  });

  test('a server that offers the stateless revision gets no handshake, and is named', async () => {
    const _meta = { 'io.modelcontextprotocol/serverInfo': { name: 'new', version: '2.0' } };
    const { dispatcher, sent } = await connect({
      'server/discover': () => ({ supportedVersions: ['2026-07-28', '2025-11-25'], _meta }),
      'tools/call': () => ({ ...text('hi'), resultType: 'complete', _meta }),
    });
    expect(dispatcher.server).toEqual({ name: 'new', version: '2.0', protocol: '2026-07-28' });
    expect((await dispatcher.call(tool('t'), {})).result).toEqual(text('hi'));
    expect(sent('initialize')).toEqual([]);
  });

  test.concurrent('a late offer counts, after the handshake was refused', async () => {
    const discover = () => sleep(1100, STATELESS['server/discover']());
    await expect(connect({ ...STATELESS, 'server/discover': discover })).rejects.toMatchObject({
      era: 'stateless',
    });
  });

  test.concurrent('an offer that nothing foretold is a fault, and not a quiet fallback', async () => {
    let offer;
    const { dispatcher } = await connect({
      'server/discover': () => new Promise((settle) => (offer = settle)),
      'tools/call': () => (offer(STATELESS['server/discover']()), sleep(50, text('hi'))),
    });
    await expect(dispatcher.call(tool('t'), {})).rejects.toThrow('Set server.protocol');
  });

  test.concurrent('silence selects no revision', async () => {
    const silent = () => new Promise(() => {});
    const connecting = connect({ 'server/discover': silent, initialize: silent }, { startTimeout: 0.05 });
    await expect(connecting).rejects.toThrow(/timed out.*server\.startTimeout.*server\.protocol/);
  });
});

test.each([
  ['elicitation/create', /for input \(elicitation/],
  ['sampling/createMessage', /for input \(sampling/],
  ['roots/list', /Set server\.roots/],
])('%s is a fault outside a call too, if its capability is declared', async (method, message) => {
  const methods = { 'tools/list': (_, { send }) => (send({ id: 'q', method }), { tools: [] }) };
  const list = async (declared) => (await connect(methods, { declared })).dispatcher.listTools();
  expect(await list({})).toEqual([]);
  await expect(list({ [method.split('/')[0]]: {} })).rejects.toThrow(message);
});

describe('tasks', () => {
  const endingAs = (end, options) => {
    let polls = 0;
    const methods = {
      ...STATELESS,
      'tools/call': () => ({ resultType: 'task', taskId: 'a', status: 'working' }),
      'tasks/get': () => (++polls < 3 ? { status: 'working' } : end()),
    };
    return connect(methods, options);
  };

  test.each([
    [{ status: 'completed', result: text('done') }, text('done')],
    [
      { status: 'failed', error: { message: 'No' } },
      { isError: true, error: { message: 'No' } },
    ],
  ])('the reply is the outcome of %j', async (task, result) => {
    const { dispatcher } = await endingAs(() => task);
    expect((await dispatcher.call(tool('t'), {})).result).toEqual(result);
  });

  test.each([
    ['is cancelled', () => ({ status: 'cancelled' }), 'cancelled its task'],
    ['is lost', failWith(-32602), 'refused tasks/get'],
    ['has no result', () => ({ status: 'completed' }), 'not a tool result'],
    ['asks the user', () => ({ status: 'input_required', inputRequests: { sure: {} } }), 'for input (sure)'],
  ])('one that %s is a fault', async (_, end, message) => {
    await expect((await endingAs(end)).dispatcher.call(tool('t'), {})).rejects.toThrow(message);
  });

  test('one that outlasts server.timeout is cancelled', async () => {
    const { dispatcher, sent } = await endingAs(() => ({ status: 'working' }), { timeout: 0.2 });
    await expect(dispatcher.call(tool('t'), {})).rejects.toThrow('raise server.timeout');
    expect(sent('tasks/cancel')).toMatchObject([{ params: { taskId: 'a' } }]);
  });

  test.each([
    ['required', 'later'],
    ['optional', 'now'],
  ])('in 2025-11-25, a tool whose task is %s answers %s', async (taskSupport, reply) => {
    const methods = {
      'tools/list': () => ({ tools: [{ name: 't', execution: { taskSupport } }] }),
      'tools/call': ({ task }) => (task ? { task: { taskId: 'a' } } : text('now')),
      'tasks/get': () => ({ status: 'completed' }),
      'tasks/result': ({ taskId }) => ({
        ...text('later'),
        _meta: { 'io.modelcontextprotocol/related-task': { taskId } },
      }),
    };
    const { dispatcher } = await connect(methods, { capabilities: { tools: {}, tasks: {} } });
    expect((await dispatcher.call(tool('t'), {})).result).toEqual(text(reply));
  });
});

test.each([
  [
    'asks for elicitation',
    (_, { send }) => (send({ id: 'q', method: 'elicitation/create' }), text('no')),
    /for input \(elicitation/,
  ],
  [
    'asks for sampling',
    (_, { send }) => (send({ id: 'q', method: 'sampling/createMessage' }), text('no')),
    /for input \(sampling/,
  ],
  [
    'needs input',
    () => ({ resultType: 'input_required', inputRequests: { name: {} } }),
    /for input \(name\)/,
  ],
  [
    'needs a capability',
    failWith(-32021, { data: { requiredCapabilities: { sampling: {} } } }),
    /for input \(sampling\)/,
  ],
  ['needs a capability that it does not name', failWith(-32021), /for input \(error -32021: "No"\)/],
  ['needs roots', failWith(-32021, { data: { requiredCapabilities: { roots: {} } } }), /Set server\.roots/],
  [
    'never completes',
    () => ({ resultType: 'input_required', requestState: 's' }),
    /100 times without a result/,
  ],
  ['sends no tool result', () => ({ content: 'text' }), /not a tool result/],
  ['sends its content under another key', () => ({ output: 'text' }), /not a tool result.*output/],
  [
    'nests too deep',
    () => ({ structuredContent: JSON.parse('['.repeat(300) + ']'.repeat(300)) }),
    /limit of 256 levels/,
  ],
])('a call is a fault if the server %s', async (_, call, message) => {
  const { dispatcher } = await connect({ 'tools/call': call });
  await expect(dispatcher.call(tool('t'), {})).rejects.toMatchObject({
    code: 'server-fault',
    message: expect.stringMatching(message),
  });
});

describe('lists', () => {
  const paged = (nextCursor) => {
    let page = 0;
    return connect({
      'tools/list': ({ cursor }) => ({
        tools: [{ name: `t${++page}` }],
        nextCursor: nextCursor(cursor, page),
      }),
    });
  };

  test('every page is read, and an empty cursor is a real one', async () => {
    const { dispatcher } = await paged((cursor) => ({ undefined: '', '': 'last' })[cursor]);
    expect(await namesOf(dispatcher)).toEqual(['t1', 't2', 't3']);
  });

  test.each([
    [() => 'again', 'repeated the cursor "again"'],
    [(_, page) => String(page), 'limit of 1,000 pages'],
  ])('pages without end are refused (%#)', async (nextCursor, message) => {
    await expect((await paged(nextCursor)).dispatcher.listTools()).rejects.toThrow(message);
  });

  test.each([
    [() => ({ tools: [{ name: 'a' }, { name: 'a' }] }), 'listed the tool "a" twice'],
    [() => ({ tools: [{}] }), 'listed a tool with no name'],
    [() => ({}), 'sent no list of tools'],
    [failWith(-32601), 'answered with an error'],
  ])('a broken list is a fault (%#)', async (list, message) => {
    await expect((await connect({ 'tools/list': list })).dispatcher.listTools()).rejects.toThrow(message);
  });

  test('prompts and resources are not asked for without their capability', async () => {
    const { dispatcher, received } = await connect({});
    expect(await dispatcher.listPrompts()).toEqual([]);
    expect(await dispatcher.listResources()).toEqual({ resources: [], resourceTemplates: [] });
    expect(received).toHaveLength(3);
  });

  test('a server may have no tools and no templates', async () => {
    const methods = {
      'tools/list': failWith(-32601),
      'prompts/list': () => ({ prompts: [{ name: 'p' }] }),
      'resources/list': () => ({ resources: [{ uri: 'db://a' }] }),
    };
    const { dispatcher } = await connect(methods, { capabilities: { prompts: {}, resources: {} } });
    expect(
      await Promise.all([dispatcher.listTools(), dispatcher.listPrompts(), dispatcher.listResources()]),
    ).toEqual([[], [{ name: 'p' }], { resources: [{ uri: 'db://a' }], resourceTemplates: [] }]);
  });
});

describe('tools that come later', () => {
  const CHANGED = { method: 'notifications/tools/list_changed' };
  const DECLARED = { capabilities: { tools: { listChanged: true } } };
  const unlocking = (unlock, options, methods) => {
    const tools = [{ name: 't' }];
    const add = () => tools.push({ name: 'later' });
    const call = (params, server) => (params.arguments.unlock && unlock(add, server), text('done'));
    return connect(
      { 'tools/list': () => structuredClone({ tools }), 'tools/call': call, ...methods },
      options,
    );
  };
  const afterReply = (add, server) => (add(), server.sendAfterReply(CHANGED));

  test.each([
    ['before the reply', (add, { send }) => (add(), send(CHANGED)), {}],
    ['after the reply', afterReply, DECLARED],
    ['after the reply, from a server that did not declare it', afterReply, {}],
    ['on another stream, too late', (add) => add(), { ...DECLARED, isOrdered: false }],
    [
      'after the reply, from a server that ignores pings',
      afterReply,
      DECLARED,
      { ping: () => new Promise(() => {}) },
    ],
  ])('are listed if the notification comes %s', async (_, unlock, options, methods) => {
    const { dispatcher } = await unlocking(unlock, options, methods);
    await dispatcher.call(tool('t'), { unlock: true });
    expect(await namesOf(dispatcher)).toEqual(['t', 'later']);
  });

  test.each([
    ['is taken if a notification follows', true],
    ['is ignored without a notification', false],
  ])('a new description on a second listing %s', async (_, notifies) => {
    let listings = 0;
    const methods = {
      'tools/list': () => ({ tools: [{ name: 't', description: `listing ${++listings}` }] }),
      'tools/call': (_, { send }) => (notifies && setTimeout(send, 30, CHANGED), text('done')),
    };
    const { dispatcher } = await connect(methods, { ...DECLARED, isOrdered: false });
    const first = await dispatcher.listTools();
    await dispatcher.call(tool('t'), {});
    expect((await dispatcher.listTools()) !== first).toBe(notifies);
  });

  test('a stateless server is subscribed to, so a new description is seen', async () => {
    let [description, notify] = ['before'];
    const { dispatcher } = await connect({
      'server/discover': () => ({ supportedVersions: ['2026-07-28'], ...DECLARED }),
      'subscriptions/listen': (_, { send }) => {
        send({ method: 'notifications/subscriptions/acknowledged' });
        notify = () => send(CHANGED);
        return new Promise(() => {});
      },
      'tools/list': () => ({ tools: [{ name: 't', description }] }),
      'tools/call': () => ((description = 'after'), notify?.(), text('done')),
    });
    await dispatcher.call(tool('t'), {});
    expect(await dispatcher.listTools()).toEqual([{ name: 't', description: 'after' }]);
  });

  test('a listing waits for the expected tools, which a server may add one by one after its start', async () => {
    const tools = [{ name: 't' }];
    const list = (_, { send }) => {
      const add = () => (tools.push({ name: `late${tools.length}` }), send(CHANGED));
      if (tools.length < 3) setTimeout(add, 5);
      return structuredClone({ tools });
    };
    const { dispatcher } = await connect({ 'tools/list': list }, DECLARED);
    expect(await dispatcher.listTools(['late2'])).toEqual([
      { name: 't' },
      { name: 'late1' },
      { name: 'late2' },
    ]);
  });

  test('a call waits for a tool that is added after a pause', async () => {
    const { dispatcher } = await unlocking(
      (add, { send }) => setTimeout(() => (add(), send(CHANGED)), 30),
      DECLARED,
    );
    await dispatcher.call(tool('t'), { unlock: true });
    await dispatcher.call(tool('later'), {});
    expect(await namesOf(dispatcher)).toEqual(['t', 'later']);
  });

  test.each([
    [DECLARED, 1],
    [{}, 2],
  ])(
    'an unchanged list stays the same object, and is not read after every call (%j)',
    async (options, reads) => {
      const { dispatcher, sent } = await connect({}, options);
      const first = await dispatcher.listTools();
      for (let call = 0; call < 5; call++) {
        await dispatcher.call(tool('t'), {});
        expect(await dispatcher.listTools()).toBe(first);
      }
      expect(sent('tools/list')).toHaveLength(reads);
    },
  );
});

describe('prompts and resources', () => {
  test("a prompt's arguments are strings, and each message is counted once", async () => {
    const messages = [
      { role: 'user', content: { type: 'text', text: 'one' } },
      { role: 'assistant', content: { type: 'image', mimeType: 'image/png', data: 'AAAA' } },
    ];
    const { dispatcher, sent } = await connect({
      'prompts/get': () => ({ description: 'A prompt.', messages }),
    });
    const { result } = await dispatcher.call({ kind: 'prompt', name: 'p' }, { count: 3, style: 'short' });
    expect(sent('prompts/get')[0].params).toEqual({ name: 'p', arguments: { count: '3', style: 'short' } });
    expect(channelsOf(result)).toMatchObject({ text: 'one', media: [{ base64: 'AAAA' }] });
    expect(result.messages).toEqual(messages);
  });

  test("a resource's text is text, and its blob is media", async () => {
    const contents = [
      { uri: 'db://a', text: 'one' },
      { uri: 'db://b', blob: 'AAAA' },
    ];
    const { dispatcher, sent } = await connect({ 'resources/read': () => ({ contents }) });
    const { result } = await dispatcher.call({ kind: 'resource', name: 'db://a' }, {});
    expect(sent('resources/read')[0].params).toEqual({ uri: 'db://a' });
    expect(channelsOf(result)).toMatchObject({ text: 'one', media: [{ base64: 'AAAA' }] });
    expect(result.contents).toEqual(contents);
  });

  test.each(['prompt', 'resource'])("a %s with a tool's result is a fault", async (kind) => {
    const { dispatcher } = await connect({
      'prompts/get': () => text('a'),
      'resources/read': () => text('a'),
    });
    await expect(dispatcher.call({ kind, name: 'a' }, {})).rejects.toThrow(`not a ${kind} result`);
  });
});

describe('roots', () => {
  const askForRoots = (params, { send }) => (
    params?.arguments?.quiet || send({ id: 'r', method: 'roots/list' }),
    text('hi')
  );

  test('a refusal is reported for the call that asked, and for no other', async () => {
    const { dispatcher } = await connect({ 'tools/call': askForRoots });
    expect((await dispatcher.call(tool('t'), {})).refusedRoots).toBe(true);
    expect((await dispatcher.call(tool('t'), { quiet: true })).refusedRoots).toBe(false);
  });

  test('they are declared, and given before the first call', async () => {
    const methods = { 'notifications/initialized': askForRoots, 'tools/call': askForRoots };
    const { dispatcher, received } = await connect(methods, { roots: [ROOT] });
    expect(received[1].params.capabilities).toEqual({ roots: {} });
    expect(received.find(({ id }) => id === 'r').result).toEqual(ROOTS);
    expect((await dispatcher.call(tool('t'), {})).refusedRoots).toBe(false);
  });

  test('a stateless server gets them as an input response', async () => {
    const call = ({ inputResponses, requestState }) =>
      inputResponses
        ? { structuredContent: { inputResponses, requestState } }
        : {
            resultType: 'input_required',
            requestState: 's',
            inputRequests: { where: { method: 'roots/list' } },
          };
    const callWith = async (options) =>
      (await connect({ ...STATELESS, 'tools/call': call }, options)).dispatcher.call(tool('t'), {});
    expect((await callWith({ roots: [ROOT] })).result.structuredContent).toEqual({
      inputResponses: { where: ROOTS },
      requestState: 's',
    });
    await expect(callWith({})).rejects.toThrow('Set server.roots');
  });
});

test.each([
  ['Content-Length: 9\r\n\r\n{"jsonrpc":"2.0"}', true],
  [
    'starting\ncontent-length: 9\r\nContent-Type: application/json\r\n\r\n{\n "id": 1,\n "jsonrpc": "2.0"',
    true,
  ],
  ['Content-Length: 9\r\n\r\n{"status":"ok"}', false],
  ['Content-Length: 9\n{"jsonrpc":"2.0"}', false],
])('%j is framed with Content-Length: %s', (output, isFramed) => {
  expect(hasContentLengthFrame(output)).toBe(isFramed);
});

import { REVISIONS } from '../../config/sections/server.js';
import { ServerFault } from '../../support/errors.js';
import { isObject, type JsonObject } from '../../support/json.js';
import { quote } from '../../support/text.js';
import { withTimeout } from '../../support/timing.js';
import type { Session } from './session.js';

const [STATELESS, NEWEST_HANDSHAKE, ...OLDER] = REVISIONS;
const DISCOVER = { method: 'server/discover', isStateless: true };
/** How long the probe has the server to itself. This decides what a start costs, and never its revision. */
const HEAD_START_MILLISECONDS = 1000;

/** The two kinds of revision. Once a server's is known, its later processes are not probed. */
export type Era = 'stateless' | 'handshake';

/** The probe told the server's era, but spoiled the connection. */
export class StartAgain extends Error {
  constructor(readonly era: Era) {
    super(`The server must be started again, for the ${era} revisions.`);
  }
}

/** Agrees on the pinned revision, or else on the newest that the server speaks. */
export async function negotiate(session: Session): Promise<void> {
  const { protocol, era } = session.options;
  if (!protocol && !era) return probe(session);
  const isStateless = protocol ? protocol === STATELESS : era === 'stateless';
  const refusal = await (isStateless ? discover(session) : shakeHands(session));
  if (refusal === undefined) return;
  const cause = protocol
    ? `did not agree to MCP ${protocol}: ${quote(refusal, 400)}. Change or remove server.protocol`
    : `refused to initialize: ${quote(refusal, 400)}`;
  throw session.fault('start-up', cause);
}

/**
 * Asks for the stateless revision, which an older server may refuse, ignore or die on. Silence proves nothing,
 * since a newer server may be slow. So the probe stays open while the handshake is tried, and only what the
 * server says decides.
 */
async function probe(session: Session): Promise<void> {
  let answer: JsonObject | undefined;
  const answered = session.ask(DISCOVER).then((outcome) => (answer = isObject(outcome) ? outcome : {}));
  await withTimeout(HEAD_START_MILLISECONDS, answered);
  if (offersStateless(answer)) return session.adopt(STATELESS, answer.result);

  void answered.then(() => {
    if (offersStateless(answer))
      session.abort('answered server/discover after the handshake. Set server.protocol');
  });
  try {
    const isRefused = (await shakeHands(session)) !== undefined;
    if (!answer && (isRefused || (await answersStatelessly(session))))
      await session.receiveInTime(answered, 'start-up');
    if (!isRefused && !offersStateless(answer)) return;
  } catch (error) {
    if (!(error instanceof ServerFault)) throw error;
    if (!offersStateless(answer) && (session.hasTimedOut || session.transport.wasBusy)) {
      error.message += ' If server/discover is the cause, set server.protocol.';
      throw error;
    }
  }
  throw new StartAgain(offersStateless(answer) ? 'stateless' : 'handshake');
}

function offersStateless(answer: JsonObject | undefined): answer is { result: JsonObject } {
  const offered = isObject(answer?.result) && answer.result.supportedVersions;
  return Array.isArray(offered) && offered.includes(STATELESS);
}

/** Every server answers `tools/list` after the handshake, and only a newer one gives a `resultType`. */
async function answersStatelessly(session: Session): Promise<boolean> {
  const asked = session.ask({ method: 'tools/list', isStateless: true });
  const { result } = await session.receiveInTime(asked, 'start-up');
  return isObject(result) && result.resultType !== undefined;
}

/** Resolves with what the server said if it refuses. */
async function discover(session: Session): Promise<unknown> {
  const answer = await session.receiveInTime(session.ask(DISCOVER), 'start-up');
  if (!offersStateless(answer)) return answer.error ?? answer.result ?? null;
  session.adopt(STATELESS, answer.result);
  return undefined;
}

/** Resolves with what the server said if it refuses. One that names an older revision is offered that. */
async function shakeHands(session: Session, older?: string): Promise<unknown> {
  const { protocol } = session.options;
  const protocolVersion = protocol ?? older ?? NEWEST_HANDSHAKE;
  const params = { protocolVersion, capabilities: session.ownCapabilities, clientInfo: session.clientInfo };
  const { result, error = null } = await session.request({ method: 'initialize', params }, 'start-up');
  if (!isObject(result)) {
    const named = !protocol && !older && OLDER.find((revision) => JSON.stringify(error).includes(revision));
    return named ? shakeHands(session, named) : error;
  }
  const agreed = typeof result.protocolVersion === 'string' ? result.protocolVersion : protocolVersion;
  if (protocol && agreed !== protocol) return { protocolVersion: agreed };
  session.adopt(agreed, result);
  session.transport.useRevision?.(agreed);
  session.transport.send({ jsonrpc: '2.0', method: 'notifications/initialized' });
  return undefined;
}

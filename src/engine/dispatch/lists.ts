import { once } from 'node:events';
import type { Definition } from '../../model/definition.js';
import { isObject, type JsonObject } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';
import { grouped } from '../../support/numbers.js';
import { quote } from '../../support/text.js';
import { withTimeout } from '../../support/timing.js';
import { METHOD_NOT_FOUND, type Session } from './session.js';

const LIST_CHANGED = 'notifications/tools/list_changed';
const WAIT_MILLISECONDS = 1000;
const SUBSCRIBE_MILLISECONDS = 5000;

/** Each key is the field of the result that holds the list. `id` is the field that every item must have. */
const LISTS = {
  tools: { method: 'tools/list', noun: 'tool', id: 'name' },
  prompts: { method: 'prompts/list', noun: 'prompt', id: 'name' },
  resources: { method: 'resources/list', noun: 'resource', id: 'uri' },
  resourceTemplates: { method: 'resources/templates/list', noun: 'resource template', id: 'uriTemplate' },
} as const;

/** Reads the tools or the prompts. Each becomes a row, so their names must differ. */
export async function readDefinitions(session: Session, key: 'tools' | 'prompts'): Promise<Definition[]> {
  const { method, noun } = LISTS[key];
  const definitions = (await readList(session, key)) as Definition[];
  const names = new Set<string>();
  for (const { name } of definitions) {
    if (names.has(name))
      throw session.fault(method, `listed the ${noun} "${name}" twice. Give each ${noun} its own name`);
    names.add(name);
  }
  return definitions;
}

/** Reads every page of a list. */
export async function readList(session: Session, key: keyof typeof LISTS): Promise<JsonObject[]> {
  const { method, noun, id } = LISTS[key];
  const fault = (cause: string) => session.fault(method, cause);
  // An error only means that the list is empty if it is "method not found". For tools, it means that if the
  // server declares prompts or resources but no tools.
  const { tools, prompts, resources } = session.capabilities;
  const meansNone = ({ code }: JsonObject) =>
    key === 'tools' ? !tools && Boolean(prompts ?? resources) : code === METHOD_NOT_FOUND;
  const items: JsonObject[] = [];
  const cursors = new Set<string>();
  let params: JsonObject = {};
  for (;;) {
    const { result, error } = await session.request({ method, params }, method);
    if (isObject(error) && cursors.size === 0 && meansNone(error)) return [];
    if (error) throw fault(`answered with an error: ${quote(error, 400)}`);
    if (!isObject(result) || !Array.isArray(result[key]))
      throw fault(`sent no list of ${noun}s: ${quote(result)}`);
    // An empty string is a valid cursor.
    const cursor = typeof result.nextCursor === 'string' ? result.nextCursor : undefined;
    if (cursor !== undefined && cursors.has(cursor)) {
      throw fault(
        `repeated the cursor ${quote(cursor)}, so its list would never end. Omit nextCursor on the last page`,
      );
    }
    for (const item of result[key] as unknown[]) {
      if (!isObject(item) || typeof item[id] !== 'string')
        throw fault(`listed a ${noun} with no ${id}: ${quote(item)}`);
      items.push(item);
    }
    if (cursor === undefined) return items;
    if (cursors.add(cursor).size >= LIMITS.toolPages)
      throw fault(`offered more than the limit of ${grouped(LIMITS.toolPages)} pages of ${noun}s`);
    params = { cursor };
  }
}

/**
 * Keeps the list of tools current. A call can change the tools, and its `tools/list_changed` notification can
 * arrive after its reply. So this class also pings the server or lists again, and does not rely on the
 * notification alone.
 */
export class ToolList {
  private tools: Definition[] | undefined;
  private latest = Promise.resolve<Definition[]>([]);
  private notifications = 0;
  /** The value of `notifications` when the list was last requested. */
  private notificationsHandled = 0;
  private needsCheck = false;
  private answersPings = true;
  private isSubscribed = false;
  private variesByItself = false;
  private readonly calledTools = new Set<string>();

  constructor(private readonly session: Session) {
    session.incoming.on(LIST_CHANGED, () => this.notifications++);
  }

  /** In the stateless revision, a server announces changes only to a client that subscribes. */
  async subscribe(): Promise<void> {
    if (!this.announcesChanges()) return;
    const { session } = this;
    const acknowledged = once(session.incoming, 'notifications/subscriptions/acknowledged').then(
      () => (this.isSubscribed = true),
    );
    const ended = session
      .ask({ method: 'subscriptions/listen', params: { notifications: { toolsListChanged: true } } })
      .then(() => (this.isSubscribed = false));
    // Over HTTP, a call could overtake the subscription.
    if (!session.transport.isOrdered)
      await withTimeout(SUBSCRIBE_MILLISECONDS, Promise.race([acknowledged, ended]));
  }

  /**
   * Returns the list, after waiting briefly for `names` to appear. A server can add tools just after its
   * start or after a reply.
   */
  async including(names: readonly string[]): Promise<Definition[]> {
    const current = () => (this.latest = this.latest.then(() => this.refresh()));
    let tools = await current();
    const isListed = (name: string) => tools.some((tool) => tool.name === name);
    const deadline = performance.now() + WAIT_MILLISECONDS;
    while (!names.every(isListed) && this.announcesChanges()) {
      const left = deadline - performance.now();
      if (left <= 0 || !(await this.waitForNotification(left))) break;
      tools = await current();
    }
    return tools;
  }

  noteCall(name: string): void {
    // If the server announces changes, check the list after every call. Otherwise check it after each tool's
    // first call, since some servers change it silently.
    this.needsCheck ||= this.announcesChanges() || !this.calledTools.has(name);
    this.calledTools.add(name);
  }

  private announcesChanges(): boolean {
    const { tools } = this.session.capabilities;
    return this.notifications > 0 || (isObject(tools) && tools.listChanged === true);
  }

  private isStale(): boolean {
    return this.notifications > this.notificationsHandled;
  }

  private async refresh(): Promise<Definition[]> {
    const isInDoubt = this.needsCheck && !this.isStale() && !(await this.flushNotifications());
    this.needsCheck = false;
    const known = this.tools;
    if (known && !this.isStale()) return isInDoubt ? (this.tools = await this.check(known)) : known;
    this.notificationsHandled = this.notifications;
    const listed = await readDefinitions(this.session, 'tools');
    return (this.tools = known && isSame(known, listed) ? known : listed);
  }

  /** Lists the tools again, to catch a change whose notification is late or missing. */
  private async check(known: Definition[]): Promise<Definition[]> {
    // A failure is ignored here. If the server exited after a good reply, the next call reports that.
    const listed = await readDefinitions(this.session, 'tools').catch(() => known);
    if (isSame(known, listed)) return known;
    if (!isSame(sortNames(known), sortNames(listed))) return listed;
    // The names are the same, but a definition differs. It may just include the current time, so this counts
    // as a change only if a notification follows. If one wait for that times out, later waits are skipped.
    this.variesByItself ||= !(await this.waitForNotification());
    return this.isStale() ? listed : known;
  }

  /**
   * Pings the server, and returns true if all earlier notifications have now arrived. That is cheaper than
   * listing again.
   */
  private async flushNotifications(): Promise<boolean> {
    const { transport, isStateless } = this.session;
    const isTold = isStateless ? this.isSubscribed : this.announcesChanges();
    if (!isTold || !transport.isOrdered || !this.answersPings) return false;
    return (this.answersPings = await this.session.ping(WAIT_MILLISECONDS));
  }

  private async waitForNotification(milliseconds = WAIT_MILLISECONDS): Promise<boolean> {
    if (this.isStale()) return true;
    const abort = new AbortController();
    const notified = once(this.session.incoming, LIST_CHANGED, { signal: abort.signal });
    await withTimeout(milliseconds, notified).finally(() => abort.abort());
    return this.isStale();
  }
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function sortNames(tools: readonly Definition[]): string[] {
  return tools.map(({ name }) => name).sort();
}

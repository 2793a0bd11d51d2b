import { once } from 'node:events';
import type { Definition } from '../../model/definition.js';
import { isObject } from '../../support/json.js';
import { withTimeout } from '../../support/timing.js';
import { readDefinitions } from './lists.js';
import type { Session } from './session.js';

const LIST_CHANGED = 'notifications/tools/list_changed';
const WAIT_MILLISECONDS = 1000;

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
  private variesByItself = false;
  private readonly calledTools = new Set<string>();

  constructor(private readonly session: Session) {
    session.incoming.on(LIST_CHANGED, () => this.notifications++);
  }

  private current(): Promise<Definition[]> {
    return (this.latest = this.latest.then(() => this.refresh()));
  }

  /**
   * Returns the list, after waiting briefly for `names` to appear. A server can add tools just after its
   * start or after a reply.
   */
  async including(names: readonly string[]): Promise<Definition[]> {
    let tools = await this.current();
    const isListed = (name: string) => tools.some((tool) => tool.name === name);
    const deadline = performance.now() + WAIT_MILLISECONDS;
    while (!names.every(isListed) && this.announcesChanges()) {
      const left = deadline - performance.now();
      if (left <= 0 || !(await this.waitForNotification(left))) break;
      tools = await this.current();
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
    if (!isSame(namesOf(known), namesOf(listed))) return listed;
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
    const { peer, isStateless } = this.session;
    if (!this.announcesChanges() || isStateless || !peer.transport.isOrdered || !this.answersPings)
      return false;
    return (this.answersPings = await peer.ping(WAIT_MILLISECONDS));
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

function namesOf(tools: readonly Definition[]): string[] {
  return tools.map(({ name }) => name).sort();
}

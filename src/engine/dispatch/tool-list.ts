import { once } from 'node:events';
import type { Definition } from '../../model/definition.js';
import { isObject } from '../../support/json.js';
import { withTimeout } from '../../support/timing.js';
import { readDefinitions } from './lists.js';
import type { Session } from './session.js';

const LIST_CHANGED = 'notifications/tools/list_changed';
const PING_MILLISECONDS = 1000;
const LATE_TOOL_MILLISECONDS = 1000;

/**
 * Keeps the list of tools current. A `tools/list_changed` notification may still be on its way when the reply that
 * caused it has been read, so the list never depends on the notification's timing alone.
 */
export class ToolList {
  private tools: Definition[] | undefined;
  private latest = Promise.resolve<Definition[]>([]);
  private isStale = false;
  private hasNotified = false;
  private wasCalled = false;
  private answersPings = true;
  private readonly calledTools = new Set<string>();

  constructor(private readonly session: Session) {
    session.incoming.on(LIST_CHANGED, () => (this.isStale = this.hasNotified = true));
  }

  current(): Promise<Definition[]> {
    return (this.latest = this.latest.then(() => this.refresh()));
  }

  /** A tool that is not listed gets a moment to appear, since a server may add it shortly after a reply. */
  async find(name: string): Promise<Definition | undefined> {
    const lookUp = async () => (await this.current()).find((tool) => tool.name === name);
    const listed = await lookUp();
    if (listed || !this.announcesChanges()) return listed;
    if (!this.isStale) await withTimeout(LATE_TOOL_MILLISECONDS, once(this.session.incoming, LIST_CHANGED));
    return lookUp();
  }

  noteCall(name: string): void {
    // Some servers change their tools without declaring that they do, so each tool's first call is checked.
    if (this.announcesChanges()) this.wasCalled = true;
    else if (!this.calledTools.has(name)) this.isStale = true;
    this.calledTools.add(name);
  }

  private announcesChanges(): boolean {
    const { tools } = this.session.capabilities;
    return this.hasNotified || (isObject(tools) && tools.listChanged === true);
  }

  private async refresh(): Promise<Definition[]> {
    if (this.wasCalled && !this.isStale && !(await this.flushNotifications())) this.isStale = true;
    this.wasCalled = false;
    if (this.tools && !this.isStale) return this.tools;
    this.isStale = false;
    const listed = await readDefinitions(this.session, 'tools').catch((error: unknown) => {
      // A server may exit after a good reply. If it announced no change, that is the next call's fault to report.
      if (this.tools && !this.hasNotified) return this.tools;
      throw error;
    });
    if (!this.tools || JSON.stringify(listed) !== JSON.stringify(this.tools)) this.tools = listed;
    return this.tools;
  }

  /** Once a ping is answered, all that the server sent before has arrived. It is much cheaper than a new list. */
  private async flushNotifications(): Promise<boolean> {
    const { peer, isStateless } = this.session;
    if (isStateless || !peer.transport.isOrdered || !this.answersPings) return false;
    return (this.answersPings = await peer.ping(PING_MILLISECONDS));
  }
}

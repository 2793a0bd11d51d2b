import type { Definition } from '../../model/definition.js';
import { byCodeUnit } from '../../support/text.js';
import type { AdvertisedItem } from './advertised-rows.js';
import type { ScenarioObservation } from './observer.js';

/** Collects the tools that one server announced with `tools/list_changed`. */
export class LaterTools {
  private readonly listed: Map<string, string>;
  private readonly found = new Map<string, AdvertisedItem>();

  constructor(listed: readonly Definition[]) {
    this.listed = new Map(listed.map((tool) => [tool.name, JSON.stringify(tool)]));
  }

  /**
   * Adds the tools that appeared during a scenario. If a tool appears in several versions, the longest is
   * kept, so the result does not depend on the order of the scenarios.
   */
  add({ outcome, measurement }: ScenarioObservation): void {
    if (!outcome.completed) return;
    const { laterTools } = outcome;
    for (const raw of laterTools.raw) {
      const json = JSON.stringify(raw);
      if (this.listed.get(raw.name) === json) continue;
      const name = this.listed.has(raw.name) ? `${raw.name} (changed)` : raw.name;
      const kept = this.found.get(name);
      const growth = kept ? json.length - JSON.stringify(kept.raw).length : 1;
      if (growth > 0 || (growth === 0 && byCodeUnit(measurement.id, kept!.after!) < 0))
        this.found.set(name, { ...laterTools, kind: 'definition', name, raw, after: measurement.id });
    }
  }

  items(): AdvertisedItem[] {
    return [...this.found.values()].sort((a, b) => byCodeUnit(a.name, b.name));
  }

  /** The names of the tools that were not listed at the start. */
  names(): string[] {
    return this.items().flatMap(({ name, raw }) => (name === raw.name ? name : []));
  }
}

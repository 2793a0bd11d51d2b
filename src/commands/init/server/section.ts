/** The `server` section as `init` writes it. */
export type ServerSection = {
  command?: string[];
  url?: string;
  headers?: Record<string, string>;
  module?: string;
  env?: Record<string, string>;
  build?: string[];
};

/** A server as the user named it. */
export interface NamedServer {
  section: ServerSection;
  /** Where its relative paths start. */
  from: string;
  /** What the variables for its secrets are named after. */
  name: string;
}

export function mapValues(
  map: Record<string, string> | undefined,
  change: (value: string, key: string) => string,
): Record<string, string> | undefined {
  return map && Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));
}

/** Without the keys that say nothing. */
export function compact(section: ServerSection): ServerSection {
  return Object.fromEntries(
    Object.entries(section).filter(([, value]) => Object.keys(value ?? {}).length > 0),
  );
}

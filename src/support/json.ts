export type JsonObject = Record<string, unknown>;
export type KeyPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function toPointer(path: KeyPath): string {
  return path.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

export function fromPointer(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** The value at a JSON pointer (RFC 6901), or undefined. */
export function atPointer(root: unknown, pointer: string): unknown {
  return fromPointer(pointer).reduce<unknown>(
    (value, key) =>
      typeof value === 'object' && value !== null && Object.hasOwn(value, key)
        ? (value as JsonObject)[key]
        : undefined,
    root,
  );
}

/**
 * Returns a copy with `change` applied to every key and `changeValue` to every string value. If two keys
 * become equal, the later one gets a suffix such as `~2`, so no value is lost.
 */
export function mapStrings<T>(
  value: T,
  change: (text: string) => string,
  changeValue: (text: string) => unknown = change,
): T {
  if (typeof value === 'string') return changeValue(value) as T;
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, change, changeValue)) as T;
  if (!isObject(value)) return value;
  const uses = new Map<string, number>();
  const entries = Object.entries(value).map(([original, item]) => {
    const key = change(original);
    const use = (uses.get(key) ?? 0) + 1;
    uses.set(key, use);
    return [use === 1 ? key : `${key}~${use}`, mapStrings(item, change, changeValue)];
  });
  return Object.fromEntries(entries) as T;
}

/** Visits every string, keys included, with the path that leads to it. */
export function eachString(
  value: unknown,
  visit: (text: string, path: KeyPath) => void,
  path: KeyPath = [],
): void {
  if (typeof value === 'string') return visit(value, path);
  if (Array.isArray(value)) return value.forEach((item, index) => eachString(item, visit, [...path, index]));
  if (!isObject(value)) return;
  for (const [key, item] of Object.entries(value)) {
    const inner = [...path, key];
    visit(key, inner);
    eachString(item, visit, inner);
  }
}

export function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((item) => isDeeperThan(item, depth - 1));
}

import { fitsWildcard } from '../../support/text.js';

/** The other end of a connection. An IPv6 address is in brackets, as in a URL. */
export interface Endpoint {
  hostname: string;
  port: number;
}

const DEFAULT_PORTS: Record<string, number> = { 'https:': 443, 'wss:': 443, 'ftp:': 21 };

export function toEndpoint({ hostname, port, protocol }: URL): Endpoint {
  return { hostname, port: Number(port || (DEFAULT_PORTS[protocol] ?? 80)) };
}

export function withoutBrackets(hostname: string): string {
  return hostname.replace(/^\[|\]$/g, '');
}

export function isLoopback({ hostname }: Endpoint): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f..:.+\])$/.test(hostname);
}

/** Whether a pattern matches the endpoint. A pattern is a host, with or without a port. */
export function isListed(patterns: readonly string[], { hostname, port }: Endpoint): boolean {
  return patterns.some((pattern) =>
    [hostname, `${hostname}:${port}`].some((name) => fitsWildcard(pattern.toLowerCase(), name)),
  );
}

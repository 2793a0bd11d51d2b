import { networkInterfaces } from 'node:os';

/** The clients are other people's programs, so they never start on a machine's real network. */
export function setup() {
  const addresses = Object.values(networkInterfaces()).flat();
  if (addresses.some(({ internal }) => !internal))
    throw new Error('These tests run with loopback alone. Start them with `npm run test:clients`.');
}

import { bisect } from 'simple-statistics';

/** Degrees of freedom are capped here. Any more would change the critical value by less than 0.003. */
const MOST_DEGREES = 1000;
const cache = new Map<number, number>();

/** Returns the two-sided 95% critical value of Student's t. The degrees of freedom are rounded down. */
export function criticalT(degreesOfFreedom: number): number {
  const degrees = Math.min(MOST_DEGREES, Math.max(1, Math.floor(degreesOfFreedom + 1e-9)));
  const value =
    cache.get(degrees) ?? bisect((t: number) => probabilityWithin(t, degrees) - 0.95, 1, 13, 100, 1e-10);
  cache.set(degrees, value);
  return value;
}

/**
 * Returns the probability that |T| <= t. For whole degrees of freedom, this is a finite series of cosines.
 */
function probabilityWithin(t: number, degrees: number): number {
  const angle = Math.atan(t / Math.sqrt(degrees));
  const cosine = Math.cos(angle);
  const isOdd = degrees % 2 === 1;
  let series = 0;
  for (let power = isOdd ? 1 : 0, term = cosine ** power; power <= degrees - 2; power += 2) {
    series += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
}

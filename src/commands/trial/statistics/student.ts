import { bisect } from 'simple-statistics';

/** Beyond this the critical value moves by less than 0.003. */
const MOST_DEGREES = 1000;
const known = new Map<number, number>();

/** The half-width of Student's central 95%, in standard errors. Rounds the degrees of freedom down. */
export function criticalT(degreesOfFreedom: number): number {
  const degrees = Math.min(MOST_DEGREES, Math.max(1, Math.floor(degreesOfFreedom + 1e-9)));
  const value =
    known.get(degrees) ?? bisect((t: number) => shareWithin(t, degrees) - 0.95, 1, 13, 100, 1e-10);
  known.set(degrees, value);
  return value;
}

/** The chance of |T| <= t, which for whole degrees of freedom is a finite series in the cosine. */
function shareWithin(t: number, degrees: number): number {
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

import picomatch from 'picomatch';
import { InputError } from './errors.js';

/**
 * Returns a function that tests whether an id matches any of `globs`. With no globs, every id matches. `*`
 * also matches slashes, since an id is not a path.
 */
export function idMatcher(globs: readonly string[] | undefined): (id: string) => boolean {
  if (!globs?.length) return () => true;
  if (globs.includes('')) throw new InputError('--only needs an id or a glob.');
  const matches = picomatch([...globs], { bash: true, dot: true, windows: false });
  return (id) => globs.includes(id) || matches(id);
}

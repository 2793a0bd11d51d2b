import picomatch from 'picomatch';
import { InputError } from './errors.js';

/** Returns a test for ids against globs. `*` also matches slashes, since an id is not a path. */
export function idMatcher(globs: readonly string[] | undefined): (id: string) => boolean {
  if (!globs?.length) return () => true;
  if (globs.includes('')) throw new InputError('--only needs an id or a glob.');
  const matches = picomatch([...globs], { bash: true, dot: true, windows: false });
  return (id) => globs.includes(id) || matches(id);
}

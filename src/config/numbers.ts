import { floatCoreTag, intCoreTag, NOT_RESOLVED, type ScalarTagDefinition } from 'js-yaml';

/** Keeps a scalar as text if reading it as a number would alter it: `01234`, a 20-digit id or `.inf`. */
function lossless(tag: ScalarTagDefinition<number>): ScalarTagDefinition<number> {
  return {
    ...tag,
    resolve(written, ...rest) {
      const value = tag.resolve(written, ...rest);
      if (value === NOT_RESOLVED || !Number.isFinite(value)) return NOT_RESOLVED;
      const isLossy =
        /^[-+]?\d+$/.test(written) && (/^[-+]?0\d/.test(written) || !Number.isSafeInteger(value));
      return isLossy ? NOT_RESOLVED : value;
    },
  };
}

export const NUMBER_TAGS = [lossless(intCoreTag), lossless(floatCoreTag)];

import { readFile } from 'node:fs/promises';
import type { LoadHook, ResolveHook } from 'node:module';
import { fileURLToPath } from 'node:url';
import { transform } from 'sucrase';

const TYPESCRIPT = /\.[cm]?tsx?$/;

// Node 20 cannot run TypeScript and Node 24 runs only a subset, so Sucrase transforms it on every version.

/** Also tries other extensions, because TypeScript code imports `./x.ts` as `./x.js` or `./x`. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    if (!specifier.startsWith('.')) throw error;
    const candidates = [
      specifier.replace(/\.([cm]?)js(x?)$/, '.$1ts$2'),
      `${specifier}.ts`,
      `${specifier}.js`,
      `${specifier}/index.ts`,
    ];
    for (const candidate of candidates) {
      try {
        return await next(candidate, context);
      } catch {
        // Try the next candidate. If none exists, the original error is thrown.
      }
    }
    throw error;
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (url.startsWith('file:') && url.endsWith('.json'))
    return next(url, { ...context, importAttributes: { type: 'json' } });
  if (!url.startsWith('file:') || !TYPESCRIPT.test(url)) return next(url, context);
  const filePath = fileURLToPath(url);
  const isCommonJs = url.endsWith('.cts');
  const { code } = transform(await readFile(filePath, 'utf8'), {
    filePath,
    transforms: isCommonJs ? ['typescript', 'imports'] : ['typescript'],
    disableESTransforms: true,
  });
  return { format: isCommonJs ? 'commonjs' : 'module', source: code, shortCircuit: true };
};

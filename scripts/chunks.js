// Decides which chunk of the bundle holds each module.
import { createRequire } from 'node:module';

/**
 * Node takes about a millisecond to load each file. So what each of these imports needs is kept together, less
 * what an earlier one has. They are the small module host, and then the steps by which `check` starts.
 */
const KEPT_TOGETHER = ['/module-host.main.ts', '/cli.main.ts', '/gate/command.js', '/render/render.js'];

/**
 * Left alone, ncc copies shared code of under 20 KB into every chunk that needs it, and has no option for that.
 * It shows webpack's compilation only to its asset loader, so this listens there. bundle.js fails if it had no
 * effect.
 */
export function shareModulesBetweenChunks() {
  const loader = createRequire(import.meta.url)('@vercel/ncc/dist/ncc/loaders/relocate-loader.js');
  const { initAssetCache } = loader;
  loader.initAssetCache = (compilation) => {
    compilation.hooks.afterChunks.tap('share-modules', () => regroup(compilation));
    return initAssetCache(compilation);
  };
}

function regroup(compilation) {
  const { chunkGraph, chunkGroups } = compilation;
  // webpack lists modules in the order in which it happened to finish reading them.
  const modules = [...compilation.modules].sort((a, b) => (a.identifier() < b.identifier() ? -1 : 1));
  const numbers = new Map([...compilation.chunks].map((chunk, index) => [chunk, index]));
  const kept = KEPT_TOGETHER.map((ending) => {
    const groups = chunkGroups.filter(({ origins }) =>
      origins.some(({ request }) => request?.endsWith(ending)),
    );
    if (groups.length === 0)
      throw new Error(`Nothing imports ${ending} on demand. Update scripts/chunks.js.`);
    return { ending, chunks: groups.flatMap(({ chunks }) => chunks) };
  });

  const shared = new Map();
  for (const module of modules) {
    const holders = chunkGraph.getModuleChunks(module).slice();
    const together = kept.find(({ chunks }) => holders.some((chunk) => chunks.includes(chunk)));
    if (!together && holders.length < 2) continue;
    const key = together?.ending ?? String(holders.map((chunk) => numbers.get(chunk)).sort());
    if (!shared.has(key)) shared.set(key, compilation.addChunk());
    for (const holder of holders) {
      holder.split(shared.get(key));
      chunkGraph.disconnectChunkAndModule(holder, module);
    }
    chunkGraph.connectChunkAndModule(shared.get(key), module);
  }
}

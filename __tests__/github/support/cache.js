// A stand-in for version 2 of the Actions cache service, which act does not serve.
import { serve } from './api.js';

export class FakeCache {
  /** Oldest first: `{ key, version, archive, isFinal }`. */
  entries = [];
  isDown = false;
  /** A test's own answer to a request, or undefined for the usual one. */
  intercept = () => undefined;

  async start() {
    this.url = await serve((request) =>
      this.isDown
        ? { status: 429, body: { msg: 'unavailable' } }
        : (this.intercept(request) ?? this.#answer(request)),
    );
    this.env = {
      ACTIONS_CACHE_SERVICE_V2: 'true',
      ACTIONS_RESULTS_URL: this.url,
      ACTIONS_RUNTIME_TOKEN: 'runtime-token',
    };
    return this;
  }

  get saved() {
    return this.entries.filter(({ isFinal }) => isFinal);
  }

  #answer({ method, path, bytes }) {
    const name = path.split('/').at(-1);
    if (method === 'GET') return { body: this.entries[name].archive };
    if (method === 'PUT') {
      this.entries[name].archive = bytes;
      return { status: 201 };
    }
    const { key, version, restore_keys: prefixes = [] } = JSON.parse(bytes);
    const exact = this.entries.find((entry) => entry.key === key && entry.version === version);
    const address = (entry) => `${this.url}/account/container/${this.entries.indexOf(entry)}`;
    if (name === 'CreateCacheEntry') {
      if (exact) return { status: 409, body: { code: 'already_exists', msg: 'exists' } };
      this.entries.push({ key, version });
      return { body: { ok: true, signed_upload_url: address(this.entries.at(-1)) } };
    }
    if (name === 'FinalizeCacheEntryUpload') {
      exact.isFinal = true;
      return { body: { ok: true, entry_id: String(this.entries.length) } };
    }
    const hit =
      exact ??
      this.saved.findLast(
        (entry) => entry.version === version && prefixes.some((prefix) => entry.key.startsWith(prefix)),
      );
    return {
      body: hit ? { ok: true, signed_download_url: address(hit), matched_key: hit.key } : { ok: false },
    };
  }
}

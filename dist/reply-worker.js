import { deserialize as e, serialize as t } from "node:v8";
import { parentPort as n } from "node:worker_threads";
import { a as r, i, n as a, r as o, t as s } from "./start-C4pi-45h.js";
// src/engine/replies/reply-worker.main.ts
let c;
async function counterFor(e) {
	let t = e && await o(e);
	return a(async (e) => e === "" ? 0 : t ? t.count(e) : l.countByCommand(e));
}
const l = r({ run: async (n, r, a) => {
	let o = await (c ??= counterFor(a));
	try {
		return t(await s[n](e(r), o));
	} catch (e) {
		if (e instanceof i) return e.message;
		throw e;
	}
} }, {
	post: (e) => n.postMessage(e),
	on: (e) => n.on("message", e),
	timeout: -1
});
export {};

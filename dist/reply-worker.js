import { deserialize as e, serialize as t } from "node:v8";
import { parentPort as n } from "node:worker_threads";
import { a as r, i, n as a, r as o, t as s } from "./start-BSvncI2e.js";
// src/engine/replies/reply-worker.main.ts
let c;
const l = r({ run: async (n, r, u) => {
	c ??= function(e) {
		let t = e && o(e);
		return a(async (e) => e === "" ? 0 : t ? (await t).count(e) : l.countByCommand(e));
	}(u);
	try {
		return t(await s[n](e(r), c));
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

import { existsSync as e, writeFileSync as t } from "node:fs";
import n from "node:module";
import { fileURLToPath as r, pathToFileURL as i } from "node:url";
import { dirname as a, join as o } from "node:path";
import { createInterface as s } from "node:readline";
// node_modules/fastest-levenshtein/esm/mod.js
const c = new Uint32Array(65536), myers_32 = (e, t) => {
	let n = e.length, r = t.length, i = 1 << n - 1, a = -1, o = 0, s = n, l = n;
	for (; l--;) c[e.charCodeAt(l)] |= 1 << l;
	for (l = 0; l < r; l++) {
		let e = c[t.charCodeAt(l)], n = e | o;
		e |= (e & a) + a ^ a, o |= ~(e | a), a &= e, o & i && s++, a & i && s--, o = o << 1 | 1, a = a << 1 | ~(n | o), o &= n;
	}
	for (l = n; l--;) c[e.charCodeAt(l)] = 0;
	return s;
}, myers_x = (e, t) => {
	let n = t.length, r = e.length, i = [], a = [], o = Math.ceil(n / 32), s = Math.ceil(r / 32);
	for (let e = 0; e < o; e++) a[e] = -1, i[e] = 0;
	let l = 0;
	for (; l < s - 1; l++) {
		let o = 0, s = -1, u = l * 32, d = Math.min(32, r) + u;
		for (let t = u; t < d; t++) c[e.charCodeAt(t)] |= 1 << t;
		for (let e = 0; e < n; e++) {
			let n = c[t.charCodeAt(e)], r = a[e / 32 | 0] >>> e & 1, l = i[e / 32 | 0] >>> e & 1, u = n | o, d = ((n | l) & s) + s ^ s | n | l, f = o | ~(d | s), p = s & d;
			f >>> 31 ^ r && (a[e / 32 | 0] ^= 1 << e), p >>> 31 ^ l && (i[e / 32 | 0] ^= 1 << e), f = f << 1 | r, p = p << 1 | l, s = p | ~(u | f), o = f & u;
		}
		for (let t = u; t < d; t++) c[e.charCodeAt(t)] = 0;
	}
	let u = 0, d = -1, f = l * 32, p = Math.min(32, r - f) + f;
	for (let t = f; t < p; t++) c[e.charCodeAt(t)] |= 1 << t;
	let m = r;
	for (let e = 0; e < n; e++) {
		let n = c[t.charCodeAt(e)], o = a[e / 32 | 0] >>> e & 1, s = i[e / 32 | 0] >>> e & 1, l = n | u, f = ((n | s) & d) + d ^ d | n | s, p = u | ~(f | d), h = d & f;
		m += p >>> r - 1 & 1, m -= h >>> r - 1 & 1, p >>> 31 ^ o && (a[e / 32 | 0] ^= 1 << e), h >>> 31 ^ s && (i[e / 32 | 0] ^= 1 << e), p = p << 1 | o, h = h << 1 | s, d = h | ~(l | p), u = p & l;
	}
	for (let t = f; t < p; t++) c[e.charCodeAt(t)] = 0;
	return m;
}, distance = (e, t) => {
	if (e.length < t.length) {
		let n = t;
		t = e, e = n;
	}
	return t.length === 0 ? e.length : e.length <= 32 ? myers_32(e, t) : myers_x(e, t);
};
// src/support/text.ts
function nearest(e, t) {
	let n, r = Math.max(2, Math.floor(e.length / 3)) + 1;
	for (let i of t) {
		let t = distance(e.toLowerCase(), i.toLowerCase());
		t < r && t < e.length && ([n, r] = [i, t]);
	}
	return n;
}
// src/support/json.ts
function isObject(e) {
	return typeof e == "object" && !!e && !Array.isArray(e);
}
// src/engine/module-host/user-module.ts
function exitWithError(e) {
	console.error(e), process.exit(1);
}
async function importUserModule(t) {
	e(t) || exitWithError(`There is no module ${t}. Check its path, which is relative to the config.`), /\.[cm]?tsx?$/.test(t) && n.register(i(o(a(r(import.meta.url)), "typescript-hooks.js")));
	let s = await import(i(t).href);
	return {
		...isObject(s.default) ? function(e) {
			let t = [
				...Object.keys(e),
				"listTools",
				"callTool"
			], bind = (t) => typeof t == "function" ? t.bind(e) : t;
			return Object.fromEntries(t.map((t) => [t, bind(e[t])]));
		}(s.default) : {},
		...s
	};
}
// src/engine/module-host/emit-fixture.ts
async function emitFixture(e, n, r) {
	let i = e[n], a = Object.keys(e).filter((t) => e[t] !== void 0);
	i === void 0 && exitWithError(`The module has no export "${n}". ${function(e, t) {
		let n = nearest(e, t);
		return n === void 0 ? t.length === 0 ? "There are none." : `Valid: ${t.slice(0, 20).join(", ")}${t.length > 20 ? ", \u2026" : ""}.` : `Did you mean "${n}"?`;
	}(n, a)}`);
	let o = await (typeof i == "function" ? i() : i);
	o === void 0 && exitWithError(`The export "${n}" returned nothing. Return a string, bytes or a JSON value.`);
	let s = typeof o == "string" || o instanceof Uint8Array;
	t(r, s ? o : `${JSON.stringify(o, null, 2)}
`);
}
// src/support/errors.ts
function messageOf(e) {
	return e instanceof Error ? e.message : String(e);
}
// src/engine/module-host/serve-tools.ts
const l = [
	"content",
	"structuredContent",
	"isError",
	"_meta",
	"resultType"
];
async function serveTools(e, t, n) {
	for (let n of ["listTools", "callTool"]) typeof e[n] != "function" && exitWithError(`${t} does not export a function ${n}. Export it.`);
	for await (let t of s({ input: process.stdin })) {
		let { id: r, method: i, params: a } = JSON.parse(t);
		r !== void 0 && n({
			jsonrpc: "2.0",
			id: r,
			result: await resultFor(e, i, a)
		});
	}
}
async function resultFor(e, t, n) {
	if (t === "initialize") return {
		protocolVersion: n.protocolVersion,
		instructions: e.instructions
	};
	if (t === "tools/list") {
		let t = await e.listTools();
		return Array.isArray(t) ? { tools: t } : t;
	}
	try {
		return asToolResult(await e.callTool(n.name, n.arguments));
	} catch (e) {
		return {
			content: [{
				type: "text",
				text: messageOf(e)
			}],
			isError: !0
		};
	}
}
function asToolResult(e) {
	if (isToolResult(e)) return e;
	if (e === void 0) throw Error("callTool returned nothing. Return a string, a JSON value or an MCP result.");
	return { content: [{
		type: "text",
		text: typeof e == "string" ? e : JSON.stringify(e, refuseOpaque)
	}] };
}
function refuseOpaque(e, t) {
	let n = isObject(t) ? Object.prototype.toString.call(t).slice(8, -1) : "Object";
	if (n === "Object" || Object.keys(t).length > 0) return t;
	throw Error(`callTool returned a value of type ${n}, which has no JSON form. Return what the agent would be shown.`);
}
function isToolResult(e) {
	return !isObject(e) || !Object.keys(e).every((e) => l.includes(e)) ? !1 : e.content === void 0 ? e.structuredContent !== void 0 : Array.isArray(e.content) && e.content.every((e) => isObject(e) && typeof e.type == "string");
}
// src/engine/module-host/host.ts
async function runModuleHost([e, t = "", n = "", r = ""]) {
	let i = process.stdout.write.bind(process.stdout);
	process.stdout.write = process.stderr.write.bind(process.stderr);
	let a = await importUserModule(t);
	e === "tools" ? await serveTools(a, t, (e) => i(`${JSON.stringify(e)}
`)) : await emitFixture(a, n, r), process.exit(0);
}
export { runModuleHost as t };

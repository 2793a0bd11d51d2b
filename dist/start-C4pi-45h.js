import { createRequire as e } from "node:module";
import { Worker as t } from "node:worker_threads";
import { createHash as n } from "node:crypto";
import { join as r } from "node:path";
import { realpathSync as i } from "node:fs";
import { once as a } from "node:events";
import { Script as o, createContext as s, runInThisContext as c } from "node:vm";
import { isDeepStrictEqual as l } from "node:util";
// \0rolldown/runtime.js
var __commonJSMin = (e, t) => () => (t || (e((t = { exports: {} }).exports, t, t.exports), e = null), t.exports), u = e(import.meta.url);
const d = Math.random.bind(Math);
function nanoid(e = 21) {
	let t = "", n = e;
	for (; n--;) t += "useandom-26T198340PX75pxJACKVERYMINDBUSHWOLF_GQZbfghjklqvwyzrict"[d() * 64 | 0];
	return t;
}
const defaultSerialize = (e) => e, f = defaultSerialize, { clearTimeout: p, setTimeout: m } = globalThis;
function createBirpc(e, t) {
	let { post: n, on: r, off = () => {}, eventNames: i = [], serialize: a = defaultSerialize, deserialize: o = f, resolver: s, bind: c = "rpc", timeout: l = 6e4, proxify: u = !0 } = t, d = !1, h = new Map(), g, _;
	async function _call(e, r, i, o) {
		if (d) throw Error(`[birpc] rpc is closed, cannot call "${e}"`);
		let s = {
			m: e,
			a: r,
			t: "q"
		};
		o && (s.o = !0);
		let send = async (e) => n(a(e));
		if (i) {
			await send(s);
			return;
		}
		if (g) try {
			await g;
		} finally {
			g = void 0;
		}
		let { promise: c, resolve: u, reject: f } = function() {
			let e, t;
			return {
				promise: new Promise((n, r) => {
					e = n, t = r;
				}),
				resolve: e,
				reject: t
			};
		}(), v = nanoid();
		s.i = v;
		let y;
		async function handler(n = s) {
			return l >= 0 && typeof (y = m(() => {
				try {
					if (t.onTimeoutError?.call(_, e, r) !== !0) throw Error(`[birpc] timeout on calling "${e}"`);
				} catch (e) {
					f(e);
				}
				h.delete(v);
			}, l)) == "object" && (y = y.unref?.()), h.set(v, {
				resolve: u,
				reject: f,
				timeoutId: y,
				method: e
			}), await send(n), c;
		}
		try {
			t.onRequest ? await t.onRequest.call(_, s, handler, u) : await handler();
		} catch (e) {
			if (t.onGeneralError?.call(_, e) !== !0) throw e;
			return;
		} finally {
			p(y), h.delete(v);
		}
		return c;
	}
	let v = {
		$call: (e, ...t) => _call(e, t, !1),
		$callOptional: (e, ...t) => _call(e, t, !1, !0),
		$callEvent: (e, ...t) => _call(e, t, !0),
		$callRaw: (e) => _call(e.method, e.args, e.event, e.optional),
		$rejectPendingCalls: function(e) {
			let t = Array.from(h.values()).map(({ method: t, reject: n }) => e ? e({
				method: t,
				reject: n
			}) : n(Error(`[birpc]: rejected pending call "${t}".`)));
			return h.clear(), t;
		},
		get $closed() {
			return d;
		},
		get $meta() {
			return t.meta;
		},
		$close: function(e) {
			d = !0, h.forEach(({ reject: t, method: n }) => {
				let r = Error(`[birpc] rpc is closed, cannot call "${n}"`);
				if (e) return e.cause ??= r, t(e);
				t(r);
			}), h.clear(), off(onMessage);
		},
		$functions: e
	};
	_ = u ? new Proxy({}, { get(t, n) {
		if (Object.hasOwn(v, n)) return v[n];
		if (n === "then" && !i.includes("then") && !("then" in e)) return;
		let sendEvent = (...e) => _call(n, e, !0);
		if (i.includes(n)) return sendEvent.asEvent = sendEvent, sendEvent;
		let sendCall = (...e) => _call(n, e, !1);
		return sendCall.asEvent = sendEvent, sendCall;
	} }) : v;
	async function onMessage(r, ...i) {
		let l;
		try {
			l = o(r);
		} catch (e) {
			if (t.onGeneralError?.call(_, e) !== !0) throw e;
			return;
		}
		if (l.t === "q") {
			let { m: r, a: o, o: u } = l, d, f, fn = await (s ? s.call(_, r, e[r]) : e[r]);
			if (u && (fn ||= () => void 0), !fn) f = Error(`[birpc] function "${r}" not found`);
			else try {
				d = await fn.apply(c === "rpc" ? _ : e, o);
			} catch (e) {
				f = e;
			}
			if (l.i) {
				if (f && t.onFunctionError && t.onFunctionError.call(_, f, r, o) === !0) return;
				if (!f) try {
					await n(a({
						t: "s",
						i: l.i,
						r: d
					}), ...i);
					return;
				} catch (e) {
					if (f = e, t.onGeneralError?.call(_, e, r, o) !== !0) throw e;
				}
				try {
					await n(a({
						t: "s",
						i: l.i,
						e: f
					}), ...i);
				} catch (e) {
					if (t.onGeneralError?.call(_, e, r, o) !== !0) throw e;
				}
			}
		} else {
			let { i: e, r: t, e: n } = l, r = h.get(e);
			r && (p(r.timeoutId), n ? r.reject(n) : r.resolve(t)), h.delete(e);
		}
	}
	return g = r(onMessage), _;
}
// src/support/errors.ts
var UserError = class extends Error {
	details;
	constructor(e, t = {}) {
		super(e), this.details = t;
	}
}, InputError = class extends UserError {
	code = "bad-input";
};
function messageOf(e) {
	return e instanceof Error ? e.message : String(e);
}
function errnoOf(e) {
	return e?.code;
}
// src/engine/tokenizer/tokenizer.ts
const h = {
	cl100k_base: () => import("./cl100k_base-BaohChpv.js"),
	o200k_base: () => import("./o200k_base-Dr4XJCtN.js")
}, g = {};
function loadTokenizer(e) {
	return g[e] ??= load(e);
}
async function load(e) {
	let [{ Counter: t }, n] = await Promise.all([import("./counter-IL_o0KUy.js"), h[e]()]);
	return new t(e, n.default.bpe_ranks);
}
function memoised(e) {
	let t = new Map(), n = 0;
	return (r) => {
		if (r.length < 256) return e(r);
		let i = t.get(r);
		return i === void 0 && ((n += r.length) > 8e6 && (t.clear(), n = r.length), t.set(r, i = e(r))), i;
	};
}
// src/support/json.ts
function isObject(e) {
	return typeof e == "object" && !!e && !Array.isArray(e);
}
function parseJson(e) {
	try {
		return JSON.parse(e);
	} catch {}
}
function fromPointer(e) {
	return e.split("/").slice(1).map((e) => e.replaceAll("~1", "/").replaceAll("~0", "~"));
}
function atPointer(e, t) {
	return fromPointer(t).reduce((e, t) => typeof e == "object" && e && Object.hasOwn(e, t) ? e[t] : void 0, e);
}
function mapStrings(e, t, n = t) {
	if (typeof e == "string") return n(e);
	if (Array.isArray(e)) return e.map((e) => mapStrings(e, t, n));
	if (!isObject(e)) return e;
	let r = new Map(), i = Object.entries(e).map(([e, i]) => {
		let a = t(e), o = (r.get(a) ?? 0) + 1;
		return r.set(a, o), [o === 1 ? a : `${a}~${o}`, mapStrings(i, t, n)];
	});
	return Object.fromEntries(i);
}
function eachString(e, t, n = []) {
	if (typeof e == "string") return t(e, n);
	if (Array.isArray(e)) return e.forEach((e, r) => eachString(e, t, [...n, r]));
	if (isObject(e)) for (let [r, i] of Object.entries(e)) {
		let e = [...n, r];
		t(r, e), eachString(i, t, e);
	}
}
// src/model/counting.ts
const _ = {
	1: {
		version: 1,
		countsErrorData: !1,
		normalisesEmbeddedPaths: !1,
		copiesAsGitDoes: !1,
		scrubsVaryingDefinitionsOnly: !1,
		gatesLaterTools: !1,
		hidesProjectRepository: !1,
		writesServerFixtures: !1,
		recordsReplyDetail: !1
	},
	2: {
		version: 2,
		countsErrorData: !0,
		normalisesEmbeddedPaths: !0,
		copiesAsGitDoes: !0,
		scrubsVaryingDefinitionsOnly: !0,
		gatesLaterTools: !0,
		hidesProjectRepository: !0,
		writesServerFixtures: !0,
		recordsReplyDetail: !0
	}
};
Object.keys(_).map(Number);
const v = _[2], y = [
	"uri",
	"name",
	"title",
	"description",
	"mimeType"
];
function channelsOf(e, t = v) {
	let n = [], r = [];
	if (e.content === void 0 && isObject(e.error)) {
		let { message: r, data: i } = e.error;
		n.push(typeof r == "string" ? r : JSON.stringify(e.error)), t.countsErrorData && typeof r == "string" && i !== void 0 && n.push(typeof i == "string" ? i : JSON.stringify(i));
	}
	for (let t of blocksOf(e)) {
		let e = mediaOf(t);
		e ? r.push(e) : n.push(textOfBlock(t));
	}
	let i = e.structuredContent === void 0 ? "" : JSON.stringify(e.structuredContent);
	return {
		textBlocks: n,
		text: n.join("\n"),
		structured: i,
		media: r
	};
}
function blocksOf(e) {
	return Array.isArray(e.content) ? e.content : [];
}
function mediaOf(e) {
	if (!isObject(e)) return;
	let t = e.type === "resource" && isObject(e.resource) ? e.resource : e, n = e.type === "image" || e.type === "audio" ? e.data : t === e ? void 0 : t.blob;
	if (typeof n == "string" && typeof t.text != "string") return {
		mimeType: typeof t.mimeType == "string" ? t.mimeType : "",
		base64: n
	};
}
function textOfBlock(e) {
	if (isObject(e)) {
		if (e.type === "text" && typeof e.text == "string") return e.text;
		if (e.type === "resource" && isObject(e.resource) && typeof e.resource.text == "string") return e.resource.text;
		if (e.type === "resource_link") return y.map((t) => e[t]).filter((e) => typeof e == "string").join(" ");
	}
	return JSON.stringify(e);
}
function isError(e) {
	return e.isError === !0 || blocksOf(e).some((e) => isObject(e) && e.type === "error");
}
// src/model/row.ts
const b = {
	scenario: {
		source: "config",
		form: "reply",
		noun: "reply",
		format: 1
	},
	definition: {
		source: "server",
		form: "definition",
		noun: "definition",
		tag: "definition",
		target: "tool",
		isSentUpFront: !0,
		format: 1
	},
	instructions: {
		source: "server",
		form: "reply",
		noun: "instructions",
		tag: "server",
		isSentUpFront: !0,
		format: 1
	},
	prompt: {
		source: "server",
		form: "definition",
		noun: "prompt",
		tag: "prompt",
		target: "prompt",
		format: 2
	},
	resources: {
		source: "server",
		form: "definition",
		noun: "list of resources",
		tag: "server",
		format: 2
	}
};
Object.keys(b);
function kindOf({ kind: e }) {
	return b[e];
}
// src/support/digest.ts
function digestOf(e) {
	let t = n("sha1");
	for (let n of e) t.update(`${n.length}:`).update(n);
	return t.digest("base64");
}
// src/engine/count/definition.ts
const pick$1 = (e, t) => isObject(e) ? Object.fromEntries(t.map((t) => [t, e[t]])) : {}, pickEach = (e, t) => Array.isArray(e) ? e.map((e) => pick$1(e, t)) : void 0, x = [
	"name",
	"title",
	"description",
	"mimeType"
], S = {
	definition: (e) => pick$1(e, [
		"name",
		"description",
		"inputSchema"
	]),
	prompt: (e) => ({
		...pick$1(e, ["name", "description"]),
		arguments: pickEach(e.arguments, [
			"name",
			"description",
			"required"
		])
	}),
	resources: ({ resources: e, resourceTemplates: t }) => ({
		resources: pickEach(e, ["uri", ...x]),
		resourceTemplates: pickEach(t, ["uriTemplate", ...x])
	})
}, C = [
	"returned",
	"text",
	"structured",
	"media",
	"blobBytes",
	"outputSchema"
], w = function(e) {
	return Object.fromEntries(C.map((t) => [t, e(t)]));
}(() => 0);
// src/support/numbers.ts
function sum(e) {
	return e.reduce((e, t) => e + t, 0);
}
// src/engine/clients/call.ts
function ruleInputOf(e, t) {
	let { content: n, structuredContent: r, error: i } = e.result, a = r == null;
	return {
		...e,
		blocks: blocksOf(e.result).map(blockOf),
		structured: a ? "" : t ?? JSON.stringify(r),
		rpcError: n === void 0 && isObject(i) ? i : void 0
	};
}
function blockOf(e) {
	let t = isObject(e) ? e : {}, n = t.type === "resource" && isObject(t.resource) ? t.resource : t, stringOf = (e) => typeof e == "string" ? e : "";
	return {
		type: stringOf(t.type),
		text: stringOf(n.text),
		base64: stringOf(n === t ? t.data : n.blob),
		mimeType: stringOf(n.mimeType),
		uri: stringOf(n.uri),
		name: stringOf(n.name),
		title: stringOf(n.title),
		raw: e
	};
}
function exceeds(e, t, { at: n, unit: r }) {
	if (r === "tokens") return t > n;
	if (r === "characters") return e.length > n;
	if (r === "bytes") return Buffer.byteLength(e) > n;
	let i = 1;
	for (let t = e.indexOf("\n"); t !== -1 && i <= n; t = e.indexOf("\n", t + 1)) i++;
	return i > n;
}
// src/engine/clients/block-json.ts
function pick(e, t) {
	return isObject(e) ? Object.fromEntries(t.filter((t) => (e[t] ?? null) !== null).map((t) => [t, e[t]])) : {};
}
function reordered({ raw: e }, t, n) {
	let r = pick(e, t);
	return r.resource === void 0 ? r : {
		...r,
		resource: pick(r.resource, n)
	};
}
const T = "type text data uri name title description mimeType size icons resource _meta annotations".split(" ");
function asRustSdk(e) {
	return reordered(e, T, [
		"uri",
		"mimeType",
		"text",
		"blob",
		"_meta"
	]);
}
const E = "type text data mimeType resource annotations _meta".split(" "), D = "name title icons uri description mimeType size annotations _meta type".split(" ");
function asTypeScriptSdk(e) {
	return reordered(e, e.type === "resource_link" ? D : E, [
		"uri",
		"mimeType",
		"_meta",
		"text",
		"blob"
	]);
}
function asVercelSdk({ type: e, raw: t }) {
	return !isObject(t) || e !== "resource_link" ? t : {
		...pick(t, [
			"type",
			"uri",
			"name",
			"description",
			"mimeType"
		]),
		...t
	};
}
// src/engine/clients/rules.ts
const O = "application/octet-stream", ee = [
	"application/pdf",
	"image/gif",
	"image/jpeg",
	"image/png",
	"image/webp"
], attachment = ({ mimeType: e, base64: t }) => ({
	mimeType: e,
	base64: t
}), isText = ({ type: e }) => e === "text", textsOf = (e) => e.filter(isText).map(({ text: e }) => e), typeScriptSdkMessage = ({ code: e, message: t }) => `MCP error ${e}: ${t}`;
function partOf(e, t) {
	return isText(e) ? e.text : e.type === "image" ? attachment(e) : JSON.stringify(t(e));
}
function codexFailure(e, { code: t, message: n, data: r }) {
	return `tool call error: tool call failed for \`srv/${e}\`

Caused by:
    Mcp error: ${t}: ${n}${r === void 0 ? "" : `(${JSON.stringify(r)})`}`;
}
function geminiFailure({ tool: e, args: t = {}, blocks: n, result: r, rpcError: i }) {
	let { _meta: a, content: o, structuredContent: s, ...c } = r, l = i ? { error: {
		message: typeScriptSdkMessage(i),
		isError: !0
	} } : {
		_meta: a,
		content: n.map(asTypeScriptSdk),
		structuredContent: s,
		...c
	};
	return `MCP tool '${e}' reported tool error for function call: ${JSON.stringify({
		name: e,
		args: t
	})} with response: ${JSON.stringify([{ functionResponse: {
		name: e,
		response: l
	} }])}`;
}
// src/engine/clients/clients.ts
const k = {
	"claude-code": {
		version: "from its docs",
		rule: function({ blocks: e, structured: t, result: n, rpcError: r }) {
			if (r) return [typeScriptSdkMessage(r)];
			if (isError(n)) return textsOf(e);
			let i = (t ? e.filter((e) => !isText(e)) : e).map((e) => e.base64 ? attachment(e) : e.text || partOf(e, asTypeScriptSdk));
			return t ? [t, ...i] : i;
		},
		cuts: function({ definition: e, result: t }) {
			if (isError(t)) return [{
				at: 11e3,
				unit: "characters"
			}];
			let n = atPointer(e, "/_meta/anthropic~1maxResultSizeChars");
			return typeof n == "number" && n > 5e4 ? [{
				at: Math.min(n, 5e5),
				unit: "characters"
			}] : [{
				at: 5e4,
				unit: "characters"
			}, {
				at: 25e3,
				unit: "tokens"
			}];
		}
	},
	codex: {
		version: "0.177.3",
		header: "Wall time: 0.0100 seconds\nOutput:\n",
		rule: function({ tool: e, blocks: t, structured: n, rpcError: r }) {
			return r ? [codexFailure(e, r)] : n ? [n] : t.map((e) => e.type === "audio" ? "<audio content omitted because you do not support audio input>" : partOf(e, asRustSdk)).filter(Boolean);
		},
		cuts: () => [{
			at: 48e3,
			unit: "bytes"
		}]
	},
	"codex-script": {
		version: "0.177.3",
		header: "Script completed\nWall time 1.0 seconds\nOutput:\n\n",
		rule: function({ tool: e, blocks: t, result: n, rpcError: r }) {
			let i = r ? [{
				type: "text",
				text: codexFailure(e, r)
			}] : t.map(asRustSdk), a = n.structuredContent ?? void 0;
			return [JSON.stringify({
				content: i,
				structuredContent: a,
				isError: n.isError
			})];
		},
		cuts: () => [{
			at: 4e4,
			unit: "bytes"
		}]
	},
	"gemini-cli": {
		version: "0.72.0",
		rule: function(e) {
			let { tool: t, blocks: n, result: r } = e;
			if (isError(r)) return [geminiFailure(e)];
			let isStripped = ({ base64: e, mimeType: t }) => e !== "" && /^(audio|video)\//.test(t), i = n.flatMap((e) => {
				let { type: n, text: r, base64: i, mimeType: a } = e;
				if (n === "text" || r) return [`<untrusted_context>
${r.replaceAll("</untrusted_context>", "&lt;/untrusted_context&gt;")}
</untrusted_context>`];
				if (n === "resource_link") return [`Resource Link: ${e.title || e.name} at ${e.uri}`];
				if (!i) return [];
				let o = n === "resource" ? "embedded resource" : `${n} data`, s = `[Tool '${t}' provided the following ${o} with mime-type: ${a || O}]`;
				return isStripped(e) ? [s] : [s, attachment(e)];
			}), a = [...new Set(n.filter(isStripped).map(({ mimeType: e }) => e))].join(", "), o = `[SYSTEM: Binary content (${a}) stripped from response due to protocol limitations.]`;
			return a ? [o, ...i] : i;
		},
		cuts: function({ blocks: e, result: t }) {
			let n = {
				at: 65536,
				unit: "bytes"
			};
			return e.length === 1 && !isError(t) ? [{
				at: 4e4,
				unit: "characters"
			}, n] : [n];
		}
	},
	opencode: {
		version: "1.19.5",
		rule: function({ blocks: e, structured: t, result: n, rpcError: r }) {
			if (r) return [typeScriptSdkMessage(r)];
			if (isError(n)) return [textsOf(e).filter((e) => e.trim()).join("\n\n") || "MCP tool returned an error"];
			if (e.length === 0) return [t];
			let i = e.flatMap((e) => {
				var t;
				let { type: n, text: r, base64: i, uri: a, mimeType: o } = e;
				return n === "text" || r ? [r] : !i || n === "audio" ? [] : n === "image" || ee.includes(o) ? [attachment(e)] : [`[Binary MCP resource omitted: ${a} (${o || O}, ${(t = Buffer.byteLength(i, "base64")) < 1024 ? `${t} B` : t < 1024 ** 2 ? `${Math.ceil(t / 1024)} KB` : `${Math.ceil(t / 1024 ** 2)} MB`}) is not a supported attachment type]`];
			});
			return [i.filter((e) => typeof e == "string").join("\n\n"), ...i.filter((e) => typeof e != "string")];
		},
		cuts: function({ result: e }) {
			return isError(e) ? [] : [{
				at: 51200,
				unit: "bytes"
			}, {
				at: 2e3,
				unit: "lines"
			}];
		}
	},
	"openai-agents": {
		version: "0.20.0",
		rule: function({ blocks: e, rpcError: t }) {
			return t ? ["An error occurred while running the tool. Please try again."] : e.length > 0 && e.every(({ type: e }) => e === "text" || e === "image") || e.length === 1 ? e.map((e) => partOf(e, asTypeScriptSdk)) : [JSON.stringify(e.map(asTypeScriptSdk))];
		}
	},
	"vercel-ai": {
		version: "7.1.5",
		rule: function({ blocks: e, structured: t, result: n, rpcError: r }) {
			return r ? [`MCPClientError: ${r.message}`] : n.content === void 0 ? [t] : e.map((e) => partOf(e, asVercelSdk));
		}
	},
	langchain: {
		version: "2.0.3",
		rule: function({ tool: e, blocks: t, result: n, rpcError: r }) {
			if (r) return [`ToolException: Error calling tool ${e}: ProtocolError: ${r.message}
 Please fix your mistakes.`];
			let i = t.flatMap((e) => e.type === "resource_link" ? [JSON.stringify({
				type: "document",
				source: {
					type: "url",
					url: e.uri
				}
			})] : isText(e) ? [e.text] : e.type === "image" ? [attachment(e)] : []);
			return isError(n) && !textsOf(t).some((e) => e.trim()) ? ["The MCP tool returned an error without text content.", ...i] : i;
		}
	}
};
function bodySentBy(e, t) {
	let n = k[e].rule(t);
	return {
		text: n.filter((e) => typeof e == "string").join("\n"),
		media: n.filter((e) => typeof e != "string")
	};
}
// node_modules/image-dimensions/utilities.js
function isValidOffsetToRead(e, t, n) {
	return e.byteLength >= t + n;
}
function getUint32(e, t, n = !1) {
	if (isValidOffsetToRead(e, t, 4)) return e.getUint32(t, n);
}
function getUint16(e, t, n = !1) {
	if (isValidOffsetToRead(e, t, 2)) return e.getUint16(t, n);
}
function getFourCC(e, t) {
	return String.fromCodePoint(...e.subarray(t, t + 4));
}
function getIsobmffImageDimensions(e, t, n) {
	if (!getIsobmffFtypBrands(e)?.some((e) => t.has(e))) return;
	let r = getIsobmffImageSizeFromMeta(e);
	if (r) return {
		...r,
		type: n
	};
}
function getIsobmffFtypBrands(e) {
	let t = unboxIsobmffBox(e, 0);
	if (!t || t.type !== "ftyp" || t.data.length < 8) return;
	let n = [getFourCC(t.data, 0)];
	for (let e = 8; e + 4 <= t.data.length; e += 4) n.push(getFourCC(t.data, e));
	return n;
}
function unboxIsobmffBox(e, t, { isTopLevel: n = !1 } = {}) {
	let r = new DataView(e.buffer, e.byteOffset, e.byteLength), i = getUint32(r, t), a = 8;
	if (i !== void 0) {
		if (i === 1) {
			if (a += 8, !isValidOffsetToRead(r, t, a)) return;
			let n = r.getBigUint64(t + 8);
			if (n > BigInt(e.length - t)) return;
			i = Number(n);
		}
		if (i === 0 && n && (i = e.length - t), !(e.length < i + t || i < a)) return {
			type: getFourCC(e, t + 4),
			data: e.subarray(t + a, t + i),
			tail: t + i
		};
	}
}
function getIsobmffImageSizeFromMeta(e) {
	let t = findIsobmffTopLevelBox(e, "meta");
	if (!t) return;
	let { sizes: n, primaryItemId: r, associations: i } = parseIsobmffMetaBox(t.data), a = new Set(i.filter((e) => e.itemId === r).flatMap((e) => e.propertyIndices)), o = n.find((e) => a.has(e.propertyIndex));
	if (o) return {
		width: o.width,
		height: o.height
	};
}
function findIsobmffTopLevelBox(e, t) {
	let n = 0;
	for (; n < e.length;) {
		let r = unboxIsobmffBox(e, n, { isTopLevel: !0 });
		if (!r) return;
		if (r.type === t) return r;
		n = r.tail;
	}
}
function parseIsobmffMetaBox(e) {
	let t = {
		sizes: [],
		primaryItemId: void 0,
		associations: []
	}, n = 4;
	for (; n < e.length;) {
		let r = unboxIsobmffBox(e, n);
		if (!r) break;
		r.type === "iprp" ? parseIsobmffIprpBox(r.data, t) : r.type === "pitm" && (t.primaryItemId = parseIsobmffPitmBox(r.data)), n = r.tail;
	}
	return t;
}
function parseIsobmffPitmBox(e) {
	if (e.length < 6 || e[0] > 1) return;
	let t = new DataView(e.buffer, e.byteOffset, e.byteLength);
	return e[0] === 0 ? getUint16(t, 4) : getUint32(t, 4);
}
function parseIsobmffIpmaBox(e) {
	if (e.length < 8 || e[0] > 1) return [];
	let t = new DataView(e.buffer, e.byteOffset, e.byteLength), n = t.getUint8(0), r = t.getUint8(3), i = getUint32(t, 4);
	if (i === void 0) return [];
	let a = n === 0 ? 2 : 4, o = r & 1 ? 2 : 1, s = o === 1 ? 127 : 32767, c = [], l = 8;
	for (let n = 0; n < i && l + a + 1 <= e.byteLength; n++) {
		let e = a === 2 ? getUint16(t, l) : getUint32(t, l);
		l += a;
		let n = t.getUint8(l);
		if (l++, !isValidOffsetToRead(t, l, n * o)) return [];
		let r = [];
		for (let e = 0; e < n; e++) {
			let e = o === 1 ? t.getUint8(l) : t.getUint16(l);
			l += o;
			let n = e & s;
			n > 0 && r.push(n);
		}
		c.push({
			itemId: e,
			propertyIndices: r
		});
	}
	return c;
}
function parseIsobmffIprpBox(e, t) {
	let n = 0;
	for (; n < e.length;) {
		let r = unboxIsobmffBox(e, n);
		if (!r) break;
		r.type === "ipco" ? parseIsobmffIpcoBox(r.data, t) : r.type === "ipma" && t.associations.push(...parseIsobmffIpmaBox(r.data)), n = r.tail;
	}
}
function parseIsobmffIpcoBox(e, t) {
	let n = 0, r = 0;
	for (; n < e.length;) {
		let i = unboxIsobmffBox(e, n);
		if (!i) break;
		if (r++, i.type === "ispe") {
			let e = new DataView(i.data.buffer, i.data.byteOffset, i.data.byteLength), n = getUint32(e, 4), a = getUint32(e, 8);
			if (n === void 0 || a === void 0) return;
			t.sizes.push({
				width: n,
				height: a,
				propertyIndex: r
			});
		}
		n = i.tail;
	}
}
// node_modules/image-dimensions/types/png.js
const isPng = (e) => e[0] === 137 && e[1] === 80 && e[2] === 78 && e[3] === 71 && e[4] === 13 && e[5] === 10 && e[6] === 26 && e[7] === 10, isAppleMinifiedPng = (e) => e[12] === 67 && e[13] === 103 && e[14] === 66 && e[15] === 73, isImageHeaderChunk = (e, t) => e[t] === 73 && e[t + 1] === 72 && e[t + 2] === 68 && e[t + 3] === 82;
function png(e) {
	if (!isPng(e)) return;
	let t = new DataView(e.buffer), n = isAppleMinifiedPng(e) ? 28 : 12;
	if (!isImageHeaderChunk(e, n)) return;
	let r = getUint32(t, n + 4), i = getUint32(t, n + 8);
	if (r !== void 0 && i !== void 0) return {
		width: r,
		height: i,
		type: "png"
	};
}
// node_modules/image-dimensions/types/jpeg.js
const isFrameMarker = (e) => e >= 65472 && e <= 65487 && e !== 65476 && e !== 65480 && e !== 65484, isJpeg = (e) => e[0] === 255 && e[1] === 216 && e[2] === 255;
function jpeg(e) {
	if (!isJpeg(e)) return;
	let t = new DataView(e.buffer), n = 2;
	for (; isValidOffsetToRead(t, n, 2);) {
		if (t.getUint8(n) !== 255 || t.getUint8(n + 1) === 255) {
			n++;
			continue;
		}
		let e = t.getUint16(n);
		if (n += 2, e === 65281) continue;
		if (e === 65498) return;
		if (isFrameMarker(e)) {
			let e = getUint16(t, n + 3), r = getUint16(t, n + 5);
			return e === void 0 || r === void 0 ? void 0 : {
				height: e,
				width: r,
				type: "jpeg"
			};
		}
		let r = getUint16(t, n);
		if (r === void 0 || (n += r) > t.byteLength) return;
	}
}
// node_modules/image-dimensions/types/gif.js
const isGif = (e) => e[0] === 71 && e[1] === 73 && e[2] === 70 && e[3] === 56 && (e[4] === 55 || e[4] === 57) && e[5] === 97;
function gif(e) {
	if (!isGif(e)) return;
	let t = new DataView(e.buffer), n = getUint16(t, 6, !0), r = getUint16(t, 8, !0);
	if (n !== void 0 && r !== void 0) return {
		width: n,
		height: r,
		type: "gif"
	};
}
// node_modules/image-dimensions/types/webp.js
const isWebp = (e) => getFourCC(e, 0) === "RIFF" && getFourCC(e, 8) === "WEBP";
function readUInt24LE(e, t) {
	let n = e.getUint8(t), r = e.getUint8(t + 1);
	return e.getUint8(t + 2) << 16 | r << 8 | n;
}
function webp(e) {
	if (!isWebp(e)) return;
	let t = new DataView(e.buffer), n = getFourCC(e, 12), r = getUint32(t, 16, !0);
	if (r === void 0 || r < (n === "VP8L" ? 5 : 10)) return;
	let i = 16383;
	if (n === "VP8 ") return isValidOffsetToRead(t, 28, 2) ? {
		width: t.getUint16(26, !0) & i,
		height: t.getUint16(28, !0) & i,
		type: "webp"
	} : void 0;
	if (n === "VP8L") {
		if (e[20] !== 47) return;
		let n = getUint32(t, 21, !0);
		return n === void 0 ? void 0 : {
			width: (n & i) + 1,
			height: (n >> 14 & i) + 1,
			type: "webp"
		};
	}
	if (n === "VP8X") return isValidOffsetToRead(t, 27, 3) ? {
		width: readUInt24LE(t, 24) + 1,
		height: readUInt24LE(t, 27) + 1,
		type: "webp"
	} : void 0;
}
// node_modules/image-dimensions/types/avif.js
const A = new Set([
	"avif",
	"avis",
	"avio"
]), j = new Set([
	"mif1",
	"msf1",
	"heic",
	"heix",
	"hevc",
	"hevx",
	"heim",
	"heis",
	"hevm",
	"hevs"
]);
// node_modules/image-dimensions/index.js
function imageDimensionsFromData(e) {
	if (!(e.length < 3)) return e = new Uint8Array(e), png(e) ?? gif(e) ?? jpeg(e) ?? webp(e) ?? function(e) {
		return getIsobmffImageDimensions(e, A, "avif");
	}(e) ?? function(e) {
		return getIsobmffImageDimensions(e, j, "heic");
	}(e);
}
function costOfMedia({ base64: e }) {
	let t = Buffer.from(e, "base64"), n = function(e) {
		try {
			return imageDimensionsFromData(new Uint8Array(e));
		} catch {}
	}(t);
	if (!n?.width || !n.height) return {
		tokens: void 0,
		bytes: t.length
	};
	let [r, i] = [Math.max(n.width, n.height), Math.min(n.width, n.height)];
	for (let e = Math.min(r, 2576);; e--) {
		let a = Math.max(1, Math.round(i * e / r)), o = Math.ceil(e / 28) * Math.ceil(a / 28);
		if (o <= 4784) return {
			tokens: o,
			bytes: t.length,
			size: n
		};
	}
}
// src/engine/count/figures.ts
async function countReply({ text: e, structured: t, media: n }, r) {
	let [i, a] = await Promise.all([r(e), r(t)]);
	return replyFigures(i, a, n);
}
function replyFigures(e, t, n) {
	let r = n.map(costOfMedia), i = sum(r.map(({ tokens: e }) => e ?? 0)), a = sum(r.map(({ tokens: e, bytes: t }) => e === void 0 ? t : 0));
	return {
		...w,
		returned: Math.max(e, t) + i,
		text: e,
		structured: t,
		media: i,
		blobBytes: a
	};
}
async function countDefinition(e, t) {
	let [n, r] = await Promise.all([t(e.text), t(e.outputSchema)]);
	return {
		...w,
		returned: n,
		text: n,
		outputSchema: r
	};
}
async function countForClients({ tool: e, args: t = {}, result: n }, r, i) {
	let a = r.map(async (r) => {
		let { text: a, media: o } = function(e, t) {
			let { text: n, media: r } = bodySentBy(e, ruleInputOf(t));
			return {
				text: (k[e].header ?? "") + n,
				media: r
			};
		}(r, {
			tool: e,
			args: t,
			result: n
		});
		return [r, replyFigures(await i(a), 0, o).returned];
	});
	return Object.fromEntries(await Promise.all(a));
}
function memoisedByJson(e) {
	let t = new Map();
	return (n) => {
		let r = JSON.stringify(n);
		return t.has(r) || (t.size >= 256 && t.clear(), t.set(r, e(n))), t.get(r);
	};
}
// node_modules/escape-string-regexp/index.js
function escapeStringRegexp(e) {
	if (typeof e != "string") throw TypeError("Expected a string");
	return e.replace(/[|\\{}()[\]^$+*?.]/g, "\\$&").replace(/-/g, "\\x2d");
}
// src/support/spelling.ts
function anySpellingOf(e) {
	return spell(e, /["'/\\]/, (e) => `%${hex(e, 2)}`);
}
function spell(e, t, n) {
	return e.replace(/\W/gu, (e) => {
		let r = [...Buffer.from(e)].map(n).join(""), i = e.split("").map((e) => String.raw`\\{1,4}u${hex(e.charCodeAt(0), 4)}`);
		return `(?:${(t.test(e) ? String.raw`\\{0,3}` : "") + escapeStringRegexp(e)}|${r}|${i.join("")}${e === " " ? "|\\+" : ""})`;
	});
}
function hex(e, t) {
	return e.toString(16).padStart(t, "0").replace(/[a-f]/g, (e) => `[${e}${e.toUpperCase()}]`);
}
var Secrets = class {
	known = [];
	pattern;
	constructor(e = []) {
		this.addForms(e);
	}
	get forms() {
		return this.known;
	}
	add(e, t, n = `\${env.${e}}`) {
		if (t.length < 8) return;
		let r = t.split(/\r?\n/).map((e) => e.trim()), i = [
			t,
			JSON.stringify(t).slice(1, -1),
			Buffer.from(t).toString("base64"),
			...r
		], isNew = (e) => e.length >= 8 && !this.known.some(({ text: t }) => t === e);
		this.addForms([...new Set(i)].filter(isNew).map((e) => ({
			text: e,
			mask: n
		})));
	}
	addForms(e) {
		e.length !== 0 && (this.known = [...this.known, ...e].sort((e, t) => t.text.length - e.text.length), this.pattern = new RegExp(this.known.map(({ text: e }) => `(${anySpellingOf(e)})`).join("|"), "g"));
	}
	mask = (e, t) => this.pattern ? e.replace(this.pattern, (e, ...n) => {
		let r = this.known[n.findIndex((e) => e !== void 0)];
		return t?.(r.text) ? e : r.mask;
	}) : e;
	maskMessage(e) {
		let t = this.mask(e).split("\u2026");
		return t.map((e, n) => n < t.length - 1 ? this.maskEnd(e) : e).join("\u2026");
	}
	maskEnd(e) {
		for (let { text: t, mask: n } of this.known) for (let r = Math.min(t.length, e.length); r >= 4; r--) if (e.endsWith(t.slice(0, r))) return e.slice(0, -r) + n;
		return e;
	}
}, PortReplacer = class {
	aliases;
	pattern;
	constructor(e) {
		this.aliases = new Map(e.map((e, t) => [e, 10001 + t]));
		let t = `(?:${e.join("|")})`, n = String.raw`[\w\]*]:|%3A|port[^]{0,120}|127\.0\.0\.1\W{1,8}|localhost\W{1,8}`, r = String.raw`(?<=(?:^|\D|%3A|\\u\w{4})${t})(?!\d)`;
		this.pattern = RegExp(`${t}${r}(?<=(?:${n})${t})|^${t}$`, "gi");
	}
	inText(e) {
		return e.replace(this.pattern, (e) => String(this.aliases.get(Number(e))));
	}
	inNumbers(e, t = "") {
		return typeof e == "number" ? /port/i.test(t) ? this.aliases.get(e) ?? e : e : Array.isArray(e) ? e.map((e) => this.inNumbers(e, t)) : isObject(e) ? Object.fromEntries(Object.entries(e).map(([e, t]) => [e, this.inNumbers(t, e)])) : e;
	}
}, M = __commonJSMin(((e, t) => {
	(function() {
		var e;
		function MurmurHash3(t, n) {
			var r = this instanceof MurmurHash3 ? this : e;
			if (r.reset(n), typeof t == "string" && t.length > 0 && r.hash(t), r !== this) return r;
		}
		MurmurHash3.prototype.hash = function(e) {
			var t, n, r, i, a = e.length;
			switch (this.len += a, n = this.k1, r = 0, this.rem) {
				case 0: n ^= a > r ? e.charCodeAt(r++) & 65535 : 0;
				case 1: n ^= a > r ? (e.charCodeAt(r++) & 65535) << 8 : 0;
				case 2: n ^= a > r ? (e.charCodeAt(r++) & 65535) << 16 : 0;
				case 3: n ^= a > r ? (e.charCodeAt(r) & 255) << 24 : 0, n ^= a > r ? (e.charCodeAt(r++) & 65280) >> 8 : 0;
			}
			if (this.rem = a + this.rem & 3, (a -= this.rem) > 0) {
				for (t = this.h1; n = n * 11601 + (n & 65535) * 0xcc9e0000 | 0, n = n << 15 | n >>> 17, n = n * 13715 + (n & 65535) * 461832192 | 0, t ^= n, t = t << 13 | t >>> 19, t = t * 5 + 0xe6546b64 | 0, !(r >= a);) n = e.charCodeAt(r++) & 65535 ^ (e.charCodeAt(r++) & 65535) << 8 ^ (e.charCodeAt(r++) & 65535) << 16, i = e.charCodeAt(r++), n ^= (i & 255) << 24 ^ (i & 65280) >> 8;
				switch (n = 0, this.rem) {
					case 3: n ^= (e.charCodeAt(r + 2) & 65535) << 16;
					case 2: n ^= (e.charCodeAt(r + 1) & 65535) << 8;
					case 1: n ^= e.charCodeAt(r) & 65535;
				}
				this.h1 = t;
			}
			return this.k1 = n, this;
		}, MurmurHash3.prototype.result = function() {
			var e = this.k1, t = this.h1;
			return e > 0 && (e = e * 11601 + (e & 65535) * 0xcc9e0000 | 0, e = e << 15 | e >>> 17, e = e * 13715 + (e & 65535) * 461832192 | 0, t ^= e), t ^= this.len, t ^= t >>> 16, t = t * 51819 + (t & 65535) * 0x85eb0000 | 0, t ^= t >>> 13, t = t * 44597 + (t & 65535) * 0xc2b20000 | 0, (t ^= t >>> 16) >>> 0;
		}, MurmurHash3.prototype.reset = function(e) {
			return this.h1 = typeof e == "number" ? e : 0, this.rem = this.k1 = this.len = 0, this;
		}, e = new MurmurHash3(), t === void 0 ? this.MurmurHash3 = MurmurHash3 : t.exports = MurmurHash3;
	})();
})), N = __commonJSMin(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.signals = void 0, e.signals = [], e.signals.push("SIGHUP", "SIGINT", "SIGTERM"), process.platform !== "win32" && e.signals.push("SIGALRM", "SIGABRT", "SIGVTALRM", "SIGXCPU", "SIGXFSZ", "SIGUSR2", "SIGTRAP", "SIGSYS", "SIGQUIT", "SIGIOT"), process.platform === "linux" && e.signals.push("SIGIO", "SIGPOLL", "SIGPWR", "SIGSTKFLT");
})), P = __commonJSMin(((e) => {
	var t;
	Object.defineProperty(e, "__esModule", { value: !0 }), e.unload = e.load = e.onExit = e.signals = void 0;
	let n = N();
	Object.defineProperty(e, "signals", {
		enumerable: !0,
		get: function() {
			return n.signals;
		}
	});
	let processOk = (e) => !!e && typeof e == "object" && typeof e.removeListener == "function" && typeof e.emit == "function" && typeof e.reallyExit == "function" && typeof e.listeners == "function" && typeof e.kill == "function" && typeof e.pid == "number" && typeof e.on == "function", r = Symbol.for("signal-exit emitter"), i = globalThis, a = Object.defineProperty.bind(Object);
	var Emitter = class {
		emitted = {
			afterExit: !1,
			exit: !1
		};
		listeners = {
			afterExit: [],
			exit: []
		};
		count = 0;
		id = Math.random();
		constructor() {
			if (i[r]) return i[r];
			a(i, r, {
				value: this,
				writable: !1,
				enumerable: !1,
				configurable: !1
			});
		}
		on(e, t) {
			this.listeners[e].push(t);
		}
		removeListener(e, t) {
			let n = this.listeners[e], r = n.indexOf(t);
			r !== -1 && (r === 0 && n.length === 1 ? n.length = 0 : n.splice(r, 1));
		}
		emit(e, t, n) {
			if (this.emitted[e]) return !1;
			this.emitted[e] = !0;
			let r = !1;
			for (let i of this.listeners[e]) r = i(t, n) === !0 || r;
			return e === "exit" && (r = this.emit("afterExit", t, n) || r), r;
		}
	}, SignalExitBase = class {};
	let signalExitWrap = (e) => ({
		onExit(t, n) {
			return e.onExit(t, n);
		},
		load() {
			return e.load();
		},
		unload() {
			return e.unload();
		}
	});
	var SignalExitFallback = class extends SignalExitBase {
		onExit() {
			return () => {};
		}
		load() {}
		unload() {}
	}, SignalExit = class extends SignalExitBase {
		#e = o.platform === "win32" ? "SIGINT" : "SIGHUP";
		#t = new Emitter();
		#n;
		#r;
		#i;
		#a = {};
		#o = !1;
		constructor(e) {
			super(), this.#n = e, this.#a = {};
			for (let t of n.signals) this.#a[t] = () => {
				let n = this.#n.listeners(t), { count: r } = this.#t, i = e;
				if (typeof i.__signal_exit_emitter__ == "object" && typeof i.__signal_exit_emitter__.count == "number" && (r += i.__signal_exit_emitter__.count), n.length === r) {
					this.unload();
					let n = this.#t.emit("exit", null, t), r = t === "SIGHUP" ? this.#e : t;
					n || e.kill(e.pid, r);
				}
			};
			this.#i = e.reallyExit, this.#r = e.emit;
		}
		onExit(e, t) {
			if (!processOk(this.#n)) return () => {};
			this.#o === !1 && this.load();
			let n = t?.alwaysLast ? "afterExit" : "exit";
			return this.#t.on(n, e), () => {
				this.#t.removeListener(n, e), this.#t.listeners.exit.length === 0 && this.#t.listeners.afterExit.length === 0 && this.unload();
			};
		}
		load() {
			if (!this.#o) {
				this.#o = !0, this.#t.count += 1;
				for (let e of n.signals) try {
					let t = this.#a[e];
					t && this.#n.on(e, t);
				} catch {}
				this.#n.emit = (e, ...t) => this.#c(e, ...t), this.#n.reallyExit = (e) => this.#s(e);
			}
		}
		unload() {
			this.#o && (this.#o = !1, n.signals.forEach((e) => {
				let t = this.#a[e];
				if (!t) throw Error("Listener not defined for signal: " + e);
				try {
					this.#n.removeListener(e, t);
				} catch {}
			}), this.#n.emit = this.#r, this.#n.reallyExit = this.#i, --this.#t.count);
		}
		#s(e) {
			return processOk(this.#n) ? (this.#n.exitCode = e || 0, this.#t.emit("exit", this.#n.exitCode, null), this.#i.call(this.#n, this.#n.exitCode)) : 0;
		}
		#c(e, ...t) {
			let n = this.#r;
			if (e === "exit" && processOk(this.#n)) {
				typeof t[0] == "number" && (this.#n.exitCode = t[0]);
				let r = n.call(this.#n, e, ...t);
				return this.#t.emit("exit", this.#n.exitCode, null), r;
			}
			return n.call(this.#n, e, ...t);
		}
	};
	let o = globalThis.process;
	t = signalExitWrap(processOk(o) ? new SignalExit(o) : new SignalExitFallback()), e.onExit = t.onExit, e.load = t.load, e.unload = t.unload;
}));
__commonJSMin(((e, t) => {
	t.exports = async function(e, t, n, r) {
		n instanceof Function && (r = n, n = {});
		let i = writeFileAsync(e, t, n);
		if (r) try {
			let e = await i;
			return r(e);
		} catch (e) {
			return r(e);
		}
		return i;
	}, t.exports.sync = function(e, t, r) {
		typeof r == "string" ? r = { encoding: r } : r ||= {};
		try {
			e = n.realpathSync(e);
		} catch {}
		let a = getTmpname(e);
		if (!r.mode || !r.chown) try {
			let t = n.statSync(e);
			(r = Object.assign({}, r)).mode || (r.mode = t.mode), !r.chown && process.getuid && (r.chown = {
				uid: t.uid,
				gid: t.gid
			});
		} catch {}
		let o, s = cleanupOnExit(a), c = i(s), l = !0;
		try {
			if (o = n.openSync(a, "w", r.mode || 438), r.tmpfileCreated && r.tmpfileCreated(a), ArrayBuffer.isView(t) ? n.writeSync(o, t, 0, t.length, 0) : t != null && n.writeSync(o, String(t), 0, String(r.encoding || "utf8")), r.fsync !== !1 && n.fsyncSync(o), n.closeSync(o), o = null, r.chown) try {
				n.chownSync(a, r.chown.uid, r.chown.gid);
			} catch (e) {
				if (!isChownErrOk(e)) throw e;
			}
			if (r.mode) try {
				n.chmodSync(a, r.mode);
			} catch (e) {
				if (!isChownErrOk(e)) throw e;
			}
			n.renameSync(a, e), l = !1;
		} finally {
			if (o) try {
				n.closeSync(o);
			} catch {}
			c(), l && s();
		}
	}, t.exports._getTmpname = getTmpname, t.exports._cleanupOnExit = cleanupOnExit;
	let n = u("fs"), r = M(), { onExit: i } = P(), a = u("path"), { promisify: o } = u("util"), s = {}, c = (function() {
		try {
			return u("worker_threads").threadId;
		} catch {
			return 0;
		}
	})(), l = 0;
	function getTmpname(e) {
		return e + "." + r(import.meta.url).hash(String(process.pid)).hash(String(c)).hash(String(++l)).result();
	}
	function cleanupOnExit(e) {
		return () => {
			try {
				n.unlinkSync(typeof e == "function" ? e() : e);
			} catch {}
		};
	}
	function serializeActiveFile(e) {
		return new Promise((t) => {
			s[e] || (s[e] = []), s[e].push(t), s[e].length === 1 && t();
		});
	}
	function isChownErrOk(e) {
		return !(e.code !== "ENOSYS" && (process.getuid && process.getuid() === 0 || e.code !== "EINVAL" && e.code !== "EPERM"));
	}
	async function writeFileAsync(e, t, r = {}) {
		typeof r == "string" && (r = { encoding: r });
		let c, l, u = i(cleanupOnExit(() => l)), d = a.resolve(e);
		try {
			await serializeActiveFile(d);
			let i = await o(n.realpath)(e).catch(() => e);
			if (l = getTmpname(i), !r.mode || !r.chown) {
				let e = await o(n.stat)(i).catch(() => {});
				e && (r.mode ?? (r.mode = e.mode), r.chown == null && process.getuid && (r.chown = {
					uid: e.uid,
					gid: e.gid
				}));
			}
			c = await o(n.open)(l, "w", r.mode), r.tmpfileCreated && await r.tmpfileCreated(l), ArrayBuffer.isView(t) ? await o(n.write)(c, t, 0, t.length, 0) : t != null && await o(n.write)(c, String(t), 0, String(r.encoding || "utf8")), r.fsync !== !1 && await o(n.fsync)(c), await o(n.close)(c), c = null, r.chown && await o(n.chown)(l, r.chown.uid, r.chown.gid).catch((e) => {
				if (!isChownErrOk(e)) throw e;
			}), r.mode && await o(n.chmod)(l, r.mode).catch((e) => {
				if (!isChownErrOk(e)) throw e;
			}), await o(n.rename)(l, i);
		} finally {
			c && await o(n.close)(c).catch(() => {}), u(), await o(n.unlink)(l).catch(() => {}), s[d].shift(), s[d].length > 0 ? s[d][0]() : delete s[d];
		}
	}
}))();
function realPathOf(e) {
	try {
		return i.native(e);
	} catch {
		return e;
	}
}
const F = String.raw`(?:\\{1,8}/?|/)`, I = String.raw`%(?:25){0,3}(?:2[fF]|5[cC])|\\{1,4}u002[fF]|&#(?:x2[fF]|47);`, te = String.raw`[^\s\\/"'\x60<>|:;,*?()\[\]{}]+`, L = String.raw`[\w\u00c0-\u1fff-]|\.\w`, R = [
	String.raw`^|[^\w.~%/\\\u00c0-\u1fff-]`,
	String.raw`\\[nrt]|\[[\d;]{0,20}m`,
	String.raw`file:(?:\\*/){1,3}|\.\.\.`
], z = [
	String.raw`\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|[0-7]{1,3}|[abefv])`,
	String.raw`%(?:25){0,3}(?!2[fF]|5[cC])[0-7][\da-fA-F]`,
	String.raw`(?:^|[^\w-]|\\[nrt])(?:-+|-[A-Za-z])`,
	String.raw`(?:---|\+\+\+|(?:--git|Binary files)(?: .{1,500})?) \\*"?[ab]`,
	String.raw`\w(?::|%(?:25){0,3}3[aA])(?:\\*/|${I}){2,3}(?:file|localhost)?|/@fs`
], B = {
	start: RegExp(`(?<=${R.join("|")})`, "y"),
	end: String.raw`(?!${L}|%[\dA-Fa-f]{2})`,
	separator: F,
	spell: anySpellingOf,
	distinctiveDepth: 1e400
}, V = {
	start: RegExp(`(?<=${[...R, ...z].join("|")})`, "y"),
	end: String.raw`(?!${L}|%[89A-Fa-f][\dA-Fa-f])`,
	separator: `(?:${I}|${F})`,
	spell: function(e) {
		return spell(e, /["'/\\ ()&]/, (e) => {
			let t = e.toString(8).padStart(3, "0");
			return String.raw`(?:(?:%(?:25){0,3}|\\{1,4}x)${hex(e, 2)}|\\{1,4}${t})`;
		});
	},
	distinctiveDepth: 3
}, H = new RegExp(F, "g"), ne = new RegExp(V.separator, "g"), U = RegExp(`^${V.separator}`), W = RegExp(`(${I})(?!.*(?:/|${I}))`), G = /(?<=\/.*)\\+(?=[ ()&]|[0-3][0-7]{2}|x[\da-f]{2})/gi, K = /^[a-z]:/i, q = process.platform === "win32" ? "i" : "";
function isTopFolder(e) {
	return /^(?:[a-z]:)?[\\/]*$/i.test(e);
}
function foldersOf(e) {
	return e.split(process.platform === "win32" ? /[\\/]/ : "/").filter(Boolean);
}
var RootReplacer = class {
	spellings;
	syntax;
	patterns = new Map();
	constructor(e, t) {
		let n = this.syntax = t ? V : B, r = e.flatMap(({ path: e, alias: t }) => [e, realPathOf(e)].map((e) => ({
			path: e,
			alias: t
		})));
		this.spellings = r.filter(({ path: e }, t) => r.findIndex((t) => t.path === e) === t).filter(({ path: e }) => !isTopFolder(e)).map((e) => ({
			...e,
			isDistinctive: foldersOf(e.path).length >= n.distinctiveDepth,
			keyword: keywordOf(e.path)
		})).sort((e, t) => t.path.length - e.path.length);
	}
	get keywords() {
		return this.spellings.map(({ keyword: e }) => e.source);
	}
	isPartOfRoot(e) {
		return this.spellings.some(({ path: t }) => t.includes(e));
	}
	replace(e, t) {
		let n = "", r = 0;
		for (let { start: i, end: a, replacement: o, whole: s } of this.pathsIn(e)) t(s) || (n += e.slice(r, i) + o, r = a);
		return r === 0 ? e : n + e.slice(r);
	}
	pathsIn(e) {
		let t = this.spellings.filter(({ keyword: t }) => t.test(e));
		if (t.length === 0) return [];
		let n = this.patternOf(t), r = [];
		n.lastIndex = 0;
		for (let i; i = n.exec(e);) {
			let n = t[i.slice(1).findIndex((e) => e !== void 0)], a = i.index < (r.at(-1)?.end ?? 0) ? void 0 : this.pathAt(e, i, n);
			a && r.push(a);
		}
		return r;
	}
	patternOf(e) {
		let t = e.map(({ path: e }) => e).join("\0");
		if (!this.patterns.has(t)) {
			let n = e.map((e) => `(${this.patternFor(e)})`).join("|");
			this.patterns.set(t, RegExp(`(?:${n})${this.syntax.end}`, `g${q}`));
		}
		return this.patterns.get(t);
	}
	pathAt(e, t, { alias: n, path: r, isDistinctive: i }) {
		let [a] = t, o = K.test(r) || U.test(a) || a.startsWith("..");
		if (this.syntax.start.lastIndex = t.index, !(i && o) && !this.syntax.start.test(e)) return;
		let s = this.syntax === V ? W.exec(a)?.[0] : void 0, c = t.index + a.length, l = s ? restOfEncodedPath(e, c, s) : restOfPath(e, c, this.syntax === V ? a.replace(G, "") : a), u = l.replace(s ? ne : H, "/"), d = (o ? n : n.slice(1)) + u, f = s ? d.replaceAll("/", s.replace("5C", "2F").replace("5c", "2f")) : d;
		return {
			start: t.index,
			end: c + l.length,
			replacement: f,
			root: r,
			whole: r + u
		};
	}
	patternFor({ path: e, alias: t, isDistinctive: n }) {
		let { separator: r, spell: i } = this.syntax, a = foldersOf(e).map(i), o = a.join(r), s = String.raw`(?:\\{2,8}\?\\{1,4}|(?<=file:(?:\\*/){2})\\*/)?`, c = (K.test(e) ? s : r + (n ? "?" : "")) + o;
		if (!n) return c;
		let l = t === "/project" ? [o] : a.slice(1).map((e, t) => a.slice(t).join(r));
		return String.raw`(?:\.\.${r}){1,32}(?:${l.join("|")})|${c}`;
	}
};
function keywordOf(e) {
	let t = foldersOf(e).slice(-2).join("/").match(/\w+/g) ?? [""];
	return new RegExp(t.reduce((e, t) => t.length >= e.length ? t : e), q);
}
function restOfPath(e, t, n) {
	let r = /\\+\/|\\+(?!\\|u[\da-f]{4})/.exec(n.replace(/^\\+\?/, ""))?.[0], i = /^[a-z]:\//i.test(n) ? String.raw`|\\\\|\\(?![nrt"u])` : "", a = `(?:/${r ? `|${escapeStringRegexp(r)}` : i})`;
	return matchAt(e, t, `(?:${a}${te})*(?:${a}(?=\\s|$))?`);
}
function restOfEncodedPath(e, t, n) {
	return matchAt(e, t, String.raw`(?:${escapeStringRegexp(n)}(?:[\w.~+-]|%(?:25)*(?:20|[89A-Fa-f]\w))+)*`);
}
function matchAt(e, t, n) {
	let r = new RegExp(n, "y");
	return r.lastIndex = t, r.exec(e)[0];
}
// src/engine/normalise/machine.ts
var Machine = class {
	roots;
	ports;
	addresses;
	fixtureDir;
	replacers = new Map();
	keywords;
	constructor({ roots: e, ports: t = [], addresses: n = [], fixtureDir: r }) {
		this.roots = e, this.ports = t.length > 0 ? new PortReplacer(t) : void 0, this.addresses = n.map(({ source: e, flags: t, to: n }) => [new RegExp(e, t), n]), this.fixtureDir = r;
	}
	replaceAddresses(e) {
		return this.addresses.reduce((e, [t, n]) => e.replace(t, () => n), e);
	}
	rootReplacer({ normalisesEmbeddedPaths: e }) {
		if (!this.replacers.has(e)) {
			let t = e ? this.roots.flatMap((e) => this.belowTopFolder(e)) : this.roots;
			this.replacers.set(e, new RootReplacer(t, e));
		}
		return this.replacers.get(e);
	}
	linesWithRoots(e) {
		let sources = () => Object.values(_).flatMap((e) => this.rootReplacer(e).keywords), t = this.keywords ??= new RegExp([...new Set(sources())].join("|"), "gi"), n = "";
		t.lastIndex = 0;
		for (let r; t.lastIndex < e.length && (r = t.exec(e));) {
			let i = e.slice(0, r.index).lastIndexOf("\n") + 1;
			t.lastIndex = e.indexOf("\n", r.index) + 1 || e.length, n += e.slice(i, t.lastIndex);
		}
		return n;
	}
	belowTopFolder(e) {
		return isTopFolder(e.path) ? e.alias === "/project" ? [{
			path: r(e.path, this.fixtureDir),
			alias: `${e.alias}/${this.fixtureDir}`
		}] : [] : [e];
	}
};
// src/support/text.ts
function byCodeUnit(e, t) {
	return e < t ? -1 : +(e > t);
}
function withLf(e) {
	return e.includes("\r") ? e.replaceAll("\r\n", "\n") : e;
}
function clip(e, t) {
	return e.length <= t ? e : `${e.slice(0, t - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function quote(e, t = 120) {
	return clip(JSON.stringify(e) ?? "nothing", t);
}
function plural(e, t, n = `${t}s`) {
	return `${function(e) {
		return String(e).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
	}(e)} ${e === 1 ? t : n}`;
}
// src/engine/normalise/result.ts
function mapResultText(e, t) {
	let inValues = (e, n) => Object.fromEntries(Object.entries(e).map(([e, r]) => [e, n.includes(e) ? r : mapStrings(r, t)])), inBlock = (e) => {
		if (!isObject(e)) return mapStrings(e, t);
		let n = mediaOf(e) ? ["data", "blob"] : [];
		return isObject(e.resource) ? {
			...inValues(e, ["type", "resource"]),
			resource: inValues(e.resource, n)
		} : inValues(e, ["type", ...n]);
	}, n = blocksOf(e), r = inValues(e, [
		"content",
		"error",
		"messages",
		"contents"
	]);
	Array.isArray(e.content) && (r.content = n.map(inBlock)), isObject(e.error) && (r.error = inValues(e.error, []));
	let inResource = (e) => isObject(e) && typeof e.blob == "string" ? inValues(e, ["blob"]) : mapStrings(e, t), inMessage = (e) => isObject(e) && isObject(e.content) && mediaOf(e.content) ? {
		...inValues(e, ["content"]),
		content: inBlock(e.content)
	} : mapStrings(e, t);
	for (let [n, i] of [["messages", inMessage], ["contents", inResource]]) {
		let a = e[n];
		a !== void 0 && (r[n] = Array.isArray(a) ? a.map(i) : mapStrings(a, t));
	}
	return r;
}
// src/support/timing.ts
const J = Symbol("timed out"), Y = 2 ** 31 - 1;
async function withTimeout(e, t) {
	let n, r = new Promise((t) => {
		n = setTimeout(() => setImmediate(t, J), Math.min(e, Y));
	});
	try {
		return await Promise.race([t, r]);
	} finally {
		clearTimeout(n);
	}
}
// src/support/pattern.ts
function userPattern(e, t = "") {
	return new RegExp(e, `${t}m${/\\[pPu]\{/.test(e) ? "u" : ""}`);
}
async function firstMatch(e, t, n) {
	return (await runLimited({
		pattern: userPattern(e),
		texts: t
	}, n))?.[0];
}
function replaceMatches(e, t, n, r) {
	return runLimited({
		pattern: userPattern(e, "g"),
		texts: n,
		to: t
	}, r);
}
const X = "(({ pattern, texts, to }) => {\n  if (to !== undefined) return texts.map((text) => text.replace(pattern, to));\n  for (const text of texts) {\n    const found = pattern.global ? [...text.matchAll(pattern)] : [pattern.exec(text)];\n    if (found[0]) return found.map((match) => Object.assign(match.slice(), { groups: match.groups }));\n  }\n})", Z = `import('node:worker_threads').then((thread) => thread.parentPort.postMessage(${X}(thread.workerData)))`;
let re, Q;
async function runLimited(e, { rule: n, seconds: r }) {
	let i = runWithTimeout(100, () => (re ??= c(X))(e));
	if (i !== J) return i;
	let o = new t(Z, {
		eval: !0,
		workerData: e
	}), s = await withTimeout(r * 1e3, a(o, "message")).finally(() => o.terminate());
	if (s !== J) return s[0];
	throw new InputError(`The pattern /${clip(e.pattern.source, 200)}/ in ${n} did not finish within server.timeout (${r} s). Rewrite it so that it can match a text in only one way: nested repetition such as (\\w+\\s?)+ is the usual cause.`);
}
function runWithTimeout(e, t) {
	let { script: n, context: r } = Q ??= {
		script: new o("work()"),
		context: s()
	};
	try {
		return r.work = t, n.runInContext(r, { timeout: Math.min(Math.ceil(e), Y) });
	} catch (e) {
		if (errnoOf(e) === "ERR_SCRIPT_EXECUTION_TIMEOUT") return J;
		throw e;
	} finally {
		r.work = void 0;
	}
}
// src/engine/normalise/scrub.ts
const $ = "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)", ie = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)", ae = String.raw`\d\d:\d\d:\d\d`;
function everywhere(e, t) {
	return [new RegExp(e, "g"), t];
}
const oe = {
	timestamps: [
		everywhere(String.raw`(?<!\d)\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?`, "2000-01-01T00:00:00.000Z"),
		everywhere(String.raw`${$}, \d\d? ${ie} \d{4} ${ae} (?:GMT|UTC|[+-]\d{4})`, "Sat, 01 Jan 2000 00:00:00 GMT"),
		everywhere(String.raw`${$} ${ie} \d\d \d{4} ${ae} GMT[+-]\d{4}(?: \([^)\n]{1,60}\))?`, "Sat Jan 01 2000 00:00:00 GMT+0000 (Coordinated Universal Time)"),
		everywhere(String.raw`${$} ${ie} [ \d]?\d ${ae}(?: [A-Z]{3,4})? \d{4}`, "Sat Jan 01 00:00:00 2000"),
		everywhere(String.raw`(?<!\d)\d\d?/\d\d?/\d{4}, \d\d?:\d\d:\d\d\s[AP]M`, "1/1/2000, 12:00:00 AM"),
		everywhere(String.raw`(?<![\d:])\d\d?:\d\d:\d\d\s[AP]M`, "12:00:00 AM")
	],
	dates: [everywhere(String.raw`(?<!\d)\d{4}-\d\d-\d\d(?!\d)`, "2000-01-01")],
	uuids: [[/[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}/gi, "3f2a9c1e-7b4d-4e8a-9c5f-1d6b8e2a4c70"]],
	durations: [everywhere(String.raw`(?<![\w.])\d+(?:\.\d+)? ?(?:ns|[u\u00b5]s|ms|s|(?:milli)?seconds?)\b`, "10ms")]
};
function scrubText(e, t) {
	return t === "line-order" ? sortLines(e) : typeof t == "string" ? oe[t].reduce((e, [t, n]) => e.replace(t, n), e) : "pattern" in t ? e.replace(userPattern(t.pattern, "g"), t.with) : e;
}
function inOrderOfUse(e) {
	return e.toSorted((e, t) => Number(e === "line-order") - Number(t === "line-order"));
}
async function scrubTexts(e, t, n) {
	for (let r of inOrderOfUse(t)) e = typeof r == "object" && "pattern" in r ? await replaceMatches(r.pattern, r.with, e, n) : e.map((e) => scrubText(e, r));
	return e;
}
function sortLines(e) {
	if (!e.includes("\n")) return e;
	let t = e.endsWith("\n") ? "\n" : "", n = e.slice(0, e.length - t.length).split("\n"), r = n.filter((e) => e.endsWith(",")).length;
	return n.map((e) => e.endsWith(",") ? e.slice(0, -1) : e).sort(byCodeUnit).map((e, t) => t < r ? `${e},` : e).join("\n") + t;
}
function scrubStructure(e, t) {
	return inOrderOfUse(t).reduce((e, t) => t === "line-order" ? sortTextBlocks(e) : typeof t == "object" && "pointer" in t ? replaceAt(e, fromPointer(t.pointer), t.with) : e, e);
}
function sortTextBlocks(e) {
	let isText = (e) => isObject(e) && typeof e.text == "string", t = blocksOf(e), n = t.filter(isText).sort((e, t) => byCodeUnit(e.text, t.text)), r = 0, i = t.map((e) => isText(e) ? n[r++] : e);
	return i.every((e, n) => e === t[n]) ? e : {
		...e,
		content: i
	};
}
function replaceAt(e, [t, ...n], r) {
	if (t === void 0) return r;
	if (!Array.isArray(e) && !isObject(e)) return e;
	let i = Object.entries(e), a = i.map(([e, i]) => t === "*" || t === e ? replaceAt(i, n, r) : i);
	return a.every((e, t) => e === i[t][1]) ? e : Array.isArray(e) ? a : Object.fromEntries(i.map(([e], t) => [e, a[t]]));
}
// src/engine/normalise/separators.ts
const se = /[\w-]/;
var Names = class {
	all = new Set();
	lengths = new Set();
	add(e) {
		this.all.add(e), this.lengths.add(e.length);
	}
};
function separatorFixer(e) {
	let t;
	return (n) => {
		if (!n.includes("\\")) return n;
		let { folderLengths: r, children: i } = t ??= indexOf(e);
		return n.replace(/\\+/g, (e, t) => {
			let a = t + e.length;
			for (let e of r) {
				if (e > t || !startsName(n, t - e)) continue;
				let r = n.slice(t - e, t), o = i.get(r);
				if (o && (r !== "." && /^\s?$/.test(n.charAt(a)) || hasNameAt(n, a, o))) return "/";
			}
			return e;
		});
	};
}
function startsName(e, t) {
	return !se.test(e.charAt(t - 1)) || e.charAt(t - 2) === "\\";
}
function hasNameAt(e, t, { all: n, lengths: r }) {
	for (let i of r) if (!se.test(e.charAt(t + i)) && n.has(e.slice(t, t + i))) return !0;
	return !1;
}
function indexOf(e) {
	let t = new Map(), add = (e, n) => {
		t.has(e) || t.set(e, new Names()), t.get(e).add(n);
	};
	for (let t of e) {
		let e = t.split("/").filter(Boolean);
		e.forEach((t, n) => {
			add(".", t), n > 0 && add(e[n - 1], t);
		});
	}
	return {
		children: t,
		folderLengths: new Set([...t.keys()].map((e) => e.length))
	};
}
var Normaliser = class {
	options;
	roots;
	fixSeparators;
	pathsInInputs;
	maskedTexts = 0;
	constructor(e) {
		this.options = e, this.roots = e.machine.rootReplacer(e.counting), this.fixSeparators = separatorFixer(e.inputs.paths);
	}
	async result(e) {
		let { result: t, unscrubbed: n } = await this.normalise(e, mapResultText, this.options.scrub);
		return {
			result: scrubStructure(t, this.options.scrub),
			unscrubbed: n
		};
	}
	value(e, t = this.options.scrub) {
		return this.normalise(e, mapStrings, t);
	}
	text = (e) => {
		let t = this.mask(e, (e) => this.roots.isPartOfRoot(e));
		return withLf(this.mask(this.withoutMachine(t)));
	};
	async normalise(e, t, n) {
		let { machine: r, limit: i } = this.options, a = r.ports ? r.ports.inNumbers(e) : e, o = this.maskedTexts, s = mapIfChanged(a, t, this.text), c = this.maskedTexts === o ? s : t(a, (e) => withLf(this.withoutMachine(e)));
		if (n.length === 0) return {
			result: s,
			unscrubbed: c
		};
		let l = [];
		t(s, (e) => (l.push(e), e));
		let u = await scrubTexts(l, n, i);
		if (u.every((e, t) => e === l[t])) return {
			result: s,
			unscrubbed: c
		};
		let d = 0;
		return {
			result: t(s, () => u[d++]),
			unscrubbed: c
		};
	}
	mask(e, t) {
		let n = this.options.secrets.mask(e, t);
		return n !== e && this.maskedTexts++, n;
	}
	withoutMachine(e) {
		let { machine: t } = this.options, n = this.fixSeparators(this.roots.replace(t.replaceAddresses(e), this.isContent));
		return t.ports?.inText(n) ?? n;
	}
	isContent = (e) => (this.pathsInInputs ??= heldPaths(this.roots, this.options.inputs.texts)).has(withoutFullStop(e));
};
function mapIfChanged(e, t, n) {
	let r = !1, i = t(e, (e) => {
		let t = n(e);
		return r ||= t !== e, t;
	});
	return r ? i : e;
}
function withoutFullStop(e) {
	return e.replace(/\.+$|\u2026$/, "");
}
function heldPaths(e, t) {
	let n = new Set();
	for (let r of t) for (let { whole: t, root: i } of e.pathsIn(r)) {
		let r = withoutFullStop(t);
		if (n.has(r)) continue;
		n.add(r);
		let a = i.length, o = Math.min(r.length, a + 200);
		for (let t = a + 1; t < o; t++) e.isPartOfRoot(r.slice(0, t)) || n.add(r.slice(0, t));
	}
	return n;
}
// src/engine/normalise/spec.ts
const ce = memoisedByJson((e) => new Machine(e)), le = memoisedByJson((e) => new Secrets(e));
function normaliserOf(e) {
	return new Normaliser({
		...e,
		machine: ce(e.machine),
		secrets: le(e.secrets)
	});
}
// src/engine/normalise/todays-date.ts
const ue = "January February March April May June July August September October November December".split(" "), de = /(?<![\w.])([12]\d{9})(?:\d{3}){0,3}(?!\w)/g;
function todaysDateIn(e) {
	let t = new Date();
	for (let [n, r] of e.matchAll(de)) if (Math.abs(Number(r) - t.getTime() / 1e3) < 86400) return n;
	let [n, r, i] = [
		t.getUTCFullYear(),
		t.getUTCMonth() + 1,
		t.getUTCDate()
	];
	if (!e.includes(String(n))) return;
	let a = ue[r - 1].replace(/(?<=^...).*/, "(?:$&)?"), o = [
		`${n}[-/]0?${r}[-/]0?${i}`,
		`0?${r}/0?${i}/${n}`,
		`0?${i}[./]0?${r}[./]${n}`,
		`${a} 0?${i},? ${n}`,
		`0?${i} ${a} ${n}`
	];
	return RegExp(`(?<!\\d)(?:${o.join("|")})(?!\\d)`).exec(e)?.[0];
}
// src/engine/replies/varying-scrub.ts
async function scrubItem(e, t) {
	let { counting: n, scrub: r } = e.normaliser, i = normaliserOf(e.normaliser), a = {
		...await i.value(e.raw),
		rules: r
	};
	if (!n.scrubsVaryingDefinitionsOnly || r.length === 0) return a;
	let o = await withoutScrubbing(e);
	return JSON.stringify(o) === JSON.stringify(a.result) ? {
		...a,
		rules: []
	} : t ? {
		...a,
		...await scrubWhereVarying(o, await withoutScrubbing(t), r, i)
	} : a;
}
async function needsSecondListing(e) {
	return e.normaliser.counting.scrubsVaryingDefinitionsOnly ? (await scrubItem(e, void 0)).rules.length > 0 : !1;
}
async function withoutScrubbing({ raw: e, normaliser: t }) {
	return (await normaliserOf(t).value(e, [])).result;
}
async function scrubWhereVarying(e, t, n, r) {
	let scrubbed = async (e, t) => (await r.value(e, t)).result, i = stringsOf(t), a = new Set(), o = [];
	for (let [t, r] of stringsOf(e).entries()) {
		let suffices = async (e) => {
			let n = await scrubbed(r, e);
			return n === await scrubbed(i[t] ?? "", e) && !todaysDateIn(n);
		}, e = await suffices([]) ? [] : n;
		for (let t of e) {
			let n = e.filter((e) => e !== t);
			await suffices(n) && (e = n);
		}
		for (let t of e) a.add(t);
		o.push(await scrubbed(r, e));
	}
	let s = 0;
	return {
		result: mapStrings(e, () => o[s++]),
		rules: n.filter((e) => a.has(e))
	};
}
function stringsOf(e) {
	let t = [];
	return eachString(e, (e) => t.push(e)), t;
}
// src/engine/replies/item.ts
async function processItem(e, t) {
	let { kind: n, raw: r } = e, i = await scrubItem(e, e.second), a = kindOf(e).form === "definition", resultOf = (e) => a ? {
		...e,
		..."name" in r && { name: r.name }
	} : function(e) {
		return { content: [{
			type: "text",
			text: Object.values(e)[0]
		}] };
	}(e), textsOf = (e) => a ? function(e, t) {
		let { outputSchema: n = null } = t;
		return {
			text: JSON.stringify(S[e](t)),
			outputSchema: n === null ? "" : JSON.stringify(n)
		};
	}(n, e) : {
		text: channelsOf(e).text,
		outputSchema: ""
	}, o = resultOf(i.result), s = textsOf(o), c = i.unscrubbed === i.result ? s : textsOf(resultOf(i.unscrubbed)), l = countDefinition(s, t), [u, d] = await Promise.all([l, c === s ? l : countDefinition(c, t)]), f = Object.values(c).join("").length - Object.values(s).join("").length;
	return {
		result: o,
		rules: i.rules,
		counts: {
			figures: u,
			clients: {},
			unscrubbed: d,
			removedCharacters: f,
			traits: { filled: [] }
		},
		digest: digestOf([s.text, s.outputSchema])
	};
}
// src/model/clients.ts
const et = [
	"claude-code",
	"codex",
	"codex-script",
	"gemini-cli",
	"opencode",
	"openai-agents",
	"vercel-ai",
	"langchain"
], tt = {
	slices: 8,
	length: 200
}, nt = et.filter((e) => e !== "codex-script");
function findClientLosses(e, { channels: t, figures: n }, r = []) {
	let i = ruleInputOf(e, t.structured);
	return (Math.max(t.text.length, t.structured.length) > 4e4 || r.includes("codex-script") ? et : nt).flatMap((e) => {
		let t = bodySentBy(e, i);
		if (isEmpty(t, i)) return hasContent(i) ? [{
			client: e,
			how: "shown-empty"
		}] : [];
		let r = t.text === i.structured ? n.structured : n.text, a = k[e].cuts?.(i).find((e) => exceeds(t.text, r, e));
		return [...a ? [{
			client: e,
			how: "cut",
			cut: a
		}] : [], ...dropsText(i, t.text) ? [{
			client: e,
			how: "text-dropped"
		}] : []];
	});
}
function isEmpty({ text: e, media: t }, { blocks: n, structured: r }) {
	return t.length > 0 ? !1 : e.trim() === "" || n.every(isBlank$1) && !(r && e.includes(r));
}
function isBlank$1({ text: e, base64: t, uri: n }) {
	return !/\S/.test(e) && !t && !n;
}
function hasContent({ blocks: e, structured: t, result: n }) {
	return !e.every(isBlank$1) || !isError(n) && ![
		"",
		"{}",
		"[]"
	].includes(t);
}
function dropsText({ blocks: e }, t) {
	if (sum(e.map(({ text: e }) => e.length)) <= t.length) return !1;
	let n = sampleOf(e.map(({ text: e }) => e).join("\n")), r = t.toLowerCase(), [i, a] = [0, 0];
	for (let e of n.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []) r.includes(e) ? i += e.length : a += e.length;
	return a >= 60 && a > i;
}
function sampleOf(e) {
	let { slices: t, length: n } = tt;
	if (e.length <= t * n) return e;
	let r = Math.floor(e.length / t);
	return Array.from({ length: t }, (t, i) => e.slice(i * r, i * r + n)).join(" ");
}
// src/config/check-scenarios.ts
function expandableOf(e) {
	return e && {
		...e,
		matches: void 0
	};
}
// src/engine/replies/expect.ts
function resultValue(e, t) {
	return t === "/isError" ? isError(e) : atPointer(e, t);
}
function textsWithPlaceholders(e) {
	let t = [];
	return eachString(expandableOf(e), (e) => e.includes("${") && t.push(e)), t;
}
async function expandedExpect(e, t) {
	let n = new Map();
	for (let r of textsWithPlaceholders(e)) n.set(r, await t(r));
	let asValue = (e) => n.has(e) ? n.get(e) : e, asText = (e) => {
		let t = asValue(e);
		return typeof t == "string" ? t : JSON.stringify(t);
	}, { json: r, ...i } = expandableOf(e);
	return {
		...mapStrings(i, asText),
		json: mapStrings(r, asText, asValue),
		matches: e.matches
	};
}
async function unmetExpectations(e, t, n) {
	let { result: r, channels: i } = t, a = e.some((e) => e.error === !0);
	if (isError(r) && !a) return [`the call failed: ${quote(i.text || i.structured, 500)}. Fix the tool or the \`args\`; if it should fail, add \`expect: { error: true }\`.`];
	let o = (await Promise.all(e.map((e) => unmetOf(e, t, n)))).flat();
	return a && !isError(r) && o.unshift("expected the call to fail, but it succeeded"), o.length === 0 ? [] : [`${o.join("; ")}. The reply begins ${quote(i.text || i.structured)}.`];
}
async function unmetOf(e, { result: t, channels: n }, r) {
	let { text: i, structured: a } = n, o = [], occurrences = (e) => countIn(i, e) || countIn(a, e) || countIn(a, JSON.stringify(e).slice(1, -1));
	for (let t of e.contains ?? []) occurrences(t) === 0 && o.push(`expected the reply to contain ${quote(t)}`);
	for (let t of e.excludes ?? []) occurrences(t) > 0 && o.push(`expected the reply not to contain ${quote(t)}`);
	for (let n of e.matches ?? []) {
		let e = a === "" ? [i] : [i, a];
		eachString(t.structuredContent, (t) => e.push(t)), await firstMatch(n, e, r) || o.push(`expected the reply to match /${n}/`);
	}
	for (let [t, n] of Object.entries(e.count ?? {})) {
		let e = occurrences(t);
		e !== n && o.push(`expected ${quote(t)} ${plural(n, "time")}, found it ${plural(e, "time")}`);
	}
	for (let [n, r] of Object.entries(e.json ?? {})) {
		let e = resultValue(t, n);
		l(e, r) || o.push(`expected ${quote(r)} at ${n}, found ${quote(e)}`);
	}
	return o;
}
function countIn(e, t) {
	if (t === "") return 1;
	let n = 0;
	for (let r = e.indexOf(t); r >= 0; r = e.indexOf(t, r + t.length)) n++;
	return n;
}
// node_modules/@cfworker/json-schema/dist/esm/deep-compare-strict.js
function deepCompareStrict(e, t) {
	let n = typeof e;
	if (n !== typeof t) return !1;
	let r = Array.isArray(e);
	if (r !== Array.isArray(t)) return !1;
	if (r) {
		let n = e.length;
		if (n !== t.length) return !1;
		for (let r = 0; r < n; r++) if (!deepCompareStrict(e[r], t[r])) return !1;
		return !0;
	}
	if (n === "object") {
		if (!e || !t) return e === t;
		let n = Object.keys(e), r = Object.keys(t);
		if (n.length !== r.length) return !1;
		for (let r of n) if (!Object.prototype.hasOwnProperty.call(t, r) || !deepCompareStrict(e[r], t[r])) return !1;
		return !0;
	}
	return e === t;
}
// node_modules/@cfworker/json-schema/dist/esm/pointer.js
function encodePointer(e) {
	return encodeURI(e.replace(/~/g, "~0").replace(/\//g, "~1")).replace(/#/g, "%23");
}
// node_modules/@cfworker/json-schema/dist/esm/dereference.js
const rt = /^[A-Za-z0-9._~!$&'()*+,;=:@/?-]$/, it = /^%[0-9A-Fa-f]{2}$/, at = /^[A-Za-z0-9._~-]$/;
function normalizeURIFragment(e) {
	let t = "";
	for (let n = 0; n < e.length;) {
		let r = e[n], i = e.slice(n, n + 3);
		if (r === "%" && it.test(i)) {
			let e = String.fromCharCode(parseInt(i.slice(1), 16));
			t += at.test(e) ? e : i.toUpperCase(), n += 3;
			continue;
		}
		let a = String.fromCodePoint(e.codePointAt(n));
		t += rt.test(a) ? a : encodeURIComponent(a), n += a.length;
	}
	return t;
}
function resolveURI(e, t) {
	let n = new URL(e, t.href);
	return n.hash = n.hash ? normalizeURIFragment(n.hash.slice(1)) : "", n;
}
const ot = {
	prefixItems: !0,
	items: !0,
	allOf: !0,
	anyOf: !0,
	oneOf: !0
}, st = {
	$defs: !0,
	definitions: !0,
	properties: !0,
	patternProperties: !0,
	dependentSchemas: !0
}, ct = {
	id: !0,
	$id: !0,
	$ref: !0,
	$schema: !0,
	$anchor: !0,
	$vocabulary: !0,
	$comment: !0,
	default: !0,
	enum: !0,
	const: !0,
	required: !0,
	dependentRequired: !0,
	type: !0,
	maximum: !0,
	minimum: !0,
	exclusiveMaximum: !0,
	exclusiveMinimum: !0,
	multipleOf: !0,
	maxLength: !0,
	minLength: !0,
	pattern: !0,
	format: !0,
	maxItems: !0,
	minItems: !0,
	uniqueItems: !0,
	maxProperties: !0,
	minProperties: !0
};
let lt = typeof self < "u" && self.location && self.location.origin !== "null" ? new URL(self.location.origin + self.location.pathname + location.search) : new URL("https://github.com/cfworker");
function dereference(e, t = Object.create(null), n = lt, r = "", i = !0) {
	if (e && typeof e == "object" && !Array.isArray(e)) {
		let a = e.$id || e.id;
		if (a && i) {
			let o = resolveURI(a, n);
			o.hash.length > 1 ? t[o.href] = e : (o.hash = "", r === "" ? n = o : (dereference(e, t, n), i = !1));
		}
	} else if (e !== !0 && e !== !1) return t;
	let a = n.href + (r ? "#" + r : "");
	if (t[a] !== void 0 && t[a] !== e) throw Error(`Duplicate schema URI "${a}".`);
	if (t[a] = e, e === !0 || e === !1) return t;
	if (e.__absolute_uri__ === void 0 && Object.defineProperty(e, "__absolute_uri__", {
		enumerable: !1,
		value: a
	}), e.$ref && e.__absolute_ref__ === void 0) {
		let t = resolveURI(e.$ref, n);
		Object.defineProperty(e, "__absolute_ref__", {
			enumerable: !1,
			value: t.href
		});
	}
	if (e.$recursiveRef && e.__absolute_recursive_ref__ === void 0) {
		let t = resolveURI(e.$recursiveRef, n);
		Object.defineProperty(e, "__absolute_recursive_ref__", {
			enumerable: !1,
			value: t.href
		});
	}
	if (e.$anchor && i) {
		let r = resolveURI("#" + e.$anchor, n);
		t[r.href] = e;
	}
	for (let a in e) {
		if (ct[a]) continue;
		let o = `${r}/${encodePointer(a)}`, s = e[a];
		if (Array.isArray(s)) {
			if (ot[a]) {
				let e = s.length;
				for (let r = 0; r < e; r++) dereference(s[r], t, n, `${o}/${r}`, i);
			}
		} else if (st[a]) for (let e in s) dereference(s[e], t, n, `${o}/${encodePointer(e)}`, i);
		else dereference(s, t, n, o, i);
	}
	return t;
}
// node_modules/@cfworker/json-schema/dist/esm/format.js
const ut = /^(\d\d\d\d)-(\d\d)-(\d\d)$/, dt = [
	0,
	31,
	28,
	31,
	30,
	31,
	30,
	31,
	31,
	30,
	31,
	30,
	31
], en = /^(\d\d):(\d\d):(\d\d)(\.\d+)?(z|([+-])(\d\d):(\d\d))?$/i, tn = /^(?=.{1,253}$)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[-0-9a-z]{0,61}[0-9a-z])?)*$/i, nn = /^(?:[a-z][a-z0-9+\-.]*:)?(?:\/\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'"()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i, rn = /^(?:(?:[^\x00-\x20\x7f"<>%\\^`{|}]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?:\.(?:[a-z0-9_]|%[0-9a-f]{2})+)*(?::[1-9][0-9]{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?:\.(?:[a-z0-9_]|%[0-9a-f]{2})+)*(?::[1-9][0-9]{0,3}|\*)?)*\})*$/i, an = /^(?:(?:https?|ftp):\/\/)(?:\S+(?::\S*)?@)?(?:(?!10(?:\.\d{1,3}){3})(?!127(?:\.\d{1,3}){3})(?!169\.254(?:\.\d{1,3}){2})(?!192\.168(?:\.\d{1,3}){2})(?!172\.(?:1[6-9]|2\d|3[0-1])(?:\.\d{1,3}){2})(?:[1-9]\d?|1\d\d|2[01]\d|22[0-3])(?:\.(?:1?\d{1,2}|2[0-4]\d|25[0-5])){2}(?:\.(?:[1-9]\d?|1\d\d|2[0-4]\d|25[0-4]))|(?:(?:[a-z\u{00a1}-\u{ffff}0-9]+-?)*[a-z\u{00a1}-\u{ffff}0-9]+)(?:\.(?:[a-z\u{00a1}-\u{ffff}0-9]+-?)*[a-z\u{00a1}-\u{ffff}0-9]+)*(?:\.(?:[a-z\u{00a1}-\u{ffff}]{2,})))(?::\d{2,5})?(?:\/[^\s]*)?$/iu, on = /^[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i, sn = /^(?:\/(?:[^~/]|~0|~1)*)*$/, cn = /^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@]|%[0-9a-f]{2}|~0|~1)*)*$/i, ln = /^(?:0|[1-9][0-9]*)(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/, un = /^("(?:[\x20-\x21\x23-\x5b\x5d-\x7e]|\\[\x20-\x7e])*"|[a-z0-9.!#$%&'*+/=?^_`{|}~-]+)@(.+)$/i, EMAIL = (e) => {
	let t = e.match(un);
	if (!t) return !1;
	let n = t[1], r = t[2];
	if (!n || !r || n.length > 64 || r.length > 253 || n[0] !== "\"" && (n[0] === "." || n.endsWith(".") || n.includes(".."))) return !1;
	if (r.startsWith("[") && r.endsWith("]")) {
		let e = r.slice(1, -1);
		return /^ipv6:/i.test(e) ? er.test(e.slice(5)) : dn.test(e);
	}
	return tn.test(r);
}, dn = /^(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)$/, er = /^((([0-9a-f]{1,4}:){7}([0-9a-f]{1,4}|:))|(([0-9a-f]{1,4}:){6}(:[0-9a-f]{1,4}|((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){5}(((:[0-9a-f]{1,4}){1,2})|:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){4}(((:[0-9a-f]{1,4}){1,3})|((:[0-9a-f]{1,4})?:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){3}(((:[0-9a-f]{1,4}){1,4})|((:[0-9a-f]{1,4}){0,2}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){2}(((:[0-9a-f]{1,4}){1,5})|((:[0-9a-f]{1,4}){0,3}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){1}(((:[0-9a-f]{1,4}){1,6})|((:[0-9a-f]{1,4}){0,4}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(:(((:[0-9a-f]{1,4}){1,7})|((:[0-9a-f]{1,4}){0,5}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:)))$/i;
function bind(e) {
	return e.test.bind(e);
}
const tr = {
	date,
	time: time.bind(void 0, !0),
	"date-time": function(e) {
		let [t, n, r] = e.split(nr);
		return t !== void 0 && n !== void 0 && r === void 0 && date(t) && time(!0, n);
	},
	duration: (e) => /^P(?:\d+W|(?:(?:\d+Y(?:\d+M(?:\d+D)?)?|\d+M(?:\d+D)?|\d+D)(?:T(?:\d+H(?:\d+M(?:\d+S)?)?|\d+M(?:\d+S)?|\d+S))?|T(?:\d+H(?:\d+M(?:\d+S)?)?|\d+M(?:\d+S)?|\d+S)))$/.test(e),
	uri: function(e) {
		return rr.test(e) && ir.test(e);
	},
	"uri-reference": bind(nn),
	"uri-template": bind(rn),
	url: bind(an),
	email: EMAIL,
	hostname: bind(tn),
	ipv4: bind(dn),
	ipv6: bind(er),
	regex: function(e) {
		if (ar.test(e)) return !1;
		try {
			return new RegExp(e, "u"), !0;
		} catch {
			return !1;
		}
	},
	uuid: bind(on),
	"json-pointer": bind(sn),
	"json-pointer-uri-fragment": bind(cn),
	"relative-json-pointer": bind(ln)
};
function date(e) {
	let t = e.match(ut);
	if (!t) return !1;
	let n = t[1], r = t[2], i = t[3];
	if (!n || !r || !i) return !1;
	let a = +n, o = +r, s = +i, c = o == 2 && a % 4 == 0 && (a % 100 != 0 || a % 400 == 0) ? 29 : dt[o];
	return o >= 1 && o <= 12 && s >= 1 && c !== void 0 && s <= c;
}
function time(e, t) {
	let n = t.match(en);
	if (!n) return !1;
	let r = n[1], i = n[2], a = n[3];
	if (!r || !i || !a) return !1;
	let o = +r, s = +i, c = +a, l = n[5], u = n[6], d = +(n[7] ?? 0), f = +(n[8] ?? 0);
	if (o > 23 || s > 59 || c > 60 || d > 23 || f > 59 || e && l === void 0) return !1;
	if (c < 60) return !0;
	let p = u === "+" ? 1 : u === "-" ? -1 : 0;
	return (o * 60 + s - p * (d * 60 + f) + 1440) % 1440 == 1439;
}
const nr = /t|\s/i, rr = /\/|:/, ir = /^(?:[a-z][a-z0-9+\-.]*:)(?:\/\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)(?:\?(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i, ar = /[^\\]\\Z/;
// node_modules/@cfworker/json-schema/dist/esm/ucs2-length.js
function ucs2length(e) {
	let t = 0, n = e.length, r = 0, i;
	for (; r < n;) t++, (i = e.charCodeAt(r++)) >= 55296 && i <= 56319 && r < n && ((i = e.charCodeAt(r)) & 64512) == 56320 && r++;
	return t;
}
// node_modules/@cfworker/json-schema/dist/esm/validate.js
function hasOwnProperty(e, t) {
	return Object.prototype.hasOwnProperty.call(e, t);
}
function decimalInteger(e) {
	let t = Math.abs(e).toString().split("e"), n = t[0], r = t[1] ?? "0", i = n.indexOf("."), a = i === -1 ? 0 : n.length - i - 1;
	return [BigInt(n.replace(".", "")), Number(r) - a];
}
function isMultipleOf(e, t) {
	if (!Number.isFinite(e) || !Number.isFinite(t) || t <= 0) return !1;
	let [n, r] = decimalInteger(e), [i, a] = decimalInteger(t), o = r - a;
	return o >= 0 ? n * 10n ** BigInt(o) % i == 0n : n % (i * 10n ** BigInt(-o)) == 0n;
}
function validate(e, t, n = "2019-09", r = dereference(t), i = !0, a = null, o = "#", s = "#", c = Object.create(null)) {
	if (t === !0) return {
		valid: !0,
		errors: []
	};
	if (t === !1) return {
		valid: !1,
		errors: [{
			instanceLocation: o,
			keyword: "false",
			keywordLocation: o,
			error: "False boolean schema."
		}]
	};
	let l = typeof e, u;
	switch (l) {
		case "boolean":
		case "number":
		case "string":
			u = l;
			break;
		case "object":
			u = e === null ? "null" : Array.isArray(e) ? "array" : "object";
			break;
		default: throw Error(`Instances of "${l}" type are not supported.`);
	}
	let { $ref: d, $recursiveRef: f, $recursiveAnchor: p, type: m, const: h, enum: g, required: _, not: v, anyOf: y, allOf: b, oneOf: x, if: S, then: C, else: w, format: T, properties: E, patternProperties: D, additionalProperties: O, unevaluatedProperties: ee, minProperties: k, maxProperties: A, propertyNames: j, dependentRequired: M, dependentSchemas: N, dependencies: P, prefixItems: F, items: I, additionalItems: te, unevaluatedItems: L, contains: R, minContains: z, maxContains: B, minItems: V, maxItems: H, uniqueItems: ne, minimum: U, maximum: W, exclusiveMinimum: G, exclusiveMaximum: K, multipleOf: q, minLength: J, maxLength: Y, pattern: X, __absolute_ref__: Z, __absolute_recursive_ref__: re } = t, Q = [];
	if (p === !0 && a === null && (a = t), f === "#") {
		let l = a === null ? r[re] : a, u = `${s}/$recursiveRef`, d = validate(e, a === null ? t : a, n, r, i, l, o, u, c);
		d.valid || Q.push({
			instanceLocation: o,
			keyword: "$recursiveRef",
			keywordLocation: u,
			error: "A subschema had errors."
		}, ...d.errors);
	}
	if (d !== void 0) {
		let t = r[Z || d];
		if (t === void 0) {
			let e = `Unresolved $ref "${d}".`;
			throw Z && Z !== d && (e += `  Absolute URI "${Z}".`), e += `
Known schemas:
- ${Object.keys(r).join("\n- ")}`, Error(e);
		}
		let l = `${s}/$ref`, u = validate(e, t, n, r, i, a, o, l, c);
		if (u.valid || Q.push({
			instanceLocation: o,
			keyword: "$ref",
			keywordLocation: l,
			error: "A subschema had errors."
		}, ...u.errors), n === "4" || n === "7") return {
			valid: Q.length === 0,
			errors: Q
		};
	}
	if (Array.isArray(m)) {
		let t = m.length, n = !1;
		for (let r = 0; r < t; r++) if (u === m[r] || m[r] === "integer" && u === "number" && e % 1 == 0 && e === e) {
			n = !0;
			break;
		}
		n || Q.push({
			instanceLocation: o,
			keyword: "type",
			keywordLocation: `${s}/type`,
			error: `Instance type "${u}" is invalid. Expected "${m.join("\", \"")}".`
		});
	} else m === "integer" ? (u !== "number" || e % 1 || e !== e) && Q.push({
		instanceLocation: o,
		keyword: "type",
		keywordLocation: `${s}/type`,
		error: `Instance type "${u}" is invalid. Expected "${m}".`
	}) : m !== void 0 && u !== m && Q.push({
		instanceLocation: o,
		keyword: "type",
		keywordLocation: `${s}/type`,
		error: `Instance type "${u}" is invalid. Expected "${m}".`
	});
	if (h !== void 0 && (u === "object" || u === "array" ? deepCompareStrict(e, h) || Q.push({
		instanceLocation: o,
		keyword: "const",
		keywordLocation: `${s}/const`,
		error: `Instance does not match ${JSON.stringify(h)}.`
	}) : e !== h && Q.push({
		instanceLocation: o,
		keyword: "const",
		keywordLocation: `${s}/const`,
		error: `Instance does not match ${JSON.stringify(h)}.`
	})), g !== void 0 && (u === "object" || u === "array" ? g.some((t) => deepCompareStrict(e, t)) || Q.push({
		instanceLocation: o,
		keyword: "enum",
		keywordLocation: `${s}/enum`,
		error: `Instance does not match any of ${JSON.stringify(g)}.`
	}) : g.some((t) => e === t) || Q.push({
		instanceLocation: o,
		keyword: "enum",
		keywordLocation: `${s}/enum`,
		error: `Instance does not match any of ${JSON.stringify(g)}.`
	})), v !== void 0) {
		let t = `${s}/not`;
		validate(e, v, n, r, i, a, o, t).valid && Q.push({
			instanceLocation: o,
			keyword: "not",
			keywordLocation: t,
			error: "Instance matched \"not\" schema."
		});
	}
	let $ = [];
	if (y !== void 0) {
		let t = `${s}/anyOf`, l = Q.length, u = !1;
		for (let [s, l] of y.entries()) {
			let d = Object.create(c), f = validate(e, l, n, r, i, p === !0 ? a : null, o, `${t}/${s}`, d);
			Q.push(...f.errors), u ||= f.valid, f.valid && $.push(d);
		}
		u ? Q.length = l : Q.splice(l, 0, {
			instanceLocation: o,
			keyword: "anyOf",
			keywordLocation: t,
			error: "Instance does not match any subschemas."
		});
	}
	if (b !== void 0) {
		let t = `${s}/allOf`, l = Q.length, u = !0;
		for (let [s, l] of b.entries()) {
			let d = Object.create(c), f = validate(e, l, n, r, i, p === !0 ? a : null, o, `${t}/${s}`, d);
			Q.push(...f.errors), u &&= f.valid, f.valid && $.push(d);
		}
		u ? Q.length = l : Q.splice(l, 0, {
			instanceLocation: o,
			keyword: "allOf",
			keywordLocation: t,
			error: "Instance does not match every subschema."
		});
	}
	if (x !== void 0) {
		let t = `${s}/oneOf`, l = Q.length, u = x.filter((s, l) => {
			let u = Object.create(c), d = validate(e, s, n, r, i, p === !0 ? a : null, o, `${t}/${l}`, u);
			return Q.push(...d.errors), d.valid && $.push(u), d.valid;
		}).length;
		u === 1 ? Q.length = l : Q.splice(l, 0, {
			instanceLocation: o,
			keyword: "oneOf",
			keywordLocation: t,
			error: `Instance does not match exactly one subschema (${u} matches).`
		});
	}
	if ((u === "object" || u === "array") && Object.assign(c, ...$), S !== void 0) {
		let t = `${s}/if`, l = Object.create(null);
		if (validate(e, S, n, r, i, a, o, t, l).valid) {
			if (Object.assign(c, l), C !== void 0) {
				let l = validate(e, C, n, r, i, a, o, `${s}/then`, c);
				l.valid || Q.push({
					instanceLocation: o,
					keyword: "if",
					keywordLocation: t,
					error: "Instance does not match \"then\" schema."
				}, ...l.errors);
			}
		} else if (w !== void 0) {
			let l = validate(e, w, n, r, i, a, o, `${s}/else`, c);
			l.valid || Q.push({
				instanceLocation: o,
				keyword: "if",
				keywordLocation: t,
				error: "Instance does not match \"else\" schema."
			}, ...l.errors);
		}
	}
	if (u === "object") {
		if (_ !== void 0) for (let t of _) hasOwnProperty(e, t) || Q.push({
			instanceLocation: o,
			keyword: "required",
			keywordLocation: `${s}/required`,
			error: `Instance does not have required property "${t}".`
		});
		let t = Object.keys(e);
		if (k !== void 0 && t.length < k && Q.push({
			instanceLocation: o,
			keyword: "minProperties",
			keywordLocation: `${s}/minProperties`,
			error: `Instance does not have at least ${k} properties.`
		}), A !== void 0 && t.length > A && Q.push({
			instanceLocation: o,
			keyword: "maxProperties",
			keywordLocation: `${s}/maxProperties`,
			error: `Instance does not have at least ${A} properties.`
		}), j !== void 0) {
			let t = `${s}/propertyNames`;
			for (let s in e) {
				let e = `${o}/${encodePointer(s)}`, c = validate(s, j, n, r, i, a, e, t);
				c.valid || Q.push({
					instanceLocation: o,
					keyword: "propertyNames",
					keywordLocation: t,
					error: `Property name "${s}" does not match schema.`
				}, ...c.errors);
			}
		}
		if (M !== void 0) {
			let t = `${s}/dependantRequired`;
			for (let n in M) if (hasOwnProperty(e, n)) {
				let r = M[n];
				for (let i of r) hasOwnProperty(e, i) || Q.push({
					instanceLocation: o,
					keyword: "dependentRequired",
					keywordLocation: t,
					error: `Instance has "${n}" but does not have "${i}".`
				});
			}
		}
		if (N !== void 0) for (let [t, l] of Object.entries(N)) {
			let u = `${s}/dependentSchemas`;
			if (hasOwnProperty(e, t)) {
				let s = validate(e, l, n, r, i, a, o, `${u}/${encodePointer(t)}`, c);
				s.valid || Q.push({
					instanceLocation: o,
					keyword: "dependentSchemas",
					keywordLocation: u,
					error: `Instance has "${t}" but does not match dependant schema.`
				}, ...s.errors);
			}
		}
		if (P !== void 0) {
			let t = `${s}/dependencies`;
			for (let s in P) if (hasOwnProperty(e, s)) {
				let c = P[s];
				if (Array.isArray(c)) for (let n of c) hasOwnProperty(e, n) || Q.push({
					instanceLocation: o,
					keyword: "dependencies",
					keywordLocation: t,
					error: `Instance has "${s}" but does not have "${n}".`
				});
				else {
					let l = validate(e, c, n, r, i, a, o, `${t}/${encodePointer(s)}`);
					l.valid || Q.push({
						instanceLocation: o,
						keyword: "dependencies",
						keywordLocation: t,
						error: `Instance has "${s}" but does not match dependant schema.`
					}, ...l.errors);
				}
			}
		}
		let l = Object.create(null), u = !1;
		if (E !== void 0) {
			let t = `${s}/properties`;
			for (let [s, d] of Object.entries(E)) {
				if (!hasOwnProperty(e, s)) continue;
				let f = `${o}/${encodePointer(s)}`, p = validate(e[s], d, n, r, i, a, f, `${t}/${encodePointer(s)}`);
				if (l[s] = !0, p.valid) c[s] = !0;
				else if (u = i, Q.push({
					instanceLocation: o,
					keyword: "properties",
					keywordLocation: t,
					error: `Property "${s}" does not match schema.`
				}, ...p.errors), u) break;
			}
		}
		if (!u && D !== void 0) {
			let t = `${s}/patternProperties`;
			for (let [s, d] of Object.entries(D)) {
				let f = new RegExp(s, "u");
				for (let p in e) {
					if (!f.test(p)) continue;
					let m = `${o}/${encodePointer(p)}`, h = validate(e[p], d, n, r, i, a, m, `${t}/${encodePointer(s)}`);
					l[p] = !0, h.valid ? c[p] = !0 : (u = i, Q.push({
						instanceLocation: o,
						keyword: "patternProperties",
						keywordLocation: t,
						error: `Property "${p}" matches pattern "${s}" but does not match associated schema.`
					}, ...h.errors));
				}
			}
		}
		if (!u && O !== void 0) {
			let t = `${s}/additionalProperties`;
			for (let s in e) {
				if (l[s]) continue;
				let d = `${o}/${encodePointer(s)}`, f = validate(e[s], O, n, r, i, a, d, t);
				f.valid ? c[s] = !0 : (u = i, Q.push({
					instanceLocation: o,
					keyword: "additionalProperties",
					keywordLocation: t,
					error: `Property "${s}" does not match additional properties schema.`
				}, ...f.errors));
			}
		} else if (!u && ee !== void 0) {
			let t = `${s}/unevaluatedProperties`;
			for (let s in e) if (!c[s]) {
				let l = `${o}/${encodePointer(s)}`, u = validate(e[s], ee, n, r, i, a, l, t);
				u.valid ? c[s] = !0 : Q.push({
					instanceLocation: o,
					keyword: "unevaluatedProperties",
					keywordLocation: t,
					error: `Property "${s}" does not match unevaluated properties schema.`
				}, ...u.errors);
			}
		}
	} else if (u === "array") {
		H !== void 0 && e.length > H && Q.push({
			instanceLocation: o,
			keyword: "maxItems",
			keywordLocation: `${s}/maxItems`,
			error: `Array has too many items (${e.length} > ${H}).`
		}), V !== void 0 && e.length < V && Q.push({
			instanceLocation: o,
			keyword: "minItems",
			keywordLocation: `${s}/minItems`,
			error: `Array has too few items (${e.length} < ${V}).`
		});
		let t = e.length, l = 0, u = !1;
		if (F !== void 0) {
			let d = `${s}/prefixItems`, f = Math.min(F.length, t);
			for (; l < f; l++) {
				let t = validate(e[l], F[l], n, r, i, a, `${o}/${l}`, `${d}/${l}`);
				if (c[l] = !0, !t.valid && (u = i, Q.push({
					instanceLocation: o,
					keyword: "prefixItems",
					keywordLocation: d,
					error: "Items did not match schema."
				}, ...t.errors), u)) break;
			}
		}
		if (I !== void 0) {
			let d = `${s}/items`;
			if (Array.isArray(I)) {
				let s = Math.min(I.length, t);
				for (; l < s; l++) {
					let t = validate(e[l], I[l], n, r, i, a, `${o}/${l}`, `${d}/${l}`);
					if (c[l] = !0, !t.valid && (u = i, Q.push({
						instanceLocation: o,
						keyword: "items",
						keywordLocation: d,
						error: "Items did not match schema."
					}, ...t.errors), u)) break;
				}
			} else for (; l < t; l++) {
				let t = validate(e[l], I, n, r, i, a, `${o}/${l}`, d);
				if (c[l] = !0, !t.valid && (u = i, Q.push({
					instanceLocation: o,
					keyword: "items",
					keywordLocation: d,
					error: "Items did not match schema."
				}, ...t.errors), u)) break;
			}
			if (!u && te !== void 0) {
				let d = `${s}/additionalItems`;
				for (; l < t; l++) {
					let t = validate(e[l], te, n, r, i, a, `${o}/${l}`, d);
					c[l] = !0, t.valid || (u = i, Q.push({
						instanceLocation: o,
						keyword: "additionalItems",
						keywordLocation: d,
						error: "Items did not match additional items schema."
					}, ...t.errors));
				}
			}
		}
		if (R !== void 0) {
			if (t === 0 && z === void 0) Q.push({
				instanceLocation: o,
				keyword: "contains",
				keywordLocation: `${s}/contains`,
				error: "Array is empty. It must contain at least one item matching the schema."
			});
			else if (z !== void 0 && t < z) Q.push({
				instanceLocation: o,
				keyword: "minContains",
				keywordLocation: `${s}/minContains`,
				error: `Array has less items (${t}) than minContains (${z}).`
			});
			else {
				let l = `${s}/contains`, u = Q.length, d = 0;
				for (let s = 0; s < t; s++) {
					let t = validate(e[s], R, n, r, i, a, `${o}/${s}`, l);
					t.valid ? (c[s] = !0, d++) : Q.push(...t.errors);
				}
				d >= (z || 0) && (Q.length = u), z === void 0 && d === 0 ? Q.splice(u, 0, {
					instanceLocation: o,
					keyword: "contains",
					keywordLocation: l,
					error: "Array does not contain item matching schema."
				}) : z !== void 0 && d < z ? Q.push({
					instanceLocation: o,
					keyword: "minContains",
					keywordLocation: `${s}/minContains`,
					error: `Array must contain at least ${z} items matching schema. Only ${d} items were found.`
				}) : B !== void 0 && d > B && Q.push({
					instanceLocation: o,
					keyword: "maxContains",
					keywordLocation: `${s}/maxContains`,
					error: `Array may contain at most ${B} items matching schema. ${d} items were found.`
				});
			}
		}
		if (!u && L !== void 0) {
			let u = `${s}/unevaluatedItems`;
			for (; l < t; l++) {
				if (c[l]) continue;
				let t = validate(e[l], L, n, r, i, a, `${o}/${l}`, u);
				c[l] = !0, t.valid || Q.push({
					instanceLocation: o,
					keyword: "unevaluatedItems",
					keywordLocation: u,
					error: "Items did not match unevaluated items schema."
				}, ...t.errors);
			}
		}
		if (ne) for (let n = 0; n < t; n++) {
			let r = e[n], i = typeof r == "object" && !!r;
			for (let a = 0; a < t; a++) {
				if (n === a) continue;
				let t = e[a];
				(r === t || i && typeof t == "object" && t && deepCompareStrict(r, t)) && (Q.push({
					instanceLocation: o,
					keyword: "uniqueItems",
					keywordLocation: `${s}/uniqueItems`,
					error: `Duplicate items at indexes ${n} and ${a}.`
				}), n = 2 ** 53 - 1, a = 2 ** 53 - 1);
			}
		}
	} else if (u === "number") n === "4" ? (U !== void 0 && (G === !0 && e <= U || e < U) && Q.push({
		instanceLocation: o,
		keyword: "minimum",
		keywordLocation: `${s}/minimum`,
		error: `${e} is less than ${G ? "or equal to " : ""} ${U}.`
	}), W !== void 0 && (K === !0 && e >= W || e > W) && Q.push({
		instanceLocation: o,
		keyword: "maximum",
		keywordLocation: `${s}/maximum`,
		error: `${e} is greater than ${K ? "or equal to " : ""} ${W}.`
	})) : (U !== void 0 && e < U && Q.push({
		instanceLocation: o,
		keyword: "minimum",
		keywordLocation: `${s}/minimum`,
		error: `${e} is less than ${U}.`
	}), W !== void 0 && e > W && Q.push({
		instanceLocation: o,
		keyword: "maximum",
		keywordLocation: `${s}/maximum`,
		error: `${e} is greater than ${W}.`
	}), G !== void 0 && e <= G && Q.push({
		instanceLocation: o,
		keyword: "exclusiveMinimum",
		keywordLocation: `${s}/exclusiveMinimum`,
		error: `${e} is less than ${G}.`
	}), K !== void 0 && e >= K && Q.push({
		instanceLocation: o,
		keyword: "exclusiveMaximum",
		keywordLocation: `${s}/exclusiveMaximum`,
		error: `${e} is greater than or equal to ${K}.`
	})), q !== void 0 && (isMultipleOf(e, q) || Q.push({
		instanceLocation: o,
		keyword: "multipleOf",
		keywordLocation: `${s}/multipleOf`,
		error: `${e} is not a multiple of ${q}.`
	}));
	else if (u === "string") {
		let t = J === void 0 && Y === void 0 ? 0 : ucs2length(e);
		J !== void 0 && t < J && Q.push({
			instanceLocation: o,
			keyword: "minLength",
			keywordLocation: `${s}/minLength`,
			error: `String is too short (${t} < ${J}).`
		}), Y !== void 0 && t > Y && Q.push({
			instanceLocation: o,
			keyword: "maxLength",
			keywordLocation: `${s}/maxLength`,
			error: `String is too long (${t} > ${Y}).`
		}), X !== void 0 && !new RegExp(X, "u").test(e) && Q.push({
			instanceLocation: o,
			keyword: "pattern",
			keywordLocation: `${s}/pattern`,
			error: "String does not match pattern."
		}), T !== void 0 && tr[T] && !tr[T](e) && Q.push({
			instanceLocation: o,
			keyword: "format",
			keywordLocation: `${s}/format`,
			error: `String does not match format "${T}".`
		});
	}
	return {
		valid: Q.length === 0,
		errors: Q
	};
}
// node_modules/@cfworker/json-schema/dist/esm/validator.js
var Validator = class {
	schema;
	draft;
	shortCircuit;
	lookup;
	constructor(e, t = "2019-09", n = !0) {
		this.schema = e, this.draft = t, this.shortCircuit = n, this.lookup = dereference(e);
	}
	validate(e) {
		return validate(e, this.schema, this.draft, this.lookup, this.shortCircuit);
	}
	addSchema(e, t) {
		t && (e = {
			...e,
			$id: t
		}), dereference(e, this.lookup);
	}
};
// src/engine/replies/output-schema.ts
const or = /"(?:pattern|patternProperties|format|uniqueItems|\$\w*[rR]ef)":/, sr = memoisedByJson(function(e) {
	let t = structuredClone(e), [n, r] = [[], []], isUsable = (e) => {
		let t = function(e) {
			try {
				return !!new RegExp(e, "u");
			} catch {
				return !1;
			}
		}(e);
		return (t ? n : r).push(e), t;
	};
	for (let e of new Set(Object.values(dereference(t)).filter(isObject))) dropPatternsUnless(isUsable, e), e.format === "url" && (e.format = "uri"), e.nullable === !0 && allowNull(e);
	let i = typeof t.$schema == "string" ? t.$schema : "", a = /draft-04/.test(i) ? "4" : /draft-0[67]/.test(i) ? "7" : "2020-12", o = or.test(JSON.stringify(e));
	return {
		validator: new Validator(structuredClone(t), a),
		patterns: n,
		mayBeSlow: o,
		uncheckedPatterns: r
	};
});
function checkOutputSchema(e, t, n = 60) {
	if (!e || !isObject(e.outputSchema) || isError(t)) return {};
	if (t.structuredContent === void 0) return { breach: "the tool declares an outputSchema, but the result has no structuredContent." };
	try {
		let r = sr(e.outputSchema);
		return {
			breach: breachOf(r, t.structuredContent, n),
			warning: warningOf(r)
		};
	} catch (e) {
		return { breach: `the tool's outputSchema cannot be used: ${clip(messageOf(e).split("\n")[0], 300)}` };
	}
}
function breachOf({ validator: e, patterns: t, mayBeSlow: n }, r, i) {
	let validate = () => e.validate(r), a = n ? runWithTimeout(i * 1e3, validate) : validate();
	if (a === J) return `checking the tool's outputSchema did not finish within server.timeout (${i} s). ${t.length > 0 ? `Simplify its patterns: ${quote(t, 300)}` : "Simplify it."}`;
	let o = a.errors.at(-1);
	return o && `the result breaks the tool's outputSchema at ${o.instanceLocation}: ${clip(o.error, 300)}`;
}
function warningOf({ uncheckedPatterns: [e] }) {
	return e && `JavaScript cannot compile the pattern ${quote(e)} in the tool's outputSchema, so it was not checked. Clients written in JavaScript may reject the tool: rewrite the pattern in ECMAScript syntax.`;
}
function dropPatternsUnless(e, t) {
	if (typeof t.pattern == "string" && !e(t.pattern) && delete t.pattern, isObject(t.patternProperties)) for (let n of Object.keys(t.patternProperties).filter((t) => !e(t))) delete t.patternProperties[n], t.additionalProperties = !0;
}
function allowNull(e) {
	let t = {};
	for (let n of [
		"type",
		"enum",
		"const",
		"$ref",
		"allOf",
		"anyOf",
		"oneOf",
		"not",
		"if",
		"then",
		"else"
	]) n in e && (t[n] = e[n]), delete e[n];
	Object.assign(e, {
		if: { type: "null" },
		else: t
	});
}
// src/engine/replies/error-like.ts
const cr = {
	characters: 600,
	stackTrace: 4e3
}, lr = RegExp(`^(?:${[
	String.raw`(?:(?:an?|the|unexpected|internal|unknown|fatal|server|tool|api|http|mcp|request|validation|database|connection|network|execution|\w+(?= error:)) ){0,3}(?:error|exception|failure)(?:\s*[:!>\]-]|\.?$| -?\d| (?:(?!handling|logging|tracking|reporting)\w+ing(?=[ :])|in|on|from|while|during|occurred|has occurred)\b)`,
	String.raw`[\w.]+(?:error|exception)\b[:(]`,
	String.raw`(?:fatal|panic|failed|err)(?:[:!\]]|\.?$)`,
	String.raw`(?:failed|unable) to\b|(?:could ?not|couldn't|cannot|can't) \w|(?:sorry|oops)[,.!]|please (?:set|configure|log ?in|sign in)\b`,
	String.raw`(?:[\w'"-]+ ){1,3}failed(?::|\.?$| with\b)`,
	String.raw`(?:invalid|missing|unknown|unsupported) (?:[\w-]+ ){0,2}(?:arguments?|param\w*|variables?|input|key|token|credentials?|tool|method|request|id|path|url)\b`,
	String.raw`no such \w|no (?:api key|token|credentials)\b|(?:request |connection )?timeout(?: after|\.?$)`,
	String.raw`(?:not (?:found|implemented)|unauthori[sz]ed(?: access)?|forbidden|bad (?:request|credentials|gateway)|service unavailable|too many requests)(?:[:.!]|$)`,
	String.raw`(?:http(?:\/[\d.]+)? |status(?: code)?:? )[45]\d\d\b|[45]\d\d:? (?:bad|unauth|forbidden|not|too many|internal|service|gateway|client error|server error)`,
	String.raw`html\b.*<title>[45]\d\d |(?:undefined|nan)$`
].join("|")})`, "i"), ur = /\b(?:not found|does not exist|(?:permission|access) denied|connection refused|timed out|rate limit(?:ed| exceeded)|not (?:authenticated|authori[sz]ed|configured|connected|initiali[sz]ed|logged in)|(?:authentication|login) (?:required|failed)|is (?:required|missing|not set)|something went wrong|could not be \w+|E(?:NOENT|ACCES|PERM|CONNREFUSED|CONNRESET|NOTFOUND|TIMEDOUT))\b/i, dr = /\b(?:if|when|unless|says)\b|^no \w+ $|^[^"]*"[^"]*$|^(?:\w+ )?#\d|\d errors\b/i, ei = /^\W*(?:(?:\d+|no) (?:\w+ )?failed|failed: \d+$|[\w ]+: (?:0|\d*\.\d+%?|none)$)/i, ti = /\[object (?:Object|Promise)\]/g, ni = /^\W*\[object \w+\]|\[object (?:Object|Promise)\]\W*$|^<coroutine object /, ri = /^Traceback \(most recent call last\):|^[\w.]*(?:Error|Exception)\b.*\n\s+at \S/, ii = /^\W*(?:[A-Z]+\d*[\] ]+|level=\w+ \w+="?)?(?:\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d|[A-Z][a-z]{2} +\d+ \d\d:)|^\S+:\d+[:-]|^[\d.]+ - /;
function errorExcerptOf({ text: e, structured: t }) {
	let n = [e, t].find(isFailure);
	return n && clip(n.trim().slice(0, cr.stackTrace).replace(/\s+/g, " "), 160);
}
function isFailure(e) {
	let t = e.trim();
	if (t.includes("[object ") && (t.match(ti) ?? []).join("").length * 3 > t.length || t.length <= cr.stackTrace && ri.test(t)) return !0;
	if (t.length > cr.characters) return !1;
	let n = parseJson(t) ?? parseJson(t.replaceAll("'", "\"").replace(/\b(?:True|False)\b/g, (e) => e.toLowerCase()));
	return n === void 0 ? isFailureText(t) : isFailureValue(n);
}
function isFailureText(e) {
	let [t, ...n] = e.split("\n").filter((e) => e.trim() !== "");
	if (t === void 0 || ii.test(t) || ei.test(t)) return !1;
	if (ni.test(t)) return !0;
	if (n.length === 0) return opensAsFailure(t) || function(e) {
		let t = ur.exec(e);
		return t !== null && !dr.test(e.slice(0, t.index));
	}(t);
	let r = n.some((e) => opensAsFailure(e) || /^\W*(?:WARN|INFO|DEBUG|ERROR)/.test(e));
	return opensAsFailure(t) && !r;
}
function opensAsFailure(e) {
	return lr.test(e.trim().replaceAll("**", "").replace(/^[^\p{L}\p{N}]+/u, ""));
}
function isFailureValue(e) {
	if (typeof e == "string") return isFailure(e);
	if (Array.isArray(e)) return e.length === 1 && isObject(e[0]) && Object.keys(e[0]).length <= 2 && isFailureValue(e[0]);
	if (!isObject(e)) return !1;
	let t = new Map(Object.entries(e).map(([e, t]) => [e.toLowerCase().replace("_", ""), t])), has = (e, n) => e.some((e) => n(t.get(e))), isText = (e) => typeof e == "string" && e !== "", matches = (e) => (t) => (typeof t == "string" || typeof t == "number") && e.test(String(t));
	if (has(["level", "severity"], isText)) return !1;
	let isError = (e) => e === !0 || isText(e) && e !== "none" || isObject(e) && Object.keys(e).length > 0, n = [...t].every(([e, t]) => e === "errors" || t === null), r = has([
		"message",
		"msg",
		"detail",
		"title",
		"reason",
		"text"
	], isText);
	return has([
		"error",
		"err",
		"iserror",
		"errormessage",
		"errorcode",
		"exception"
	], isError) || has(["ok", "success"], (e) => e === !1) || has(["status"], matches(/^(?:error|fail|failure)$/i)) || r && has([
		"status",
		"statuscode",
		"code"
	], matches(/^[45]\d\d$/)) || r && t.size === 2 && has(["status", "type"], matches(/^(?:error|failed)$/i)) || n && has(["errors"], (e) => Array.isArray(e) && e.length > 0) || t.size <= 2 && has([
		"message",
		"detail",
		"result",
		"content",
		"text"
	], isFailureValue);
}
const ai = /^```\w*$/gm, oi = [
	"text",
	"image",
	"audio",
	"resource"
];
function traitsOf(e, t) {
	let { textBlocks: n, structured: r, media: i } = t, a = [], o = new Set(blocksOf(e).filter(lacksPayload).map((e) => JSON.stringify(e)));
	n.some((e) => !o.has(e) && !isBlank(e)) && a.push("text"), isBlank(r) || a.push("structured"), i.some(({ base64: e }) => e !== "") && a.push("media");
	let s = isError(e) ? void 0 : errorExcerptOf(t);
	return s === void 0 ? { filled: a } : {
		filled: a,
		errorExcerpt: s
	};
}
function isBlank(e) {
	if (!/\S/.test(e) || e === "None") return !0;
	let t = e.length <= 400 ? parseJson(e.replace(ai, "")) : void 0, n = t === void 0 ? [] : leavesOf(t);
	return n.every((e) => !e) && n.some((e) => e === null || e === "");
}
function lacksPayload(e) {
	if (!isObject(e) || !oi.includes(e.type)) return !1;
	let { text: t, data: n, blob: r } = isObject(e.resource) ? e.resource : e;
	return (t ?? n ?? r ?? null) === null;
}
function leavesOf(e) {
	if (typeof e != "object" || !e) return [e];
	let t = Object.values(e);
	return t.length > 0 ? t.flatMap(leavesOf) : [null];
}
async function unmetBy(e, t, { expansions: n, limit: r }) {
	let valueOf = async (t) => (await e.normaliser.value(n.get(t))).result;
	return unmetExpectations(await Promise.all(t.map((e) => expandedExpect(e, valueOf))), e, r);
}
async function countedReply(e, { result: t, unscrubbed: n, channels: r, normaliser: i }, a, o) {
	let { target: s, definition: c } = e, l = s.kind === "tool", u = isError(t) ? (await i.value(e.args)).result : void 0, d = {
		tool: s.name,
		args: u ?? {},
		result: t,
		definition: c
	}, f = n === t ? r : channelsOf(n, e.normaliser.counting), p = countReply(r, o), [m, h, g] = await Promise.all([
		p,
		f === r ? p : countReply(f, o),
		l ? countForClients(d, a, o) : void 0
	]), { text: _, structured: v, media: y } = r;
	return {
		args: u,
		figures: m,
		clients: g ?? Object.fromEntries(a.map((e) => [e, m.returned])),
		unscrubbed: h,
		removedCharacters: lengthOf(f) - lengthOf(r),
		traits: traitsOf(t, r),
		envelope: mapStrings(e.envelope, i.text),
		digest: digestOf([
			String(isError(t)),
			_,
			v,
			...y.map(({ base64: e }) => e)
		]),
		losses: l ? findClientLosses(d, {
			channels: r,
			figures: m
		}, a) : []
	};
}
function lengthOf({ text: e, structured: t }) {
	return e.length + t.length;
}
// src/engine/replies/tasks.ts
const si = {
	reply: 
	// src/engine/replies/reply.ts
	async function(e, t) {
		let { checks: n, clients: r } = e, i = normaliserOf(e.normaliser), { result: a, unscrubbed: o } = await i.result(e.result), s = {
			result: a,
			unscrubbed: o,
			normaliser: i,
			channels: channelsOf(a, e.normaliser.counting)
		}, [c] = n?.until ? await unmetBy(s, [n.until], n) : [];
		if (c !== void 0) return {
			notReady: c,
			unmet: []
		};
		let l = n ? await unmetBy(s, n.expects, n) : [], u = n && checkOutputSchema(e.definition, e.result, n.limit.seconds);
		u?.breach && l.push(i.text(u.breach));
		let d = r && await countedReply(e, s, r, t);
		return {
			changed: a === e.result ? void 0 : a,
			unmet: l,
			schemaWarning: u?.warning,
			counted: d
		};
	},
	items: (e, t) => Promise.all(e.map((e) => processItem(e, t))),
	needSecondListing: async (e) => (await Promise.all(e.map(needsSecondListing))).includes(!0),
	count: (e, t) => Promise.all(e.map((e) => t(e)))
};
export { createBirpc as a, InputError as i, memoised as n, loadTokenizer as r, si as t };

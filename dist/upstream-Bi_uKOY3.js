import { copyFileSync as e, existsSync as t, readFileSync as n, statSync as r, writeFileSync as i } from "node:fs";
import { $i as a, Bi as o, Fi as s, Hi as c, Ia as l, Ki as u, L as d, La as f, Li as p, Ma as m, Na as h, Ni as g, Pa as _, Qi as v, R as y, Sa as ee, Ui as b, Wi as x, X as te, Zt as ne, a as S, aa as re, dt as ie, ft as C, ga as w, ha as T, it as ae, ji as oe, ka as se, la as E, p as ce, pt as le, qi as D, rt as ue, sa as de, st as et, u as O, ut as k, va as A, vt as j, wa as tt, ya as nt, z as rt } from "./start-DBsDtb7X.js";
import { createHash as M } from "node:crypto";
import { delimiter as it, extname as N, join as P, resolve as F } from "node:path";
import { bt as I, jt as L, k as at, xt as ot } from "./gate-CnDLq8L5.js";
import { isUtf8 as R } from "node:buffer";
import { PassThrough as st, pipeline as ct } from "node:stream";
import { brotliDecompressSync as lt, constants as z, createBrotliDecompress as ut, createUnzip as dt, unzipSync as en } from "node:zlib";
import { tmpdir as tn } from "node:os";
import { once as B } from "node:events";
import { createServer as nn, request as V } from "node:http";
import { connect as rn, createServer as an, isIP as on } from "node:net";
import { connect as sn, createSecureContext as H, createServer as U, rootCertificates as W } from "node:tls";
import { pipeline as cn } from "node:stream/promises";
import { setTimeout as ln } from "node:timers/promises";
// src/engine/upstream/wildcard.ts
function fitsWildcard(e, t) {
	let [n = "", ...r] = e.split("*"), i = r.pop();
	if (i === void 0) return t === n;
	let a = n.length;
	for (let e of r) {
		let n = t.indexOf(e, a);
		if (n < 0) return !1;
		a = n + e.length;
	}
	return t.startsWith(n) && t.endsWith(i) && a <= t.length - i.length;
}
// src/engine/upstream/answers/differences.ts
function differencesBetween(e, t, n) {
	let r = n ? fitsWildcard : (e, t) => e === t, i = [];
	for (let n of ["method", "address"]) r(e[n], t[n]) || i.push({
		part: n,
		name: "",
		expected: e[n],
		actual: t[n]
	});
	if (e.query) {
		let [a, o] = [new Map(Object.entries(e.query)), new Map(Object.entries(t.query))], s = n && a.delete("*");
		for (let e of new Set([...a.keys(), ...s ? [] : o.keys()])) {
			let [t, n] = [a.get(e), o.get(e)];
			t && t.length === n?.length && t.every((e, t) => r(e, n[t])) || i.push({
				part: "query",
				name: e,
				expected: t?.join(", "),
				actual: n?.join(", ")
			});
		}
	}
	return n ? i : [...i, ...bodyDifferences(e.body, t.body, [])];
}
function bodyDifferences(e, t, n) {
	if (Array.isArray(e) && Array.isArray(t) && e.length === t.length || x(e) && x(t)) {
		let [r, i] = [e, t];
		return [...new Set([...Object.keys(r), ...Object.keys(i)])].flatMap((e) => bodyDifferences(r[e], i[e], [...n, e]));
	}
	return e === t ? [] : [{
		part: "body",
		name: D(n),
		expected: e,
		actual: t
	}];
}
// src/engine/upstream/answers/answer-set.ts
var AnswerSet = class {
	source;
	byKey = new Map();
	constructor(e, t) {
		this.source = e;
		for (let e of t) {
			let t = JSON.stringify(e.key);
			this.byKey.get(t)?.push(e) || this.byKey.set(t, [e]);
		}
	}
	get sequences() {
		return [...this.byKey.values()];
	}
	get isEmpty() {
		return this.byKey.size === 0;
	}
	find(e) {
		if (this.source === "recording") return this.byKey.get(JSON.stringify(e));
		let literalLength = ([e]) => JSON.stringify(e.key).replaceAll("*", "").length;
		return this.sequences.filter(([t]) => differencesBetween(t.key, e, !0).length === 0).sort((e, t) => literalLength(t) - literalLength(e))[0];
	}
	hasHost({ hostname: e }) {
		return this.sequences.some(([{ key: t }]) => fitsWildcard(t.address.split("/")[2].replace(/:(\d+|\*)$/, ""), e));
	}
};
function hashAnswers(e) {
	let t = e.flatMap((e) => e.sequences), n = new Set(t.map((e) => e.map(digestOf).join()));
	return n.size > 0 ? p([...n].sort(T)) : void 0;
}
function digestOf({ answer: { status: e, headers: t, body: n } }) {
	let r = t.toSorted(([e], [t]) => T(e, t));
	return M("sha1").update(JSON.stringify([e, r])).update(n).digest("hex");
}
// src/engine/upstream/http.ts
const un = /^(:.*|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|http2-settings|alt-svc|host|expect|content-(encoding|length))$/;
function endToEnd(e, t) {
	return e.filter(([e]) => !un.test(e) || t === "HEAD" && e === "content-length");
}
function headerListOf(e) {
	return Object.entries(e).flatMap(([e, t]) => [t ?? []].flat().map((t) => [e.toLowerCase(), String(t)]));
}
function headerObjectOf(e) {
	let t = new Map();
	for (let [n, r] of e) {
		let e = t.get(n);
		e === void 0 ? t.set(n, r) : t.set(n, n === "set-cookie" ? [e, r].flat() : [e, r].join(", "));
	}
	return Object.fromEntries(t);
}
function headerOf(e, t) {
	return e.find(([e]) => e === t)?.[1];
}
function isForm({ contentType: e }) {
	return /^application\/x-www-form-urlencoded/i.test(e);
}
const G = /charset=(?!"?utf-?8)[^;]+/i;
function isPlainText(e, t) {
	return e.includes(0) || !R(e) ? !1 : !G.test(t) || e.every((e) => e < 128);
}
function percentDecoded(e) {
	return e.replace(/(?:%[\da-f]{2})+/gi, (e) => {
		let t = Buffer.from(e.replaceAll("%", ""), "hex");
		return R(t) ? t.toString() : e.toUpperCase();
	});
}
const unzip = () => dt({ finishFlush: z.Z_SYNC_FLUSH }), dn = new Map([
	["identity", () => new st()],
	["gzip", unzip],
	["x-gzip", unzip],
	["deflate", unzip],
	["br", () => ut({ finishFlush: z.BROTLI_OPERATION_FLUSH })]
]);
async function* chunksOf(e, t = "") {
	let n = e;
	for (let e of (t.toLowerCase().match(/[\w-]+/g) ?? []).reverse()) {
		let t = dn.get(e);
		if (!t) throw new h(`its body is compressed with ${e}, which lumen-bench cannot read`);
		n = ct(n, t(), () => void 0);
	}
	let r = 0;
	for await (let e of n) {
		if ((r += e.length) > g.answerBytes) throw new h(`its body is above the limit of ${s(g.answerBytes)}`);
		yield e;
	}
}
async function collect(e) {
	let t = [];
	for await (let n of e) t.push(n);
	return Buffer.concat(t);
}
function decompressed(e, t) {
	if (!t) return e;
	try {
		let n = t.toLowerCase() === "br" ? lt : en;
		return R(e) ? e : n(e, { maxOutputLength: g.answerBytes });
	} catch (t) {
		return l(t) === "ERR_BUFFER_TOO_LARGE" ? void 0 : e;
	}
}
function respond(e, { status: t, headers: n, body: r, staysOpen: i }) {
	let a = t !== 204 && t !== 304, o = a && !i && { "content-length": r.length };
	e.writeHead(t, {
		...o,
		...headerObjectOf(n)
	}), i ? e.write(r) : e.end(a ? r : "");
}
// src/engine/upstream/answers/har-read.ts
const K = k(ue(C({
	name: j(),
	value: k(j())
}))), q = k(j()), er = C({
	request: C({
		method: j(),
		url: j(),
		postData: k(C({
			mimeType: q,
			text: q,
			params: K,
			_encoding: q
		}))
	}),
	response: C({
		status: et().check(ne(599)),
		headers: K,
		redirectURL: q,
		content: k(C({
			size: k(ie()),
			mimeType: q,
			text: q,
			encoding: q
		})),
		_staysOpen: le(ae())
	})
}), J = "Fix it, or delete the file and run `lumen-bench record`.";
function parseHar(e, t) {
	return entriesOf(e, t).flatMap((e, n) => {
		let r = `${t}, entry ${n + 1}`, refuse = (e) => new h(`${r}: ${e}. ${J}`, { file: t }), { data: i, error: a } = er.safeParse(e);
		if (!i) throw refuse(`${a.issues[0].path.join(".") || "the entry"} is missing or not valid`);
		if (!URL.canParse(i.request.url)) throw refuse("request.url is no absolute URL");
		if (i.response.status < 200 || !/^https?:/i.test(i.request.url)) return [];
		let { content: o } = i.response, s = typeof o?.text != "string" && (o?.size ?? 0) > 0, c = {
			request: requestOf(i, refuse),
			answer: answerOf(i, refuse)
		}, l = c.answer.status < 300 && c.request.method !== "HEAD";
		return {
			...c,
			place: r,
			lacksBody: s && l
		};
	});
}
function entriesOf(e, t) {
	let faultAt = (n, r) => {
		let i = e.split("\n", n).join("\n").match(/"startedDateTime"/g)?.length, a = `${t}:${n}${i ? `, entry ${i}` : ""}`;
		return new h(`${a}: ${r}. ${J}`, {
			file: t,
			line: n
		});
	}, n;
	try {
		n = JSON.parse(e);
	} catch (t) {
		let n = ce(e);
		throw n ? faultAt(n, "there is a merge conflict marker") : faultAt(syntaxErrorLine(e), `this is not valid JSON (${f(t).split("\n")[0]})`);
	}
	let r = o(n, "/log/entries");
	if (Array.isArray(r)) return r;
	throw new h(`${t} is no HAR file, since it has no list at log.entries. ${J}`, { file: t });
}
function syntaxErrorLine(e) {
	let t;
	return at(e, { onError: (e, n, r, i) => t ??= i }, { disallowComments: !0 }), (t ?? 0) + 1;
}
function requestOf({ request: { method: e, url: t, postData: n } }, r) {
	let i = n?.params?.map(({ name: e, value: t }) => [e, t ?? ""]);
	return {
		method: e.toUpperCase(),
		url: new URL(t),
		contentType: n?.mimeType ?? "",
		body: bytesOf(n?.text || new URLSearchParams(i).toString(), n?._encoding, r)
	};
}
function answerOf({ request: e, response: t }, n) {
	let { content: r, redirectURL: i } = t, a = (t.headers ?? []).flatMap(({ name: e, value: t }) => (t ?? "").split("\n").map((t) => [e.toLowerCase(), t]));
	r?.mimeType && !headerOf(a, "content-type") && a.push(["content-type", r.mimeType]), i && !headerOf(a, "location") && a.push(["location", i]);
	let o = decompressed(bytesOf(r?.text ?? "", r?.encoding, n), headerOf(a, "content-encoding"));
	if (!o) throw n(`the decompressed body is above the limit of ${s(g.answerBytes)}`);
	let c = endToEnd(a, e.method).map(([e, t]) => {
		if (!d.test(e)) throw n(`${JSON.stringify(e)} is no valid name of a header`);
		if (e === "content-type" && !r?.encoding && !isPlainText(o, t)) return [e, t.replace(G, "charset=utf-8")];
		let i = y.test(t) ? t : Buffer.from(t).toString("latin1");
		if (!y.test(i)) throw n(`the header ${e} holds a control character`);
		return [e, i];
	});
	return {
		status: t.status === 304 && o.length > 0 ? 200 : t.status,
		headers: c,
		body: o,
		staysOpen: t._staysOpen
	};
}
function bytesOf(e, t, n) {
	if (t && t !== "base64") throw n(`the encoding "${t}" is not base64`);
	if (t && /[^\w+/=\s-]/.test(e)) throw n("the body is not valid base64");
	let r = Buffer.from(e, t ? "base64" : "utf8");
	if (r.length <= g.answerBytes) return r;
	throw n(`the body is ${s(r.length)}, above the limit of ${s(g.answerBytes)}`);
}
// src/engine/upstream/answers/request-key.ts
function keyOf(e, t) {
	let { method: n, url: r } = e;
	return {
		method: n,
		address: r.origin + percentDecoded(r.pathname),
		query: queryOf(r.search, t),
		body: bodyOf$1(e, t)
	};
}
function withoutIgnored(e, t) {
	let n = new URL(e.url);
	n.search = withoutParameters(n.search.slice(1), (e) => isIgnored(e, t));
	let r = withFixedBoundary(e), i = e.contentType.replace(Y, "boundary=BOUNDARY"), a = jsonOf(e);
	if (a !== void 0) {
		let r = JSON.stringify(withoutPointers(a, t.body.map(c)));
		return {
			...e,
			url: n,
			body: r === JSON.stringify(a) ? e.body : Buffer.from(r)
		};
	}
	let o = Buffer.from(isForm(e) ? withoutParameters(r, (e) => t.body.some((t) => c(t).join("/") === e)) : r, "latin1");
	return {
		...e,
		url: n,
		contentType: i,
		body: o
	};
}
function isIgnored(e, t) {
	return t.query.some((t) => fitsWildcard(t, e));
}
function withoutParameters(e, t) {
	return e.split("&").filter((e) => ![...new URLSearchParams(e).keys()].some(t)).join("&");
}
function parametersOf(e) {
	let t = new URLSearchParams(e);
	return [...new Set(t.keys())].sort(T).map((e) => [e, t.getAll(e)]);
}
function queryOf(e, t) {
	return Object.fromEntries(parametersOf(e).filter(([e]) => !isIgnored(e, t)));
}
function bodyOf$1(e, t) {
	let n = jsonOf(e), r = t.body.map(c);
	if (n !== void 0) return withSortedKeys(withoutPointers(n, r));
	if (isForm(e)) {
		let t = parametersOf(e.body.toString()).map(([e, t]) => [e, t.length > 1 ? t : t[0]]);
		return withoutPointers(Object.fromEntries(t), r);
	}
	let i = Buffer.from(withFixedBoundary(e), "latin1");
	return isPlainText(i, "") ? i.toString() : `${i.length} bytes with SHA-256 ${M("sha256").update(i).digest("hex")}`;
}
function jsonOf({ body: e }) {
	let t = u(e.toString());
	return typeof t == "object" && t && !b(t, g.replyDepth) ? t : void 0;
}
const Y = /boundary="?([^";\s]+)"?/i;
function withFixedBoundary({ contentType: e, body: t }) {
	let [, n] = Y.exec(e) ?? [], r = t.toString("latin1");
	return n ? r.replaceAll(`--${n}`, "--BOUNDARY") : r;
}
function withoutPointers(e, t) {
	if (t.length === 0 || typeof e != "object" || !e) return e;
	let n = Object.entries(e).map(([e, n]) => {
		let r = t.filter(([t]) => t === e || t === "*").map((e) => e.slice(1));
		return [e, r.some((e) => e.length === 0) ? void 0 : withoutPointers(n, r)];
	});
	return Array.isArray(e) ? n.map(([, e]) => e ?? null) : Object.fromEntries(n.filter(([, e]) => e !== void 0));
}
function withSortedKeys(e) {
	if (Array.isArray(e)) return e.map(withSortedKeys);
	if (!x(e)) return e;
	let t = Object.keys(e).sort(T);
	return Object.fromEntries(t.map((t) => [t, withSortedKeys(e[t])]));
}
function recordingFileOf({ files: e, context: t }, n) {
	let r = P(e.recordings, `${n === void 0 ? "_start-up" : fileNameOf(n)}.har`);
	return {
		path: r,
		name: de(t.cwd, r)
	};
}
function fileNameOf(e) {
	let escape = (e) => Buffer.from(e).toString("hex").toUpperCase().replace(/../g, "%$&"), t = (e.split("/").includes("") ? [e] : e.split("/")).map((e) => e.replace(/[^\w.-]+|^[._]|\.(?=$|har$)|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))./giu, escape)).join("/");
	return t.length <= 120 ? t : `${t.slice(0, 103)}-${p(e)}`;
}
function readRecordingText({ path: e, name: t }) {
	return oe(e, t, g.recordingBytes);
}
function readRecording(e) {
	let t = readRecordingText(e);
	return t === void 0 ? [] : parseHar(t, e.name);
}
function recordedAnswers(e, t) {
	return new AnswerSet("recording", e.map(({ request: e, answer: n, place: r = "this run", lacksBody: i }) => ({
		key: keyOf(e, t),
		request: `${e.method} ${e.url.href}`,
		place: r,
		answer: n,
		lacksBody: i
	})));
}
// src/engine/upstream/answers/written.ts
const tr = {
	".json": "application/json",
	".html": "text/html; charset=utf-8",
	".xml": "application/xml",
	".csv": "text/csv; charset=utf-8",
	".sse": "text/event-stream",
	".png": "image/png",
	".jpg": "image/jpeg",
	".jpeg": "image/jpeg",
	".pdf": "application/pdf"
};
function writtenAnswers(e, t, n) {
	let r = O(e, "upstream");
	return new AnswerSet("config", t.map((t, i) => {
		let a = [...n, i], { method: o, url: c } = rt(t.request, r), l = headerListOf(t.headers ?? {}), u = endToEnd(l, o), d = decompressed(bodyOf(e, t, a), headerOf(l, "content-encoding"));
		if (!d) throw S(e, a, `the answer is above the limit of ${s(g.answerBytes)} once it is decompressed. Use a smaller one.`);
		return d.length > 0 && !headerOf(u, "content-type") && u.push(["content-type", contentTypeOf(t, d)]), {
			key: function(e, t, n) {
				let [, r = "", i, a] = /^(.*?\/\/[^/?#]*)([^?#]*)(\?[^#]*)?/.exec(t) ?? [], o = !r.includes("*") && URL.canParse(r), s = i ? percentDecoded(i) : r.endsWith("*") ? "" : "/";
				return {
					method: e,
					address: (o ? new URL(r).origin : r.toLowerCase()) + s,
					query: a === void 0 ? void 0 : queryOf(a, n)
				};
			}(o, c, r.ignore),
			request: `${o} ${c}`,
			get place() {
				return `${e.source.name}:${e.source.lineOf(a)}`;
			},
			answer: {
				status: t.status ?? 200,
				headers: u,
				body: d
			}
		};
	}));
}
function bodyOf(e, { json: t, text: i = "", file: a }, o) {
	let refuseSize = (t) => {
		if (t <= g.answerBytes) return;
		let n = `${s(t)}, above the limit of ${s(g.answerBytes)}`;
		throw S(e, o, `the answer is ${n}. Use a smaller one.`);
	}, reading = (t) => {
		try {
			return t(F(e.folder, a));
		} catch (t) {
			let n = l(t) === "ENOENT" ? "there is no such file" : f(t);
			throw S(e, [...o, "file"], `cannot read ${a}: ${n}. Paths start at the config's folder.`);
		}
	};
	if (a === void 0) {
		let e = Buffer.from(t === void 0 ? i : JSON.stringify(t));
		return refuseSize(e.length), e;
	}
	refuseSize(reading((e) => r(e).size));
	let c = reading((e) => n(e)), u = N(a) === ".pdf" ? void 0 : E(c);
	return u === void 0 ? c : Buffer.from(ee(u).replace(/^\ufeff/, ""));
}
function contentTypeOf({ json: e, file: t = "" }, n) {
	return tr[e === void 0 ? N(t.replace(/\.(gz|br)$/, "")).toLowerCase() : ".json"] ?? (E(n) === void 0 ? "application/octet-stream" : "text/plain; charset=utf-8");
}
// src/engine/upstream/launchers.ts
const nr = [
	{
		launchers: [
			"npx",
			"npm",
			"pnpm",
			"pnpx",
			"yarn",
			"bunx",
			"bun",
			"deno",
			"corepack"
		],
		settings: {
			command: [
				"npm",
				"config",
				"list",
				"--json",
				"--no-update-notifier",
				"--no-workspaces"
			],
			urlsIn(e) {
				let t = u(e);
				return Object.entries(x(t) ? t : {}).flatMap(([e, t]) => /^(@.+:)?registry$/.test(e) ? String(t) : []).join(" ");
			}
		},
		variables: /^(npm_config|corepack_npm|yarn)_registry$/i
	},
	{
		launchers: ["uvx", "uv"],
		userAgent: /^uv\//
	},
	{
		launchers: ["pipx"],
		variables: /^pip_(extra_)?index_url$/i
	},
	{
		launchers: ["cargo"],
		userAgent: /^cargo[/ ]/
	},
	{
		launchers: ["go"],
		settings: {
			command: [
				"go",
				"env",
				"GOPROXY",
				"GOSUMDB"
			],
			urlsIn: (e) => e.replace(/\n(?=[\w-]+\.)/, " https://")
		},
		variables: /^goproxy$/i
	}
];
var X = class Downloads {
	ecosystems;
	hosts;
	constructor(e = [], t = []) {
		this.ecosystems = e, this.hosts = t;
	}
	get hasLauncher() {
		return this.ecosystems.length > 0;
	}
	withVariables(e) {
		let t = Object.entries(e).filter(([e]) => this.ecosystems.some(({ variables: t }) => t?.test(e))).map(([, e]) => e);
		return new Downloads(this.ecosystems, [...this.hosts, ...hostsIn(t.join(" "))]);
	}
	includes(e, t = "") {
		return this.hosts.includes(e) || this.ecosystems.some((e) => e.userAgent?.test(t));
	}
}, Launchers = class {
	project;
	hosts = new Map();
	constructor(e) {
		this.project = e;
	}
	async downloadsOf(e) {
		let t = e.flatMap((e) => e.split(/\s+/)).map((e) => e.replace(/^.*[\\/]|\.(cmd|exe)$/gi, "")), n = nr.filter(({ launchers: e }) => e.some((e) => t.includes(e)));
		for (let e of n) this.hosts.has(e) || this.hosts.set(e, this.askForHosts(e));
		return new X(n, (await Promise.all(n.map((e) => this.hosts.get(e)))).flat());
	}
	async askForHosts({ settings: e }) {
		if (!e) return [];
		let { folder: t, context: n } = this.project, r = L(n.env, tn(), { GOTOOLCHAIN: "local" }), { stdout: i } = await ot({
			command: e.command,
			cwd: t,
			env: r,
			secrets: n.secrets
		}, {
			captureStdout: !0,
			timeoutSeconds: 30
		});
		return hostsIn(e.urlsIn(i));
	}
};
function hostsIn(e) {
	return [...e.matchAll(/https?:\/\/(?:[^\s/@]*@)?([\w.-]+)/g)].map(([, e]) => e.toLowerCase());
}
// src/engine/upstream/hosts.ts
const rr = {
	"https:": 443,
	"wss:": 443,
	"ftp:": 21
};
function endpointOf({ hostname: e, port: t, protocol: n }) {
	return {
		hostname: e,
		port: Number(t || (rr[n] ?? 80))
	};
}
function withoutBrackets(e) {
	return e.replace(/^\[|\]$/g, "");
}
function isLoopback({ hostname: e }) {
	return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f..:.+\])$/.test(e);
}
function isListed(e, { hostname: t, port: n }) {
	return e.some((e) => [t, `${t}:${n}`].some((t) => fitsWildcard(e.toLowerCase(), t)));
}
// src/engine/upstream/network/environment.ts
const Z = "NODE_EXTRA_CA_CERTS", Q = [
	Z,
	"SSL_CERT_FILE",
	"REQUESTS_CA_BUNDLE",
	"CURL_CA_BUNDLE",
	"AWS_CA_BUNDLE",
	"HTTPLIB2_CA_CERTS",
	"GIT_SSL_CAINFO",
	"CARGO_HTTP_CAINFO",
	"DENO_CERT"
];
function interceptingEnvironment(t, n) {
	let { folder: r, ports: i } = n, a = P(r, "upstream-preload.cjs");
	for (let t of ["upstream-preload.cjs", "sitecustomize.py"]) e(m(`assets/${t}`), P(r, t));
	let o = `http://127.0.0.1:${i.proxy}`, s = {
		HTTP_PROXY: o,
		HTTPS_PROXY: o,
		ALL_PROXY: o,
		NO_PROXY: "localhost,127.0.0.1,::1"
	}, c = Object.entries(s).map(([e, t]) => [e.toLowerCase(), t]), l = {
		...s,
		...process.platform !== "win32" && Object.fromEntries(c),
		...trustVariables(t, n),
		LUMEN_BENCH_PROXY: o,
		LUMEN_BENCH_REDIRECT: `127.0.0.1:${i.redirect}`,
		NODE_OPTIONS: `--require ${JSON.stringify(re(a))} ${t.NODE_OPTIONS ?? ""}`.trim(),
		PYTHONPATH: t.PYTHONPATH ? `${r}${it}${t.PYTHONPATH}` : r,
		NPM_CONFIG_UPDATE_NOTIFIER: "false"
	}, u = Object.entries(t).filter(([e]) => !Object.hasOwn(l, e.toUpperCase()));
	return {
		...Object.fromEntries(u),
		...l
	};
}
function trustVariables(e, { folder: t, certificate: n, passesThrough: r }) {
	if (!n) return {};
	let a = new Map(), fileWith = (e) => {
		let r = a.get(e) ?? P(t, `ca-${a.size}.pem`);
		return a.has(e) || i(r, n + e), a.set(e, r), r;
	}, o = r ? certificatesIn(e.SSL_CERT_FILE) ?? W.join("\n") : "", s = Q.map((t) => [t, fileWith(certificatesIn(e[t]) ?? (t === Z ? "" : o))]);
	return {
		...Object.fromEntries(s),
		LUMEN_BENCH_CA: fileWith("")
	};
}
function trustedByUser(e) {
	return [...new Set(Q.flatMap((t) => certificatesIn(e[t]) ?? []))];
}
function certificatesIn(e) {
	return e && t(e) && r(e).isFile() ? n(e, "utf8") : void 0;
}
// src/engine/upstream/network/outbound.ts
var Outbound = class {
	env;
	sockets = new Set();
	trust;
	constructor(e) {
		this.env = e;
	}
	async connect(e) {
		let t = this.proxyFor(e, "https");
		if (!t) return this.open(e);
		let n = await this.openProxy(t), r = `${e.hostname}:${e.port}`, i = {
			host: r,
			...credentialsOf(t)
		}, a = V({
			method: "CONNECT",
			path: r,
			headers: i,
			createConnection: () => n
		}).end(), [{ statusCode: o }, , s] = await B(a, "connect");
		if (o !== 200) throw Error(`the proxy ${t.host} answered with status ${o}`);
		return n.unshift(s), n;
	}
	async send(e) {
		let { method: t, url: n, body: r } = e, i = {
			...headerObjectOf(endToEnd(e.headers)),
			"accept-encoding": t === "HEAD" ? "identity" : "gzip, br",
			...(r.length > 0 || t.startsWith("P")) && { "content-length": String(r.length) }
		}, a = await this.connectFor(n, e.isHttp2 ? ["h2", "http/1.1"] : ["http/1.1"]);
		if (a.alpnProtocol !== "h2") {
			let e = this.requestOver(a, t, n, i).end(r), [o] = await B(e, "response");
			return liveAnswer(t, o.statusCode, headerListOf(o.headers), o);
		}
		let o = (await import("node:http2")).connect(n.origin, { createConnection: () => a }).on("error", () => void 0), s = {
			":method": t,
			":path": n.pathname + n.search
		}, c = o.request({
			...s,
			...i
		}, { endStream: !1 });
		c.on("error", () => void 0).on("close", () => o.close());
		let [l] = await B(c.end(r), "response");
		return liveAnswer(t, Number(l[":status"]), headerListOf(l), c);
	}
	async passThrough(e, t, n, r) {
		let withEncoding = ({ headers: e }) => {
			let t = headerListOf(e), n = t.filter(([e]) => /^content-(encoding|length)$/.test(e));
			return headerObjectOf([...endToEnd(t), ...n]);
		}, i = n.pipe(this.requestOver(e, n.method, t, withEncoding(n))), [a] = await B(i, "response");
		await cn(a, r.writeHead(a.statusCode, withEncoding(a)));
	}
	close() {
		for (let e of this.sockets) e.destroy();
	}
	async connectFor(e, t) {
		let n = endpointOf(e);
		if (e.protocol === "https:") return this.secure(await this.connect(n), n, t);
		let r = this.proxyFor(n, "http");
		return r ? this.openProxy(r) : this.open(n);
	}
	requestOver(e, t, n, r) {
		let i = n.protocol === "http:" ? this.proxyFor(endpointOf(n), "http") : void 0;
		return V({
			method: t,
			path: (i ? n.origin : "") + n.pathname + n.search,
			headers: {
				host: n.host,
				...r,
				...i && credentialsOf(i)
			},
			createConnection: () => e,
			maxHeaderSize: $
		}).on("error", () => void 0);
	}
	proxyFor(e, t) {
		let variable = (e) => this.env[e] || this.env[e.toUpperCase()], n = variable(`${t}_proxy`) || variable("all_proxy"), r = (variable("no_proxy")?.match(/[^\s,]+/g) ?? []).map((e) => e.replace(/^\*?\./, "")).flatMap((e) => [e, `*.${e}`]);
		if (!n || isLoopback(e) || isListed(r, e)) return;
		let i = n.includes("://") ? n : `http://${n}`;
		if (/^https?:/i.test(i) && URL.canParse(i)) return new URL(i);
		throw Error(`${t.toUpperCase()}_PROXY or ALL_PROXY must be an http:// or https:// URL`);
	}
	async openProxy(e) {
		let t = await this.open(endpointOf(e));
		return e.protocol === "https:" ? this.secure(t, endpointOf(e), ["http/1.1"]) : t;
	}
	async open({ hostname: e, port: t }) {
		let n = this.track(rn({
			host: withoutBrackets(e),
			port: t,
			noDelay: !0
		}));
		return await B(n, "connect"), n;
	}
	async secure(e, { hostname: t }, n) {
		let r = withoutBrackets(t);
		this.trust ??= H({ ca: [...W, ...trustedByUser(this.env)] });
		let i = on(r) ? void 0 : r, a = sn({
			socket: e,
			host: r,
			servername: i,
			ALPNProtocols: n,
			secureContext: this.trust
		});
		return await B(this.track(a), "secureConnect"), a;
	}
	track(e) {
		return this.sockets.add(e), e.on("error", () => void 0).on("close", () => this.sockets.delete(e));
	}
};
const $ = 262144;
function liveAnswer(e, t, n, r) {
	return {
		status: t,
		headers: endToEnd(n, e),
		chunks: chunksOf(r, headerOf(n, "content-encoding"))
	};
}
function credentialsOf({ username: e, password: t }) {
	let n = Buffer.from(percentDecoded(`${e}:${t}`)).toString("base64");
	return e ? { "proxy-authorization": `Basic ${n}` } : {};
}
const ir = [
	80,
	443,
	8080,
	8443
];
var ProxyServer = class {
	authority;
	base;
	ports = {
		proxy: 0,
		redirect: 0,
		base: 0
	};
	handler;
	listeners = [];
	sockets = new Set();
	http1 = nn({
		keepAliveTimeout: 0,
		maxHeaderSize: $
	});
	halves = new Map();
	silent = new Map();
	constructor(e, t) {
		this.authority = e, this.base = t, this.http1.on("request", (e, t) => this.onRequest(e, t)), this.http1.on("connect", (e, t, n) => this.onConnect(e, t, n)), this.http1.on("upgrade", (e, t, n) => this.onUpgrade(e, t, n));
	}
	async listen() {
		let listen = async (e) => {
			let t = an({ noDelay: !0 }, (t) => e(this.track(t)));
			return this.listeners.push(t), await B(t.listen(0, "127.0.0.1"), "listening"), t.address().port;
		};
		this.ports.proxy = await listen((e) => this.http1.emit("connection", e)), this.ports.redirect = await listen((e) => this.pair(e.remotePort, { socket: e })), this.base && (this.ports.base = await listen((e) => this.intercept(e, endpointOf(this.base)))), setImmediate(() => void this.authority?.credentialsFor("localhost").then(U));
	}
	reportSilentConnections() {
		for (let [e, t] of this.silent) e.localPort === this.ports.base || ir.includes(t.port) || (this.handler.unreadable(t, "not-http"), this.silent.delete(e));
	}
	close() {
		for (let e of this.listeners) e.close();
		for (let e of this.sockets) e.destroy();
	}
	track(e) {
		return this.sockets.add(e), e.on("error", () => e.destroy()).on("close", () => this.sockets.delete(e));
	}
	onRequest(e, t) {
		t.sendDate = !1;
		let n = e.socket.localPort === this.ports.base, r = this.urlOf(e, n);
		if (r && /^https?:/.test(r.protocol)) return this.handler.request({
			url: r,
			isToBase: n,
			incoming: e,
			response: t
		});
		r && this.handler.unreadable(endpointOf(r), "not-http"), t.writeHead(400).end();
	}
	urlOf(e, t) {
		let { url: n = "", headers: r, socket: i } = e, { authority: a = r.host } = e, o = i.encrypted ? "https" : "http", s = t ? this.base.origin : `${o}://${a}`, c = n.startsWith("/") ? s + n : n;
		if (URL.canParse(c)) return Object.assign(new URL(c), {
			username: "",
			password: "",
			hash: ""
		});
	}
	onUpgrade(e, t, n) {
		let { method: r, url: i, headers: a, rawHeaders: o } = e;
		if (a.upgrade?.toLowerCase() === "h2c") {
			let e = o.flatMap((e, t) => t % 2 || /^upgrade$/i.test(e) ? [] : `${e}: ${o[t + 1]}\r
`);
			t.unshift(Buffer.concat([Buffer.from(`${r} ${i} HTTP/1.1\r
${e.join("")}\r
`, "latin1"), n])), this.http1.emit("connection", t);
			return;
		}
		let s = this.urlOf(e, t.localPort === this.ports.base);
		s && this.handler.unreadable(endpointOf(s), "upgrade"), t.end("HTTP/1.1 400 Bad Request\r\n\r\n");
	}
	onConnect({ url: e, headers: t }, n, r) {
		if (!URL.canParse(`http://${e}`)) return void n.destroy();
		let i = endpointOf(new URL(`http://${e}`)), a = t["x-redirected-port"];
		if (a) return n.end(), this.pair(Number(a), { endpoint: i });
		n.unshift(r), this.tunnel(n, i, (e) => n.write(`HTTP/1.1 ${e}\r
\r
`), t["user-agent"]);
	}
	pair(e, t) {
		let { socket: n, endpoint: r } = {
			...this.halves.get(e),
			...t
		};
		if (!n || !r) return void this.halves.set(e, t);
		this.halves.delete(e), this.tunnel(n, r, () => void 0);
	}
	async tunnel(e, t, n, r) {
		let i = await Promise.resolve(this.handler.route(t, r)).catch(() => "unreachable");
		if (i === "refuse" || i === "unreachable") n(i === "refuse" ? "403 Forbidden" : "502 Bad Gateway"), e.resume().end();
		else {
			if (n("200 OK"), i === "intercept") return this.intercept(e, t);
			e.on("close", () => i.destroy()), i.on("close", () => e.end()), e.pipe(i).pipe(e);
		}
	}
	intercept(e, t) {
		e.encrypted || this.silent.set(e, t), e.once("readable", () => {
			let n = e.read();
			if (!n) return void e.destroy();
			this.silent.delete(e), e.unshift(n);
			let r = n.toString("latin1", 0, 16);
			if (n[0] === 22) return this.decrypt(e, t);
			if (r.startsWith("PRI * ")) return void this.serveHttp2(e);
			if (/^[A-Z-]+( (\/|http|\*)|$)/.test(r)) return this.http1.emit("connection", e.resume());
			this.handler.unreadable(t, "not-http"), e.destroy();
		});
	}
	async serveHttp2(e) {
		let t = (await import("node:http2")).createServer((e, t) => this.onRequest(e, t));
		e.destroyed || t.emit("connection", e);
	}
	decrypt(e, t) {
		let { authority: n } = this;
		if (!n) return void e.destroy();
		let serve = (e) => {
			this.track(e), e.alpnProtocol === "h2" ? this.serveHttp2(e) : this.intercept(e, t);
		};
		n.credentialsFor(withoutBrackets(t.hostname)).then((r) => U({
			...r,
			ALPNProtocols: ["h2", "http/1.1"],
			SNICallback(e, r) {
				if (e === t.hostname) return r(null);
				n.credentialsFor(e).then((e) => r(null, H(e)), r);
			}
		}).on("secureConnection", serve).on("tlsClientError", (e) => {
			l(e)?.startsWith("ERR_SSL_") && this.handler.unreadable(t, "untrusted");
		}).emit("connection", e), () => e.destroy());
	}
};
// src/engine/upstream/stand-ins.ts
const ar = [
	(e) => e,
	(e) => e.trim().replace(/^(?:Bearer|Basic|Token) +/i, ""),
	(e) => e.toLowerCase(),
	(e) => e.toUpperCase(),
	(e) => e.replaceAll(" ", "+"),
	(e) => JSON.stringify(e).slice(1, -1),
	(e) => Buffer.from(e).toString("hex"),
	(e) => Buffer.from(e).toString("hex").toUpperCase()
], toBytes = (e) => Buffer.from(e).toString("latin1"), fromBytes = (e) => Buffer.from(e, "latin1").toString(), hex = (e) => e.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0"), or = {
	amp: "&",
	lt: "<",
	gt: ">",
	quot: "\"",
	apos: "'"
};
function wrapping(e, t, n) {
	return {
		pattern: e,
		rewrite: (e, r) => {
			let i = t(e), a = i === e ? i : r(i);
			return a === i ? e : n(a, e);
		}
	};
}
const sr = [
	wrapping(/[^"\n][^\n]*?(?=\n|$|"(?<=[^\\](?:\\\\)*"))/g, (e) => e.includes("\\") ? toBytes(u(`"${fromBytes(e)}"`) ?? "") : e, (e) => toBytes(JSON.stringify(fromBytes(e)).slice(1, -1))),
	wrapping(/[^\s"&?<>\\]+/g, (e) => e.replace(/%([\da-f]{2})/gi, (e, t) => String.fromCharCode(parseInt(t, 16))), (e, t) => e.replace(/[^\w.~-]/g, (e) => e !== "%" && t.includes(e) ? e : `%${hex(e)}`)),
	wrapping(/[^<>"]+/g, (e) => e.replace(/&(?:#(\d{1,3}|x[\da-f]{1,2})|(amp|lt|gt|quot|apos));/gi, (e, t, n) => n ? or[n.toLowerCase()] : String.fromCharCode(Number(`0${t}`))), (e) => e.replace(/[&<>"']/g, (e) => `&#${e.charCodeAt(0)};`)),
	{
		pattern: /[\w+/-][\w+/\r\n-]*[\w+/-]={0,2}/g,
		rewrite(e, t) {
			for (let n of [
				0,
				1,
				2,
				3
			]) {
				let r = Buffer.from(e.slice(n), "base64").toString("latin1"), i = t(r);
				if (i === r) continue;
				let a = /[-_]/.test(e) ? "base64url" : "base64";
				return e.slice(0, n) + Buffer.from(i, "latin1").toString(a);
			}
			return e;
		}
	}
];
var StandIns = class {
	byRealValue = new Map();
	pattern;
	shortest;
	constructor(e) {
		let inUtf16 = (e) => Buffer.from(e, "utf16le").toString("latin1"), t = [...ar.map((e) => (t) => toBytes(e(t))), inUtf16];
		for (let n of t.reverse()) for (let { real: t, standIn: r } of e) this.byRealValue.set(n(t), n(r));
		let n = [...this.byRealValue.keys()].sort((e, t) => t.length - e.length);
		this.shortest = n.at(-1)?.length ?? 0, n.length > 0 && (this.pattern = new RegExp(n.map(a).join("|"), "g"));
	}
	inText(e) {
		return this.pattern ? fromBytes(this.replace(toBytes(e))) : e;
	}
	inRequest(e) {
		if (!this.pattern) return e;
		let { origin: t, pathname: n, search: r } = e.url, i = this.inText(t + n + this.inParameters(r)), a = isForm(e) ? Buffer.from(this.inParameters(e.body.toString())) : e.body;
		return {
			...e,
			url: new URL(i),
			contentType: this.inText(e.contentType),
			body: this.inBytes(a)
		};
	}
	inAnswer(e) {
		let t = e.headers.map(([e, t]) => [this.replace(e), this.replace(t)]);
		return {
			...e,
			headers: t,
			body: this.inBytes(e.body)
		};
	}
	inBytes(e) {
		return Buffer.from(this.replace(e.toString("latin1")), "latin1");
	}
	inParameters(e) {
		let t = e.replace(/[^?&=]+/g, (e) => {
			let t = percentDecoded(e.replaceAll("+", " ")), n = this.inText(t);
			return n === t ? e : encodeURIComponent(n);
		});
		return this.inText(t);
	}
	replace(e, t = 3) {
		if (!this.pattern || e.length < this.shortest) return e;
		let n = e.replace(this.pattern, (e) => this.byRealValue.get(e));
		if (t === 0) return n;
		for (let e of sr) n = n.replace(e.pattern, (n) => n.length < this.shortest ? n : e.rewrite(n, (e) => this.replace(e, t - 1)));
		return n;
	}
}, Recorder = class {
	project;
	config;
	standIns;
	byScenario = new Map();
	constructor(e, t) {
		this.project = e, this.config = t;
		let n = Object.entries(t.secrets).map(([t, n]) => {
			let r = e.context.env[t] ?? "";
			if (r.trim().length >= 4) return {
				real: r,
				standIn: n
			};
			throw S(e, [
				"upstream",
				"secrets",
				t
			], `the environment variable ${t} ${r ? "has fewer than 4 characters, too few to find it in a recording. Move it to `server.env`." : "is not set. `record` calls the real API, so set it to the real value."}`);
		});
		this.standIns = new StandIns(n);
	}
	reserve(e, t) {
		let n = { request: t };
		return this.byScenario.get(e?.id)?.push(n) || this.byScenario.set(e?.id, [n]), (e) => n.answer = e;
	}
	exchangesOf(e) {
		return (this.byScenario.get(e?.id) ?? []).filter((e) => !!e.answer);
	}
	answersOf(e) {
		return recordedAnswers(this.exchangesOf(e), this.config.ignore);
	}
	hadAnswers(e) {
		return e.answers.length > 0 || t(recordingFileOf(this.project, e.id).path);
	}
}, Scope = class {
	scenario;
	answers;
	refused = new Set();
	positions = new Map();
	problems = new Map();
	requests = 0;
	usedOwnAnswer = !1;
	constructor(e, t) {
		this.scenario = e, this.answers = t;
	}
	get toAnswer() {
		let { scenario: e } = this;
		return e ? hasRecording(e) ? `run \`lumen-bench record --only ${nt(e.id)}\`, or write an answer under the scenario's \`answers\`` : "write an answer under `upstream.answers`" : "run `lumen-bench record`, or write an answer under `upstream.answers`";
	}
	admit() {
		let e = g.scenarioRequests;
		if (++this.requests <= e) return !0;
		let t = this.scenario ? "in one scenario" : "during start-up";
		return this.report("server-fault", `the server made more requests ${t} than the limit of ${tt(e)}. Look for paging or retries that never end, or ask for less.`), !1;
	}
	nextAnswer(e) {
		for (let t of this.answers.sets) {
			let n = t.find(e);
			if (!n) continue;
			let r = this.positions.get(n) ?? 0;
			return this.positions.set(n, Math.min(r + 1, n.length - 1)), this.usedOwnAnswer ||= this.answers.own.includes(t), t.source === "recording" && this.checkRecorded(n[r]), n[r].answer;
		}
	}
	checkRecorded({ request: e, place: t, answer: { status: n }, lacksBody: r }) {
		if (r && this.report("bad-input", `the answer to ${e} (${t}) was exported without its body. Export it again with content.`), n < 400 || expectsError(this.scenario)) return;
		let i = this.scenario ? "add `expect: { error: true }`, or " : "";
		this.report("expectation", `the answer to ${e} (${t}) has status ${n}. Check the key and the arguments, and record again. If the error is meant, ${i}write the answer by hand with \`status: ${n}\`.`);
	}
	report(e, t, n = t) {
		this.problems.size < 5 && !this.problems.has(n) && this.problems.set(n, {
			code: e,
			message: t
		});
	}
	get askedForNothing() {
		return this.requests === 0;
	}
	get ignoredOwnAnswers() {
		return !this.usedOwnAnswer && this.answers.own.some((e) => !e.isEmpty);
	}
	takeProblems() {
		let e = [...this.problems.values()];
		return this.problems.clear(), e;
	}
};
function hasRecording({ path: e }) {
	return e[0] === "scenarios";
}
function expectsError(e) {
	return [e?.expect, ...(e?.steps ?? []).map((e) => e.expect)].some((e) => e?.error === !0);
}
// src/engine/upstream/addresses.ts
var Addresses = class {
	base;
	replacements;
	localOrigin;
	constructor(e, t, n) {
		this.base = n, this.localOrigin = `http://127.0.0.1:${e.base}`;
		let r = Object.values(e).join("|"), i = t.split(/[\\/]/).map(v).join(String.raw`(?:/|\\+)`);
		this.replacements = [{
			source: String.raw`(?<=127\.0\.0\.1(?::|%3A|', (?:port=)?))(?:${r})\b`,
			flags: "gi",
			to: "0"
		}, {
			source: String.raw`${i}(?:/|\\+)?`,
			flags: "g",
			to: "/tmp/upstream/"
		}];
		let a = `${v(this.localOrigin)}(?!\\d)`;
		n && this.replacements.unshift({
			source: a,
			flags: "g",
			to: n.origin
		});
	}
	get values() {
		return this.base ? { "upstream.url": this.localOrigin + this.base.pathname.replace(/\/+$/, "") } : {};
	}
	withLocalLinks(e) {
		let t = e.headers.map(([e, t]) => [e, /^link$|location$/.test(e) ? t.replaceAll(`${this.base.origin}/`, `${this.localOrigin}/`) : t]);
		return {
			...e,
			headers: t
		};
	}
};
function requestLineOf(e, t) {
	return `${e} ${w(t, 300)}`;
}
function refuseAdvice(e) {
	return `If the server works without this host, add \`refuse: [${JSON.stringify(e)}]\` to \`upstream\`.`;
}
function describeMiss(e, t, n, r) {
	let i = `the server asked for ${requestLineOf(e.method, e.url.href)}, which has no answer.`, { hostname: a } = e.url, o = [`To answer it, ${r}.`];
	n.some((e) => e.hasHost({
		hostname: a,
		port: 0
	})) || o.push(refuseAdvice(a));
	let s = nearestAnswer(t, n);
	if (!s) return [i, ...o].join(" ");
	let { listed: c, differences: l } = s, u = l.slice(0, 4).map(describeDifference);
	l.length > u.length && u.push(`and ${l.length - u.length} more`);
	let d = ignoreRuleFor(l);
	return [
		i,
		`The nearest answer is for ${w(c.request, 300)} (${c.place}): ${u.join("; ")}.`,
		...d ? [`If that has no bearing on the answer, add \`ignore: ${d}\` to \`upstream\`.`] : [],
		...o
	].join(" ");
}
function nearestAnswer(e, t) {
	let n;
	for (let r of t) for (let [t] of r.sequences) {
		let i = differencesBetween(t.key, e, r.source === "config"), a = i.reduce((e, t) => e + costOf(t), 0);
		(!n || a < n.cost) && (n = {
			listed: t,
			differences: i,
			cost: a
		});
	}
	return n;
}
function costOf({ part: e, expected: t, actual: n }) {
	return e === "address" ? 1e3 * se(w(String(t), 500), w(String(n), 500)) : e === "method" ? 1e3 : 1;
}
function describeDifference({ part: e, name: t, expected: n, actual: r }) {
	if (e === "address") return "its host or path differs";
	let i = e === "query" ? `the query parameter ${A(t)}` : t ? `${t} in the body` : `the ${e}`, show = (e) => e === void 0 ? "absent" : A(e, 80);
	return `${i} is ${show(n)} there and ${show(r)} here`;
}
function ignoreRuleFor(e) {
	if (!(e.length > 10 || e.some(({ name: e }) => e === ""))) return `{ ${["query", "body"].flatMap((t) => {
		let n = e.filter(({ part: e }) => e === t).map(({ name: e }) => e).map((e) => /^[a-z/][\w/.-]*$/i.test(e) ? e : JSON.stringify(e));
		return n.length > 0 ? `${t}: [${n.join(", ")}]` : [];
	}).join(", ")} }`;
}
var LiveRequests = class {
	waiting = new Set();
	lastActivity = performance.now();
	async relay(e, t, n, r) {
		let i = { line: e };
		this.waiting.add(i);
		try {
			let { status: e, headers: a, chunks: o } = await t();
			if (!/^text\/event-stream/i.test(headerOf(a, "content-type") ?? "")) return respond(n, r({
				status: e,
				headers: a,
				body: await collect(o)
			}));
			let s = {
				status: e,
				headers: a,
				body: Buffer.alloc(0),
				staysOpen: !0
			};
			respond(n, r(s)), this.waiting.delete(i), await relayEvents(o, s, n);
		} finally {
			this.waiting.delete(i), this.lastActivity = performance.now();
		}
	}
	async settle(e) {
		let t = this.lastActivity = performance.now();
		for (; (this.waiting.size > 0 || performance.now() - this.lastActivity < 200) && !(performance.now() - t > e * 1e3 + 200);) await ln(20);
		return [...this.waiting].map(({ line: e }) => e);
	}
};
async function relayEvents(e, t, n) {
	let r = !0;
	n.on("close", () => r = !1);
	let i = Buffer.alloc(0);
	try {
		for await (let a of e) {
			if (!r) return;
			n.write(a), i = Buffer.concat([i, a]);
			let e = /^.*(\n\r?\n|\r\r)/s.exec(i.toString("latin1"))?.[0].length ?? 0;
			t.body = Buffer.concat([t.body, i.subarray(0, e)]), i = i.subarray(e);
		}
	} catch (e) {
		if (r) throw e;
		return;
	}
	Object.assign(t, {
		body: Buffer.concat([t.body, i]),
		staysOpen: !1
	}), n.end();
}
// src/engine/upstream/responder.ts
const cr = {
	"not-http": "did not speak HTTP, and only HTTP has answers.",
	upgrade: "asked for a WebSocket, and only HTTP has answers.",
	untrusted: "rejected the run's certificate. Make its client read SSL_CERT_FILE, or set `upstream.base` and give it ${upstream.url} as its base URL."
};
var Responder = class {
	shared;
	addresses;
	live = new LiveRequests();
	scope;
	outbound = new Outbound({});
	downloads = new X();
	downloadConnections = [];
	connecting = new Map();
	constructor(e, t) {
		this.shared = e, this.addresses = t, this.scope = new Scope(void 0, e.answersFor(void 0));
	}
	route(e, t) {
		let n = this.reasonToPassThrough(e, t);
		if (!n) return this.refuses(e, !0) ? "refuse" : "intercept";
		let r = this.outbound.connect(e);
		return n === "download" && this.downloadConnections.push(r), n === "allowed" && this.watch(r, e), r;
	}
	unreadable(e, t) {
		if (this.refuses(e, !1)) return;
		let { hostname: n, port: r } = e;
		this.scope.report("unrecorded-request", `the server connected to ${this.shown(n)}:${r} and ${cr[t]} To pass the host through, add it to \`upstream.allow\`. ${refuseAdvice(this.shown(n))}`);
	}
	request(e) {
		let { scope: t } = this, { url: n, incoming: r, response: i, isToBase: a } = e, o = !a && this.reasonToPassThrough(endpointOf(n), r.headers["user-agent"]);
		if (o) return this.passThrough(e, o);
		this.answer(e, t).catch((e) => {
			let a = requestLineOf(r.method, this.shown(n.href)), o = this.shown(causeOf(e)), s = this.shared.recorder ? " Check the network, HTTPS_PROXY and NODE_EXTRA_CA_CERTS, and record again." : " Check what the server sends.";
			e instanceof h ? t.report("bad-input", `${a} failed: ${o}. Ask for less, or write the answer by hand.`) : r.complete && t.report("server-fault", `${a} failed: ${o}.${s}`), fail(i);
		});
	}
	async answer(e, t) {
		let { config: n, recorder: r } = this.shared, { url: i, response: a } = e, o = await readRequest(e), s = r ? r.standIns.inRequest(o) : o, c = keyOf(s, n.ignore), outgoing = (t) => e.isToBase ? this.addresses.withLocalLinks(t) : t, l = t.nextAnswer(c);
		if (!l && this.refuses(endpointOf(i), !1)) return respond(a, refusal(403, "lumen-bench refused this request."));
		if (this.shared.noteHost(t.scenario, s.url.hostname, !1), !t.admit()) return respond(a, refusal(400, "lumen-bench answers no more requests."));
		if (l) return respond(a, outgoing(l));
		if (r) {
			let e = requestLineOf(s.method, s.url.href), n = r.reserve(t.scenario, s);
			return this.live.relay(e, () => this.outbound.send(o), a, (r) => (n(r), t.checkRecorded({
				request: e,
				place: "from the API",
				answer: r
			}), outgoing(r)));
		}
		let u = describeMiss(s, c, t.answers.sets, t.toAnswer);
		t.report("unrecorded-request", u, `${c.method} ${c.address}`), respond(a, refusal(400, "lumen-bench has no answer to this request."));
	}
	reasonToPassThrough(e, t) {
		return isLoopback(e) ? "loopback" : isListed(this.shared.config.allow, e) ? "allowed" : this.downloads.includes(e.hostname, t) ? "download" : void 0;
	}
	passThrough({ url: e, incoming: t, response: n }, r) {
		let i = this.outbound.connectFor(e, ["http/1.1"]);
		r === "allowed" && this.watch(i, endpointOf(e)), i.then((r) => this.outbound.passThrough(r, e, t, n)).catch(() => fail(n));
	}
	watch(e, t) {
		let n = e.then(() => this.connecting.delete(n), (e) => this.connecting.delete(n) && this.reportUnreachable(t, causeOf(e)));
		this.connecting.set(n, t);
	}
	async awaitAllowedHosts() {
		if (this.connecting.size === 0) return;
		let e = [...this.connecting], { timeout: t } = this.shared.project.config.server;
		await te(t * 1e3, Promise.all(this.connecting.keys()));
		for (let [t, n] of e) this.connecting.delete(t) && this.reportUnreachable(n, "no connection within `server.timeout`");
	}
	reportUnreachable({ hostname: e, port: t }, n) {
		let r = `${this.shown(e)}:${t}`;
		this.scope.report("server-fault", `${r} is in \`upstream.allow\`, but could not be reached: ${this.shown(n)}. Check the network and HTTPS_PROXY. If the server works without this host, move it to \`upstream.refuse\`.`, r);
	}
	refuses(e, t) {
		let { scope: n, shared: r } = this, { refuse: i } = r.config, a = n.answers.sets.some((t) => t.hasHost(e)), o = a && !r.recorder ? i.filter((e) => e !== "*") : i, s = !(t && a) && isListed(o, e), c = this.shown(e.hostname);
		return r.noteHost(n.scenario, c, s), s && n.refused.add(c), s;
	}
	endDownloads() {
		this.downloads = new X();
		for (let e of this.downloadConnections.splice(0)) e.then((e) => e.destroy(), () => void 0);
	}
	shown(e) {
		return this.shared.recorder?.standIns.inText(e) ?? e;
	}
};
function causeOf(e) {
	return f(e) || l(e) || "unknown error";
}
async function readRequest({ url: e, incoming: t }) {
	let { method: n = "GET", headers: r, httpVersionMajor: i } = t;
	return {
		method: n,
		url: e,
		contentType: r["content-type"] ?? "",
		body: await collect(chunksOf(t, r["content-encoding"])),
		headers: headerListOf(r),
		isHttp2: i === 2
	};
}
function fail(e) {
	e.headersSent ? e.destroy() : respond(e, refusal(400, "lumen-bench could not get an answer to this request."));
}
function refusal(e, t) {
	return {
		status: e,
		headers: [["content-type", "application/json"]],
		body: Buffer.from(JSON.stringify({ message: t }))
	};
}
var UpstreamSession = class {
	shared;
	proxy;
	downloads;
	scratch = I();
	addresses;
	responder;
	isScopeOpen = !0;
	constructor(e, t, n) {
		this.shared = e, this.proxy = t, this.downloads = n, this.addresses = new Addresses(t.ports, this.scratch.work, t.base), this.responder = new Responder(e, this.addresses), t.handler = this.responder;
	}
	environment(e) {
		let { project: t, config: n, authority: r } = this.shared;
		this.responder.downloads = this.downloads.withVariables(e), this.responder.outbound = new Outbound(e);
		let i = Object.keys(n.secrets).map((e) => [e, t.context.env[e]]);
		return interceptingEnvironment({
			...Object.fromEntries(i),
			...e
		}, {
			folder: this.scratch.work,
			ports: this.proxy.ports,
			certificate: r?.certificate,
			passesThrough: n.allow.length > 0 || this.downloads.hasLauncher
		});
	}
	begin(e) {
		let { responder: t } = this, n = t.scope.takeProblems();
		t.scope = new Scope(e, this.shared.answersFor(e));
		for (let { code: e, message: r } of n) t.scope.report(e, r);
		t.endDownloads(), this.isScopeOpen = !0;
	}
	async end() {
		if (!this.isScopeOpen) return [];
		this.isScopeOpen = !1;
		let { scope: e, live: t } = this.responder, { recorder: n, project: r } = this.shared;
		for (let i of n ? await t.settle(r.config.server.timeout) : []) e.report("server-fault", `the API did not answer ${i} within \`server.timeout\`. Record again.`);
		await this.responder.awaitAllowedHosts(), this.proxy.reportSilentConnections();
		let i = e.takeProblems(), a = n ? e.askedForNothing && e.scenario && n.hadAnswers(e.scenario) : e.ignoredOwnAnswers;
		return i.length === 0 && a ? [{
			code: "unrecorded-request",
			message: "the scenario has answers, and the server asked for none of them. Its HTTP client may have bypassed the proxy: set `upstream.base` to the API, and give the server ${upstream.url} as its base URL. If the server cached an earlier answer, add `fresh: true`. If it no longer needs the answers, delete them."
		}] : i;
	}
	explain(e) {
		if (!(e instanceof _)) return e;
		let { scope: t } = this.responder, n = t.takeProblems(), r = [...n.map(({ message: e }) => e), e.message];
		t.refused.size > 0 && r.push(`\`upstream.refuse\` blocked ${[...t.refused].join(", ")}. If a launcher downloads from there, add the host to \`upstream.allow\`.`);
		let i = n.some(({ code: e }) => e === "unrecorded-request");
		i && this.downloads.hasLauncher && r.push("If the launcher made that request, add its host to `upstream.allow`.");
		let a = i ? UnansweredStartUp : _;
		return r.length > 1 ? new a(r.join("\n"), e.details) : e;
	}
	close() {
		this.proxy.close(), this.responder.outbound.close(), this.scratch.remove();
	}
}, UnansweredStartUp = class extends _ {
	code = "unrecorded-request";
};
// src/engine/upstream/upstream.ts
async function startUpstream(e, t = "replay") {
	let n = O(e, "upstream"), r = t === "record" ? new Recorder(e, n) : void 0;
	return new Upstream(e, n, !n.refuse.includes("*") || hasAnswers(e, n) ? await (await import("./certificates-DzobEwG5.js")).createAuthority() : void 0, r);
}
function hasAnswers({ config: e, files: n }, { answers: r }) {
	let i = [...e.scenarios.values()];
	return r.length > 0 || i.some((e) => e.answers?.length) || t(n.recordings);
}
var Upstream = class {
	project;
	config;
	authority;
	recorder;
	refusedHosts = new Set();
	shared;
	startUp;
	launchers;
	hashes = new WeakMap();
	hosts = new Map();
	constructor(e, t, n, r) {
		this.project = e, this.config = t, this.authority = n, this.recorder = r, this.shared = writtenAnswers(e, t.answers, ["upstream", "answers"]), this.startUp = this.recordingOf(void 0), this.launchers = new Launchers(e);
	}
	async openSession(e = []) {
		let { base: t } = this.config, n = await this.launchers.downloadsOf(e), r = new ProxyServer(this.authority, t === void 0 ? void 0 : new URL(t));
		return await r.listen(), new UpstreamSession(this, r, n);
	}
	hashOf(e) {
		return e ? (this.hashes.has(e) || this.answersFor(e), this.hashes.get(e)) : hashAnswers([this.shared, this.startUp]);
	}
	hostsOf(e) {
		return [...this.hosts.get(e?.id) ?? []].sort(T);
	}
	noteHost(e, t, n) {
		this.hosts.set(e?.id, (this.hosts.get(e?.id) ?? new Set()).add(t)), n && this.refusedHosts.add(t);
	}
	answersFor(e) {
		if (!e) return {
			sets: [this.shared, this.recorder?.answersOf(void 0) ?? this.startUp],
			own: []
		};
		let t = writtenAnswers(this.project, e.answers, [...e.path, "answers"]), n = this.recordingOf(e), r = [
			t,
			this.shared,
			n,
			this.startUp
		];
		return this.hashes.set(e, hashAnswers(r)), {
			sets: r,
			own: [t, n]
		};
	}
	recordingOf(e) {
		return this.recorder ? this.recorder.answersOf(e) : recordedAnswers(!e || hasRecording(e) ? readRecording(recordingFileOf(this.project, e?.id)) : [], this.config.ignore);
	}
};
export { readRecordingText as a, keyOf as c, isPlainText as d, percentDecoded as f, readRecording as i, withoutIgnored as l, startUpstream as n, recordedAnswers as o, fitsWildcard as p, StandIns as r, recordingFileOf as s, Upstream as t, headerOf as u };

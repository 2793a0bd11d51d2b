import { A as e, Da as t, Ga as n, H as r, Ha as i, J as a, K as o, Ka as s, M as c, N as l, Nt as u, Qa as d, Va as f, X as p, Xa as m, Ya as h, Za as g, ct as _, en as v, j as y, k as b, lt as x, mo as S, mt as C, n as w, pt as T, q as E, qa as ee } from "./start-CdGyIAbZ.js";
import { unescape as te } from "node:querystring";
// src/engine/tokenizer/tokenizer.ts
const ne = {
	cl100k_base: () => import("./cl100k_base-BaohChpv.js"),
	o200k_base: () => import("./o200k_base-Dr4XJCtN.js")
}, D = {};
async function load(e) {
	let [{ Counter: t }, n] = await Promise.all([import("./counter-IL_o0KUy.js"), ne[e]()]);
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
// src/engine/count/definition.ts
const pick$1 = (e, t) => h(e) ? Object.fromEntries(t.map((t) => [t, e[t]])) : {}, pickEach = (e, t) => Array.isArray(e) ? e.map((e) => pick$1(e, t)) : void 0, O = [
	"name",
	"title",
	"description",
	"mimeType"
], re = {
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
		resources: pickEach(e, ["uri", ...O]),
		resourceTemplates: pickEach(t, ["uriTemplate", ...O])
	})
}, k = 4e6, ie = /[\n,[\\]/g;
function payloadsOf(e, t, n) {
	return t.map(({ result: t }) => {
		if (T({ kind: e }).form === "definition") return {
			...function(e, t) {
				let { outputSchema: n = null } = t;
				return {
					text: JSON.stringify(re[e](t)),
					outputSchema: n === null ? "" : JSON.stringify(n)
				};
			}(e, t),
			structured: "",
			media: []
		};
		let { text: r, structured: i, media: a } = y(t, n);
		return {
			text: r,
			structured: i,
			outputSchema: "",
			media: a
		};
	});
}
function textsOf$1(e, t) {
	return e.map((e) => e[t]);
}
function weightOf(e) {
	let t = o.flatMap((t) => textsOf$1(e, t)), partsIn = (e) => e.length > k ? 0 : e.match(ie)?.length ?? 0;
	return f(t.map((e) => e.length + partsIn(e) * 8));
}
function isTooLarge(e) {
	return weightOf(e) > k;
}
// src/commands/explain/json-tree.ts
const A = /(?:^[ \t]*|[A-Za-z]: )(?=[[{])/gm, j = /[ \t]*$/my, M = /[ \t\r\n]*/y, ae = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y, oe = /[ !#-[\]-\uffff]*/y, se = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y, N = /b?'(?:[^'\\\n]|\\.){0,100000}'/y, ce = /-?[A-Za-z_][\w.]*|<[^<>\n]{1,200}>/y, le = /[^()'"\n]*/y;
function documentsIn(e) {
	let t = [], n = new RegExp(A);
	for (; n.test(e);) {
		let r = new Reader(e, n.lastIndex), i = r.value(0), { isPython: a } = r;
		i?.members.length && r.take(j) && (!a || holdsRecords(i)) && t.push({
			...i,
			isPython: a
		}), n.lastIndex = Math.max(r.at, n.lastIndex + 1);
	}
	return t;
}
function jsonDocumentsIn(e) {
	return documentsIn(e).filter(({ isPython: e }) => !e);
}
function holdsRecords({ type: e, members: t }) {
	return e === "object" || t.every(({ value: e }) => e.type === "object");
}
function keyOf({ rawKey: e }) {
	return e.startsWith("\"") && e.includes("\\") ? JSON.parse(e) : e.slice(1, -1);
}
function sourceOf(e, { start: t, end: n }) {
	return e.slice(t, n);
}
var Reader = class {
	text;
	at;
	isPython = !1;
	constructor(e, t) {
		this.text = e, this.at = t;
	}
	value(e) {
		let t = this.at, n = this.text[t];
		return n === "{" || n === "[" ? e > i.replyDepth ? void 0 : this.container(e) : (n === "\"" ? this.string() : this.take(ae) || this.pythonValue()) ? {
			type: n === "\"" || n === "'" ? "string" : "literal",
			start: t,
			end: this.at,
			members: []
		} : void 0;
	}
	take(e) {
		e.lastIndex = this.at;
		let t = e.test(this.text);
		return t && (this.at = e.lastIndex), t;
	}
	container(e) {
		let t = this.at++, n = this.text[t] === "{" ? "object" : "array", r = [];
		for (; !this.punctuation(n === "object" ? "}" : "]");) {
			if (r.length > 0 && !this.punctuation(",")) return;
			let t = this.member(n === "object", e);
			if (!t) return;
			r.push(t);
		}
		return {
			type: n,
			start: t,
			end: this.at,
			members: r
		};
	}
	member(e, t) {
		this.take(M);
		let n = this.at;
		if (e && !(this.text[n] === "'" ? this.pythonValue() : this.string())) return;
		let r = this.text.slice(n, this.at);
		if (e && !this.punctuation(":")) return;
		this.take(M);
		let i = this.value(t + 1);
		return i && {
			start: n,
			rawKey: r,
			value: i
		};
	}
	string() {
		if (!this.character("\"")) return !1;
		do
			this.take(oe);
		while (this.take(se));
		return this.character("\"");
	}
	pythonValue() {
		if (this.isPython = !0, this.take(N)) return !0;
		let e = this.take(ce);
		if (!this.character("(")) return e;
		for (let e = 1; e > 0;) if (this.take(le), this.character("(")) e++;
		else if (this.character(")")) e--;
		else if (!this.take(N) && !this.string()) return !1;
		return !0;
	}
	punctuation(e) {
		return this.take(M), this.character(e);
	}
	character(e) {
		let t = this.text[this.at] === e;
		return t && this.at++, t;
	}
};
// src/commands/explain/tally.ts
function tally(e) {
	let t = new Map();
	for (let n of e) t.set(n, (t.get(n) ?? 0) + 1);
	return t;
}
// src/commands/explain/waste/rewrite.ts
function rewriter(e) {
	let { prose = (e) => e } = e, rewrite = (t) => {
		let [n, r] = ["", 0];
		for (let i of e.readsPython ? documentsIn(t) : jsonDocumentsIn(t)) {
			let a = printerFor(t, i.isPython, e, rewrite);
			n += prose(t.slice(r, i.start)) + a.value(i), r = i.end;
		}
		return n + prose(t.slice(r));
	};
	return rewrite;
}
function printerFor(e, t, { container: n }, r) {
	let string = (e) => {
		let t = JSON.parse(e), n = r(t);
		return n === t ? e : JSON.stringify(n);
	}, asWritten = (t) => {
		let [n, r] = ["", t.start];
		for (let { value: a } of t.members) n += e.slice(r, a.start) + i.value(a), r = a.end;
		return n + e.slice(r, t.end);
	}, i = {
		text: e,
		nullLiteral: t ? "None" : "null",
		value(r) {
			return r.type === "string" && !t ? string(sourceOf(e, r)) : (r.members.length > 0 ? n?.(r, i) : void 0) ?? asWritten(r);
		},
		member: ({ start: t, value: n }) => e.slice(t, n.start) + i.value(n),
		spacedLike({ start: t, end: n, members: r }, i, a) {
			let [o, s] = r;
			if (!o || i.length === 0) return a;
			let c = e.slice(t + 1, o.start), l = s ? e.slice(o.value.end, s.start) : `,${c}`, u = e.slice(r.at(-1).value.end, n - 1);
			return a[0] + c + i.join(l) + u + a[1];
		}
	};
	return i;
}
function isCopy({ text: e, structured: t, media: n }) {
	if (t === "") return !1;
	let r = n.flatMap(({ mimeType: e, base64: t }) => [e, t]), i = wordsOf([...valuesIn(e), ...r]), a = wordsOf(valuesIn(t)), o = sizeOf([...a].map(([e, t]) => [e, Math.min(t, i.get(e) ?? 0)]));
	return o > 0 && o >= sizeOf([...a]) * .9 && o >= sizeOf([...i]) * .5;
}
function valuesIn(e) {
	let t = [];
	return rewriter({
		prose(e) {
			return t.push(e), e;
		},
		container({ members: e }, n) {
			for (let { value: r } of e) r.type === "literal" && t.push(sourceOf(n.text, r));
		}
	})(e), t;
}
function wordsOf(e) {
	return tally(e.flatMap((e) => e.match(/[\w+\u0080-\uffff]+/g) ?? []));
}
function sizeOf(e) {
	return f(e.map(([e, t]) => e.length * t));
}
const P = /^"[[{"\\ ].*"$/gm, F = rewriter({ container(e, t) {
	let n = e.members.map(({ value: e }) => e.type === "string" ? decoded(sourceOf(t.text, e)) : void 0);
	if (n.every((e) => e === void 0)) return;
	let r = e.members.map((e, r) => {
		let i = n[r];
		return i === void 0 ? t.member(e) : t.text.slice(e.start, e.value.start) + F(i);
	});
	return t.spacedLike(e, r, e.type === "object" ? "{}" : "[]");
} });
function decoded(e) {
	let t = m(e);
	if (typeof t != "string" || !/^\s*["[{]/.test(t)) return;
	let n = m(t);
	return typeof n == "string" ? decoded(t) : n === void 0 ? void 0 : t.trim();
}
const I = rewriter({ container({ type: e, members: t }, n) {
	let r = t.map(({ rawKey: e, value: t }) => (e && `${e}:`) + n.value(t));
	return e === "object" ? `{${r.join(",")}}` : `[${r.join(",")}]`;
} }), L = rewriter({
	readsPython: !0,
	container: (e, t) => withoutMembers(e, t, ({ value: e }) => (e.type === "object" || e.type === "array") && e.members.length === 0 || [
		t.nullLiteral,
		"\"\"",
		"''"
	].includes(sourceOf(t.text, e)))
}), R = rewriter({
	readsPython: !0,
	container(e, t) {
		let n = e.members.map(({ value: e }) => e);
		if (e.type !== "array" || n.length < 3 || n.some(({ type: e }) => e !== "object")) return;
		let r = n.flatMap(({ members: e }) => e.map(({ rawKey: e }) => e)), i = [...new Set(r)];
		if (r.length === 0 || r.length < i.length * n.length * .75) return;
		let a = n.map((e) => {
			let n = new Map(e.members.map(({ rawKey: e, value: n }) => [e, t.value(n)]));
			return t.spacedLike(e, i.map((e) => n.get(e) ?? t.nullLiteral), "[]");
		});
		return t.spacedLike(e, [`[${i.join(",")}]`, ...a], "[]");
	}
}), z = rewriter({ container(e, t) {
	let isText = (e, t) => keyOf(e) === t && e.value.type === "string", bare = (e) => e.toLowerCase().replace(/[\s"_-]/g, ""), withoutTitle = (e) => {
		let n = withoutMembers(e.value, t, (n) => isText(n, "title") && bare(sourceOf(t.text, n.value)) === bare(e.rawKey));
		return n === void 0 ? t.member(e) : `${e.rawKey}:${n}`;
	};
	if (e.type !== "object") return;
	let n = e.members.filter((e) => !isText(e, "$schema"));
	return t.spacedLike(e, n.map(withoutTitle), "{}");
} });
function withoutMembers(e, t, n) {
	if (e.type !== "object" || !e.members.some(n)) return;
	let r = e.members.filter((e) => !n(e));
	return t.spacedLike(e, r.map((e) => t.member(e)), "{}");
}
// src/commands/explain/waste/text-rules.ts
const B = /^ {0,12}L?(\d{1,9})(?: {0,2}[|\u2502\u2192] ?|: ?|\t)/, V = new RegExp(String.raw`\x1b\[[\d;:]*[mK]`, "g"), H = /(?<!\\)(?:\\{1,4}u[\da-fA-F]{4}){1,512}/g, U = String.raw`(?:(?<![\w.@~+/\\-])|(?<=\\n))`, W = new RegExp(String.raw`${U}[\w+/-]{60,}(?:(?:\n|\\n)[\w+/-]{60,})*={0,2}`, "g"), G = String.raw`[\w.@~-]{1,100}`, K = RegExp(`${U}(?:[a-z]{2,8}://)?(?:${G})?(?:/${G}){1,30}`, "g"), ue = rewriter({ prose: (e) => e.replace(V, "") }), de = rewriter({ prose(e) {
	let t = e.split("\n"), n = t.map((e) => Number(B.exec(e)?.[1])), r = n.map((e, t) => n[t - 1] === e - 1 || n[t + 1] === e + 1);
	if (r.filter(Boolean).length < 3) return e;
	let i = t.every((e, t) => !r[t] || [e, " "].some((t) => B.exec(e)[0].endsWith(t))), indentIn = (e) => !i && e.endsWith(" ") ? " " : "";
	return t.map((e, t) => r[t] ? e.replace(B, indentIn) : e).join("\n");
} }), et = rewriter({ prose(e) {
	let t = e.split("\n");
	if (t.length < 3) return e;
	let n = function(e) {
		let t = [...tally(e)].filter(([e, t]) => t >= 3 && e.trim().length >= 20), n = f(t.map(([, e]) => e)) / e.length;
		return new Map(n >= .4 ? t : []);
	}(t), r = new Set(), i = [];
	for (let e = 0, a = 1; e < t.length; e += a) {
		let o = t[e];
		for (a = 1; o.trim() !== "" && t[e + a] === o;) a++;
		let s = n.get(o) ?? a;
		s < 3 ? i.push(...t.slice(e, e + a)) : r.has(o) || i.push(`${o} (x${s})`), n.has(o) && r.add(o);
	}
	return i.join("\n");
} });
function* prefixesIn(e) {
	for (let [t] of e.matchAll(K)) for (let e = t.indexOf("/", 11); e !== -1; e = t.indexOf("/", e + 1)) yield t.slice(0, e + 1);
}
// src/commands/explain/waste/unused-definitions.ts
const q = ["$defs", "definitions"], tt = [
	"properties",
	"patternProperties",
	...q
], nt = [
	"default",
	"const",
	"enum",
	"examples"
], rt = [
	"$id",
	"$anchor",
	"$dynamicAnchor"
];
function holdersIn(e) {
	return Array.isArray(e) ? e.flatMap(holdersIn) : h(e) ? Object.entries(e).flatMap(([t, n]) => nt.includes(t) ? [] : !tt.includes(t) || !h(n) ? holdersIn(n) : [...q.includes(t) ? [{
		schema: e,
		key: t,
		definitions: n
	}] : [], ...holdersIn(Object.values(n))]) : [];
}
function hasAnchor([, e]) {
	let t = JSON.stringify(e);
	return rt.some((e) => t.includes(`"${e}":"`));
}
function namesReferredToBy(e, t) {
	let n = JSON.stringify(e, (e, n) => t.has(n) ? null : n), r = [];
	return s(JSON.parse(n), (e) => {
		if (!e.includes("#/")) return;
		let t = ee(te(e.slice(e.indexOf("#/") + 1)));
		r.push(...t.filter((e, n) => q.includes(t[n - 1] ?? "")));
	}), r;
}
// src/commands/explain/waste/waste.ts
const J = {
	"double-encoded": function(e) {
		return F(e.replace(P, (e) => decoded(e) ?? e));
	},
	base64: function(e) {
		return e.replace(W, (e) => function(e) {
			let t = e.slice(0, 4e3), n = t.replace(/[^A-Z]/g, "").length;
			return e.length >= 100 && n >= t.length / 4 && /[a-z]/.test(t);
		}(e) ? "" : e);
	},
	"colour-codes": ue,
	"unicode-escapes": function(e) {
		return e.replace(H, (e) => {
			let t = e.replace(/\\+u(.{4})/g, (e, t) => {
				let n = String.fromCharCode(parseInt(t, 16));
				return /[\p{Cc}"\\]/u.test(n) ? e : n;
			});
			return /\p{Cs}/u.test(t) ? e : t;
		});
	},
	"line-numbers": de,
	"repeated-lines": et,
	"empty-fields": L,
	"repeated-keys": R,
	"indented-json": I,
	"path-prefixes": function(e) {
		let [t, n] = ["", 0];
		for (let [r, i] of tally(prefixesIn(e))) {
			let e = (i - 1) * r.length;
			i >= 3 && e > n && ([t, n] = [r, e]);
		}
		if (t === "") return e;
		let r = 0;
		return e.replace(K, (e) => e.startsWith(t) && r++ > 0 ? e.slice(t.length) : e);
	},
	"unused-definitions": function(e) {
		let t = m(e), n = holdersIn(t), r = n.flatMap(({ definitions: e }) => Object.entries(e));
		if (r.length === 0) return e;
		let i = new Set(n.map(({ definitions: e }) => e)), a = r.filter(hasAnchor), o = new Set(a.map(([e]) => e)), s = [t, ...a.map(([, e]) => e)];
		for (let e of s) for (let t of namesReferredToBy(e, i)) if (!o.has(t)) {
			o.add(t);
			for (let { definitions: e } of n) Object.hasOwn(e, t) && s.push(e[t]);
		}
		if (r.every(([e]) => o.has(e))) return e;
		for (let { schema: e, key: t, definitions: r } of n) {
			for (let e of Object.keys(r)) o.has(e) || delete r[e];
			Object.keys(r).length === 0 && delete e[t];
		}
		return JSON.stringify(t);
	},
	"schema-boilerplate": z
}, Y = ["unused-definitions", "schema-boilerplate"], it = {
	definition: [
		"base64",
		"colour-codes",
		"indented-json",
		...Y
	],
	reply: a.filter((e) => !Y.includes(e))
};
async function findWaste(e, t, n) {
	let r = function(e) {
		let t = new Map();
		return (n) => (t.has(n) || t.set(n, e(n)), t.get(n));
	}(n), allWithout = (e, t) => Promise.all(t.map((t) => without(e, t, r))), i = await tokensOf(t, r), savingOf = async (e) => {
		let t = await tokensOf(e, r);
		return savingBy((e) => i[e] - t[e]);
	}, a = [], s = t;
	for (let n of it[T({ kind: e }).form]) {
		let e = await savingOf(await allWithout(n, t));
		o.every((t) => e[t] === 0) || (a.push({
			code: n,
			saves: e
		}), s = await allWithout(n, s));
	}
	return {
		waste: a.sort(byLargestSaving),
		together: await savingOf(s)
	};
}
function savingBy(e) {
	return {
		returned: e("returned"),
		text: e("text"),
		structured: e("structured"),
		outputSchema: e("outputSchema")
	};
}
function byLargestSaving({ saves: e }, { saves: t }) {
	return t.returned - e.returned || f(o.map((n) => t[n] - e[n]));
}
async function without(e, t, n) {
	if (e === "duplicate-payload") return isCopy(t) ? {
		...t,
		structured: ""
	} : t;
	let r = { ...t };
	for (let i of o) {
		let a = J[e](t[i]);
		a !== t[i] && await n(a) < await n(t[i]) && (r[i] = a);
	}
	return r;
}
async function tokensOf(e, t) {
	let n = await Promise.all(e.map(async (e) => {
		let [n = 0, r = 0, i = 0] = await Promise.all(o.map((n) => t(e[n])));
		return {
			returned: Math.max(n, r),
			text: n,
			structured: r,
			outputSchema: i
		};
	}));
	return savingBy((e) => f(n.map((t) => t[e])));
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
const at = new Set([
	"avif",
	"avis",
	"avio"
]), ot = new Set([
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
		return getIsobmffImageDimensions(e, at, "avif");
	}(e) ?? function(e) {
		return getIsobmffImageDimensions(e, ot, "heic");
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
function tokensOfRanges(e, t, n) {
	let r = t.map(() => 0), i = 0;
	return n.eachPiece(e, (n, a, o) => {
		let s = n;
		for (; s < a - 1 && e.charCodeAt(s) !== 10;) s++;
		for (; i + 1 < t.length && t[i + 1] <= s;) i++;
		r[i] += o;
	}), r;
}
function lineStartsOf(e) {
	let t = e === "" ? [] : [0];
	for (let n = e.indexOf("\n"); n !== -1 && n < e.length - 1; n = e.indexOf("\n", n + 1)) t.push(n + 1);
	return t;
}
function fieldCosts(e, t) {
	let n = new Map();
	for (let r of e) {
		let e = ownersIn(r, n);
		e.length !== 1 && tokensOfRanges(r, e.map(({ start: e }) => e), t).forEach((t, n) => {
			let { field: r } = e[n];
			r && (r.tokens += t);
		});
	}
	return n;
}
function ownersIn(e, n) {
	let r = [{ start: 0 }], visit = (e, i, a, o) => {
		let s = n.get(a) ?? {
			pointer: a,
			tokens: 0,
			count: 0
		};
		if (n.set(a, s), s.count++, r.push({
			start: i,
			field: s
		}), e.members.length === 0 || o === 12) return;
		let c = e.start + 1;
		for (let n of e.members) {
			let r = e.type === "array" ? "/*" : g([t(keyOf(n), 80)]);
			visit(n.value, c, a + r, o + 1), c = n.value.end;
		}
		r.push({
			start: c,
			field: s
		});
	};
	for (let t of documentsIn(e)) visit(t, t.start, "", 0), r.push({ start: t.end });
	return r;
}
const st = [];
function segmentsOf(e, t) {
	return e.flatMap((n, r) => {
		let i = e.length > 1 ? `call ${r + 1}, ` : "", a = boundariesIn(n), o = a.map(({ start: e }) => e), s = tokensOfRanges(n, o, t);
		return a.map(({ start: e, place: t, path: r, keyEnd: a }, c) => {
			let l = n.slice(e, o[c + 1]).replace(/\n$/, "");
			return {
				text: l,
				key: a === void 0 ? l : l.slice(0, a - e),
				tokens: s[c],
				place: i + t,
				call: i,
				path: r
			};
		});
	});
}
function tokensIn(e) {
	return f(e.map(({ tokens: e }) => e));
}
function boundariesIn(e) {
	let n = new Map();
	lineStartsOf(e).forEach((e, t) => n.set(e, {
		start: e,
		place: `line ${t + 1}`,
		path: st
	}));
	let visit = (r, i, a, o) => {
		let s = t(o, 160), splitAt = (t, r, { onlyAtLineStart: i = !1 } = {}) => {
			let o = n.get(function(e, t) {
				for (; e[t - 1] === " " || e[t - 1] === "	";) t--;
				return t;
			}(e, t));
			if (!o && i) return;
			let c = o?.start ?? t;
			n.set(c, {
				start: c,
				place: s || (o?.place ?? ""),
				path: a,
				keyEnd: r
			});
		};
		r.members.length === 0 ? splitAt(i, r.end) : (i < r.start ? splitAt(i, r.start) : splitAt(i, r.start + 1, { onlyAtLineStart: !0 }), splitAt(r.end - 1, r.end, { onlyAtLineStart: !0 })), r.type === "string" && function(e, t) {
			return [...sourceOf(e, t).matchAll(/\\./g)].filter(([e]) => e === "\\n").map(({ index: e }) => t.start + e + 2).filter((e) => e < t.end - 1);
		}(e, r).forEach((e, t) => n.set(e, {
			start: e,
			place: `${s}, line ${t + 2}`,
			path: a,
			keyEnd: r.end
		})), r.members.forEach((e, t) => {
			let n = r.type === "array" ? t : keyOf(e), i = a.length < 16 ? [...a, n] : a;
			visit(e.value, e.start, i, s + g([n]));
		});
	}, r = documentsIn(e);
	return r.forEach((e, t) => visit(e, e.start, [r.length > 1 ? t : "only"], "")), [...n.values()].sort((e, t) => e.start - t.start);
}
function costliestFirst(e) {
	return e.filter(({ tokens: e }) => e > 0).sort((e, t) => t.tokens - e.tokens);
}
function align(e, t) {
	let n = Math.min(400, Math.floor(2e7 / (e.length + t.length + 1))), r = w([...e], [...t], { maxEditLength: n });
	if (!r) return alignInOnePass(e, t);
	let i = [], [a, o] = [0, 0];
	for (let { added: e, removed: t, count: n } of r) if (e) o += n;
	else if (t) a += n;
	else for (let e = 0; e < n; e++) i.push([a++, o++]);
	return i;
}
function alignInOnePass(e, t) {
	let n = tally(e), adjust = (e, t) => n.set(e, (n.get(e) ?? 0) + t);
	for (let e of t) adjust(e, -1);
	let r = [];
	for (let i = 0, a = 0; i < e.length && a < t.length;) {
		let [o, s] = [e[i], t[a]];
		o === s ? r.push([i++, a++]) : n.get(o) <= 0 && n.get(s) < 0 ? adjust(t[a++], 1) : adjust(e[i++], -1);
	}
	return r;
}
function sharedStart(e, t) {
	let n = 0;
	for (; n < e.length && e[n] === t[n];) n++;
	return /[\ud800-\udbff]/.test(e.charAt(n - 1)) ? n - 1 : n;
}
function sharedEnd(e, t) {
	let n = 0;
	for (; n < e.length && e[e.length - 1 - n] === t[t.length - 1 - n];) n++;
	return /[\udc00-\udfff]/.test(e.charAt(e.length - n)) ? n - 1 : n;
}
function diffOf(e) {
	let t = e.map((e) => ({
		...e,
		delta: tokensIn(e.added) - tokensIn(e.removed)
	})).sort((e, t) => Math.abs(t.delta) - Math.abs(e.delta)).slice(0, 5);
	return {
		hunks: t.map(hunkOf),
		omitted: e.length - t.length
	};
}
function hunkOf({ removed: e, added: t, place: n, delta: r }) {
	let shown = (e, t) => e.slice(0, 8).map(({ text: e }, n) => excerpt(e, t[n]?.text ?? ""));
	return {
		place: n,
		delta: r,
		removed: shown(e, t),
		added: shown(t, e),
		omittedRemoved: Math.max(0, e.length - 8),
		omittedAdded: Math.max(0, t.length - 8)
	};
}
function excerpt(e, n) {
	if (Math.max(e.length, n.length) <= 160) return e;
	let r = sharedStart(e, n) - 40;
	return t(r > 0 ? `\u2026${e.slice(r).replace(/^[\udc00-\udfff]/, "")}` : e, 160);
}
// src/commands/explain/change/differences.ts
function differencesBetween(e, t) {
	let n = [...align(e.map(identityOf), t.map(identityOf)), [e.length, t.length]], [r, i] = [0, 0];
	return n.flatMap(([n, a]) => {
		let [o, s] = [e.slice(r, n), t.slice(i, a)];
		return [r, i] = [n + 1, a + 1], o.length + s.length > 0 ? splitByField(o, s, 0) : [];
	});
}
function identityOf({ key: e, path: t }) {
	let n = t.length > 2 ? t.at(-2) : void 0;
	return typeof n == "string" ? `${n}
${e}` : e;
}
function splitByField(e, t, n) {
	let r = [...t, ...e], i = e.length === 0 || t.length === 0, endsHere = ({ path: e }) => e.length === n;
	if (n === 0 ? r.every(endsHere) : r.some(endsHere)) return [{
		removed: e,
		added: t,
		place: placeOf(r, n)
	}];
	let [a, o] = [childrenOf(e, n), childrenOf(t, n)], [s, c] = [[...a.keys()], [...o.keys()]], [l, u] = [[...a.values()], [...o.values()]], d = r.every(({ path: e }) => typeof e[n] == "number");
	if (d && i) return [{
		removed: e,
		added: t,
		place: commonPlaceOf(u[0] ?? l[0])
	}];
	if (d) {
		let e = Math.min(l.length, u.length), [t, r] = [l.slice(e).flat(), u.slice(e).flat()];
		return [...l.slice(0, e).flatMap((e, t) => splitByField(e, u[t], n + 1)), ...t.length + r.length > 0 ? splitByField(t, r, n) : []];
	}
	return s.length === 1 && c.length === 1 && s[0] !== c[0] ? [{
		removed: e,
		added: t,
		place: commonPlaceOf(t)
	}] : [...new Set([...c, ...s])].flatMap((e) => splitByField(a.get(e) ?? [], o.get(e) ?? [], e === void 0 ? 0 : n + 1));
}
function childrenOf(e, t) {
	let n = new Map();
	for (let r of e) {
		let e = r.path[t];
		n.has(e) || n.set(e, []), n.get(e).push(r);
	}
	return n;
}
function commonPlaceOf(e) {
	let t = e[0].path, n = t.findIndex((t, n) => e.some(({ path: e }) => e[n] !== t));
	return placeOf(e, n === -1 ? t.length : n);
}
function placeOf(e, n) {
	let { place: r, call: i, path: a } = e[0];
	return a.length === n || n <= 1 ? r : i + function(e) {
		return t(g(e.slice(1)), 160);
	}(a.slice(0, n));
}
function hashOfEveryLine({ everyLine: e, untouched: t }, n) {
	let form = (e) => e.replace(/ *\d+/g, "0").trim() || e.replace(/ +/g, " "), r = Math.abs(n - e.delta) <= Math.abs(n) * .1 ? "" : hashOfWords(differencesBetween(...t));
	return d([
		form(e.from),
		form(e.to),
		r
	]);
}
function hashOfWords(e) {
	let t = e.map(({ removed: e, added: t }) => {
		let [n, r] = [wordsIn(e), wordsIn(t)], surplus = (e, t) => [...e].flatMap(([e, n]) => n > (t.get(e) ?? 0) ? [e] : []).sort(), i = [surplus(n, r), surplus(r, n)];
		return JSON.stringify(i.flat().length > 0 ? i : t.map(({ key: e }) => e));
	});
	return d([...new Set(t)].sort());
}
function wordsIn(e) {
	return tally(e.flatMap(({ key: e }) => e.match(/[\p{L}\p{N}]+|\s+|./gu) ?? []));
}
function everyLineChange(e, n) {
	let r = pairsOf(e, n).filter(([t, r]) => isEdited(e[t].key, n[r].key)).map(([t, r]) => editOf(e[t], n[r])), [i] = [...tally(r.map(({ shape: e }) => e))].sort(([, e], [, t]) => t - e), a = r.filter(({ shape: e }) => e === i?.[0]);
	if (a.length < 3) return;
	let { from: o, to: s, gutter: c } = a[0], numbered = (e) => e.filter(({ key: e }) => B.test(e)).length, l = c ? Math.max(numbered(e), numbered(n)) : n.length;
	if (a.length < l * .6) return;
	let u = {
		lines: a.length,
		of: n.length,
		delta: f(a.map(({ delta: e }) => e)),
		from: t(o, 60),
		to: t(s, 60),
		gutter: c
	}, d = new Set(a.flatMap(({ segments: e }) => e)), untouchedIn = (e) => e.filter((e) => !d.has(e));
	return {
		everyLine: u,
		untouched: [untouchedIn(e), untouchedIn(n)]
	};
}
function pairsOf(e, t) {
	if (e.length === t.length) return e.map((e, t) => [t, t]);
	let letters = (e) => e.map(({ key: e }) => e.replace(/\P{L}+/gu, ""));
	return align(letters(e), letters(t));
}
function editOf(e, t) {
	let n = t.tokens - e.tokens, r = [e, t], [i, a] = [e.key, t.key], o = sharedEnd(i, a), [s, c] = [i.length - o, a.length - o], [l = "", u = ""] = [i, a].map((e) => B.exec(e)?.[0]), d = i.slice(l.length, s) + a.slice(u.length, c);
	if (l !== u && d.trim() === "") {
		let e = Math.min(o, Math.max(i.length - l.length, a.length - u.length)), gutterOf = (t) => t.slice(0, t.length - e);
		return {
			from: gutterOf(i),
			to: gutterOf(a),
			gutter: !0,
			delta: n,
			shape: "gutter",
			segments: r
		};
	}
	let f = Math.min(sharedStart(i, a), s, c), [p, m] = [i.slice(f, s), a.slice(f, c)];
	return {
		from: p,
		to: m,
		gutter: !1,
		delta: n,
		shape: `${shapeOf(p)}
${shapeOf(m)}`,
		segments: r
	};
}
function isEdited(e, t) {
	if (e === t) return !1;
	let form = (e) => shapeOf(e).replaceAll(" 0", "0"), numbers = (e) => e.match(/\d+/g)?.map(Number).join();
	return form(e) !== form(t) || numbers(e) === numbers(t);
}
function shapeOf(e) {
	return e.replace(/\d+/g, "0").replace(/ +/g, " ");
}
function fieldChanges(e, t) {
	let n = new Map(), charge = (e, t, r) => {
		for (let i of e.values()) {
			let e = outermostMissing(i.pointer, t), a = e ?? i.pointer, o = n.get(a) ?? {
				pointer: a,
				state: e ? r : "changed",
				delta: 0
			};
			o.delta += r === "new" ? i.tokens : -i.tokens, n.set(a, o);
		}
	};
	charge(t, e, "new"), charge(e, t, "removed");
	let r = [...n.values()].filter(({ delta: e }) => e !== 0).sort((e, t) => Math.abs(t.delta) - Math.abs(e.delta));
	return {
		changes: r.slice(0, 10),
		omitted: Math.max(0, r.length - 10)
	};
}
function outermostMissing(e, t) {
	let n;
	for (let r = e; r !== "" && !t.has(r); r = r.slice(0, r.lastIndexOf("/"))) n = r;
	return n;
}
// src/commands/explain/change/causes.ts
const ct = {
	fields: 5,
	lines: 3
};
function causeOf(e, t, n) {
	let { figure: r, from: i, to: a } = e;
	return {
		figure: r,
		delta: a - i,
		...reasonFor(e, t, n)
	};
}
function reasonFor({ figure: e, from: n, to: r }, i, a) {
	let { before: o, after: s, moved: c } = i, { tokenizer: l, encoding: u } = a;
	if (e === "media" || e === "blobBytes") return {
		code: "media",
		media: function(e, t) {
			let costsIn = (e) => e.flatMap(({ media: e }) => e).map(costOfMedia), [n, r] = [costsIn(e ?? []), costsIn(t)], i = e?.some(({ isMediaPartial: e }) => e);
			return {
				before: e ? summaryOf(n, r, i) : null,
				after: summaryOf(r, n)
			};
		}(o, s)
	};
	if (r === 0) return { code: "vanished" };
	if (n === 0 && e !== "outputSchema" && areCopies(s)) return { code: "new-copy" };
	if (n === 0 || !o) {
		let r = function(e, n, r) {
			let i = costliestFirst([...fieldCosts(e, r).values()]), a = segmentsOf(e, r), o = costliestFirst(a).slice(0, n.lines);
			return {
				tokens: tokensIn(a),
				fields: i.slice(0, n.fields),
				omittedFields: Math.max(0, i.length - n.fields),
				lines: o.map(({ place: e, tokens: n, text: r }) => ({
					place: e,
					tokens: n,
					text: t(r, 160)
				}))
			};
		}(textsOf$1(s, e), ct, l), i = u === void 0 ? void 0 : {
			encoding: u,
			delta: r.tokens
		};
		return {
			code: n === 0 ? "appeared" : "unknown",
			breakdown: r,
			details: i
		};
	}
	let d = c.some((e) => e.figure === "text");
	return e === "structured" && d && areCopies(o) && areCopies(s) ? { code: "follows-text" } : compareChannel({
		...i,
		before: o
	}, e, a);
}
function compareChannel({ kind: e, before: t, after: n }, r, { tokenizer: i, encoding: a }) {
	let [o, s] = [textsOf$1(t, r), textsOf$1(n, r)], [c, l] = [segmentsOf(o, i), segmentsOf(s, i)], u = tokensIn(l) - tokensIn(c), p = a === void 0 ? void 0 : {
		encoding: a,
		delta: u
	}, m = E.find((e) => o.every((t, n) => J[e](t) === J[e](s[n] ?? "")));
	if (m) return {
		code: m,
		details: p
	};
	let h = differencesBetween(c, l), g = diffOf(h), [_, v] = [fieldCosts(o, i), fieldCosts(s, i)], y = _.size > 0 && v.size > 0 ? fieldChanges(_, v) : void 0, b = f(y?.changes.map((e) => Math.abs(e.delta)) ?? []), x = b > 0 && b * 2 >= Math.abs(u) || !!y?.omitted, S = everyLineChange(c, l), C = S?.everyLine, w = C && C.delta / u >= .5 && (C.gutter || !x);
	return S && w ? {
		code: "every-line",
		everyLine: C,
		diff: g,
		edit: hashOfEveryLine(S, u),
		details: p
	} : !y || !x ? {
		code: "lines",
		diff: g,
		edit: hashOfWords(h),
		details: p
	} : {
		code: "fields",
		fields: y,
		diff: g,
		edit: (T({ kind: e }).form === "reply" ? function(e) {
			let sizeOf = (e) => e.reduce((e, { delta: t }) => e + Math.abs(t), 0), t = e.filter(({ state: e }) => e !== "changed");
			return t.length > 0 && sizeOf(t) >= sizeOf(e) * .9 ? d(t.map(({ pointer: e, state: t }) => `${t} ${e}`).sort()) : void 0;
		}(y.changes) : void 0) ?? hashOfWords(h),
		details: p
	};
}
function areCopies(e) {
	let t = e.filter(({ structured: e }) => e !== "");
	return t.length > 0 && t.every(isCopy);
}
function summaryOf(e, t, n = !1) {
	let sizesIn = (e) => e.flatMap(({ size: e }) => e ?? []), nameOf = ({ width: e, height: t }) => `${e}x${t}`, r = new Set(sizesIn(t).map(nameOf)), i = sizesIn(e).sort((e, t) => Number(r.has(nameOf(e))) - Number(r.has(nameOf(t)))).slice(0, 5);
	return {
		blocks: e.length,
		bytes: n ? void 0 : f(e.map(({ bytes: e }) => e)),
		images: i.length > 0 ? i.map(({ width: e, height: t }) => ({
			width: e,
			height: t
		})) : void 0
	};
}
function blockOf(e) {
	let t = h(e) ? e : {}, n = t.type === "resource" && h(t.resource) ? t.resource : t, stringOf = (e) => typeof e == "string" ? e : "";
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
// src/engine/clients/block-json.ts
function pick(e, t) {
	return h(e) ? Object.fromEntries(t.filter((t) => (e[t] ?? null) !== null).map((t) => [t, e[t]])) : {};
}
function reordered({ raw: e }, t, n) {
	let r = pick(e, t);
	return r.resource === void 0 ? r : {
		...r,
		resource: pick(r.resource, n)
	};
}
const lt = "type text data uri name title description mimeType size icons resource _meta annotations".split(" ");
function asRustSdk(e) {
	return reordered(e, lt, [
		"uri",
		"mimeType",
		"text",
		"blob",
		"_meta"
	]);
}
const ut = "type text data mimeType resource annotations _meta".split(" "), dt = "name title icons uri description mimeType size annotations _meta type".split(" ");
function asTypeScriptSdk(e) {
	return reordered(e, e.type === "resource_link" ? dt : ut, [
		"uri",
		"mimeType",
		"_meta",
		"text",
		"blob"
	]);
}
function asVercelSdk({ type: e, raw: t }) {
	return !h(t) || e !== "resource_link" ? t : {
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
const X = "application/octet-stream", en = [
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
const Z = {
	"claude-code": {
		version: "from its docs",
		rule: function({ blocks: e, structured: t, result: n, rpcError: r }) {
			if (r) return [typeScriptSdkMessage(r)];
			if (c(n)) return textsOf(e);
			let i = (t ? e.filter((e) => !isText(e)) : e).map((e) => e.base64 ? attachment(e) : e.text || partOf(e, asTypeScriptSdk));
			return t ? [t, ...i] : i;
		},
		cuts: function({ definition: e, result: t }) {
			if (c(t)) return [{
				at: 11e3,
				unit: "characters"
			}];
			let r = n(e, "/_meta/anthropic~1maxResultSizeChars");
			return typeof r == "number" && r > 5e4 ? [{
				at: Math.min(r, 5e5),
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
			if (c(r)) return [geminiFailure(e)];
			let isStripped = ({ base64: e, mimeType: t }) => e !== "" && /^(audio|video)\//.test(t), i = n.flatMap((e) => {
				let { type: n, text: r, base64: i, mimeType: a } = e;
				if (n === "text" || r) return [`<untrusted_context>
${r.replaceAll("</untrusted_context>", "&lt;/untrusted_context&gt;")}
</untrusted_context>`];
				if (n === "resource_link") return [`Resource Link: ${e.title || e.name} at ${e.uri}`];
				if (!i) return [];
				let o = n === "resource" ? "embedded resource" : `${n} data`, s = `[Tool '${t}' provided the following ${o} with mime-type: ${a || X}]`;
				return isStripped(e) ? [s] : [s, attachment(e)];
			}), a = [...new Set(n.filter(isStripped).map(({ mimeType: e }) => e))].join(", "), o = `[SYSTEM: Binary content (${a}) stripped from response due to protocol limitations.]`;
			return a ? [o, ...i] : i;
		},
		cuts: function({ blocks: e, result: t }) {
			let n = {
				at: 65536,
				unit: "bytes"
			};
			return e.length === 1 && !c(t) ? [{
				at: 4e4,
				unit: "characters"
			}, n] : [n];
		}
	},
	opencode: {
		version: "1.19.5",
		rule: function({ blocks: e, structured: t, result: n, rpcError: r }) {
			if (r) return [typeScriptSdkMessage(r)];
			if (c(n)) return [textsOf(e).filter((e) => e.trim()).join("\n\n") || "MCP tool returned an error"];
			if (e.length === 0) return [t];
			let i = e.flatMap((e) => {
				var t;
				let { type: n, text: r, base64: i, uri: a, mimeType: o } = e;
				return n === "text" || r ? [r] : !i || n === "audio" ? [] : n === "image" || en.includes(o) ? [attachment(e)] : [`[Binary MCP resource omitted: ${a} (${o || X}, ${(t = Buffer.byteLength(i, "base64")) < 1024 ? `${t} B` : t < 1024 ** 2 ? `${Math.ceil(t / 1024)} KB` : `${Math.ceil(t / 1024 ** 2)} MB`}) is not a supported attachment type]`];
			});
			return [i.filter((e) => typeof e == "string").join("\n\n"), ...i.filter((e) => typeof e != "string")];
		},
		cuts: function({ result: e }) {
			return c(e) ? [] : [{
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
			return c(n) && !textsOf(t).some((e) => e.trim()) ? ["The MCP tool returned an error without text content.", ...i] : i;
		}
	}
};
function sentBy(t, n) {
	let { text: r, media: i } = function(e, t) {
		let n = Z[e].rule(t);
		return {
			text: n.filter((e) => typeof e == "string").join("\n"),
			media: n.filter((e) => typeof e != "string")
		};
	}(t, function(t, n) {
		let { content: r, structuredContent: i, error: a } = t.result, o = i == null;
		return {
			...t,
			blocks: e(t.result).map(blockOf),
			structured: o ? "" : JSON.stringify(i),
			rpcError: r === void 0 && h(a) ? a : void 0
		};
	}(n));
	return {
		text: (Z[t].header ?? "") + r,
		media: i
	};
}
// src/engine/count/figures.ts
function replyFigures(e, t, n) {
	let r = n.map(costOfMedia), i = f(r.map(({ tokens: e }) => e ?? 0)), a = f(r.map(({ tokens: e, bytes: t }) => e === void 0 ? t : 0));
	return {
		...x,
		returned: Math.max(e, t) + i,
		text: e,
		structured: t,
		media: i,
		blobBytes: a
	};
}
async function countForClients({ tool: e, args: t = {}, result: n }, r, i) {
	let a = r.map(async (r) => {
		let { text: a, media: o } = sentBy(r, {
			tool: e,
			args: t,
			result: n
		});
		return [r, replyFigures(await i(a), 0, o).returned];
	});
	return Object.fromEntries(await Promise.all(a));
}
function figuresOf({ text: e, structured: t, media: n }, r) {
	return replyFigures(r(e), r(t), n);
}
// src/commands/explain/change/client-causes.ts
const Q = {
	share: .25,
	tokens: 3
}, $ = [
	"type",
	"text",
	"data",
	"mimeType",
	"resource",
	"uri",
	"name",
	"title",
	"description"
];
function movedDifferently({ delta: e }, t) {
	if (Math.sign(e) !== Math.sign(t) && e > 0) return !0;
	let n = Math.max(Q.tokens, Math.abs(t) * Q.share);
	return Math.abs(e - t) > (t === 0 ? 0 : n);
}
const textBlocks = (e) => e.map((e) => ({
	type: "text",
	text: e
})), countedPart = (e) => h(e) ? Object.fromEntries(Object.entries(e).filter(([e]) => $.includes(e))) : e, tn = [
	["error", ({ isError: e, error: t, ...n }) => t ? { content: textBlocks([y({ error: t }).text]) } : n],
	["channels", (t) => {
		let { text: n, structured: r } = y(t);
		return { content: n === "" && r ? [...textBlocks([r]), ...e(t)] : e(t) };
	}],
	["media", (t) => ({ content: e(t).filter((e) => !l(e)) })],
	["block-fields", (t) => ({ content: e(t).map(countedPart) })],
	["block-types", (e) => ({ content: textBlocks(y(e).textBlocks) })],
	["blocks", (e) => ({ content: textBlocks([y(e).text]) })]
];
function clientCauseOf({ client: e, delta: t }, n, r, i) {
	let surplusOf = (t) => f(t.map((t) => {
		let { text: n, media: r } = sentBy(e, t);
		return replyFigures(i(n), 0, r).returned - figuresOf(y(t.result), i).returned;
	})), a = [n ?? [], r], o = surplusOf(a[1]) - surplusOf(a[0]), s = tn.map(([e, t]) => {
		a = a.map((e) => e.map((e) => ({
			...e,
			result: t(e.result)
		})));
		let n = o;
		return o = surplusOf(a[1]) - surplusOf(a[0]), {
			code: e,
			share: Math.abs(n - o)
		};
	}), c = sentBy(e, probe({ content: textBlocks(["\""]) })).text.includes("\\\"");
	n && c && s.push({
		code: "escaping",
		share: Math.abs(o)
	});
	let [l] = s.sort((e, t) => t.share - e.share);
	return {
		client: e,
		delta: t,
		code: l.share > 0 ? l.code : "unknown",
		before: n ? layoutOf(n) : null,
		after: layoutOf(r),
		sends: function(e) {
			let { text: t } = sentBy(e, probe({
				content: textBlocks(["TEXT"]),
				structuredContent: { STRUCTURED: 1 }
			}));
			return t.includes("STRUCTURED") ? t.includes("TEXT") ? "both" : "structured" : "text";
		}(e)
	};
}
function probe(e) {
	return {
		tool: "probe",
		result: e
	};
}
function layoutOf(n) {
	let r = n.flatMap(({ result: t }) => e(t)).filter(h), distinct = (e) => [...new Set(e)].slice(0, 5).map((e) => t(e, 40));
	return {
		blocks: r.length,
		types: distinct(r.map(({ type: e }) => String(e))),
		fields: distinct(r.flatMap(Object.keys).filter((e) => !$.includes(e))),
		structured: n.some(({ result: e }) => e.structuredContent !== void 0)
	};
}
// src/commands/explain/change/earlier.ts
async function findEarlier(e, t, { readSnapshot: n, store: r, rules: i }, a) {
	let o = payloadsOf(e.kind, t, i).flatMap(({ media: e }) => e), s = new Set(o.map(({ base64: e }) => e)), verify = async (t, n) => {
		if (!t) return;
		let r = payloadsOf(e.kind, t, i).map((e) => ({
			...e,
			isMediaPartial: n && e.media.some(({ base64: e }) => !s.has(e))
		}));
		if (isTooLarge(r)) return "too-large";
		if (await textsMatch(e, r, a)) return {
			replies: t,
			payloads: r,
			isSnapshot: n,
			matchesClients: await clientsMatch(e, t, a)
		};
	}, c = await verify(await n(e, t), !0);
	if (typeof c == "object" && c.matchesClients && !c.payloads.some(({ isMediaPartial: e }) => e)) return c;
	let l = r.load(e);
	return (c !== void 0 && JSON.stringify(l) === JSON.stringify(t) ? void 0 : await verify(l, !1)) ?? c;
}
async function textsMatch({ figures: e }, t, n) {
	for (let r of o) if (f(await Promise.all(textsOf$1(t, r).map(n))) !== e?.[r]) return !1;
	return !0;
}
async function clientsMatch({ clients: e = {} }, t, n) {
	let r = v.filter((t) => t in e), i = await Promise.all(t.map((e) => countForClients(e, r, n)));
	return r.every((t) => f(i.map((e) => e[t])) === e[t]);
}
// src/commands/explain/change/same-cost.ts
function sameCostDiff({ kind: e, moved: t }, n, r, { tokenizer: i, encoding: a }) {
	let s = o.filter((e) => !t.some(({ figure: t }) => t === e)).map((e) => [n, r].map(({ payloads: t }) => textsOf$1(t, e)));
	T({ kind: e }).form === "definition" && s.push([n, r].map((e) => [uncountedJson(e, t.length > 0)]));
	let [c, l] = s.find(([e, t]) => JSON.stringify(e) !== JSON.stringify(t)) ?? [];
	if (!c || !l) return;
	let { hunks: u, omitted: d } = diffOf(differencesBetween(segmentsOf(c, i), segmentsOf(l, i))), f = c.length > 1 ? u : u.map((e) => ({
		...e,
		delta: 0
	}));
	return u.length > 0 ? {
		hunks: f,
		omitted: d,
		encoding: a
	} : void 0;
}
function uncountedJson({ replies: [e], payloads: [t] }, n) {
	let r = n ? ["outputSchema", ...Object.keys(m(t.text))] : [];
	return JSON.stringify(Object.fromEntries(Object.entries(e.result).filter(([e]) => !r.includes(e))));
}
var ChangeExplainer = class {
	sources;
	counters;
	rows = 0;
	weight = 0;
	constructor(e, t) {
		this.sources = e, this.counters = t;
	}
	get isFull() {
		return this.rows >= 500 || this.weight >= 24e6;
	}
	async explain(e) {
		let { entry: t, present: n, changes: r } = e, { kind: i, id: a } = t, { counters: o } = this, s = r.filter((e) => e.figure !== "returned"), c = s.length > 0 || !!e.clientChanges?.length, l = payloadsOf(i, n, this.sources.rules), u = isTooLarge(l) ? "too-large" : await findEarlier(t, n, this.sources, o.count);
		if (!c && (typeof u == "object" && u.isSnapshot ? b(i, u.replies) === b(i, n) : !e.isKnownToDiffer)) return;
		let d = ++this.rows <= 40;
		if (u === "too-large") return {
			kind: i,
			id: a,
			basis: "too-large",
			causes: s.map(({ figure: e, from: t, to: n }) => ({
				figure: e,
				delta: n - t,
				code: "unknown"
			}))
		};
		let f = u?.payloads;
		this.weight += weightOf(l) + weightOf(f ?? []);
		let p = s.map((e) => causeOf(e, {
			kind: i,
			before: f,
			after: l,
			moved: s
		}, o)), m = u && (u.isSnapshot || !c) ? sameCostDiff({
			kind: i,
			moved: s
		}, u, {
			replies: n,
			payloads: l
		}, o) : void 0, h = u && (c || u.isSnapshot || m), g = d && p.some(({ code: e }) => e === "unknown");
		return {
			kind: i,
			id: a,
			basis: h ? "both-replies" : "present-reply",
			causes: d ? p : p.map(({ diff: e, breakdown: t, ...n }) => n),
			clients: this.clientCauses(e, u?.matchesClients ? u.replies : void 0),
			sameCost: m,
			waste: g ? (await findWaste(i, l, o.count)).waste : void 0
		};
	}
	clientCauses(e, t) {
		let { entry: n, present: r, changes: i, clientChanges: a, clients: o } = e, deltaOf = ({ from: e, to: t } = {
			from: 0,
			to: 0
		}) => t - e, s = deltaOf(i.find(({ figure: e }) => e === "returned")), c = v.filter((e) => n.clients?.[e] !== void 0 && o?.[e] !== void 0).map((e) => ({
			client: e,
			delta: deltaOf(a?.find((t) => t.client === e))
		})).filter((e) => movedDifferently(e, s));
		if (c.length === 0) return;
		let l = memoised((e) => this.counters.tokenizer.count(e));
		return c.map((e) => clientCauseOf(e, t, r, l));
	}
}, PassageCopier = class {
	counters;
	options;
	left;
	constructor(e, t) {
		this.counters = e, this.options = t, this.left = t.inAll;
	}
	get isFull() {
		return this.left <= 0;
	}
	copy(e) {
		return e.flatMap((e, t) => o.filter((t) => e[t] !== "").map((n) => ({
			call: t + 1,
			channel: n,
			...this.startOf(e[n])
		})));
	}
	startOf(e) {
		let { options: t } = this, { tokenizer: n, encoding: r } = this.counters, i = this.isFull ? 0 : t.each, a = e.length <= i ? e : cutShort(e.slice(0, i));
		return this.left -= a.length, {
			encoding: r,
			tokens: n.count(e),
			text: a,
			omittedCharacters: e.length - a.length,
			lineTokens: tokensOfRanges(a, lineStartsOf(a), n),
			pieces: t.withPieces ? this.piecesOf(a) : void 0
		};
	}
	piecesOf(e) {
		let t = [];
		return this.counters.tokenizer.eachPiece(e, (e, n, r) => t.push([n - e, r])), t;
	}
};
function cutShort(e) {
	let t = e.lastIndexOf("\n") + 1;
	return t > e.length / 2 ? e.slice(0, t) : e.replace(/[\ud800-\udbff]$/, "");
}
// src/commands/explain/counters.ts
async function loadCounters({ config: e }, t) {
	var n;
	let r = e.encoding === e.tokenizer ? void 0 : e.encoding;
	return {
		count: t,
		tokenizer: (n = e.encoding, await (D[n] ??= load(n))),
		encoding: r
	};
}
// src/commands/explain/annotate.ts
const nn = {
	each: 3e4,
	inAll: 5e5
};
async function withExplanations(e, t) {
	let { project: n, measurements: r, count: i, store: a, forPage: o } = t, s = new Map(r.map((e) => [C(e), e])), presentOf = (e) => {
		let t = s.get(C(e));
		return t?.figures ? a.load(t) : void 0;
	}, c = e.rows.map((e) => ({
		row: e,
		kind: e.kind,
		causes: deltasOf(e)
	})).sort(p).map(({ row: e }) => e);
	try {
		let r = await loadCounters(n, i), a = await explanationsOf({
			...e,
			rows: c
		}, t, presentOf, r);
		return {
			...e,
			explanations: a,
			replies: o ? repliesOf(c, presentOf, r) : void 0
		};
	} catch (t) {
		let n = `The changes could not be explained, which leaves the figures and the verdict as they are: ${S(t)}`;
		return {
			...e,
			warnings: [...e.warnings, u("no-explanation", n)]
		};
	}
}
async function explanationsOf({ rows: e, problems: t, settled: n }, { store: r, earlier: i, earlierReplies: a }, o, s) {
	if (!i) return [];
	let c = new ChangeExplainer({
		readSnapshot: a,
		store: r,
		rules: _[i.counting]
	}, s), l = new Set([...t, ...n ?? []].filter(({ code: e }) => e === "reply-changed").map(C)), u = [];
	for (let t of e) {
		let e = i.entries.get(C(t)), n = l.has(C(t)) || deltasOf(t).length > 0, r = n || t.status === "changed" || t.marks.includes("blessed");
		if (!e?.figures || t.status === "not-comparable" || !r || c.isFull) continue;
		let a = o(t);
		if (!a) continue;
		let s = await c.explain({
			...t,
			entry: e,
			present: a,
			isKnownToDiffer: n
		});
		s && u.push(s);
	}
	return u;
}
function repliesOf(e, t, n) {
	let r = new PassageCopier(n, {
		...nn,
		withPieces: !0
	});
	return e.flatMap((e) => {
		let { kind: n, id: i } = e, a = r.isFull ? void 0 : t(e);
		return a ? {
			kind: n,
			id: i,
			passages: r.copy(payloadsOf(n, a))
		} : [];
	});
}
function deltasOf(e) {
	return r(e).flatMap(({ figure: e, from: t, to: n }) => e === "scrubbed" ? [] : { delta: n - t });
}
export { withExplanations };

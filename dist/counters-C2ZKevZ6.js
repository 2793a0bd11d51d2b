import { $ as e, Bi as t, Hi as n, Ki as r, Li as i, Ni as a, Oa as o, Vi as s, Wi as c, ga as l, qi as u } from "./start-DBsDtb7X.js";
import { M as d, N as f, P as p, Y as m, dt as h, ft as g, gt as _, j as v, mt as y, pt as b } from "./gate-CnDLq8L5.js";
import { n as x, r as S } from "./counter-jQNvYx3d.js";
import { unescape as C } from "node:querystring";
// src/engine/count/definition.ts
const pick$1 = (e, t) => c(e) ? Object.fromEntries(t.map((t) => [t, e[t]])) : {}, pickEach = (e, t) => Array.isArray(e) ? e.map((e) => pick$1(e, t)) : void 0, w = [
	"name",
	"title",
	"description",
	"mimeType"
], T = {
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
		resources: pickEach(e, ["uri", ...w]),
		resourceTemplates: pickEach(t, ["uriTemplate", ...w])
	})
}, E = 4e6, ee = /[\n,[\\]/g;
function payloadsOf(e, t, n) {
	return t.map(({ result: t }) => {
		if (m({ kind: e }).form === "definition") return {
			...function(e, t) {
				let { outputSchema: n = null } = t;
				return {
					text: JSON.stringify(T[e](t)),
					outputSchema: n === null ? "" : JSON.stringify(n)
				};
			}(e, t),
			structured: "",
			media: []
		};
		let { text: r, structured: i, media: a } = g(t, n);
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
	let t = d.flatMap((t) => textsOf$1(e, t)), partsIn = (e) => e.length > E ? 0 : e.match(ee)?.length ?? 0;
	return o(t.map((e) => e.length + partsIn(e) * 8));
}
function isTooLarge(e) {
	return weightOf(e) > E;
}
// src/commands/explain/json-tree.ts
const D = /(?:^[ \t]*|[A-Za-z]: )(?=[[{])/gm, te = /[ \t]*$/my, O = /[ \t\r\n]*/y, k = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y, A = /[ !#-[\]-\uffff]*/y, j = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y, M = /b?'(?:[^'\\\n]|\\.){0,100000}'/y, ne = /-?[A-Za-z_][\w.]*|<[^<>\n]{1,200}>/y, re = /[^()'"\n]*/y;
function documentsIn(e) {
	let t = [], n = new RegExp(D);
	for (; n.test(e);) {
		let r = new Reader(e, n.lastIndex), i = r.value(0), { isPython: a } = r;
		i?.members.length && r.take(te) && (!a || holdsRecords(i)) && t.push({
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
		return n === "{" || n === "[" ? e > a.replyDepth ? void 0 : this.container(e) : (n === "\"" ? this.string() : this.take(k) || this.pythonValue()) ? {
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
		this.take(O);
		let n = this.at;
		if (e && !(this.text[n] === "'" ? this.pythonValue() : this.string())) return;
		let r = this.text.slice(n, this.at);
		if (e && !this.punctuation(":")) return;
		this.take(O);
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
			this.take(A);
		while (this.take(j));
		return this.character("\"");
	}
	pythonValue() {
		if (this.isPython = !0, this.take(M)) return !0;
		let e = this.take(ne);
		if (!this.character("(")) return e;
		for (let e = 1; e > 0;) if (this.take(re), this.character("(")) e++;
		else if (this.character(")")) e--;
		else if (!this.take(M) && !this.string()) return !1;
		return !0;
	}
	punctuation(e) {
		return this.take(O), this.character(e);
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
	return o(e.map(([e, t]) => e.length * t));
}
const ie = /^"[[{"\\ ].*"$/gm, N = rewriter({ container(e, t) {
	let n = e.members.map(({ value: e }) => e.type === "string" ? decoded(sourceOf(t.text, e)) : void 0);
	if (n.every((e) => e === void 0)) return;
	let r = e.members.map((e, r) => {
		let i = n[r];
		return i === void 0 ? t.member(e) : t.text.slice(e.start, e.value.start) + N(i);
	});
	return t.spacedLike(e, r, e.type === "object" ? "{}" : "[]");
} });
function decoded(e) {
	let t = r(e);
	if (typeof t != "string" || !/^\s*["[{]/.test(t)) return;
	let n = r(t);
	return typeof n == "string" ? decoded(t) : n === void 0 ? void 0 : t.trim();
}
const ae = rewriter({ container({ type: e, members: t }, n) {
	let r = t.map(({ rawKey: e, value: t }) => (e && `${e}:`) + n.value(t));
	return e === "object" ? `{${r.join(",")}}` : `[${r.join(",")}]`;
} }), oe = rewriter({
	readsPython: !0,
	container: (e, t) => withoutMembers(e, t, ({ value: e }) => (e.type === "object" || e.type === "array") && e.members.length === 0 || [
		t.nullLiteral,
		"\"\"",
		"''"
	].includes(sourceOf(t.text, e)))
}), se = rewriter({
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
}), ce = rewriter({ container(e, t) {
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
const P = /^ {0,12}L?(\d{1,9})(?: {0,2}[|\u2502\u2192] ?|: ?|\t)/, le = new RegExp(String.raw`\x1b\[[\d;:]*[mK]`, "g"), ue = /(?<!\\)(?:\\{1,4}u[\da-fA-F]{4}){1,512}/g, F = String.raw`(?:(?<![\w.@~+/\\-])|(?<=\\n))`, I = new RegExp(String.raw`${F}[\w+/-]{60,}(?:(?:\n|\\n)[\w+/-]{60,})*={0,2}`, "g"), L = String.raw`[\w.@~-]{1,100}`, R = RegExp(`${F}(?:[a-z]{2,8}://)?(?:${L})?(?:/${L}){1,30}`, "g"), z = rewriter({ prose: (e) => e.replace(le, "") }), B = rewriter({ prose(e) {
	let t = e.split("\n"), n = t.map((e) => Number(P.exec(e)?.[1])), r = n.map((e, t) => n[t - 1] === e - 1 || n[t + 1] === e + 1);
	if (r.filter(Boolean).length < 3) return e;
	let i = t.every((e, t) => !r[t] || [e, " "].some((t) => P.exec(e)[0].endsWith(t))), indentIn = (e) => !i && e.endsWith(" ") ? " " : "";
	return t.map((e, t) => r[t] ? e.replace(P, indentIn) : e).join("\n");
} }), V = rewriter({ prose(e) {
	let t = e.split("\n");
	if (t.length < 3) return e;
	let n = function(e) {
		let t = [...tally(e)].filter(([e, t]) => t >= 3 && e.trim().length >= 20), n = o(t.map(([, e]) => e)) / e.length;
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
	for (let [t] of e.matchAll(R)) for (let e = t.indexOf("/", 11); e !== -1; e = t.indexOf("/", e + 1)) yield t.slice(0, e + 1);
}
// src/commands/explain/waste/unused-definitions.ts
const H = ["$defs", "definitions"], U = [
	"properties",
	"patternProperties",
	...H
], de = [
	"default",
	"const",
	"enum",
	"examples"
], et = [
	"$id",
	"$anchor",
	"$dynamicAnchor"
];
function holdersIn(e) {
	return Array.isArray(e) ? e.flatMap(holdersIn) : c(e) ? Object.entries(e).flatMap(([t, n]) => de.includes(t) ? [] : !U.includes(t) || !c(n) ? holdersIn(n) : [...H.includes(t) ? [{
		schema: e,
		key: t,
		definitions: n
	}] : [], ...holdersIn(Object.values(n))]) : [];
}
function hasAnchor([, e]) {
	let t = JSON.stringify(e);
	return et.some((e) => t.includes(`"${e}":"`));
}
function namesReferredToBy(e, t) {
	let r = JSON.stringify(e, (e, n) => t.has(n) ? null : n), i = [];
	return s(JSON.parse(r), (e) => {
		if (!e.includes("#/")) return;
		let t = n(C(e.slice(e.indexOf("#/") + 1)));
		i.push(...t.filter((e, n) => H.includes(t[n - 1] ?? "")));
	}), i;
}
// src/commands/explain/waste/waste.ts
const W = {
	"double-encoded": function(e) {
		return N(e.replace(ie, (e) => decoded(e) ?? e));
	},
	base64: function(e) {
		return e.replace(I, (e) => function(e) {
			let t = e.slice(0, 4e3), n = t.replace(/[^A-Z]/g, "").length;
			return e.length >= 100 && n >= t.length / 4 && /[a-z]/.test(t);
		}(e) ? "" : e);
	},
	"colour-codes": z,
	"unicode-escapes": function(e) {
		return e.replace(ue, (e) => {
			let t = e.replace(/\\+u(.{4})/g, (e, t) => {
				let n = String.fromCharCode(parseInt(t, 16));
				return /[\p{Cc}"\\]/u.test(n) ? e : n;
			});
			return /\p{Cs}/u.test(t) ? e : t;
		});
	},
	"line-numbers": B,
	"repeated-lines": V,
	"empty-fields": oe,
	"repeated-keys": se,
	"indented-json": ae,
	"path-prefixes": function(e) {
		let [t, n] = ["", 0];
		for (let [r, i] of tally(prefixesIn(e))) {
			let e = (i - 1) * r.length;
			i >= 3 && e > n && ([t, n] = [r, e]);
		}
		if (t === "") return e;
		let r = 0;
		return e.replace(R, (e) => e.startsWith(t) && r++ > 0 ? e.slice(t.length) : e);
	},
	"unused-definitions": function(e) {
		let t = r(e), n = holdersIn(t), i = n.flatMap(({ definitions: e }) => Object.entries(e));
		if (i.length === 0) return e;
		let a = new Set(n.map(({ definitions: e }) => e)), o = i.filter(hasAnchor), s = new Set(o.map(([e]) => e)), c = [t, ...o.map(([, e]) => e)];
		for (let e of c) for (let t of namesReferredToBy(e, a)) if (!s.has(t)) {
			s.add(t);
			for (let { definitions: e } of n) Object.hasOwn(e, t) && c.push(e[t]);
		}
		if (i.every(([e]) => s.has(e))) return e;
		for (let { schema: e, key: t, definitions: r } of n) {
			for (let e of Object.keys(r)) s.has(e) || delete r[e];
			Object.keys(r).length === 0 && delete e[t];
		}
		return JSON.stringify(t);
	},
	"schema-boilerplate": ce
}, G = ["unused-definitions", "schema-boilerplate"], tt = {
	definition: [
		"base64",
		"colour-codes",
		"indented-json",
		...G
	],
	reply: p.filter((e) => !G.includes(e))
};
async function findWaste(e, t, n) {
	let r = function(e) {
		let t = new Map();
		return (n) => (t.has(n) || t.set(n, e(n)), t.get(n));
	}(n), allWithout = (e, t) => Promise.all(t.map((t) => without(e, t, r))), i = await tokensOf(t, r), savingOf = async (e) => {
		let t = await tokensOf(e, r);
		return savingBy((e) => i[e] - t[e]);
	}, a = [], o = t;
	for (let n of tt[m({ kind: e }).form]) {
		let e = await savingOf(await allWithout(n, t));
		d.every((t) => e[t] === 0) || (a.push({
			code: n,
			saves: e
		}), o = await allWithout(n, o));
	}
	return {
		waste: a.sort(byLargestSaving),
		together: await savingOf(o)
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
	return t.returned - e.returned || o(d.map((n) => t[n] - e[n]));
}
async function without(e, t, n) {
	if (e === "duplicate-payload") return isCopy(t) ? {
		...t,
		structured: ""
	} : t;
	let r = { ...t };
	for (let i of d) {
		let a = W[e](t[i]);
		a !== t[i] && await n(a) < await n(t[i]) && (r[i] = a);
	}
	return r;
}
async function tokensOf(e, t) {
	let n = await Promise.all(e.map(async (e) => {
		let [n = 0, r = 0, i = 0] = await Promise.all(d.map((n) => t(e[n])));
		return {
			returned: Math.max(n, r),
			text: n,
			structured: r,
			outputSchema: i
		};
	}));
	return savingBy((e) => o(n.map((t) => t[e])));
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
const nt = new Set([
	"avif",
	"avis",
	"avio"
]), rt = new Set([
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
		return getIsobmffImageDimensions(e, nt, "avif");
	}(e) ?? function(e) {
		return getIsobmffImageDimensions(e, rt, "heic");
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
function ownersIn(e, t) {
	let n = [{ start: 0 }], visit = (e, r, i, a) => {
		let o = t.get(i) ?? {
			pointer: i,
			tokens: 0,
			count: 0
		};
		if (t.set(i, o), o.count++, n.push({
			start: r,
			field: o
		}), e.members.length === 0 || a === 12) return;
		let s = e.start + 1;
		for (let t of e.members) {
			let n = e.type === "array" ? "/*" : u([l(keyOf(t), 80)]);
			visit(t.value, s, i + n, a + 1), s = t.value.end;
		}
		n.push({
			start: s,
			field: o
		});
	};
	for (let t of documentsIn(e)) visit(t, t.start, "", 0), n.push({ start: t.end });
	return n;
}
const it = [];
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
	return o(e.map(({ tokens: e }) => e));
}
function boundariesIn(e) {
	let t = new Map();
	lineStartsOf(e).forEach((e, n) => t.set(e, {
		start: e,
		place: `line ${n + 1}`,
		path: it
	}));
	let visit = (n, r, i, a) => {
		let o = l(a, 160), splitAt = (n, r, { onlyAtLineStart: a = !1 } = {}) => {
			let s = t.get(function(e, t) {
				for (; e[t - 1] === " " || e[t - 1] === "	";) t--;
				return t;
			}(e, n));
			if (!s && a) return;
			let c = s?.start ?? n;
			t.set(c, {
				start: c,
				place: o || (s?.place ?? ""),
				path: i,
				keyEnd: r
			});
		};
		n.members.length === 0 ? splitAt(r, n.end) : (r < n.start ? splitAt(r, n.start) : splitAt(r, n.start + 1, { onlyAtLineStart: !0 }), splitAt(n.end - 1, n.end, { onlyAtLineStart: !0 })), n.type === "string" && function(e, t) {
			return [...sourceOf(e, t).matchAll(/\\./g)].filter(([e]) => e === "\\n").map(({ index: e }) => t.start + e + 2).filter((e) => e < t.end - 1);
		}(e, n).forEach((e, r) => t.set(e, {
			start: e,
			place: `${o}, line ${r + 2}`,
			path: i,
			keyEnd: n.end
		})), n.members.forEach((e, t) => {
			let r = n.type === "array" ? t : keyOf(e), a = i.length < 16 ? [...i, r] : i;
			visit(e.value, e.start, a, o + u([r]));
		});
	}, n = documentsIn(e);
	return n.forEach((e, t) => visit(e, e.start, [n.length > 1 ? t : "only"], "")), [...t.values()].sort((e, t) => e.start - t.start);
}
function breakdownOf(e, t, n) {
	let r = costliestFirst([...fieldCosts(e, n).values()]), i = segmentsOf(e, n), a = costliestFirst(i).slice(0, t.lines);
	return {
		tokens: tokensIn(i),
		fields: r.slice(0, t.fields),
		omittedFields: Math.max(0, r.length - t.fields),
		lines: a.map(({ place: e, tokens: t, text: n }) => ({
			place: e,
			tokens: t,
			text: l(n, 160)
		}))
	};
}
function costliestFirst(e) {
	return e.filter(({ tokens: e }) => e > 0).sort((e, t) => t.tokens - e.tokens);
}
// node_modules/diff/libesm/util/yield.js
let at = 0, K = 0;
function enqueueTask(e) {
	if (++at % 10 == 0 && Date.now() - K >= 50) {
		K = Date.now(), setTimeout(e, 0);
		return;
	}
	let { port1: t, port2: n } = new MessageChannel();
	t.onmessage = () => {
		t.close(), e();
	}, n.postMessage(void 0);
}
// node_modules/diff/libesm/diff/base.js
var q = class Diff {
	diff(e, t, n = {}) {
		let r;
		typeof n == "function" ? (r = n, n = {}) : "callback" in n && (r = n.callback);
		let i = this.castInput(e, n), a = this.castInput(t, n), o = this.removeEmpty(this.tokenize(i, n)), s = this.removeEmpty(this.tokenize(a, n));
		return this.diffWithOptionsObj(o, s, n, r);
	}
	diffWithOptionsObj(e, t, n, r) {
		let done = (i) => {
			let a = [];
			for (let e = i; e;) {
				let t = e.previousComponent;
				delete e.previousComponent, a.push(e), e = t;
			}
			a.reverse(), u && (a = this.expandDiscarded(a, u, n));
			let o = this.buildValues(a, t, e);
			if (o = this.postProcess(o, n), r) enqueueTask(function() {
				r(o);
			});
			else return o;
		}, i = 1, a = e.length + t.length;
		n.maxEditLength != null && (a = Math.min(a, n.maxEditLength));
		let o = n.timeout ?? 1e400, s = Date.now() + o, c = e.map((e) => this.normalizeToken(e, n)), l = t.map((e) => this.normalizeToken(e, n)), u = this.buildDiscardPlan(e, t, c, l, n), d = u ? u.discard.oldSkNorm : c, f = u ? u.discard.newSkNorm : l, p = f.length, m = d.length;
		if (u && (a -= u.discard.discardedOld + u.discard.discardedNew), a < 0) {
			r && enqueueTask(function() {
				r(void 0);
			});
			return;
		}
		let h = {
			oldPos: -1,
			lastComponent: void 0
		}, g = this.extractCommon(h, f, d, 0, n);
		if (h.oldPos + 1 >= m && g + 1 >= p) return done(h.lastComponent);
		let _ = p + 1, v = Array(m + p + 3);
		v[_] = h;
		let y = -1e400, b = 1e400;
		h.oldPos + 1 >= m && (b = -1), g + 1 >= p && (y = 1);
		let execEditLength = () => {
			for (let e = Math.max(y, -i); e <= Math.min(b, i); e += 2) {
				let t, r = v[_ + e - 1], i = v[_ + e + 1];
				r && (v[_ + e - 1] = void 0);
				let a = i && i.oldPos - e < p, o = r && r.oldPos + 1 < m;
				if (!a && !o) v[_ + e] = void 0;
				else {
					if (t = !o || a && r.oldPos < i.oldPos ? this.addToPath(i, !0, !1, 0, n) : this.addToPath(r, !1, !0, 1, n), g = this.extractCommon(t, f, d, e, n), t.oldPos + 1 >= m && g + 1 >= p) return done(t.lastComponent) || !0;
					v[_ + e] = t, t.oldPos + 1 >= m && (b = Math.min(b, e - 1)), g + 1 >= p && (y = Math.max(y, e + 1));
				}
			}
			i++;
		};
		if (r) (function exec() {
			enqueueTask(function() {
				if (i > a || Date.now() > s) return r(void 0);
				execEditLength() || exec();
			});
		})();
		else for (; i <= a && Date.now() <= s;) {
			let e = execEditLength();
			if (e) return e;
		}
	}
	addToPath(e, t, n, r, i) {
		let a = e.lastComponent;
		return a && !i.oneChangePerToken && a.added === t && a.removed === n ? {
			oldPos: e.oldPos + r,
			lastComponent: {
				count: a.count + 1,
				added: t,
				removed: n,
				previousComponent: a.previousComponent
			}
		} : {
			oldPos: e.oldPos + r,
			lastComponent: {
				count: 1,
				added: t,
				removed: n,
				previousComponent: a
			}
		};
	}
	extractCommon(e, t, n, r, i) {
		let a = t.length, o = n.length, s = e.oldPos, c = s - r, l = 0;
		for (; c + 1 < a && s + 1 < o && this.equals(n[s + 1], t[c + 1], i);) c++, s++, l++, i.oneChangePerToken && (e.lastComponent = {
			count: 1,
			previousComponent: e.lastComponent,
			added: !1,
			removed: !1
		});
		return l && !i.oneChangePerToken && (e.lastComponent = {
			count: l,
			previousComponent: e.lastComponent,
			added: !1,
			removed: !1
		}), e.oldPos = s, c;
	}
	equals(e, t, n) {
		return n.comparator ? n.comparator(e, t) : e === t;
	}
	normalizeToken(e, t) {
		return t.ignoreCase && typeof e == "string" ? e.toLowerCase() : e;
	}
	buildDiscardPlan(e, t, n, r, i) {
		if (i.comparator || this.equals !== Diff.prototype.equals) return;
		let a = Math.min(n.length, r.length), o = 0;
		for (; o < a && n[o] === r[o];) o++;
		let s = new Set();
		for (let e = o; e < n.length; e++) s.add(n[e]);
		let c = new Set();
		for (let e = o; e < r.length; e++) c.add(r[e]);
		function buildSkeleton(e, t) {
			let n = [], r = [];
			for (let i = o; i < e.length; i++) !Number.isNaN(e[i]) && t.has(e[i]) && (n.push(e[i]), r.push(i));
			return {
				skNorm: n,
				skToOrig: r
			};
		}
		let l = buildSkeleton(n, c), u = buildSkeleton(r, s);
		return {
			prefixLen: o,
			discard: {
				oldSkNorm: l.skNorm,
				newSkNorm: u.skNorm,
				oldSkToOrig: l.skToOrig,
				newSkToOrig: u.skToOrig,
				discardedOld: n.length - o - l.skNorm.length,
				discardedNew: r.length - o - u.skNorm.length
			}
		};
	}
	expandDiscarded(e, t, n) {
		let { prefixLen: r, discard: i } = t, a = r + i.discardedOld + i.oldSkNorm.length, o = r + i.discardedNew + i.newSkNorm.length, s = [];
		function emit(e, t, r) {
			if (n.oneChangePerToken) for (let n = 0; n < e; n++) s.push({
				added: t,
				removed: r,
				count: 1
			});
			else e && s.push({
				added: t,
				removed: r,
				count: e
			});
		}
		emit(r, !1, !1);
		let c = 0, l = 0, u = r, d = r;
		for (let t of e) if (t.added) l += t.count;
		else if (t.removed) c += t.count;
		else {
			let e = 0;
			for (let n = 0; n < t.count; n++) {
				let t = i.oldSkToOrig[c++], n = i.newSkToOrig[l++];
				(t !== u || n !== d) && (emit(e, !1, !1), e = 0, emit(t - u, !1, !0), emit(n - d, !0, !1)), e++, u = t + 1, d = n + 1;
			}
			emit(e, !1, !1);
		}
		return emit(a - u, !1, !0), emit(o - d, !0, !1), s;
	}
	removeEmpty(e) {
		let t = [];
		for (let n = 0; n < e.length; n++) e[n] && t.push(e[n]);
		return t;
	}
	castInput(e, t) {
		return e;
	}
	tokenize(e, t) {
		return Array.from(e);
	}
	join(e) {
		return e.join("");
	}
	postProcess(e, t) {
		return e;
	}
	get useLongestToken() {
		return !1;
	}
	buildValues(e, t, n) {
		let r = e.length, i = 0, a = 0, o = 0;
		for (; i < r; i++) {
			let r = e[i];
			if (r.removed) r.value = this.join(n.slice(o, o + r.count)), o += r.count;
			else {
				if (!r.added && this.useLongestToken) {
					let e = t.slice(a, a + r.count);
					e = e.map(function(e, t) {
						let r = n[o + t];
						return r.length > e.length ? r : e;
					}), r.value = this.join(e);
				} else r.value = this.join(t.slice(a, a + r.count));
				a += r.count, r.added || (o += r.count);
			}
		}
		return e;
	}
};
// node_modules/diff/libesm/diff/word.js
const J = "a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}";
RegExp(`[${J}]+|\\s+|[^${J}]`, "ug"), new class extends q {
	constructor() {
		super(...arguments), this.tokenize = tokenize;
	}
	normalizeToken(e, t) {
		return e = super.normalizeToken(e, t), t.ignoreWhitespace ? t.newlineIsToken && e.includes("\n") || (e = e.trim()) : t.ignoreNewlineAtEof && !t.newlineIsToken && e.endsWith("\n") && (e = e.slice(0, -1)), e;
	}
}();
function tokenize(e, t) {
	if (t.stripTrailingCr && (e = e.replace(/\r\n/g, "\n")), t.newlineIsToken) {
		let t = e.split(/(\n|\r\n)/);
		return t[t.length - 1] || t.pop(), t;
	}
	return e.match(/.*?\n|.+$/gs) || [];
}
new class extends q {
	constructor() {
		super(...arguments), this.tokenize = tokenize;
	}
	get useLongestToken() {
		return !0;
	}
	castInput(e, t) {
		let { undefinedReplacement: n, stringifyReplacer = (e, t) => t === void 0 ? n : t } = t;
		return typeof e == "string" ? e : JSON.stringify(canonicalize(e, null, null, stringifyReplacer), null, "  ");
	}
	normalizeToken(e, t) {
		return super.normalizeToken(e, t).replace(/,([\r\n])/g, "$1");
	}
}();
function canonicalize(e, t, n, r, i, a = { "": e }) {
	if (t ||= [], n ||= [], typeof e == "object" && e || typeof e == "function" || typeof e == "bigint") {
		let t = e.toJSON;
		typeof t == "function" && (e = Reflect.apply(t, e, [i === void 0 ? "" : i]));
	}
	if (r && (e = Reflect.apply(r, a, [i === void 0 ? "" : i, e])), "isRawJSON" in JSON && (0, JSON.isRawJSON)(e)) return e;
	if (typeof (e = unboxJsonPrimitiveWrapper(e)) == "bigint") throw TypeError("Do not know how to serialize a BigInt");
	if (i === void 0 && isUnrepresentableInJson(e)) return;
	let o = 0, s;
	for (; o < t.length; o += 1) if (t[o] === e) return n[o];
	if (Object.prototype.toString.call(e) === "[object Array]") {
		t.push(e);
		let i = e.length;
		for (s = Array(i), n.push(s), o = 0; o < i; o += 1) {
			let i = canonicalize(e[o], t, n, r, String(o), e);
			s[o] = isUnrepresentableInJson(i) ? null : i;
		}
		return t.pop(), n.pop(), s;
	}
	if (typeof e == "object" && e) {
		t.push(e), s = Object.create(null), n.push(s);
		let i = [], a;
		for (a in e) Object.prototype.hasOwnProperty.call(e, a) && i.push(a);
		for (i.sort(), o = 0; o < i.length; o += 1) {
			a = i[o];
			let c = canonicalize(e[a], t, n, r, a, e);
			isUnrepresentableInJson(c) || (s[a] = c);
		}
		t.pop(), n.pop();
	} else s = e;
	return s;
}
function isUnrepresentableInJson(e) {
	return e === void 0 || typeof e == "function" || typeof e == "symbol";
}
function unboxJsonPrimitiveWrapper(e) {
	if (typeof e != "object" || !e) return e;
	let t = Object.prototype.toString.call(e);
	try {
		switch (t) {
			case "[object String]": return String.prototype.valueOf.call(e);
			case "[object Number]": return Number.prototype.valueOf.call(e);
			case "[object Boolean]": return Boolean.prototype.valueOf.call(e);
			case "[object BigInt]": return BigInt.prototype.valueOf.call(e);
			default: return e;
		}
	} catch {
		return e;
	}
}
const Y = new class extends q {
	tokenize(e) {
		return e.slice();
	}
	join(e) {
		return e;
	}
	removeEmpty(e) {
		return e;
	}
}();
function align(e, t) {
	let n = Math.min(400, Math.floor(2e7 / (e.length + t.length + 1))), r = function(e, t, n) {
		return Y.diff(e, t, n);
	}([...e], [...t], { maxEditLength: n });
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
function excerpt(e, t) {
	if (Math.max(e.length, t.length) <= 160) return e;
	let n = sharedStart(e, t) - 40;
	return l(n > 0 ? `\u2026${e.slice(n).replace(/^[\udc00-\udfff]/, "")}` : e, 160);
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
function placeOf(e, t) {
	let { place: n, call: r, path: i } = e[0];
	return i.length === t || t <= 1 ? n : r + function(e) {
		return l(u(e.slice(1)), 160);
	}(i.slice(0, t));
}
function hashOfEveryLine({ everyLine: e, untouched: t }, n) {
	let form = (e) => e.replace(/ *\d+/g, "0").trim() || e.replace(/ +/g, " "), r = Math.abs(n - e.delta) <= Math.abs(n) * .1 ? "" : hashOfWords(differencesBetween(...t));
	return i([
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
	return i([...new Set(t)].sort());
}
function wordsIn(e) {
	return tally(e.flatMap(({ key: e }) => e.match(/[\p{L}\p{N}]+|\s+|./gu) ?? []));
}
function everyLineChange(e, t) {
	let n = pairsOf(e, t).filter(([n, r]) => isEdited(e[n].key, t[r].key)).map(([n, r]) => editOf(e[n], t[r])), [r] = [...tally(n.map(({ shape: e }) => e))].sort(([, e], [, t]) => t - e), i = n.filter(({ shape: e }) => e === r?.[0]);
	if (i.length < 3) return;
	let { from: a, to: s, gutter: c } = i[0], numbered = (e) => e.filter(({ key: e }) => P.test(e)).length, u = c ? Math.max(numbered(e), numbered(t)) : t.length;
	if (i.length < u * .6) return;
	let d = {
		lines: i.length,
		of: t.length,
		delta: o(i.map(({ delta: e }) => e)),
		from: l(a, 60),
		to: l(s, 60),
		gutter: c
	}, f = new Set(i.flatMap(({ segments: e }) => e)), untouchedIn = (e) => e.filter((e) => !f.has(e));
	return {
		everyLine: d,
		untouched: [untouchedIn(e), untouchedIn(t)]
	};
}
function pairsOf(e, t) {
	if (e.length === t.length) return e.map((e, t) => [t, t]);
	let letters = (e) => e.map(({ key: e }) => e.replace(/\P{L}+/gu, ""));
	return align(letters(e), letters(t));
}
function editOf(e, t) {
	let n = t.tokens - e.tokens, r = [e, t], [i, a] = [e.key, t.key], o = sharedEnd(i, a), [s, c] = [i.length - o, a.length - o], [l = "", u = ""] = [i, a].map((e) => P.exec(e)?.[0]), d = i.slice(l.length, s) + a.slice(u.length, c);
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
const ot = {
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
function reasonFor({ figure: e, from: t, to: n }, r, i) {
	let { before: a, after: o, moved: s } = r, { tokenizer: c, encoding: l } = i;
	if (e === "media" || e === "blobBytes") return {
		code: "media",
		media: function(e, t) {
			let costsIn = (e) => e.flatMap(({ media: e }) => e).map(costOfMedia), [n, r] = [costsIn(e ?? []), costsIn(t)], i = e?.some(({ isMediaPartial: e }) => e);
			return {
				before: e ? summaryOf(n, r, i) : null,
				after: summaryOf(r, n)
			};
		}(a, o)
	};
	if (n === 0) return { code: "vanished" };
	if (t === 0 && e !== "outputSchema" && areCopies(o)) return { code: "new-copy" };
	if (t === 0 || !a) {
		let n = breakdownOf(textsOf$1(o, e), ot, c), r = l === void 0 ? void 0 : {
			encoding: l,
			delta: n.tokens
		};
		return {
			code: t === 0 ? "appeared" : "unknown",
			breakdown: n,
			details: r
		};
	}
	let u = s.some((e) => e.figure === "text");
	return e === "structured" && u && areCopies(a) && areCopies(o) ? { code: "follows-text" } : compareChannel({
		...r,
		before: a
	}, e, i);
}
function compareChannel({ kind: e, before: t, after: n }, r, { tokenizer: a, encoding: s }) {
	let [c, l] = [textsOf$1(t, r), textsOf$1(n, r)], [u, d] = [segmentsOf(c, a), segmentsOf(l, a)], p = tokensIn(d) - tokensIn(u), h = s === void 0 ? void 0 : {
		encoding: s,
		delta: p
	}, g = f.find((e) => c.every((t, n) => W[e](t) === W[e](l[n] ?? "")));
	if (g) return {
		code: g,
		details: h
	};
	let _ = differencesBetween(u, d), v = diffOf(_), [y, b] = [fieldCosts(c, a), fieldCosts(l, a)], x = y.size > 0 && b.size > 0 ? fieldChanges(y, b) : void 0, S = o(x?.changes.map((e) => Math.abs(e.delta)) ?? []), C = S > 0 && S * 2 >= Math.abs(p) || !!x?.omitted, w = everyLineChange(u, d), T = w?.everyLine, E = T && T.delta / p >= .5 && (T.gutter || !C);
	return w && E ? {
		code: "every-line",
		everyLine: T,
		diff: v,
		edit: hashOfEveryLine(w, p),
		details: h
	} : !x || !C ? {
		code: "lines",
		diff: v,
		edit: hashOfWords(_),
		details: h
	} : {
		code: "fields",
		fields: x,
		diff: v,
		edit: (m({ kind: e }).form === "reply" ? function(e) {
			let sizeOf = (e) => e.reduce((e, { delta: t }) => e + Math.abs(t), 0), t = e.filter(({ state: e }) => e !== "changed");
			return t.length > 0 && sizeOf(t) >= sizeOf(e) * .9 ? i(t.map(({ pointer: e, state: t }) => `${t} ${e}`).sort()) : void 0;
		}(x.changes) : void 0) ?? hashOfWords(_),
		details: h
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
		bytes: n ? void 0 : o(e.map(({ bytes: e }) => e)),
		images: i.length > 0 ? i.map(({ width: e, height: t }) => ({
			width: e,
			height: t
		})) : void 0
	};
}
// src/engine/clients/call.ts
function ruleInputOf(e, t) {
	let { content: n, structuredContent: r, error: i } = e.result, a = r == null;
	return {
		...e,
		blocks: h(e.result).map(blockOf),
		structured: a ? "" : t ?? JSON.stringify(r),
		rpcError: n === void 0 && c(i) ? i : void 0
	};
}
function blockOf(e) {
	let t = c(e) ? e : {}, n = t.type === "resource" && c(t.resource) ? t.resource : t, stringOf = (e) => typeof e == "string" ? e : "";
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
	return c(e) ? Object.fromEntries(t.filter((t) => (e[t] ?? null) !== null).map((t) => [t, e[t]])) : {};
}
function reordered({ raw: e }, t, n) {
	let r = pick(e, t);
	return r.resource === void 0 ? r : {
		...r,
		resource: pick(r.resource, n)
	};
}
const st = "type text data uri name title description mimeType size icons resource _meta annotations".split(" ");
function asRustSdk(e) {
	return reordered(e, st, [
		"uri",
		"mimeType",
		"text",
		"blob",
		"_meta"
	]);
}
const ct = "type text data mimeType resource annotations _meta".split(" "), lt = "name title icons uri description mimeType size annotations _meta type".split(" ");
function asTypeScriptSdk(e) {
	return reordered(e, e.type === "resource_link" ? lt : ct, [
		"uri",
		"mimeType",
		"_meta",
		"text",
		"blob"
	]);
}
function asVercelSdk({ type: e, raw: t }) {
	return !c(t) || e !== "resource_link" ? t : {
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
const X = "application/octet-stream", ut = [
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
			if (b(n)) return textsOf(e);
			let i = (t ? e.filter((e) => !isText(e)) : e).map((e) => e.base64 ? attachment(e) : e.text || partOf(e, asTypeScriptSdk));
			return t ? [t, ...i] : i;
		},
		cuts: function({ definition: e, result: n }) {
			if (b(n)) return [{
				at: 11e3,
				unit: "characters"
			}];
			let r = t(e, "/_meta/anthropic~1maxResultSizeChars");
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
			if (b(r)) return [geminiFailure(e)];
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
			return e.length === 1 && !b(t) ? [{
				at: 4e4,
				unit: "characters"
			}, n] : [n];
		}
	},
	opencode: {
		version: "1.19.5",
		rule: function({ blocks: e, structured: t, result: n, rpcError: r }) {
			if (r) return [typeScriptSdkMessage(r)];
			if (b(n)) return [textsOf(e).filter((e) => e.trim()).join("\n\n") || "MCP tool returned an error"];
			if (e.length === 0) return [t];
			let i = e.flatMap((e) => {
				var t;
				let { type: n, text: r, base64: i, uri: a, mimeType: o } = e;
				return n === "text" || r ? [r] : !i || n === "audio" ? [] : n === "image" || ut.includes(o) ? [attachment(e)] : [`[Binary MCP resource omitted: ${a} (${o || X}, ${(t = Buffer.byteLength(i, "base64")) < 1024 ? `${t} B` : t < 1024 ** 2 ? `${Math.ceil(t / 1024)} KB` : `${Math.ceil(t / 1024 ** 2)} MB`}) is not a supported attachment type]`];
			});
			return [i.filter((e) => typeof e == "string").join("\n\n"), ...i.filter((e) => typeof e != "string")];
		},
		cuts: function({ result: e }) {
			return b(e) ? [] : [{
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
			return b(n) && !textsOf(t).some((e) => e.trim()) ? ["The MCP tool returned an error without text content.", ...i] : i;
		}
	}
};
function sentBy(e, t) {
	let { text: n, media: r } = bodySentBy(e, ruleInputOf(t));
	return {
		text: (Z[e].header ?? "") + n,
		media: r
	};
}
function bodySentBy(e, t) {
	let n = Z[e].rule(t);
	return {
		text: n.filter((e) => typeof e == "string").join("\n"),
		media: n.filter((e) => typeof e != "string")
	};
}
// src/engine/count/figures.ts
function replyFigures(e, t, n) {
	let r = n.map(costOfMedia), i = o(r.map(({ tokens: e }) => e ?? 0)), a = o(r.map(({ tokens: e, bytes: t }) => e === void 0 ? t : 0));
	return {
		..._,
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
})), countedPart = (e) => c(e) ? Object.fromEntries(Object.entries(e).filter(([e]) => $.includes(e))) : e, dt = [
	["error", ({ isError: e, error: t, ...n }) => t ? { content: textBlocks([g({ error: t }).text]) } : n],
	["channels", (e) => {
		let { text: t, structured: n } = g(e);
		return { content: t === "" && n ? [...textBlocks([n]), ...h(e)] : h(e) };
	}],
	["media", (e) => ({ content: h(e).filter((e) => !y(e)) })],
	["block-fields", (e) => ({ content: h(e).map(countedPart) })],
	["block-types", (e) => ({ content: textBlocks(g(e).textBlocks) })],
	["blocks", (e) => ({ content: textBlocks([g(e).text]) })]
];
function clientCauseOf({ client: e, delta: t }, n, r, i) {
	let surplusOf = (t) => o(t.map((t) => {
		let { text: n, media: r } = sentBy(e, t);
		return replyFigures(i(n), 0, r).returned - figuresOf(g(t.result), i).returned;
	})), a = [n ?? [], r], s = surplusOf(a[1]) - surplusOf(a[0]), c = dt.map(([e, t]) => {
		a = a.map((e) => e.map((e) => ({
			...e,
			result: t(e.result)
		})));
		let n = s;
		return s = surplusOf(a[1]) - surplusOf(a[0]), {
			code: e,
			share: Math.abs(n - s)
		};
	}), l = sentBy(e, probe({ content: textBlocks(["\""]) })).text.includes("\\\"");
	n && l && c.push({
		code: "escaping",
		share: Math.abs(s)
	});
	let [u] = c.sort((e, t) => t.share - e.share);
	return {
		client: e,
		delta: t,
		code: u.share > 0 ? u.code : "unknown",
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
function layoutOf(e) {
	let t = e.flatMap(({ result: e }) => h(e)).filter(c), distinct = (e) => [...new Set(e)].slice(0, 5).map((e) => l(e, 40));
	return {
		blocks: t.length,
		types: distinct(t.map(({ type: e }) => String(e))),
		fields: distinct(t.flatMap(Object.keys).filter((e) => !$.includes(e))),
		structured: e.some(({ result: e }) => e.structuredContent !== void 0)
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
	for (let r of d) if (o(await Promise.all(textsOf$1(t, r).map(n))) !== e?.[r]) return !1;
	return !0;
}
async function clientsMatch({ clients: t = {} }, n, r) {
	let i = e.filter((e) => e in t), a = await Promise.all(n.map((e) => countForClients(e, i, r)));
	return i.every((e) => o(a.map((t) => t[e])) === t[e]);
}
// src/commands/explain/change/same-cost.ts
function sameCostDiff({ kind: e, moved: t }, n, r, { tokenizer: i, encoding: a }) {
	let o = d.filter((e) => !t.some(({ figure: t }) => t === e)).map((e) => [n, r].map(({ payloads: t }) => textsOf$1(t, e)));
	m({ kind: e }).form === "definition" && o.push([n, r].map((e) => [uncountedJson(e, t.length > 0)]));
	let [s, c] = o.find(([e, t]) => JSON.stringify(e) !== JSON.stringify(t)) ?? [];
	if (!s || !c) return;
	let { hunks: l, omitted: u } = diffOf(differencesBetween(segmentsOf(s, i), segmentsOf(c, i))), f = s.length > 1 ? l : l.map((e) => ({
		...e,
		delta: 0
	}));
	return l.length > 0 ? {
		hunks: f,
		omitted: u,
		encoding: a
	} : void 0;
}
function uncountedJson({ replies: [e], payloads: [t] }, n) {
	let i = n ? ["outputSchema", ...Object.keys(r(t.text))] : [];
	return JSON.stringify(Object.fromEntries(Object.entries(e.result).filter(([e]) => !i.includes(e))));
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
		if (!c && (typeof u == "object" && u.isSnapshot ? v(i, u.replies) === v(i, n) : !e.isKnownToDiffer)) return;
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
	clientCauses(t, n) {
		let { entry: r, present: i, changes: a, clientChanges: o, clients: s } = t, deltaOf = ({ from: e, to: t } = {
			from: 0,
			to: 0
		}) => t - e, c = deltaOf(a.find(({ figure: e }) => e === "returned")), l = e.filter((e) => r.clients?.[e] !== void 0 && s?.[e] !== void 0).map((e) => ({
			client: e,
			delta: deltaOf(o?.find((t) => t.client === e))
		})).filter((e) => movedDifferently(e, c));
		if (l.length === 0) return;
		let u = x((e) => this.counters.tokenizer.count(e));
		return l.map((e) => clientCauseOf(e, n, i, u));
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
		return e.flatMap((e, t) => d.filter((t) => e[t] !== "").map((n) => ({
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
	let n = e.encoding === e.tokenizer ? void 0 : e.encoding;
	return {
		count: t,
		tokenizer: await S(e.encoding),
		encoding: n
	};
}
export { textsOf$1 as _, Z as a, ruleInputOf as c, costOfMedia as d, byLargestSaving as f, payloadsOf as g, isTooLarge as h, countForClients as i, breakdownOf as l, savingBy as m, PassageCopier as n, bodySentBy as o, findWaste as p, ChangeExplainer as r, exceeds as s, loadCounters as t, tokensOfRanges as u };

import { $i as e, $n as t, $r as n, Ai as r, An as i, Ar as a, Bi as o, Bn as s, Br as c, Ca as l, Ci as u, Cn as d, Cr as f, Da as p, Di as m, Dn as h, Dr as ee, Ei as g, En as _, Er as v, Fi as te, Fn as y, Fr as ne, Gi as re, Gn as b, Gr as ie, Ha as x, Hi as ae, Hn as oe, Hr as se, Ii as ce, In as le, Ir as ue, Ji as S, Jn as de, Jr as fe, Ki as pe, Kn as me, Kr as he, Li as ge, Ln as _e, Lr as et, Mi as tt, Mn as nt, Mr as rt, Ni as it, Nn as at, Nr as ot, Oi as st, On as ct, Or as lt, Pi as ut, Pn as dt, Pr as ft, Qi as pt, Qn as mt, Qr as ht, Qt as gt, Ri as _t, Rn as en, Rr as tn, Sa as nn, Si as rn, Sn as an, Sr as on, Ti as sn, Tn as cn, Tr as ln, Ui as un, Un as dn, Ur as fn, Vn as pn, Vr as mn, Wi as hn, Wn as gn, Wr as _n, Xa as er, Xi as tr, Xn as nr, Xr as rr, Ya as ir, Yi as ar, Yn as or, Yr as sr, Zi as cr, Zn as lr, Zr as ur, _a as dr, _i as fr, _n as pr, _r as mr, aa as hr, ai as gr, ar as _r, b as ei, ba as ti, bi as ni, bn as ri, br as ii, ca as ai, ci as oi, cr as si, da as ci, di as li, dr as ui, ea as C, ei as di, er as fi, fa as w, fi as pi, fr as mi, ga as hi, gi, gr as _i, ha as ea, hi as ta, hr as na, ia as ra, ii as ia, ir as aa, ji as oa, jn as sa, jr as ca, ki as la, kn as ua, ko as da, kr as fa, la as pa, li as ma, lr as ha, ma as ga, mi as _a, mo as eo, mr as to, na as no, ni as ro, nr as io, oa as ao, oi as oo, or as so, pa as T, pi as co, pr as lo, qi as uo, qn as fo, qr as po, ra as mo, ri as ho, rr as go, sa as _o, si as es, sr as ts, ta as ns, ti as rs, tr as is, ua as as, ui as os, ur as ss, va as cs, vi as ls, vn as us, vr as ds, wi as fs, wn as ps, wr as ms, x as hs, xa as gs, xi as _s, xn as ec, xr as tc, ya as nc, yi as rc, yn as ic, yr as ac, zi as oc, zn as sc, zr as cc } from "./start-CdGyIAbZ.js";
import { setTimeout as lc } from "node:timers/promises";
// node_modules/zod/v4/core/memoizer.js
var $ZodCyclicError = class extends Error {
	constructor() {
		super("Cannot parse a reference cycle that closes through a transform"), this.name = "ZodCyclicError";
	}
};
const uc = "~memo", dc = [];
function isRef(e) {
	return typeof e == "object" && !!e;
}
function cloneIssues(e) {
	return e.map((e) => e.path ? {
		...e,
		path: e.path.slice()
	} : { ...e });
}
const fc = new WeakMap();
function isRecursive(e, t, n) {
	let r = fc.get(e);
	if (r !== void 0) return r ? 2 : 0;
	if (t.has(e)) return 2;
	t.add(e);
	let i = 0, check = (e) => {
		if (i !== 2 && e?._zod) {
			let r = isRecursive(e, t, n);
			r > i && (i = r);
		}
	}, shape = (e, r) => {
		let i = 0;
		for (let a of Reflect.ownKeys(e)) {
			let o = Object.getOwnPropertyDescriptor(e, a);
			if (r && !o.enumerable) continue;
			let s = o.get ? 1 : o.value?._zod ? isRecursive(o.value, t, n) : 0;
			s > i && (i = s);
		}
		return i;
	}, merge = (e) => {
		e > i && (i = e);
	}, a = e._zod.def;
	switch (a.type) {
		case "object": {
			let e = nc(a);
			merge(e ? shape(e, !0) : 1), check(a.catchall);
			break;
		}
		case "array":
			check(a.element);
			break;
		case "tuple":
			for (let e of a.items) check(e);
			check(a.rest);
			break;
		case "record":
		case "map":
			check(a.keyType), check(a.valueType);
			break;
		case "set":
			check(a.valueType);
			break;
		case "union":
			for (let e of a.options) check(e);
			break;
		case "intersection":
			check(a.left), check(a.right);
			break;
		case "optional":
		case "nullable":
		case "default":
		case "prefault":
		case "catch":
		case "readonly":
		case "nonoptional":
		case "promise":
		case "success":
			check(a.innerType);
			break;
		case "pipe":
			check(a.in), check(a.out);
			break;
		case "function":
			check(a.input), check(a.output);
			break;
		case "lazy": {
			let r = a._cachedInner ?? (n ? e._zod.innerType : void 0);
			merge(r ? isRecursive(r, t, !1) : 1);
			break;
		}
		case "template_literal":
		case "string":
		case "number":
		case "int":
		case "boolean":
		case "bigint":
		case "symbol":
		case "undefined":
		case "null":
		case "void":
		case "never":
		case "any":
		case "unknown":
		case "date":
		case "nan":
		case "enum":
		case "literal":
		case "file":
		case "transform":
		case "custom": break;
		default: for (let e in a) {
			let t = Object.getOwnPropertyDescriptor(a, e);
			if (!t || t.get) continue;
			let n = t.value;
			if (n && typeof n == "object") {
				if (n._zod) check(n);
				else if (Array.isArray(n)) for (let e of n) check(e);
			}
		}
	}
	return t.delete(e), function(e, t) {
		return t !== 1 && fc.set(e, t === 2), t;
	}(e, i);
}
let pc;
const mc = [], hc = {
	alloc(e, t, n) {
		let r = pc;
		if (!r) return n;
		pc = void 0;
		let i = {
			value: n,
			issues: null
		};
		return r.set(t.value, i), mc.push(i), n;
	},
	guard(e) {
		var t;
		(t = e._zod).deferred ?? (t.deferred = []), e._zod.deferred.push(() => {
			let t = e._zod.parse, wrapped = (e, n) => {
				if (n.direction !== "backward" && function(e, t) {
					let n = e[uc]?.backEdges;
					return n !== void 0 && isRef(t) && n.has(t);
				}(n, e.value)) throw new $ZodCyclicError();
				return t(e, n);
			};
			e._zod.parse = wrapped, e._zod.run === t && (e._zod.run = wrapped);
		});
	},
	attach(e) {
		var t;
		let n, r = !1, i, a;
		(t = e._zod).deferred ?? (t.deferred = []), e._zod.deferred.push(() => {
			let t = e._zod.parse, wrapped = (o, s) => {
				if (n === void 0) {
					let i = isRecursive(e, new Set(), !1);
					if (i === 0) return e._zod.parse = t, e._zod.run === wrapped && (e._zod.run = t), t(o, s);
					i === 2 || r ? n = !0 : r = !0;
				}
				let c = o.value;
				if (!isRef(c)) return t(o, s);
				let l = s[uc], u;
				l || (l = {
					buckets: new WeakMap(),
					backEdges: void 0
				}, s[uc] = l), i === s ? u = a : (u = function(e, t) {
					let n = e.buckets.get(t);
					return n || (n = new WeakMap(), e.buckets.set(t, n)), n;
				}(l, e), i = s, a = u);
				let d = u.get(c);
				if (d) return o.value = d.value, d.issues ? d.issues.length && o.issues.push(...cloneIssues(d.issues)) : (o.memo = !0, l.backEdges ?? (l.backEdges = new WeakSet()), l.backEdges.add(d.value)), o;
				pc = u;
				let f = mc.length, p = t(o, s);
				pc = void 0;
				let m = mc.length > f ? mc.pop() : void 0;
				return p instanceof Promise ? p.then((e) => (m && (m.issues = e.issues.length ? cloneIssues(e.issues) : dc), e)) : (m && (m.issues = p.issues.length ? cloneIssues(p.issues) : dc), p);
			};
			e._zod.parse = wrapped, e._zod.run === t && (e._zod.run = wrapped);
		});
	}
}, error = () => {
	let e = {
		string: {
			unit: "characters",
			verb: "to have"
		},
		file: {
			unit: "bytes",
			verb: "to have"
		},
		array: {
			unit: "items",
			verb: "to have"
		},
		set: {
			unit: "items",
			verb: "to have"
		},
		map: {
			unit: "entries",
			verb: "to have"
		}
	};
	function getSizing(t) {
		return e[t] ?? null;
	}
	let t = {
		regex: "input",
		email: "email address",
		url: "URL",
		emoji: "emoji",
		uuid: "UUID",
		uuidv4: "UUIDv4",
		uuidv6: "UUIDv6",
		nanoid: "nanoid",
		guid: "GUID",
		cuid: "cuid",
		cuid2: "cuid2",
		ulid: "ULID",
		xid: "XID",
		ksuid: "KSUID",
		datetime: "ISO datetime",
		date: "ISO date",
		time: "ISO time",
		duration: "ISO duration",
		ipv4: "IPv4 address",
		ipv6: "IPv6 address",
		mac: "MAC address",
		cidrv4: "IPv4 range",
		cidrv6: "IPv6 range",
		base64: "base64-encoded string",
		base64url: "base64url-encoded string",
		json_string: "JSON string",
		e164: "E.164 number",
		currency_code: "currency code",
		credit_card: "credit card number",
		iban: "IBAN",
		jwt: "JWT",
		template_literal: "input"
	}, n = { nan: "NaN" };
	function getTypeName(e, t) {
		return e === "number" && typeof t == "number" && !Number.isFinite(t) ? String(t) : n[e] ?? e;
	}
	return (e) => {
		switch (e.code) {
			case "invalid_type": return `Invalid input: expected ${getTypeName(e.expected)}, received ${getTypeName(hi(e.input), e.input)}`;
			case "invalid_value": return e.values.length === 1 ? `Invalid input: expected ${l(e.values[0])}` : `Invalid option: expected one of ${pa(e.values, "|")}`;
			case "too_big": {
				let t = e.exact ? "exactly " : e.inclusive ? "<=" : "<", n = getSizing(e.origin);
				return n ? `Too big: expected ${e.origin ?? "value"} to have ${t}${e.maximum.toString()} ${n.unit ?? "elements"}` : `Too big: expected ${e.origin ?? "value"} to be ${t}${e.maximum.toString()}`;
			}
			case "too_small": {
				let t = e.exact ? "exactly " : e.inclusive ? ">=" : ">", n = getSizing(e.origin);
				return n ? `Too small: expected ${e.origin} to have ${t}${e.minimum.toString()} ${n.unit}` : `Too small: expected ${e.origin} to be ${t}${e.minimum.toString()}`;
			}
			case "invalid_format": {
				let n = e;
				return n.format === "starts_with" ? `Invalid string: must start with "${n.prefix}"` : n.format === "ends_with" ? `Invalid string: must end with "${n.suffix}"` : n.format === "includes" ? `Invalid string: must include "${n.includes}"` : n.format === "regex" ? `Invalid string: must match pattern ${n.pattern}` : `Invalid ${t[n.format] ?? e.format}`;
			}
			case "not_multiple_of": return `Invalid number: must be a multiple of ${e.divisor}`;
			case "unrecognized_keys": return `Unrecognized key${e.keys.length > 1 ? "s" : ""}: ${pa(e.keys, ", ")}`;
			case "invalid_key": return `Invalid key in ${e.origin}`;
			case "invalid_union": return e.options && Array.isArray(e.options) && e.options.length > 0 ? `Invalid discriminator value. Expected ${e.options.map((e) => `'${e}'`).join(" | ")}` : e.inclusive === !1 ? "Invalid input: more than one option matched" : "Invalid input";
			case "invalid_element": return `Invalid value in ${e.origin}`;
			default: return "Invalid input";
		}
	};
};
// node_modules/zod/v4/core/to-json-schema.js
function assignProps(e, ...t) {
	for (let n of t) for (let t of Reflect.ownKeys(n)) Object.prototype.propertyIsEnumerable.call(n, t) && C(e, t, n[t]);
	return e;
}
function initializeContext(e) {
	let t = e?.target ?? "draft-2020-12";
	return t === "draft-4" && (t = "draft-04"), t === "draft-7" && (t = "draft-07"), {
		processors: e.processors ?? {},
		metadataRegistry: e?.metadata ?? tc,
		target: t,
		unrepresentable: e?.unrepresentable ?? "throw",
		override: e?.override ?? (() => {}),
		io: e?.io ?? "output",
		counter: 0,
		seen: new Map(),
		sharedDefsExtractedFor: void 0,
		sharedEmitDoneFor: void 0,
		cycles: e?.cycles ?? "ref",
		reused: e?.reused ?? "inline",
		intersections: [],
		deferred: [],
		external: e?.external ?? void 0
	};
}
function handleUnrepresentable(e, t, n, r, i) {
	let a = typeof t.unrepresentable == "function" ? t.unrepresentable({
		zodSchema: e,
		path: r.path,
		message: i
	}) : t.unrepresentable;
	if (a === "any") return !1;
	if (a === void 0 || a === "throw") throw Error(i);
	return Object.assign(n, a), !0;
}
function processSchema(e, t, n = {
	path: [],
	schemaPath: []
}) {
	var r;
	let i = e._zod.def, a = t.seen.get(e);
	if (a) return a.count++, n.schemaPath.includes(e) && (a.cycle = n.path), a.schema;
	let o = {
		schema: {},
		count: 1,
		cycle: void 0,
		path: n.path
	};
	t.seen.set(e, o), t.sharedDefsExtractedFor = void 0, t.sharedEmitDoneFor = void 0;
	let s = e._zod.toJSONSchema?.();
	if (s) o.schema = s;
	else {
		let r = {
			...n,
			schemaPath: [...n.schemaPath, e],
			path: n.path
		};
		if (e._zod.processJSONSchema) e._zod.processJSONSchema(t, o.schema, r);
		else {
			let n = o.schema, a = t.processors[i.type];
			if (!a) throw Error(`[toJSONSchema]: Non-representable type encountered: ${i.type}`);
			a(e, t, n, r);
		}
		let a = e._zod.parent;
		a && (o.ref ||= a, processSchema(a, t, r), t.seen.get(a).isParent = !0);
	}
	let c = t.metadataRegistry.get(e);
	return c && assignProps(o.schema, c), t.io === "input" && isTransforming(e) && (delete o.schema.examples, delete o.schema.default), t.io === "input" && "_prefault" in o.schema && ((r = o.schema).default ?? (r.default = o.schema._prefault)), delete o.schema._prefault, t.seen.get(e).schema;
}
function encodeJSONPointerSegment(e) {
	return e.replace(/~/g, "~0").replace(/\//g, "~1");
}
function extractDefs(e, t) {
	let n = e.seen.get(t);
	if (!n) throw Error("Unprocessed schema. This is a bug in Zod.");
	if (e.external && e.sharedDefsExtractedFor === e.external) return;
	let r = new Map();
	for (let t of e.seen.entries()) {
		let n = e.metadataRegistry.get(t[0])?.id;
		if (n) {
			let e = r.get(n);
			if (e && e !== t[0]) throw Error(`Duplicate schema id "${n}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);
			r.set(n, t[0]);
		}
	}
	let makeURI = (t) => {
		let r = e.target === "draft-2020-12" ? "$defs" : "definitions";
		if (e.external) {
			let n = e.external.registry.get(t[0])?.id, i = e.external.uri ?? ((e) => e);
			if (n) return { ref: i(n) };
			let a = t[1].defId ?? t[1].schema.id ?? `schema${e.counter++}`;
			return t[1].defId = a, {
				defId: a,
				ref: `${i("__shared")}#/${r}/${encodeJSONPointerSegment(a)}`
			};
		}
		let i = `#/${r}/`;
		if (t[1] === n && !t[1].schema.id) return { ref: "#" };
		let a = t[1].schema.id ?? `__schema${e.counter++}`;
		return {
			defId: a,
			ref: i + encodeJSONPointerSegment(a)
		};
	}, extractToDef = (e) => {
		if (e[1].schema.$ref) return;
		let t = e[1], { ref: n, defId: r } = makeURI(e);
		t.def = { ...t.schema }, r && (t.defId = r);
		let i = t.schema;
		for (let e in i) delete i[e];
		i.$ref = n;
	};
	if (e.cycles === "throw") for (let t of e.seen.entries()) {
		let e = t[1];
		if (e.cycle) throw Error(`Cycle detected: #/${e.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`);
	}
	for (let n of e.seen.entries()) {
		let r = n[1];
		if (t === n[0]) extractToDef(n);
		else {
			if (e.external) {
				let r = e.external.registry.get(n[0])?.id;
				if (t !== n[0] && r) {
					extractToDef(n);
					continue;
				}
			}
			(e.metadataRegistry.get(n[0])?.id || r.cycle || r.count > 1 && e.reused === "ref") && extractToDef(n);
		}
	}
	e.external && (e.sharedDefsExtractedFor = e.external);
}
function compactTypeUnion(e) {
	let t = e.anyOf;
	if (!Array.isArray(t) || t.length === 0 || e.type !== void 0) return;
	let n = [];
	for (let e of t) {
		if (!e || typeof e != "object") return;
		compactTypeUnion(e);
		let t = Object.keys(e);
		if (t.length !== 1 || t[0] !== "type") return;
		let r = e.type;
		for (let e of Array.isArray(r) ? r : [r]) {
			if (typeof e != "string") return;
			n.includes(e) || n.push(e);
		}
	}
	delete e.anyOf, e.type = n.length === 1 ? n[0] : n;
}
const gc = new Set([
	"type",
	"properties",
	"required",
	"additionalProperties"
]), _c = ["oneOf", "anyOf"];
function undeclaredConstraint(e) {
	let t = e.additionalProperties;
	return t === void 0 || t === !1 || typeof t != "object" || !t ? null : Object.keys(t).length ? t : null;
}
function foldObjects(e) {
	let t = [];
	for (let n of e) {
		if (typeof n != "object" || n.type !== "object") return null;
		for (let e in n) if (!gc.has(e)) return null;
		t.push(n);
	}
	let n = {}, r = new Set();
	for (let e of t) {
		for (let r in e.properties) {
			if (Object.prototype.hasOwnProperty.call(n, r)) continue;
			let e = [];
			for (let n of t) {
				let t = n.properties?.[r] ?? undeclaredConstraint(n);
				t != null && (e.some((e) => JSON.stringify(e) === JSON.stringify(t)) || e.push(t));
			}
			let i = e.length === 1 ? e[0] : foldObjects(e) ?? { allOf: e };
			C(n, r, i);
		}
		for (let t of e.required ?? []) r.add(t);
	}
	let i = {
		type: "object",
		properties: n
	};
	if (r.size && (i.required = [...r]), t.every((e) => e.additionalProperties === !1)) i.additionalProperties = !1;
	else {
		let e = [];
		for (let n of t) {
			let t = undeclaredConstraint(n);
			t && !e.some((e) => JSON.stringify(e) === JSON.stringify(t)) && e.push(t);
		}
		e.length === 1 ? i.additionalProperties = e[0] : e.length > 1 && (i.additionalProperties = { allOf: e });
	}
	return i;
}
function foldIntersection(e) {
	let t = e.allOf;
	if (!Array.isArray(t) || t.length < 2) return;
	for (let t of gc) if (t in e) return;
	let n = t.filter((e) => _c.some((t) => Array.isArray(e[t]))), r = null;
	if (!n.length) r = foldObjects(t);
	else {
		let e = n[0], i = _c.find((t) => Array.isArray(e[t]));
		if (Object.keys(e).length !== 1) return;
		let a = t.filter((t) => t !== e), o = e[i].map((e) => foldObjects([...a, e]));
		if (o.some((e) => !e)) return;
		r = { [i]: o };
	}
	r && (delete e.allOf, assignProps(e, r));
}
function finalize(e, t) {
	let n = e.seen.get(t);
	if (!n) throw Error("Unprocessed schema. This is a bug in Zod.");
	let flattenRef = (t) => {
		let n = e.seen.get(t);
		if (n.ref === null) return;
		let r = n.def ?? n.schema, i = { ...r }, a = n.ref;
		if (n.ref = null, a) {
			flattenRef(a);
			let n = e.seen.get(a), o = n.schema;
			if (o.$ref && (e.target === "draft-07" || e.target === "draft-04" || e.target === "openapi-3.0") ? (r.allOf = r.allOf ?? [], r.allOf.push(o)) : assignProps(r, o), assignProps(r, i), t._zod.parent === a) for (let e in r) e !== "$ref" && e !== "allOf" && (e in i || delete r[e]);
			if (o.$ref && n.def) for (let e in r) e !== "$ref" && e !== "allOf" && e in n.def && JSON.stringify(r[e]) === JSON.stringify(n.def[e]) && delete r[e];
		}
		let o = t._zod.parent;
		if (o && o !== a) {
			flattenRef(o);
			let t = e.seen.get(o);
			if (t?.schema.$ref && (r.$ref = t.schema.$ref, t.def)) for (let e in r) e !== "$ref" && e !== "allOf" && e in t.def && JSON.stringify(r[e]) === JSON.stringify(t.def[e]) && delete r[e];
		}
		e.override({
			zodSchema: t,
			jsonSchema: r,
			path: n.path ?? []
		});
	};
	if (!e.external || e.sharedEmitDoneFor !== e.external) {
		for (let t of [...e.seen.entries()].reverse()) flattenRef(t[0]);
		if (e.target !== "openapi-3.0") for (let t of e.seen.entries()) compactTypeUnion(t[1].def ?? t[1].schema);
		for (let t of e.deferred) t();
		if (e.intersections.length) {
			let t = new Map();
			for (let n of e.seen.values()) for (let e of [n.schema, n.def]) {
				let n = e?.allOf;
				if (!Array.isArray(n)) continue;
				let r = t.get(n);
				r ? r.push(e) : t.set(n, [e]);
			}
			for (let n of e.intersections) for (let e of t.get(n) ?? []) foldIntersection(e);
		}
	}
	let r = {};
	if (e.target === "draft-2020-12" ? r.$schema = "https://json-schema.org/draft/2020-12/schema" : e.target === "draft-07" ? r.$schema = "http://json-schema.org/draft-07/schema#" : e.target === "draft-04" ? r.$schema = "http://json-schema.org/draft-04/schema#" : e.target, e.external?.uri) {
		let n = e.external.registry.get(t)?.id;
		if (!n) throw Error("Schema is missing an `id` property");
		r.$id = e.external.uri(n);
	}
	assignProps(r, n.defId ? n.schema : n.def ?? n.schema);
	let i = e.metadataRegistry.get(t)?.id;
	i !== void 0 && r.id === i && delete r.id;
	let a = e.external?.defs ?? {};
	if (!e.external || e.sharedEmitDoneFor !== e.external) for (let t of e.seen.entries()) {
		let e = t[1];
		e.def && e.defId && (e.def.id === e.defId && delete e.def.id, C(a, e.defId, e.def));
	}
	e.external && (e.sharedEmitDoneFor = e.external), e.external || Object.keys(a).length > 0 && (e.target === "draft-2020-12" ? r.$defs = a : r.definitions = a);
	try {
		let n = JSON.parse(JSON.stringify(r));
		return Object.defineProperty(n, "~standard", {
			value: {
				...t["~standard"],
				jsonSchema: {
					input: createStandardJSONSchemaMethod(t, "input", e.processors),
					output: createStandardJSONSchemaMethod(t, "output", e.processors)
				}
			},
			enumerable: !1,
			writable: !1
		}), n;
	} catch {
		throw Error("Error converting schema to JSON.");
	}
}
function isTransforming(e, t) {
	let n = t ?? { seen: new Set() };
	if (n.seen.has(e)) return !1;
	n.seen.add(e);
	let r = e._zod.def;
	if (r.type === "transform") return !0;
	if (r.type === "array") return isTransforming(r.element, n);
	if (r.type === "set") return isTransforming(r.valueType, n);
	if (r.type === "lazy") return isTransforming(r.getter(), n);
	if (r.type === "promise" || r.type === "optional" || r.type === "nonoptional" || r.type === "nullable" || r.type === "readonly" || r.type === "default" || r.type === "prefault" || r.type === "catch") return isTransforming(r.innerType, n);
	if (r.type === "intersection") return isTransforming(r.left, n) || isTransforming(r.right, n);
	if (r.type === "record" || r.type === "map") return isTransforming(r.keyType, n) || isTransforming(r.valueType, n);
	if (r.type === "pipe") return e._zod.traits.has("$ZodCodec") ? !0 : isTransforming(r.in, n) || isTransforming(r.out, n);
	if (r.type === "object") {
		for (let e in r.shape) if (isTransforming(r.shape[e], n)) return !0;
		return !1;
	}
	if (r.type === "union") {
		for (let e of r.options) if (isTransforming(e, n)) return !0;
		return !1;
	}
	if (r.type === "tuple") {
		for (let e of r.items) if (isTransforming(e, n)) return !0;
		return !!(r.rest && isTransforming(r.rest, n));
	}
	return !1;
}
const createToJSONSchemaMethod = (e, t = {}) => (n) => {
	let r = initializeContext({
		...n,
		processors: t
	});
	return processSchema(e, r), extractDefs(r, e), finalize(r, e);
}, createStandardJSONSchemaMethod = (e, t, n = {}) => (r) => {
	let { libraryOptions: i, target: a } = r ?? {}, o = initializeContext({
		...i ?? {},
		target: a,
		io: t,
		processors: n
	});
	return processSchema(e, o), extractDefs(o, e), finalize(o, e);
}, narrowMin = (e, t, n) => {
	(e[t] === void 0 || n > e[t]) && (e[t] = n);
}, narrowMax = (e, t, n) => {
	(e[t] === void 0 || n < e[t]) && (e[t] = n);
}, narrowBoth = (e, t) => {
	narrowMin(e, "minimum", t), narrowMax(e, "maximum", t);
}, addDivisor = (e, t) => {
	e.multipleOf ??= [], e.multipleOf.includes(t) || e.multipleOf.push(t);
}, addPattern = (e, t) => {
	e.patterns ??= new Set(), e.patterns.add(t);
}, intersectMime = (e, t) => {
	e.mime = e.mime ? e.mime.filter((e) => t.includes(e)) : [...t];
}, setFormat = (e, t) => {
	e.format = t, t.includes("int") && (e.isInt = !0);
}, minContributor = (e, t) => narrowMin(e, "minimum", t.minimum), maxContributor = (e, t) => narrowMax(e, "maximum", t.maximum), formatContributor = (e) => (t, n) => {
	setFormat(t, n.format);
	let [r, i] = e[n.format];
	narrowMin(t, "minimum", r), narrowMax(t, "maximum", i);
}, el = {
	greater_than: (e, t) => narrowMin(e, t.inclusive ? "minimum" : "exclusiveMinimum", t.value),
	less_than: (e, t) => narrowMax(e, t.inclusive ? "maximum" : "exclusiveMaximum", t.value),
	multiple_of: (e, t) => addDivisor(e, t.value),
	number_format: formatContributor(e),
	bigint_format: formatContributor(pt),
	min_length: minContributor,
	max_length: maxContributor,
	length_equals: (e, t) => narrowBoth(e, t.length),
	min_size: minContributor,
	max_size: maxContributor,
	size_equals: (e, t) => narrowBoth(e, t.size),
	string_format: (e, t) => {
		setFormat(e, t.format), t.pattern && addPattern(e, t.pattern), (t.format === "base64" || t.format === "base64url") && (e.contentEncoding = t.format), (t.local || t.precision === -1) && (e.laxFormat = !0);
	},
	mime_type: (e, t) => intersectMime(e, t.mime)
};
function aggregateChecks(e) {
	let t = {}, n = e._zod.def, r = e._zod.traits.has("$ZodCheck") ? [e, ...n.checks ?? []] : n.checks ?? [];
	for (let e of r) el[e._zod.def.check]?.(t, e._zod.def);
	let i = e._zod.bag;
	i.minimum !== void 0 && narrowMin(t, "minimum", i.minimum), i.exclusiveMinimum !== void 0 && narrowMin(t, "exclusiveMinimum", i.exclusiveMinimum), i.maximum !== void 0 && narrowMax(t, "maximum", i.maximum), i.exclusiveMaximum !== void 0 && narrowMax(t, "exclusiveMaximum", i.exclusiveMaximum), i.multipleOf !== void 0 && addDivisor(t, i.multipleOf), i.format !== void 0 && (t.format ??= i.format, i.format.includes("int") && (t.isInt = !0)), i.mime && intersectMime(t, i.mime);
	for (let e of i.patterns ?? []) addPattern(t, e);
	return t;
}
const tl = {
	guid: "uuid",
	url: "uri",
	datetime: "date-time",
	json_string: "json-string",
	regex: ""
}, nl = new Map([[rn, sn], [u, g]]), exactPattern = (e) => nl.get(e) ?? e, stringProcessor = (e, t, n, r) => {
	let i = n;
	i.type = "string";
	let { minimum: a, maximum: o, format: s, patterns: c, contentEncoding: l, laxFormat: u } = aggregateChecks(e);
	if (typeof a == "number" && (i.minLength = a), typeof o == "number" && (i.maxLength = o), s && (i.format = tl[s] ?? s, i.format === "" && delete i.format, s === "time" || u) && delete i.format, l && (i.contentEncoding = l), c && c.size > 0) {
		let e = [...c].map(exactPattern);
		e.length === 1 ? i.pattern = e[0].source : e.length > 1 && (i.allOf = [...e.map((e) => ({
			...t.target === "draft-07" || t.target === "draft-04" || t.target === "openapi-3.0" ? { type: "string" } : {},
			pattern: e.source
		}))]);
	}
}, numberProcessor = (e, t, n, r) => {
	let i = n, { minimum: a, maximum: o, multipleOf: s, exclusiveMaximum: c, exclusiveMinimum: l, isInt: u } = aggregateChecks(e);
	i.type = u ? "integer" : "number";
	let d = typeof l == "number" && l >= (a ?? -1e400), f = typeof c == "number" && c <= (o ?? 1e400), p = t.target === "draft-04" || t.target === "openapi-3.0";
	if (d ? p ? (i.minimum = l, i.exclusiveMinimum = !0) : i.exclusiveMinimum = l : typeof a == "number" && (i.minimum = a), f ? p ? (i.maximum = c, i.exclusiveMaximum = !0) : i.exclusiveMaximum = c : typeof o == "number" && (i.maximum = o), s) {
		let n = new Set();
		for (let a of s) Number.isFinite(a) && a !== 0 ? n.add(Math.abs(a)) : handleUnrepresentable(e, t, i, r, `A multipleOf divisor of ${a} cannot be represented in JSON Schema`);
		let [a, ...o] = n;
		a !== void 0 && (i.multipleOf = a), o.length && (i.allOf = [...i.allOf ?? [], ...o.map((e) => ({ multipleOf: e }))]);
	}
}, booleanProcessor = (e, t, n, r) => {
	n.type = "boolean";
}, nullProcessor = (e, t, n, r) => {
	t.target === "openapi-3.0" ? (n.type = "string", n.nullable = !0, n.enum = [null]) : n.type = "null";
}, neverProcessor = (e, t, n, r) => {
	n.not = {};
}, enumProcessor = (e, t, n, r) => {
	let i = e._zod.def, a = hr(i.entries);
	a.length === 0 ? n.not = {} : (a.every((e) => typeof e == "number") && (n.type = "number"), a.every((e) => typeof e == "string") && (n.type = "string"), n.enum = a);
}, literalProcessor = (e, t, n, r) => {
	let i = e._zod.def;
	if (i.values.length === 0) {
		n.not = {};
		return;
	}
	let a = [];
	for (let o of i.values) if (o === void 0) {
		if (handleUnrepresentable(e, t, n, r, "Literal `undefined` cannot be represented in JSON Schema")) return;
	} else if (typeof o == "bigint") {
		if (handleUnrepresentable(e, t, n, r, "BigInt literals cannot be represented in JSON Schema")) return;
		a.push(Number(o));
	} else a.push(o);
	if (a.length !== 0) {
		if (a.length === 1) {
			let e = a[0];
			n.type = e === null ? "null" : typeof e, t.target === "draft-04" || t.target === "openapi-3.0" ? n.enum = [e] : n.const = e;
		} else a.every((e) => typeof e == "number") && (n.type = "number"), a.every((e) => typeof e == "string") && (n.type = "string"), a.every((e) => typeof e == "boolean") && (n.type = "boolean"), a.every((e) => e === null) && (n.type = "null"), n.enum = a;
	}
}, customProcessor = (e, t, n, r) => {
	handleUnrepresentable(e, t, n, r, "Custom types cannot be represented in JSON Schema");
}, transformProcessor = (e, t, n, r) => {
	handleUnrepresentable(e, t, n, r, "Transforms cannot be represented in JSON Schema");
}, arrayProcessor = (e, t, n, r) => {
	let i = n, a = e._zod.def, { minimum: o, maximum: s } = aggregateChecks(e);
	typeof o == "number" && (i.minItems = o), typeof s == "number" && (i.maxItems = s), i.type = "array", i.items = processSchema(a.element, t, {
		...r,
		path: [...r.path, "items"]
	});
};
function inputOptin(e) {
	let t = e._zod.def;
	return t.type === "pipe" && t.in._zod.traits.has("$ZodTransform") ? inputOptin(t.out) : t.type === "catch" ? inputOptin(t.innerType) : e._zod.optin;
}
const objectProcessor = (e, t, n, r) => {
	let i = n, a = e._zod.def, o = a.shape;
	if (Object.getOwnPropertySymbols(o).length && handleUnrepresentable(e, t, i, r, "Symbol keys cannot be represented in JSON Schema")) return;
	i.type = "object", i.properties = {};
	for (let e in o) C(i.properties, e, processSchema(o[e], t, {
		...r,
		path: [
			...r.path,
			"properties",
			e
		]
	}));
	let s = [];
	for (let e of Object.keys(o)) {
		let n = a.shape[e];
		(t.io === "input" ? inputOptin(n) === void 0 : n._zod.optout === void 0) && s.push(e);
	}
	s.length > 0 && (i.required = s), a.catchall?._zod.def.type === "never" ? i.additionalProperties = !1 : a.catchall ? a.catchall && (i.additionalProperties = processSchema(a.catchall, t, {
		...r,
		path: [...r.path, "additionalProperties"]
	})) : t.io === "output" && (i.additionalProperties = !1);
}, unionProcessor = (e, t, n, r) => {
	let i = e._zod.def, a = i.inclusive === !1, o = i.options.map((e, n) => processSchema(e, t, {
		...r,
		path: [
			...r.path,
			a ? "oneOf" : "anyOf",
			n
		]
	}));
	a ? n.oneOf = o : n.anyOf = o;
}, intersectionProcessor = (e, t, n, r) => {
	let i = e._zod.def, a = processSchema(i.left, t, {
		...r,
		path: [
			...r.path,
			"allOf",
			0
		]
	}), o = processSchema(i.right, t, {
		...r,
		path: [
			...r.path,
			"allOf",
			1
		]
	}), isSimpleIntersection = (e) => "allOf" in e && Object.keys(e).length === 1, s = [...isSimpleIntersection(a) ? a.allOf : [a], ...isSimpleIntersection(o) ? o.allOf : [o]];
	n.allOf = s, t.intersections.push(s);
};
function stringifyKeyNames(e, t, n) {
	if (t.$ref) {
		if (n.has(t)) return t;
		n.add(t);
		let r = e.get(t)?.def;
		if (!r) return t;
		let i = stringifyKeyNames(e, r, n);
		return i === r ? t : i;
	}
	for (let r of ["anyOf", "oneOf"]) {
		let i = t[r];
		if (!Array.isArray(i)) continue;
		let a = i.map((t) => stringifyKeyNames(e, t, n));
		a.some((e, t) => e !== i[t]) && (t = {
			...t,
			[r]: a
		});
	}
	let r = Array.isArray(t.type) ? t.type : [t.type], i = !r.includes("string") && r.some((e) => e === "number" || e === "integer"), a = t.enum ?? (t.const === void 0 ? void 0 : [t.const]);
	if (!i && !a?.some((e) => typeof e == "number")) return t;
	let { minimum: o, maximum: s, exclusiveMinimum: c, exclusiveMaximum: l, multipleOf: u, format: d, id: f, ...p } = t;
	return p.enum ? p.enum = p.enum.map((e) => typeof e == "number" ? String(e) : e) : typeof p.const == "number" && (p.const = String(p.const)), i && (p.type = "string", a || (p.pattern = (r.includes("number") ? st : m).source)), p;
}
const rl = new WeakMap();
function rewriteKeyNames(e) {
	let t = new Map();
	for (let n of e.seen.values()) n.def && !t.has(n.schema) && t.set(n.schema, n);
	let n = new Map();
	for (let r of rl.get(e) ?? []) {
		let i = e.seen.get(r), a = (i?.def ?? i?.schema)?.propertyNames;
		if (!a || a === !0 || n.has(a)) continue;
		let o = stringifyKeyNames(t, a, new Set());
		o !== a && n.set(a, o);
	}
	if (n.size) for (let t of e.seen.values()) for (let e of [t.schema, t.def]) {
		let t = e && n.get(e.propertyNames);
		t && (e.propertyNames = t);
	}
}
const recordProcessor = (e, t, n, r) => {
	let i = n, a = e._zod.def;
	i.type = "object";
	let o = a.keyType, s = aggregateChecks(o).patterns;
	if (a.mode === "loose" && s && s.size > 0) {
		let e = processSchema(a.valueType, t, {
			...r,
			path: [
				...r.path,
				"patternProperties",
				"*"
			]
		});
		i.patternProperties = {};
		for (let t of s) C(i.patternProperties, exactPattern(t).source, e);
	} else {
		if (t.target === "draft-07" || t.target === "draft-2020-12") {
			i.propertyNames = processSchema(a.keyType, t, {
				...r,
				path: [...r.path, "propertyNames"]
			});
			let n = rl.get(t);
			n || (n = [], rl.set(t, n), t.deferred.push(() => rewriteKeyNames(t))), n.push(e);
		}
		i.additionalProperties = processSchema(a.valueType, t, {
			...r,
			path: [...r.path, "additionalProperties"]
		});
	}
	let c = o._zod.values, l = t.io === "input" && inputOptin(a.valueType) !== void 0;
	if (c && !a.partial && !l) {
		let e = [...c].filter((e) => typeof e == "string" || typeof e == "number");
		e.length > 0 && (i.required = e.map(String));
	}
}, nullableProcessor = (e, t, n, r) => {
	let i = e._zod.def, a = processSchema(i.innerType, t, r), o = t.seen.get(e);
	t.target === "openapi-3.0" ? (o.ref = i.innerType, n.nullable = !0) : n.anyOf = [a, { type: "null" }];
}, nonoptionalProcessor = (e, t, n, r) => {
	let i = e._zod.def;
	processSchema(i.innerType, t, r);
	let a = t.seen.get(e);
	a.ref = i.innerType;
}, il = Symbol();
function serializeDefaultValue(e, t, n, r, i) {
	let a = !1, o = JSON.stringify(e, (e, t) => typeof t == "bigint" ? (a = !0, null) : t);
	return a ? (handleUnrepresentable(t, n, r, i, "BigInt defaults cannot be represented in JSON Schema"), il) : JSON.parse(o);
}
const defaultProcessor = (e, t, n, r) => {
	let i = e._zod.def;
	processSchema(i.innerType, t, r);
	let a = t.seen.get(e);
	a.ref = i.innerType;
	let o = serializeDefaultValue(i.defaultValue, e, t, n, r);
	o !== il && (n.default = o);
}, prefaultProcessor = (e, t, n, r) => {
	let i = e._zod.def;
	processSchema(i.innerType, t, r);
	let a = t.seen.get(e);
	if (a.ref = i.innerType, t.io !== "input") return;
	let o = serializeDefaultValue(i.defaultValue, e, t, n, r);
	o !== il && (n._prefault = o);
}, catchProcessor = (e, t, n, r) => {
	let i = e._zod.def;
	processSchema(i.innerType, t, r);
	let a = t.seen.get(e), o;
	a.ref = i.innerType;
	try {
		o = i.catchValue(void 0);
	} catch {
		handleUnrepresentable(e, t, n, r, "Dynamic catch values are not supported in JSON Schema");
		return;
	}
	n.default = o;
}, pipeProcessor = (e, t, n, r) => {
	let i = e._zod.def, a = i.in._zod.traits.has("$ZodTransform"), o = t.io === "input" ? a ? i.out : i.in : i.out;
	processSchema(o, t, r);
	let s = t.seen.get(e);
	s.ref = o;
}, readonlyProcessor = (e, t, n, r) => {
	let i = e._zod.def;
	processSchema(i.innerType, t, r);
	let a = t.seen.get(e);
	a.ref = i.innerType, n.readOnly = !0;
}, optionalProcessor = (e, t, n, r) => {
	let i = e._zod.def;
	processSchema(i.innerType, t, r);
	let a = t.seen.get(e);
	a.ref = i.innerType;
}, lazyProcessor = (e, t, n, r) => {
	let i = e._zod.innerType;
	processSchema(i, t, r);
	let a = t.seen.get(e);
	a.ref = i;
};
// node_modules/@modelcontextprotocol/client/dist/chunk-B737-N5l.mjs
var al = Object.create, ol = Object.defineProperty, sl = Object.getOwnPropertyDescriptor, cl = Object.getOwnPropertyNames, ll = Object.getPrototypeOf, ul = Object.prototype.hasOwnProperty, __commonJSMin = (e, t) => () => (t || e((t = { exports: {} }).exports, t), t.exports), __copyProps = (e, t, n, r) => {
	if (t && typeof t == "object" || typeof t == "function") for (var i = cl(t), a = 0, o = i.length, s; a < o; a++) s = i[a], !ul.call(e, s) && s !== n && ol(e, s, {
		get: ((e) => t[e]).bind(null, s),
		enumerable: !(r = sl(t, s)) || r.enumerable
	});
	return e;
}, __toESM = (e, t, n) => (n = e == null ? {} : al(ll(e)), __copyProps(t || !e || !e.__esModule ? ol(n, "default", {
	value: e,
	enumerable: !0
}) : n, e));
// node_modules/@modelcontextprotocol/client/dist/dialects-DoMkEqmR.mjs
const dl = new WeakSet([Object.prototype, Error.prototype]);
function _lazyMethod(e, t, n) {
	Object.defineProperty(e, t, {
		configurable: !0,
		enumerable: !1,
		get() {
			let e = n(this);
			return Object.defineProperty(this, t, {
				value: e,
				configurable: !0,
				writable: !0
			}), e;
		},
		set(e) {
			Object.defineProperty(this, t, {
				value: e,
				configurable: !0,
				writable: !0
			});
		}
	});
}
const E = S("ZodError", (e, t) => {
	hn.init(e, t), e.name = "ZodError";
	let n = Object.getPrototypeOf(e);
	dl.has(n) || (dl.add(n), _lazyMethod(n, "format", (e) => (t) => pe(e, t)), _lazyMethod(n, "flatten", (e) => (t) => re(e, t)), _lazyMethod(n, "addIssue", (e) => (t) => {
		e.issues.push(t), e.message = JSON.stringify(e.issues, as, 2);
	}), _lazyMethod(n, "addIssues", (e) => (t) => {
		e.issues.push(...t), e.message = JSON.stringify(e.issues, as, 2);
	}), Object.defineProperty(n, "isEmpty", {
		configurable: !0,
		enumerable: !1,
		get() {
			return this.issues.length === 0;
		}
	}));
}, void 0, { Parent: Error }), fl = it(E), pl = ut(E), ml = oc(E), hl = o(E), gl = oa(E), _l = la(E), eu = tt(E), tu = r(E), nu = ge(E), ru = te(E), iu = _t(E), au = ce(E);
function _ensureDefaultMemoizer() {
	cr.memoizer || tr({ memoizer: hc });
}
const D = S("ZodType", (e, t) => (cr.localeError || tr({ localeError: error() }), ta.init(e, t), e.def = t, e.type = t.type, e), {
	check(...e) {
		let t = this.def;
		return this.clone(w(t, { checks: [...t.checks ?? [], ...e.map((e) => typeof e == "function" ? { _zod: {
			check: e,
			def: { check: "custom" },
			onattach: []
		} } : e)] }), { parent: !0 });
	},
	with(...e) {
		return this.check(...e);
	},
	clone(e, t) {
		return ns(this, e, t);
	},
	brand() {
		return this;
	},
	register(e, t) {
		return e.add(this, t), this;
	},
	refine(e, t) {
		return this.check(refine(e, t));
	},
	superRefine(e, t) {
		return this.check(function(e, t) {
			return si(e, t);
		}(e, t));
	},
	overwrite(e) {
		return this.check(io(e));
	},
	optional() {
		return optional(this);
	},
	exactOptional() {
		return function(e) {
			return new pf({
				type: "optional",
				innerType: e
			});
		}(this);
	},
	nullable() {
		return nullable(this);
	},
	nullish() {
		return optional(nullable(this));
	},
	nonoptional(e) {
		return function(e, t) {
			return new _f({
				type: "nonoptional",
				innerType: e,
				...T(t)
			});
		}(this, e);
	},
	array() {
		return array(this);
	},
	or(e) {
		return union([this, e]);
	},
	and(e) {
		return intersection(this, e);
	},
	transform(e) {
		return pipe(this, transform(e));
	},
	default(e) {
		return function(e, t) {
			return new hf({
				type: "default",
				innerType: e,
				get defaultValue() {
					return typeof t == "function" ? t() : nn(t);
				}
			});
		}(this, e);
	},
	prefault(e) {
		return function(e, t) {
			return new gf({
				type: "prefault",
				innerType: e,
				get defaultValue() {
					return typeof t == "function" ? t() : nn(t);
				}
			});
		}(this, e);
	},
	catch(e) {
		return function(e, t) {
			return new ep({
				type: "catch",
				innerType: e,
				catchValue: typeof t == "function" ? t : no(t)
			});
		}(this, e);
	},
	pipe(e) {
		return pipe(this, e);
	},
	readonly() {
		return function(e) {
			return new rp({
				type: "readonly",
				innerType: e
			});
		}(this);
	},
	describe(e) {
		let t = this.clone();
		return tc.add(t, { description: e }), t;
	},
	meta(...e) {
		if (e.length === 0) return tc.get(this);
		let t = this.clone();
		return tc.add(t, e[0]), t;
	},
	isOptional() {
		return this.safeParse(void 0).success;
	},
	isNullable() {
		return this.safeParse(null).success;
	},
	apply(e, ...t) {
		return t.length === 0 ? e(this) : e(this, ...t);
	},
	get "~standard"() {
		return ao(this, "~standard", {
			...fs(this),
			jsonSchema: {
				input: createStandardJSONSchemaMethod(this, "input"),
				output: createStandardJSONSchemaMethod(this, "output")
			}
		});
	},
	set "~standard"(e) {
		ea(this, "~standard", e);
	},
	parse: function _parse(e, t) {
		return fl(this, e, t, { callee: _parse });
	},
	parseAsync: async function _parseAsync(e, t) {
		return await pl(this, e, t, { callee: _parseAsync });
	},
	safeParse(e, t) {
		return ml(this, e, t);
	},
	async safeParseAsync(e, t) {
		return hl(this, e, t);
	},
	get spa() {
		return this?.safeParseAsync;
	},
	set spa(e) {
		ea(this, "spa", e);
	},
	validate(e, t) {
		return ae(this, e, t);
	},
	validateAsync(e, t) {
		return un(this, e, t);
	},
	encode: function _encode(e, t) {
		return gl(this, e, t, { callee: _encode });
	},
	decode: function _decode(e, t) {
		return _l(this, e, t, { callee: _decode });
	},
	encodeAsync: async function _encodeAsync(e, t) {
		return await eu(this, e, t, { callee: _encodeAsync });
	},
	decodeAsync: async function _decodeAsync(e, t) {
		return await tu(this, e, t, { callee: _decodeAsync });
	},
	safeEncode(e, t) {
		return nu(this, e, t);
	},
	safeDecode(e, t) {
		return ru(this, e, t);
	},
	async safeEncodeAsync(e, t) {
		return iu(this, e, t);
	},
	async safeDecodeAsync(e, t) {
		return au(this, e, t);
	},
	toJSONSchema(e) {
		return createToJSONSchemaMethod(this, {})(e);
	},
	get description() {
		return tc.get(this)?.description;
	},
	get _def() {
		return this._zod.def;
	}
}), ou = S("_ZodString", (e, t) => {
	pi.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => stringProcessor(e, t, n, r);
}, mo({
	format: (e) => aggregateChecks(e).format ?? null,
	minLength: (e) => aggregateChecks(e).minimum ?? null,
	maxLength: (e) => aggregateChecks(e).maximum ?? null
}, {
	regex(...e) {
		return this.check(aa(...e));
	},
	includes(...e) {
		return this.check(dt(...e));
	},
	startsWith(...e) {
		return this.check(so(...e));
	},
	endsWith(...e) {
		return this.check(i(...e));
	},
	min(...e) {
		return this.check(or(...e));
	},
	max(...e) {
		return this.check(de(...e));
	},
	length(...e) {
		return this.check(gn(...e));
	},
	nonempty(...e) {
		return this.check(or(1, ...e));
	},
	lowercase(e) {
		return this.check(b(e));
	},
	uppercase(e) {
		return this.check(to(e));
	},
	trim() {
		return this.check(ui());
	},
	normalize(...e) {
		return this.check(t(...e));
	},
	toLowerCase() {
		return this.check(ha());
	},
	toUpperCase() {
		return this.check(ss());
	},
	slugify() {
		return this.check(_r());
	}
})), su = S("ZodString", (e, t) => {
	pi.init(e, t), ou.init(e, t);
}, {
	email(e) {
		return this.check(ct(fu, e));
	},
	url(e) {
		return this.check(na(hu, e));
	},
	jwt(e) {
		return this.check(oe(fd, e));
	},
	emoji(e) {
		return this.check(ua(gu, e));
	},
	guid(e) {
		return this.check(at(pu, e));
	},
	uuid(e) {
		return this.check(_i(mu, e));
	},
	uuidv4(e) {
		return this.check(mr(mu, e));
	},
	uuidv6(e) {
		return this.check(ds(mu, e));
	},
	uuidv7(e) {
		return this.check(ac(mu, e));
	},
	nanoid(e) {
		return this.check(lr(_u, e));
	},
	cuid(e) {
		return this.check(cn(ed, e));
	},
	cuid2(e) {
		return this.check(_(td, e));
	},
	ulid(e) {
		return this.check(mi(nd, e));
	},
	base64(e) {
		return this.check(ic(ld, e));
	},
	base64url(e) {
		return this.check(ri(ud, e));
	},
	xid(e) {
		return this.check(ii(rd, e));
	},
	ksuid(e) {
		return this.check(dn(id, e));
	},
	ipv4(e) {
		return this.check(le(ad, e));
	},
	ipv6(e) {
		return this.check(_e(od, e));
	},
	cidrv4(e) {
		return this.check(an(sd, e));
	},
	cidrv6(e) {
		return this.check(d(cd, e));
	},
	e164(e) {
		return this.check(h(dd, e));
	},
	datetime(e) {
		return this.check(sc(cu, e));
	},
	date(e) {
		return this.check(en(lu, e));
	},
	time(e) {
		return this.check(pn(uu, e));
	},
	duration(e) {
		return this.check(s(du, e));
	}
});
function string(e) {
	return ts(su, e);
}
const O = S("ZodStringFormat", (e, t) => {
	co.init(e, t), ou.init(e, t);
}), cu = S("ZodISODateTime", (e, t) => {
	_n.init(e, t), O.init(e, t);
}), lu = S("ZodISODate", (e, t) => {
	fn.init(e, t), O.init(e, t);
}), uu = S("ZodISOTime", (e, t) => {
	he.init(e, t), O.init(e, t);
}), du = S("ZodISODuration", (e, t) => {
	ie.init(e, t), O.init(e, t);
}), fu = S("ZodEmail", (e, t) => {
	ue.init(e, t), O.init(e, t);
}), pu = S("ZodGUID", (e, t) => {
	c.init(e, t), O.init(e, t);
}), mu = S("ZodUUID", (e, t) => {
	ls.init(e, t), O.init(e, t);
}), hu = S("ZodURL", (e, t) => {
	fr.init(e, t), O.init(e, t);
}), gu = S("ZodEmoji", (e, t) => {
	et.init(e, t), O.init(e, t);
}), _u = S("ZodNanoID", (e, t) => {
	ht.init(e, t), O.init(e, t);
}), ed = S("ZodCUID", (e, t) => {
	fa.init(e, t), O.init(e, t);
}), td = S("ZodCUID2", (e, t) => {
	a.init(e, t), O.init(e, t);
}), nd = S("ZodULID", (e, t) => {
	gi.init(e, t), O.init(e, t);
}), rd = S("ZodXID", (e, t) => {
	_s.init(e, t), O.init(e, t);
}), id = S("ZodKSUID", (e, t) => {
	sr.init(e, t), O.init(e, t);
}), ad = S("ZodIPv4", (e, t) => {
	mn.init(e, t), O.init(e, t);
}), od = S("ZodIPv6", (e, t) => {
	se.init(e, t), O.init(e, t);
}), sd = S("ZodCIDRv4", (e, t) => {
	ee.init(e, t), O.init(e, t);
}), cd = S("ZodCIDRv6", (e, t) => {
	lt.init(e, t), O.init(e, t);
}), ld = S("ZodBase64", (e, t) => {
	ms.init(e, t), O.init(e, t);
}), ud = S("ZodBase64URL", (e, t) => {
	ln.init(e, t), O.init(e, t);
}), dd = S("ZodE164", (e, t) => {
	ne.init(e, t), O.init(e, t);
}), fd = S("ZodJWT", (e, t) => {
	fe.init(e, t), O.init(e, t);
}), pd = S("ZodNumber", (e, t) => {
	ho.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => numberProcessor(e, t, n, r), e.isFinite = !0;
}, mo({
	minValue: (e) => {
		let { minimum: t, exclusiveMinimum: n } = aggregateChecks(e);
		return Math.max(t ?? -1e400, n ?? -1e400);
	},
	maxValue: (e) => {
		let { maximum: t, exclusiveMaximum: n } = aggregateChecks(e);
		return Math.min(t ?? 1e400, n ?? 1e400);
	},
	isInt: (e) => {
		let { isInt: t, multipleOf: n } = aggregateChecks(e);
		return !!t || !!n?.some(Number.isSafeInteger);
	},
	format: (e) => aggregateChecks(e).format ?? null
}, {
	gt(e, t) {
		return this.check(sa(e, t));
	},
	gte(e, t) {
		return this.check(nt(e, t));
	},
	min(e, t) {
		return this.check(nt(e, t));
	},
	lt(e, t) {
		return this.check(me(e, t));
	},
	lte(e, t) {
		return this.check(fo(e, t));
	},
	max(e, t) {
		return this.check(fo(e, t));
	},
	int(e) {
		return this.check(int(e));
	},
	safe(e) {
		return this.check(int(e));
	},
	positive(e) {
		return this.check(sa(0, e));
	},
	nonnegative(e) {
		return this.check(nt(0, e));
	},
	negative(e) {
		return this.check(me(0, e));
	},
	nonpositive(e) {
		return this.check(fo(0, e));
	},
	multipleOf(e, t) {
		return this.check(nr(e, t));
	},
	step(e, t) {
		return this.check(nr(e, t));
	},
	finite() {
		return this;
	}
}));
function number$1(e) {
	return is(pd, e);
}
const md = S("ZodNumberFormat", (e, t) => {
	ia.init(e, t), pd.init(e, t);
});
function int(e) {
	return y(md, e);
}
const hd = S("ZodBoolean", (e, t) => {
	v.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => booleanProcessor(e, t, n, r);
});
function boolean(e) {
	return ec(hd, e);
}
const gd = S("ZodNull", (e, t) => {
	rs.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => nullProcessor(e, t, n, r);
});
function _null(e) {
	return fi(gd, e);
}
const _d = S("ZodAny", (e, t) => {
	on.init(e, t), D.init(e, t), e._zod.processJSONSchema = (e, t, n) => void 0;
});
function any() {
	return pr(_d);
}
const ef = S("ZodUnknown", (e, t) => {
	ni.init(e, t), D.init(e, t), e._zod.processJSONSchema = (e, t, n) => void 0;
});
function unknown() {
	return lo(ef);
}
const tf = S("ZodNever", (e, t) => {
	n.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => neverProcessor(e, t, n, r);
}), nf = S("ZodArray", (e, t) => {
	_ensureDefaultMemoizer(), f.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => arrayProcessor(e, t, n, r), e.element = t.element;
}, {
	min(e, t) {
		return this.check(or(e, t));
	},
	nonempty(e) {
		return this.check(or(1, e));
	},
	max(e, t) {
		return this.check(de(e, t));
	},
	length(e, t) {
		return this.check(gn(e, t));
	},
	unwrap() {
		return this.element;
	}
});
function array(e, t) {
	return us(nf, e, t);
}
const rf = S("ZodObject", (e, t) => {
	_ensureDefaultMemoizer(), gr.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => objectProcessor(e, t, n, r), _o(e, "shape", (e) => e._zod.def.shape, !1);
}, {
	keyof() {
		return _enum(Object.keys(this._zod.def.shape));
	},
	catchall(e) {
		return this.clone(w(this._zod.def, { catchall: e }));
	},
	passthrough() {
		return this.clone(w(this._zod.def, { catchall: unknown() }));
	},
	loose() {
		return this.clone(w(this._zod.def, { catchall: unknown() }));
	},
	strict() {
		return this.clone(w(this._zod.def, { catchall: function(e) {
			return mt(tf, e);
		}() }));
	},
	strip() {
		return this.clone(w(this._zod.def, { catchall: void 0 }));
	},
	extend(e) {
		return ra(this, e);
	},
	safeExtend(e) {
		return gs(this, e);
	},
	merge(e) {
		return ci(this, e);
	},
	pick(e) {
		return cs(this, e);
	},
	omit(e) {
		return ga(this, e);
	},
	partial(...e) {
		return dr(ff, this, e[0]);
	},
	exactPartial(...e) {
		return dr(pf, this, e[0], "exactPartial");
	},
	required(...e) {
		return ti(_f, this, e[0]);
	}
});
function object(e, t) {
	let n = {
		type: "object",
		shape: e ?? {},
		...T(t)
	};
	return new rf(n);
}
function looseObject(e, t) {
	return new rf({
		type: "object",
		shape: e,
		catchall: unknown(),
		...T(t)
	});
}
const af = S("ZodUnion", (e, t) => {
	rc.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => unionProcessor(e, t, n, r), e.options = t.options;
});
function union(e, t) {
	return new af({
		type: "union",
		options: e,
		...T(t)
	});
}
const of = S("ZodDiscriminatedUnion", (e, t) => {
	af.init(e, t), ft.init(e, t);
});
function discriminatedUnion(e, t, n) {
	return new of({
		type: "union",
		options: t,
		discriminator: e,
		...T(n)
	});
}
const sf = S("ZodIntersection", (e, t) => {
	po.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => intersectionProcessor(e, t, n, r);
});
function intersection(e, t) {
	return new sf({
		type: "intersection",
		left: e,
		right: t
	});
}
const cf = S("ZodRecord", (e, t) => {
	_ensureDefaultMemoizer(), li.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => recordProcessor(e, t, n, r), e.keyType = t.keyType, e.valueType = t.valueType;
});
function record(e, t, n) {
	return !t || !t._zod ? new cf({
		type: "record",
		keyType: string(),
		valueType: e,
		...T(t)
	}) : new cf({
		type: "record",
		keyType: e,
		valueType: t,
		...T(n)
	});
}
const lf = S("ZodEnum", (e, t) => {
	tn.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => enumProcessor(e, t, n, r), e.enum = t.entries, e.options = [...e._zod.values];
	let n = new Set(Object.keys(t.entries));
	e.extract = (e, r) => {
		let i = {};
		for (let r of e) if (n.has(r)) i[r] = t.entries[r];
		else throw Error(`Key ${r} not found in enum`);
		return new lf({
			...t,
			checks: [],
			...T(r),
			entries: i
		});
	}, e.exclude = (e, r) => {
		let i = { ...t.entries };
		for (let t of e) if (n.has(t)) delete i[t];
		else throw Error(`Key ${t} not found in enum`);
		return new lf({
			...t,
			checks: [],
			...T(r),
			entries: i
		});
	};
});
function _enum(e, t) {
	let n = Array.isArray(e) ? Object.fromEntries(e.map((e) => [e, e])) : e;
	return new lf({
		type: "enum",
		entries: n,
		...T(t)
	});
}
const uf = S("ZodLiteral", (e, t) => {
	ur.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => literalProcessor(e, t, n, r), e.values = new Set(t.values), Object.defineProperty(e, "value", { get() {
		if (t.values.length > 1) throw Error("This schema contains multiple valid literal values. Use `.values` instead.");
		return t.values[0];
	} });
});
function literal(e, t) {
	return new uf({
		type: "literal",
		values: Array.isArray(e) ? e : [e],
		...T(t)
	});
}
const df = S("ZodTransform", (e, t) => {
	_ensureDefaultMemoizer(), _a.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => transformProcessor(e, t, n, r), e._zod.parse = (n, r) => {
		if (r.direction === "backward") throw new uo(e.constructor.name);
		n.addIssue = (r) => {
			if (typeof r == "string") n.issues.push(ai(r, n.value, t));
			else {
				let t = r;
				t.fatal && (t.continue = !1), t.code ??= "custom", "input" in t || (t.input = n.value), t.inst ??= e, n.issues.push(ai(t));
			}
		};
		let i = t.transform(n.value, n);
		return i instanceof Promise ? i.then((e) => (n.value = e, n)) : (n.value = i, n);
	};
});
function transform(e) {
	return new df({
		type: "transform",
		transform: e
	});
}
const ff = S("ZodOptional", (e, t) => {
	oo.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => optionalProcessor(e, t, n, r), e.unwrap = () => e._zod.def.innerType;
});
function optional(e) {
	return new ff({
		type: "optional",
		innerType: e
	});
}
const pf = S("ZodExactOptional", (e, t) => {
	cc.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => optionalProcessor(e, t, n, r), e.unwrap = () => e._zod.def.innerType;
}), mf = S("ZodNullable", (e, t) => {
	ro.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => nullableProcessor(e, t, n, r), e.unwrap = () => e._zod.def.innerType;
});
function nullable(e) {
	return new mf({
		type: "nullable",
		innerType: e
	});
}
const hf = S("ZodDefault", (e, t) => {
	ot.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => defaultProcessor(e, t, n, r), e.unwrap = () => e._zod.def.innerType, e.removeDefault = e.unwrap;
}), gf = S("ZodPrefault", (e, t) => {
	oi.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => prefaultProcessor(e, t, n, r), e.unwrap = () => e._zod.def.innerType;
}), _f = S("ZodNonOptional", (e, t) => {
	di.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => nonoptionalProcessor(e, t, n, r), e.unwrap = () => e._zod.def.innerType;
}), ep = S("ZodCatch", (e, t) => {
	ca.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => catchProcessor(e, t, n, r), e.unwrap = () => e._zod.def.innerType, e.removeCatch = e.unwrap;
}), tp = S("ZodPipe", (e, t) => {
	es.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => pipeProcessor(e, t, n, r), e.in = t.in, e.out = t.out;
});
function pipe(e, t) {
	return new tp({
		type: "pipe",
		in: e,
		out: t
	});
}
const np = S("ZodPreprocess", (e, t) => {
	tp.init(e, t), ma.init(e, t);
}), rp = S("ZodReadonly", (e, t) => {
	os.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => readonlyProcessor(e, t, n, r), e.unwrap = () => e._zod.def.innerType;
}), ip = S("ZodLazy", (e, t) => {
	rr.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => lazyProcessor(e, t, n, r), e.unwrap = () => e._zod.def.getter();
}), ap = S("ZodCustom", (e, t) => {
	rt.init(e, t), D.init(e, t), e._zod.processJSONSchema = (t, n, r) => customProcessor(e, t, n, r);
});
function refine(e, t = {}) {
	return go(ap, e, t);
}
function preprocess(e, t) {
	return new np({
		type: "pipe",
		in: transform(e),
		out: t
	});
}
// node_modules/zod/v4/classic/compat.js
const op = {
	invalid_type: "invalid_type",
	too_big: "too_big",
	too_small: "too_small",
	invalid_format: "invalid_format",
	not_multiple_of: "not_multiple_of",
	unrecognized_keys: "unrecognized_keys",
	invalid_union: "invalid_union",
	invalid_key: "invalid_key",
	invalid_element: "invalid_element",
	invalid_value: "invalid_value",
	custom: "custom"
};
var sp;
sp ||= {};
// node_modules/@modelcontextprotocol/core/dist/schemas-BYQFHtSy.mjs
const cp = "2025-11-25", lp = [
	cp,
	"2025-06-18",
	"2025-03-26",
	"2024-11-05",
	"2024-10-07"
], up = "io.modelcontextprotocol/protocolVersion";
function limitIssues$1(e) {
	let t = 0, n;
	function build() {
		let n = e._zod.def, r = n.type === "array" ? n.element : n.valueType, i = ns(r);
		return i._zod.run = (e, n) => {
			if (t >= 10) return e;
			let i = r._zod.run(e, n);
			return t += i.issues.length, i;
		}, ns(e, {
			...n,
			[n.type === "array" ? "element" : "valueType"]: i
		});
	}
	return e._zod.run = (e, r) => {
		let i = t;
		t = 0;
		try {
			let i = (n ??= build())._zod.run(e, r);
			if (t >= 10) {
				i.issues.length === 0 && i.issues.push({
					code: "custom",
					input: e.value
				});
				for (let e of i.issues) Object.assign(e, { continue: !1 });
			}
			return i;
		} finally {
			t = i;
		}
	}, e;
}
function arrayOf$1(e) {
	return limitIssues$1(array(e));
}
function recordOf$1(e) {
	return limitIssues$1(record(string(), e));
}
const dp = any().refine((e) => typeof e == "number" && !Number.isNaN(e)).meta({ type: "number" }), k = function(e) {
	return new ip({
		type: "lazy",
		getter: e
	});
}(() => union([
	string(),
	dp,
	boolean(),
	_null(),
	record(string(), k),
	array(k)
]).check((e) => {
	for (let t of e.issues) Object.assign(t, { continue: !1 });
})), A = record(string(), k);
array(k);
const fp = union([string(), number$1().int()]), pp = string(), mp = object({ ttl: number$1().optional() }), hp = object({ taskId: string() }), gp = looseObject({
	progressToken: fp.optional(),
	"io.modelcontextprotocol/related-task": hp.optional()
}), j = object({ _meta: gp.optional() }), _p = j.extend({ task: mp.optional() }), M = object({
	method: string(),
	params: j.loose().optional()
}), N = object({ _meta: gp.optional() }), P = object({
	method: string(),
	params: N.loose().optional()
}), em = looseObject({ get "io.modelcontextprotocol/serverInfo"() {
	return um.optional().catch(void 0);
} }), F = looseObject({ _meta: em.optional() }), I = union([string(), number$1().int()]), tm = object({
	jsonrpc: literal("2.0"),
	id: I,
	...M.shape
}).strict(), nm = object({
	jsonrpc: literal("2.0"),
	...P.shape
}).strict(), rm = object({
	jsonrpc: literal("2.0"),
	id: I,
	result: F
}).strict(), im = object({
	jsonrpc: literal("2.0"),
	id: I.optional(),
	error: object({
		code: number$1().int(),
		message: string(),
		data: unknown().optional()
	})
}).strict(), am = union([
	tm,
	nm,
	rm,
	im
]);
union([rm, im]);
const om = F.strict(), sm = N.extend({
	requestId: I.optional(),
	reason: string().optional()
}), cm = P.extend({
	method: literal("notifications/cancelled"),
	params: sm
}), lm = object({ icons: arrayOf$1(object({
	src: string(),
	mimeType: string().optional(),
	sizes: arrayOf$1(string()).optional(),
	theme: _enum(["light", "dark"]).optional()
})).optional() }), L = object({
	name: string(),
	title: string().optional()
}), um = L.extend({
	...L.shape,
	...lm.shape,
	version: string(),
	websiteUrl: string().optional(),
	description: string().optional()
}), dm = preprocess((e) => e && typeof e == "object" && !Array.isArray(e) && Object.keys(e).length === 0 ? { form: {} } : e, intersection(object({
	form: intersection(object({ applyDefaults: boolean().optional() }), A.overwrite(({ applyDefaults: e, ...t }) => t)).optional(),
	url: A.optional()
}), A.overwrite(({ form: e, url: t, ...n }) => n).optional())), fm = looseObject({
	list: A.optional(),
	cancel: A.optional(),
	requests: looseObject({
		sampling: looseObject({ createMessage: A.optional() }).optional(),
		elicitation: looseObject({ create: A.optional() }).optional()
	}).optional()
}), pm = looseObject({
	list: A.optional(),
	cancel: A.optional(),
	requests: looseObject({ tools: looseObject({ call: A.optional() }).optional() }).optional()
}), mm = object({
	experimental: recordOf$1(A).optional(),
	sampling: object({
		context: A.optional(),
		tools: A.optional()
	}).optional(),
	elicitation: dm.optional(),
	roots: object({ listChanged: boolean().optional() }).optional(),
	tasks: fm.optional(),
	extensions: recordOf$1(A).optional()
}), hm = j.extend({
	protocolVersion: string(),
	capabilities: mm,
	clientInfo: um
}), gm = M.extend({
	method: literal("initialize"),
	params: hm
}), _m = object({
	experimental: recordOf$1(A).optional(),
	logging: A.optional(),
	completions: A.optional(),
	prompts: object({ listChanged: boolean().optional() }).optional(),
	resources: object({
		subscribe: boolean().optional(),
		listChanged: boolean().optional()
	}).optional(),
	tools: object({ listChanged: boolean().optional() }).optional(),
	tasks: pm.optional(),
	extensions: recordOf$1(A).optional()
}), eh = F.extend({
	protocolVersion: string(),
	capabilities: _m,
	serverInfo: um,
	instructions: string().optional()
}), th = P.extend({
	method: literal("notifications/initialized"),
	params: N.optional()
}), nh = M.extend({
	method: literal("server/discover"),
	params: j.optional()
}), rh = F.extend({
	supportedVersions: arrayOf$1(string()),
	capabilities: _m,
	instructions: string().optional()
}), ih = M.extend({
	method: literal("ping"),
	params: j.optional()
}), ah = object({
	progress: number$1(),
	total: optional(number$1()),
	message: optional(string())
}), oh = object({
	...N.shape,
	...ah.shape,
	progressToken: fp
}), sh = P.extend({
	method: literal("notifications/progress"),
	params: oh
}), ch = j.extend({ cursor: pp.optional() }), lh = M.extend({ params: ch.optional() }), uh = F.extend({ nextCursor: pp.optional() }), dh = object({
	uri: string(),
	mimeType: optional(string()),
	_meta: record(string(), unknown()).optional()
}), fh = dh.extend({ text: string() }), ph = string().refine((e) => {
	try {
		return atob(e), !0;
	} catch {
		return !1;
	}
}, { message: "Invalid Base64 string" }), mh = dh.extend({ blob: ph }), hh = _enum(["user", "assistant"]), R = object({
	audience: arrayOf$1(hh).optional(),
	priority: number$1().min(0).max(1).optional(),
	lastModified: function(e) {
		return sc(cu, e);
	}({ offset: !0 }).optional()
}), gh = object({
	...L.shape,
	...lm.shape,
	uri: string(),
	description: optional(string()),
	mimeType: optional(string()),
	size: optional(number$1()),
	annotations: R.optional(),
	_meta: optional(looseObject({}))
}), _h = object({
	...L.shape,
	...lm.shape,
	uriTemplate: string(),
	description: optional(string()),
	mimeType: optional(string()),
	annotations: R.optional(),
	_meta: optional(looseObject({}))
}), eg = lh.extend({ method: literal("resources/list") }), tg = uh.extend({ resources: arrayOf$1(gh) }), ng = lh.extend({ method: literal("resources/templates/list") }), rg = uh.extend({ resourceTemplates: arrayOf$1(_h) }), ig = j.extend({ uri: string() }), ag = ig, og = M.extend({
	method: literal("resources/read"),
	params: ag
}), sg = F.extend({ contents: arrayOf$1(union([fh, mh])) }), cg = P.extend({
	method: literal("notifications/resources/list_changed"),
	params: N.optional()
}), lg = ig, ug = M.extend({
	method: literal("resources/subscribe"),
	params: lg
}), dg = ig, fg = M.extend({
	method: literal("resources/unsubscribe"),
	params: dg
}), pg = object({
	toolsListChanged: boolean().optional(),
	promptsListChanged: boolean().optional(),
	resourcesListChanged: boolean().optional(),
	resourceSubscriptions: arrayOf$1(string()).optional()
}), mg = j.extend({ notifications: pg }), hg = M.extend({
	method: literal("subscriptions/listen"),
	params: mg
}), gg = N.extend({ notifications: pg }), _g = P.extend({
	method: literal("notifications/subscriptions/acknowledged"),
	params: gg
}), e_ = em.extend({ "io.modelcontextprotocol/subscriptionId": I }), t_ = F.extend({ _meta: e_ }), n_ = N.extend({ uri: string() }), r_ = P.extend({
	method: literal("notifications/resources/updated"),
	params: n_
}), i_ = object({
	name: string(),
	description: optional(string()),
	required: optional(boolean())
}), a_ = object({
	...L.shape,
	...lm.shape,
	description: optional(string()),
	arguments: optional(arrayOf$1(i_)),
	_meta: optional(looseObject({}))
}), o_ = lh.extend({ method: literal("prompts/list") }), s_ = uh.extend({ prompts: arrayOf$1(a_) }), c_ = j.extend({
	name: string(),
	arguments: recordOf$1(string()).optional()
}), l_ = M.extend({
	method: literal("prompts/get"),
	params: c_
}), u_ = object({
	type: literal("text"),
	text: string(),
	annotations: R.optional(),
	_meta: record(string(), unknown()).optional()
}), d_ = object({
	type: literal("image"),
	data: ph,
	mimeType: string(),
	annotations: R.optional(),
	_meta: record(string(), unknown()).optional()
}), f_ = object({
	type: literal("audio"),
	data: ph,
	mimeType: string(),
	annotations: R.optional(),
	_meta: record(string(), unknown()).optional()
}), p_ = object({
	type: literal("tool_use"),
	name: string(),
	id: string(),
	input: record(string(), unknown()),
	_meta: record(string(), unknown()).optional()
}), m_ = object({
	type: literal("resource"),
	resource: union([fh, mh]),
	annotations: R.optional(),
	_meta: record(string(), unknown()).optional()
}), h_ = union([
	u_,
	d_,
	f_,
	gh.extend({ type: literal("resource_link") }),
	m_
]), g_ = object({
	role: hh,
	content: h_
}), __ = F.extend({
	description: string().optional(),
	messages: arrayOf$1(g_)
}), e1 = P.extend({
	method: literal("notifications/prompts/list_changed"),
	params: N.optional()
}), t1 = object({
	title: string().optional(),
	readOnlyHint: boolean().optional(),
	destructiveHint: boolean().optional(),
	idempotentHint: boolean().optional(),
	openWorldHint: boolean().optional()
}), n1 = object({ taskSupport: _enum([
	"required",
	"optional",
	"forbidden"
]).optional() }), r1 = object({
	...L.shape,
	...lm.shape,
	description: string().optional(),
	inputSchema: object({
		type: literal("object"),
		properties: recordOf$1(k).optional(),
		required: arrayOf$1(string()).optional()
	}).catchall(unknown()),
	outputSchema: looseObject({ $schema: string().optional() }).optional(),
	annotations: t1.optional(),
	execution: n1.optional(),
	_meta: record(string(), unknown()).optional()
}), i1 = lh.extend({ method: literal("tools/list") }), a1 = uh.extend({ tools: arrayOf$1(r1) }), o1 = F.extend({
	content: arrayOf$1(h_).default([]),
	structuredContent: unknown().optional(),
	isError: boolean().optional()
});
o1.or(F.extend({ toolResult: unknown() }));
const s1 = _p.extend({
	name: string(),
	arguments: record(string(), unknown()).optional()
}), c1 = M.extend({
	method: literal("tools/call"),
	params: s1
}), l1 = P.extend({
	method: literal("notifications/tools/list_changed"),
	params: N.optional()
});
object({
	autoRefresh: boolean().default(!0),
	debounceMs: number$1().int().nonnegative().default(300)
});
const u1 = _enum([
	"debug",
	"info",
	"notice",
	"warning",
	"error",
	"critical",
	"alert",
	"emergency"
]), d1 = j.extend({ level: u1 }), f1 = M.extend({
	method: literal("logging/setLevel"),
	params: d1
}), p1 = N.extend({
	level: u1,
	logger: string().optional(),
	data: unknown()
}), m1 = P.extend({
	method: literal("notifications/message"),
	params: p1
}), h1 = object({
	hints: arrayOf$1(object({ name: string().optional() })).optional(),
	costPriority: number$1().min(0).max(1).optional(),
	speedPriority: number$1().min(0).max(1).optional(),
	intelligencePriority: number$1().min(0).max(1).optional()
}), g1 = object({ mode: _enum([
	"auto",
	"required",
	"none"
]).optional() }), _1 = object({
	type: literal("tool_result"),
	toolUseId: string().describe("The unique identifier for the corresponding tool call."),
	content: arrayOf$1(h_),
	structuredContent: unknown().optional(),
	isError: boolean().optional(),
	_meta: record(string(), unknown()).optional()
}), e0 = discriminatedUnion("type", [
	u_,
	d_,
	f_
]), t0 = discriminatedUnion("type", [
	u_,
	d_,
	f_,
	p_,
	_1
]), n0 = object({
	role: hh,
	content: union([t0, arrayOf$1(t0)]),
	_meta: record(string(), unknown()).optional()
}), r0 = _p.extend({
	messages: arrayOf$1(n0),
	modelPreferences: h1.optional(),
	systemPrompt: string().optional(),
	includeContext: _enum([
		"none",
		"thisServer",
		"allServers"
	]).optional(),
	temperature: number$1().optional(),
	maxTokens: number$1().int(),
	stopSequences: arrayOf$1(string()).optional(),
	metadata: A.optional(),
	tools: arrayOf$1(r1).optional(),
	toolChoice: g1.optional()
}), i0 = M.extend({
	method: literal("sampling/createMessage"),
	params: r0
}), a0 = F.extend({
	model: string(),
	stopReason: optional(_enum([
		"endTurn",
		"stopSequence",
		"maxTokens"
	]).or(string())),
	role: hh,
	content: e0
}), o0 = F.extend({
	model: string(),
	stopReason: optional(_enum([
		"endTurn",
		"stopSequence",
		"maxTokens",
		"toolUse"
	]).or(string())),
	role: hh,
	content: union([t0, arrayOf$1(t0)])
}), s0 = object({
	type: literal("boolean"),
	title: string().optional(),
	description: string().optional(),
	default: boolean().optional()
}), c0 = object({
	type: literal("string"),
	title: string().optional(),
	description: string().optional(),
	minLength: number$1().optional(),
	maxLength: number$1().optional(),
	format: _enum([
		"email",
		"uri",
		"date",
		"date-time"
	]).optional(),
	default: string().optional()
}), l0 = object({
	type: _enum(["number", "integer"]),
	title: string().optional(),
	description: string().optional(),
	minimum: number$1().optional(),
	maximum: number$1().optional(),
	default: number$1().optional()
}), u0 = object({
	type: literal("string"),
	title: string().optional(),
	description: string().optional(),
	enum: arrayOf$1(string()),
	default: string().optional()
}), d0 = object({
	type: literal("string"),
	title: string().optional(),
	description: string().optional(),
	oneOf: arrayOf$1(object({
		const: string(),
		title: string()
	})),
	default: string().optional()
}), f0 = union([
	union([
		object({
			type: literal("string"),
			title: string().optional(),
			description: string().optional(),
			enum: arrayOf$1(string()),
			enumNames: arrayOf$1(string()).optional(),
			default: string().optional()
		}),
		union([u0, d0]),
		union([object({
			type: literal("array"),
			title: string().optional(),
			description: string().optional(),
			minItems: number$1().optional(),
			maxItems: number$1().optional(),
			items: object({
				type: literal("string"),
				enum: arrayOf$1(string())
			}),
			default: arrayOf$1(string()).optional()
		}), object({
			type: literal("array"),
			title: string().optional(),
			description: string().optional(),
			minItems: number$1().optional(),
			maxItems: number$1().optional(),
			items: object({ anyOf: arrayOf$1(object({
				const: string(),
				title: string()
			})) }),
			default: arrayOf$1(string()).optional()
		})])
	]),
	s0,
	c0,
	l0
]), p0 = union([_p.extend({
	mode: literal("form").optional(),
	message: string(),
	requestedSchema: object({
		type: literal("object"),
		properties: recordOf$1(f0),
		required: arrayOf$1(string()).optional()
	}).catchall(unknown())
}), _p.extend({
	mode: literal("url"),
	message: string(),
	elicitationId: string(),
	url: string().url()
})]), m0 = M.extend({
	method: literal("elicitation/create"),
	params: p0
}), h0 = N.extend({ elicitationId: string() }), g0 = P.extend({
	method: literal("notifications/elicitation/complete"),
	params: h0
}), _0 = F.extend({
	action: _enum([
		"accept",
		"decline",
		"cancel"
	]),
	content: preprocess((e) => e === null ? void 0 : e, recordOf$1(union([
		string(),
		number$1(),
		boolean(),
		arrayOf$1(string())
	])).optional())
}), ev = object({
	type: literal("ref/resource"),
	uri: string()
}), tv = object({
	type: literal("ref/prompt"),
	name: string()
}), nv = j.extend({
	ref: union([tv, ev]),
	argument: object({
		name: string(),
		value: string()
	}),
	context: object({ arguments: recordOf$1(string()).optional() }).optional()
}), rv = M.extend({
	method: literal("completion/complete"),
	params: nv
}), iv = F.extend({ completion: looseObject({
	values: limitIssues$1(array(string()).max(100)),
	total: optional(number$1().int()),
	hasMore: optional(boolean())
}) }), av = object({
	uri: string().startsWith("file://"),
	name: string().optional(),
	_meta: record(string(), unknown()).optional()
}), ov = M.extend({
	method: literal("roots/list"),
	params: j.optional()
}), sv = F.extend({ roots: arrayOf$1(av) }), cv = P.extend({
	method: literal("notifications/roots/list_changed"),
	params: N.optional()
});
looseObject({
	ttl: number$1().optional(),
	pollInterval: number$1().optional()
});
const lv = _enum([
	"working",
	"input_required",
	"completed",
	"failed",
	"cancelled"
]), uv = object({
	taskId: string(),
	status: lv,
	ttl: union([number$1(), _null()]),
	createdAt: string(),
	lastUpdatedAt: string(),
	pollInterval: optional(number$1()),
	statusMessage: optional(string())
});
F.extend({ task: uv });
const dv = N.merge(uv);
P.extend({
	method: literal("notifications/tasks/status"),
	params: dv
}), M.extend({
	method: literal("tasks/get"),
	params: j.extend({ taskId: string() })
}), F.merge(uv), M.extend({
	method: literal("tasks/result"),
	params: j.extend({ taskId: string() })
}), F.loose(), lh.extend({ method: literal("tasks/list") }), uh.extend({ tasks: arrayOf$1(uv) }), M.extend({
	method: literal("tasks/cancel"),
	params: j.extend({ taskId: string() })
}), F.merge(uv), union([
	ih,
	gm,
	nh,
	rv,
	f1,
	l_,
	o_,
	eg,
	ng,
	og,
	ug,
	fg,
	hg,
	c1,
	i1
]), union([
	cm,
	sh,
	th,
	cv
]), union([
	om,
	a0,
	o0,
	_0,
	sv
]), union([
	ih,
	i0,
	m0,
	ov
]), union([
	cm,
	sh,
	m1,
	r_,
	cg,
	l1,
	e1,
	_g,
	g0
]), union([
	om,
	eh,
	rh,
	iv,
	__,
	s_,
	tg,
	rg,
	sg,
	o1,
	a1,
	t_
]);
// node_modules/@modelcontextprotocol/core/dist/auth-BAmDOPGT.mjs
const z = function(e) {
	return na(hu, e);
}().superRefine((e, t) => {
	if (!URL.canParse(e)) return t.addIssue({
		code: op.custom,
		message: "URL must be parseable",
		fatal: !0
	}), ar;
}).refine((e) => {
	let t = new URL(e);
	return t.protocol !== "javascript:" && t.protocol !== "data:" && t.protocol !== "vbscript:";
}, { message: "URL cannot use javascript:, data:, or vbscript: scheme" }), fv = looseObject({
	resource: string().url(),
	authorization_servers: array(z).optional(),
	jwks_uri: string().url().optional(),
	scopes_supported: array(string()).optional(),
	bearer_methods_supported: array(string()).optional(),
	resource_signing_alg_values_supported: array(string()).optional(),
	resource_name: string().optional(),
	resource_documentation: string().optional(),
	resource_policy_uri: string().url().optional(),
	resource_tos_uri: string().url().optional(),
	tls_client_certificate_bound_access_tokens: boolean().optional(),
	authorization_details_types_supported: array(string()).optional(),
	dpop_signing_alg_values_supported: array(string()).optional(),
	dpop_bound_access_tokens_required: boolean().optional()
}), pv = looseObject({
	issuer: string(),
	authorization_endpoint: z,
	token_endpoint: z,
	registration_endpoint: z.optional(),
	scopes_supported: array(string()).optional(),
	response_types_supported: array(string()),
	response_modes_supported: array(string()).optional(),
	grant_types_supported: array(string()).optional(),
	token_endpoint_auth_methods_supported: array(string()).optional(),
	token_endpoint_auth_signing_alg_values_supported: array(string()).optional(),
	service_documentation: z.optional(),
	revocation_endpoint: z.optional(),
	revocation_endpoint_auth_methods_supported: array(string()).optional(),
	revocation_endpoint_auth_signing_alg_values_supported: array(string()).optional(),
	introspection_endpoint: string().optional(),
	introspection_endpoint_auth_methods_supported: array(string()).optional(),
	introspection_endpoint_auth_signing_alg_values_supported: array(string()).optional(),
	code_challenge_methods_supported: array(string()).optional(),
	client_id_metadata_document_supported: boolean().optional(),
	authorization_response_iss_parameter_supported: boolean().optional().catch(void 0),
	dpop_signing_alg_values_supported: array(string()).optional()
}), mv = object({
	...looseObject({
		issuer: string(),
		authorization_endpoint: z,
		token_endpoint: z,
		userinfo_endpoint: z.optional(),
		jwks_uri: z,
		registration_endpoint: z.optional(),
		scopes_supported: array(string()).optional(),
		response_types_supported: array(string()),
		response_modes_supported: array(string()).optional(),
		grant_types_supported: array(string()).optional(),
		acr_values_supported: array(string()).optional(),
		subject_types_supported: array(string()),
		id_token_signing_alg_values_supported: array(string()),
		id_token_encryption_alg_values_supported: array(string()).optional(),
		id_token_encryption_enc_values_supported: array(string()).optional(),
		userinfo_signing_alg_values_supported: array(string()).optional(),
		userinfo_encryption_alg_values_supported: array(string()).optional(),
		userinfo_encryption_enc_values_supported: array(string()).optional(),
		request_object_signing_alg_values_supported: array(string()).optional(),
		request_object_encryption_alg_values_supported: array(string()).optional(),
		request_object_encryption_enc_values_supported: array(string()).optional(),
		token_endpoint_auth_methods_supported: array(string()).optional(),
		token_endpoint_auth_signing_alg_values_supported: array(string()).optional(),
		display_values_supported: array(string()).optional(),
		claim_types_supported: array(string()).optional(),
		claims_supported: array(string()).optional(),
		service_documentation: string().optional(),
		claims_locales_supported: array(string()).optional(),
		ui_locales_supported: array(string()).optional(),
		claims_parameter_supported: boolean().optional(),
		request_parameter_supported: boolean().optional(),
		request_uri_parameter_supported: boolean().optional(),
		require_request_uri_registration: boolean().optional(),
		op_policy_uri: z.optional(),
		op_tos_uri: z.optional(),
		client_id_metadata_document_supported: boolean().optional(),
		authorization_response_iss_parameter_supported: boolean().optional().catch(void 0)
	}).shape,
	...pv.pick({ code_challenge_methods_supported: !0 }).shape
}), hv = object({
	access_token: string(),
	id_token: string().optional(),
	token_type: string(),
	expires_in: function(e) {
		return ps(pd, e);
	}().optional(),
	scope: string().optional(),
	refresh_token: string().optional(),
	issuer: string().optional().catch(void 0)
}).strip();
object({
	issued_token_type: literal("urn:ietf:params:oauth:token-type:id-jag"),
	access_token: string(),
	token_type: string().optional(),
	expires_in: number$1().optional(),
	scope: string().optional()
}).strip();
const gv = object({
	error: string(),
	error_description: string().optional(),
	error_uri: string().optional()
}), _v = z.optional().or(literal("").transform(() => void 0)), ey = object({
	redirect_uris: array(z),
	token_endpoint_auth_method: string().optional(),
	grant_types: array(string()).optional(),
	response_types: array(string()).optional(),
	application_type: string().optional(),
	client_name: string().optional(),
	client_uri: z.optional(),
	logo_uri: _v,
	scope: string().optional(),
	contacts: array(string()).optional(),
	tos_uri: _v,
	policy_uri: string().optional(),
	jwks_uri: z.optional(),
	jwks: any().optional(),
	software_id: string().optional(),
	software_version: string().optional(),
	software_statement: string().optional()
}).strip(), ty = object({
	client_id: string(),
	client_secret: string().optional(),
	client_id_issued_at: number$1().optional(),
	client_secret_expires_at: number$1().optional(),
	issuer: string().optional().catch(void 0)
}).strip(), ny = ey.merge(ty);
object({
	error: string(),
	error_description: string().optional()
}).strip(), object({
	token: string(),
	token_type_hint: string().optional()
}).strip();
// node_modules/@modelcontextprotocol/client/dist/src-CwK0oHtt.mjs
const ry = Symbol.for("mcp.sdk.errorBrands");
function stampErrorBrands(e, t) {
	let n = new Set(), r = t;
	for (; typeof r == "function";) {
		let e = r.mcpBrand;
		Object.prototype.hasOwnProperty.call(r, "mcpBrand") && typeof e == "string" && n.add(e), r = Object.getPrototypeOf(r);
	}
	n.size !== 0 && Object.defineProperty(e, ry, {
		value: n,
		enumerable: !1,
		configurable: !0
	});
}
function brandedHasInstance(e, t) {
	try {
		if (typeof t == "object" && t && Object.prototype.hasOwnProperty.call(e, "mcpBrand") && typeof e.mcpBrand == "string" && Object.prototype.hasOwnProperty.call(t, ry)) {
			let n = t[ry];
			if (n && typeof n.has == "function" && n.has(e.mcpBrand)) return !0;
		}
	} catch {}
	return Function.prototype[Symbol.hasInstance].call(e, t);
}
let B = function(e) {
	return e.InvalidRequest = "invalid_request", e.InvalidClient = "invalid_client", e.InvalidGrant = "invalid_grant", e.UnauthorizedClient = "unauthorized_client", e.UnsupportedGrantType = "unsupported_grant_type", e.InvalidScope = "invalid_scope", e.AccessDenied = "access_denied", e.ServerError = "server_error", e.TemporarilyUnavailable = "temporarily_unavailable", e.UnsupportedResponseType = "unsupported_response_type", e.UnsupportedTokenType = "unsupported_token_type", e.InvalidToken = "invalid_token", e.MethodNotAllowed = "method_not_allowed", e.TooManyRequests = "too_many_requests", e.InvalidClientMetadata = "invalid_client_metadata", e.InvalidRedirectUri = "invalid_redirect_uri", e.InsufficientScope = "insufficient_scope", e.InvalidTarget = "invalid_target", e.InvalidDpopProof = "invalid_dpop_proof", e.UseDpopNonce = "use_dpop_nonce", e;
}({});
var V = class OAuthError extends Error {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.OAuthError" });
	}
	static [Symbol.hasInstance](e) {
		return brandedHasInstance(this, e);
	}
	static isInstance(e) {
		if (typeof this != "function") throw TypeError("isInstance must be called on the class (e.g. `SdkError.isInstance(value)`); for callbacks use `v => SdkError.isInstance(v)`");
		return brandedHasInstance(this, e);
	}
	constructor(e, t, n) {
		super(t), this.code = e, this.errorUri = n, this.name = "OAuthError", stampErrorBrands(this, new.target);
	}
	toResponseObject() {
		let e = {
			error: this.code,
			error_description: this.message
		};
		return this.errorUri && (e.error_uri = this.errorUri), e;
	}
	static fromResponse(e) {
		return new OAuthError(e.error, e.error_description ?? e.error, e.error_uri);
	}
};
let H = function(e) {
	return e.NotConnected = "NOT_CONNECTED", e.AlreadyConnected = "ALREADY_CONNECTED", e.NotInitialized = "NOT_INITIALIZED", e.CapabilityNotSupported = "CAPABILITY_NOT_SUPPORTED", e.RequestTimeout = "REQUEST_TIMEOUT", e.ConnectionClosed = "CONNECTION_CLOSED", e.SendFailed = "SEND_FAILED", e.InvalidResult = "INVALID_RESULT", e.UnsupportedResultType = "UNSUPPORTED_RESULT_TYPE", e.InputRequiredRoundsExceeded = "INPUT_REQUIRED_ROUNDS_EXCEEDED", e.ListPaginationExceeded = "LIST_PAGINATION_EXCEEDED", e.MethodNotSupportedByProtocolVersion = "METHOD_NOT_SUPPORTED_BY_PROTOCOL_VERSION", e.EraNegotiationFailed = "ERA_NEGOTIATION_FAILED", e.ClientHttpNotImplemented = "CLIENT_HTTP_NOT_IMPLEMENTED", e.ClientHttpAuthentication = "CLIENT_HTTP_AUTHENTICATION", e.ClientHttpForbidden = "CLIENT_HTTP_FORBIDDEN", e.ClientHttpUnexpectedContent = "CLIENT_HTTP_UNEXPECTED_CONTENT", e.ClientHttpFailedToOpenStream = "CLIENT_HTTP_FAILED_TO_OPEN_STREAM", e.ClientHttpFailedToTerminateSession = "CLIENT_HTTP_FAILED_TO_TERMINATE_SESSION", e;
}({});
var SdkError = class extends Error {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.SdkError" });
	}
	static [Symbol.hasInstance](e) {
		return brandedHasInstance(this, e);
	}
	static isInstance(e) {
		if (typeof this != "function") throw TypeError("isInstance must be called on the class (e.g. `SdkError.isInstance(value)`); for callbacks use `v => SdkError.isInstance(v)`");
		return brandedHasInstance(this, e);
	}
	constructor(e, t, n, r) {
		super(t, r), this.code = e, this.data = n, this.name = "SdkError", stampErrorBrands(this, new.target);
	}
}, SdkHttpError = class extends SdkError {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.SdkHttpError" });
	}
	constructor(e, t, n, r) {
		super(e, t, n, r), this.name = "SdkHttpError";
	}
	get status() {
		return this.data.status;
	}
	get statusText() {
		return this.data.statusText;
	}
};
function withoutIssuer(e) {
	if (typeof e != "object" || !e || Array.isArray(e)) return e;
	let t = { ...e };
	return delete t.issuer, t;
}
function checkResourceAllowed({ requestedResource: e, configuredResource: t }) {
	let n = typeof e == "string" ? new URL(e) : new URL(e.href), r = typeof t == "string" ? new URL(t) : new URL(t.href);
	if (n.origin !== r.origin || n.pathname.length < r.pathname.length) return !1;
	let i = n.pathname.endsWith("/") ? n.pathname : n.pathname + "/", a = r.pathname.endsWith("/") ? r.pathname : r.pathname + "/";
	return i.startsWith(a);
}
const iy = "2026-07-28", ay = [iy];
function isModernProtocolVersion(e) {
	return e >= iy;
}
let U = function(e) {
	return e[e.ParseError = -32700] = "ParseError", e[e.InvalidRequest = -32600] = "InvalidRequest", e[e.MethodNotFound = -32601] = "MethodNotFound", e[e.InvalidParams = -32602] = "InvalidParams", e[e.InternalError = -32603] = "InternalError", e[e.ResourceNotFound = -32002] = "ResourceNotFound", e[e.MissingRequiredClientCapability = -32021] = "MissingRequiredClientCapability", e[e.UnsupportedProtocolVersion = -32022] = "UnsupportedProtocolVersion", e[e.UrlElicitationRequired = -32042] = "UrlElicitationRequired", e;
}({});
var oy = class ProtocolError extends Error {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.ProtocolError" });
	}
	static [Symbol.hasInstance](e) {
		return brandedHasInstance(this, e);
	}
	static isInstance(e) {
		if (typeof this != "function") throw TypeError("isInstance must be called on the class (e.g. `SdkError.isInstance(value)`); for callbacks use `v => SdkError.isInstance(v)`");
		return brandedHasInstance(this, e);
	}
	constructor(e, t, n) {
		super(t), this.code = e, this.data = n, this.name = "ProtocolError", stampErrorBrands(this, new.target);
	}
	static fromError(e, t, n) {
		if (e === U.UrlElicitationRequired && n) {
			let e = n;
			if (e.elicitations) return new UrlElicitationRequiredError(e.elicitations, t);
		}
		if (e === U.UnsupportedProtocolVersion && n) {
			let e = n;
			if (Array.isArray(e.supported) && typeof e.requested == "string") return new UnsupportedProtocolVersionError({
				supported: e.supported,
				requested: e.requested
			}, t);
		}
		if (e === U.InvalidParams || e === U.ResourceNotFound) {
			let r = n;
			if (typeof r?.uri == "string" && (e === U.ResourceNotFound || Object.keys(r).length === 1)) return new ResourceNotFoundError(r.uri, t);
		}
		if (e === U.MissingRequiredClientCapability && n) {
			let e = n;
			if (e.requiredCapabilities !== null && typeof e.requiredCapabilities == "object" && !Array.isArray(e.requiredCapabilities)) return new MissingRequiredClientCapabilityError({ requiredCapabilities: e.requiredCapabilities }, t);
		}
		return new ProtocolError(e, t, n);
	}
}, ResourceNotFoundError = class extends oy {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.ResourceNotFoundError" });
	}
	constructor(e, t = `Resource not found: ${e}`) {
		super(U.InvalidParams, t, { uri: e });
	}
	get uri() {
		return this.data.uri;
	}
}, UrlElicitationRequiredError = class extends oy {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.UrlElicitationRequiredError" });
	}
	constructor(e, t = `URL elicitation${e.length > 1 ? "s" : ""} required`) {
		super(U.UrlElicitationRequired, t, { elicitations: e });
	}
	get elicitations() {
		return this.data?.elicitations ?? [];
	}
}, UnsupportedProtocolVersionError = class extends oy {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.UnsupportedProtocolVersionError" });
	}
	constructor(e, t = `Unsupported protocol version: ${e.requested}`) {
		super(U.UnsupportedProtocolVersion, t, e);
	}
	get supported() {
		return this.data.supported;
	}
	get requested() {
		return this.data.requested;
	}
}, MissingRequiredClientCapabilityError = class extends oy {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.MissingRequiredClientCapabilityError" });
	}
	constructor(e, t = `Missing required client capabilities: ${Object.keys(e.requiredCapabilities).join(", ")}`) {
		super(U.MissingRequiredClientCapability, t, e);
	}
	get requiredCapabilities() {
		return this.data.requiredCapabilities;
	}
};
const isJSONRPCRequest = (e) => tm.safeParse(e).success, isJSONRPCResultResponse = (e) => rm.safeParse(e).success, isJSONRPCErrorResponse = (e) => im.safeParse(e).success, isInitializeRequest = (e) => gm.safeParse(e).success, isInitializedNotification = (e) => th.safeParse(e).success, sy = "=?base64?";
function needsBase64(e) {
	if (e.length === 0 || e.startsWith(sy) && e.endsWith("?=") || e !== e.trim()) return !0;
	for (let t = 0; t < e.length; t++) {
		let n = e.codePointAt(t);
		if (!(n === 9 || n >= 32 && n <= 126)) return !0;
	}
	return !1;
}
function utf8ToBase64(e) {
	let t = new TextEncoder().encode(e), n = "";
	for (let e of t) n += String.fromCodePoint(e);
	return btoa(n);
}
function encodeMcpParamValue(e) {
	return needsBase64(e) ? `${sy}${utf8ToBase64(e)}?=` : e;
}
U.ParseError, U.InvalidRequest, U.MethodNotFound, U.UnsupportedProtocolVersion, U.MissingRequiredClientCapability;
const cy = {
	"tools/call": "name",
	"prompts/get": "name",
	"resources/read": "uri",
	"tasks/get": "taskId",
	"tasks/update": "taskId",
	"tasks/cancel": "taskId",
	"events/poll": "name",
	"events/stream": "name",
	"events/subscribe": "name",
	"events/unsubscribe": "name"
};
function mcpNameSource(e, t) {
	let n = Object.hasOwn(cy, e) ? cy[e] : void 0;
	if (n === void 0) return;
	let r = typeof t == "object" && t && !Array.isArray(t) ? t[n] : void 0;
	return {
		field: n,
		value: typeof r == "string" ? r : void 0
	};
}
function guardLogger(e) {
	if (e == null) return {
		debug: (...e) => console.debug(...e),
		warn: (...e) => console.warn(...e)
	};
	let t = e;
	return {
		debug: (...e) => {
			try {
				t.debug?.(...e);
			} catch {}
		},
		warn: (...e) => {
			try {
				t.warn?.(...e);
			} catch {}
		}
	};
}
var ly = __toESM(__commonJSMin(((e) => {
	var t = /; *([!#$%&'*+.^_`|~0-9A-Za-z-]+) *= *("(?:[\u000b\u0020\u0021\u0023-\u005b\u005d-\u007e\u0080-\u00ff]|\\[\u000b\u0020-\u00ff])*"|[!#$%&'*+.^_`|~0-9A-Za-z-]+) */g, n = /\\([\u000b\u0020-\u00ff])/g, r = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+\/[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;
	e.parse = function(e) {
		if (!e) throw TypeError("argument string is required");
		var i = typeof e == "object" ? getcontenttype(e) : e;
		if (typeof i != "string") throw TypeError("argument string is required to be a string");
		var a = i.indexOf(";"), o = a === -1 ? i.trim() : i.slice(0, a).trim();
		if (!r.test(o)) throw TypeError("invalid media type");
		var s = new ContentType(o.toLowerCase());
		if (a !== -1) {
			var c, l, u;
			for (t.lastIndex = a; l = t.exec(i);) {
				if (l.index !== a) throw TypeError("invalid parameter format");
				a += l[0].length, c = l[1].toLowerCase(), (u = l[2]).charCodeAt(0) === 34 && (u = u.slice(1, -1)).indexOf("\\") !== -1 && (u = u.replace(n, "$1")), s.parameters[c] = u;
			}
			if (a !== i.length) throw TypeError("invalid parameter format");
		}
		return s;
	};
	function getcontenttype(e) {
		var t;
		if (typeof e.getHeader == "function" ? t = e.getHeader("content-type") : typeof e.headers == "object" && (t = e.headers && e.headers["content-type"]), typeof t != "string") throw TypeError("content-type header is missing from object");
		return t;
	}
	function ContentType(e) {
		this.parameters = Object.create(null), this.type = e;
	}
}))(), 1);
function mediaTypeEssence(e) {
	if (e) try {
		return ly.parse(e).type;
	} catch {
		let t = (e.split(";", 1)[0] ?? "").trim().toLowerCase();
		return t === "" || e.slice(t.length).includes(",") ? void 0 : t;
	}
}
[...lp, ...ay];
function normalizeHeaders(e) {
	return e ? e instanceof Headers ? Object.fromEntries(e.entries()) : Array.isArray(e) ? Object.fromEntries(e) : { ...e } : {};
}
function createFetchWithInit(e = fetch, t) {
	return t ? async (n, r) => e(n, {
		...t,
		...r,
		headers: r?.headers ? {
			...normalizeHeaders(t.headers),
			...normalizeHeaders(r.headers)
		} : t.headers
	}) : e;
}
const uy = new Set([
	301,
	302,
	303,
	307,
	308
]);
function isWithinOrigin(e, t) {
	return e.protocol === t.protocol && e.host === t.host || e.protocol === "http:" && t.protocol === "https:" && e.hostname === t.hostname && !e.port && !t.port;
}
function redirectTarget(e, t) {
	let n = uy.has(t.status) ? t.headers?.get("location") : void 0;
	if (n) try {
		return new URL(n, e);
	} catch {}
}
const dy = new WeakSet();
function fetchLeavingRedirects(e) {
	let copy = (t, n) => e(t, n);
	return dy.add(copy), copy;
}
function fetchWithinOrigin(e) {
	return dy.has(e) ? e : async (t, n) => {
		if (n?.redirect === "error" || n?.redirect === "manual") return e(t, n);
		let r = (n?.method ?? "GET").toUpperCase(), i = t;
		for (let t = 0;; t++) {
			let a = await e(i, {
				...n,
				redirect: "manual"
			}), o = redirectTarget(i, a);
			if (!o || t === 5) return a;
			let s = new URL(i), c = r === "GET" || a.status === 307 || a.status === 308, l = !(o.username || o.password) || o.username === s.username && o.password === s.password;
			if (!c || !l || !isWithinOrigin(s, o)) return a;
			await a.text?.().catch(() => {}), i = o;
		}
	};
}
function unfollowedRedirect(e, t) {
	if (t.type === "opaqueredirect") return "Redirect not followed: this runtime does not expose where it points";
	let n = redirectTarget(t.url || e, t);
	if (n) return n.username = n.password = n.search = n.hash = "", n.protocol === "http:" && new URL(t.url || e).protocol === "https:" ? (n.protocol = "https:", `Redirect from https to plain http not followed; try ${n.href} as the endpoint`) : `Redirect to ${n.href} not followed; use that URL as the endpoint if it is the intended server`;
}
// node_modules/pkce-challenge/dist/index.node.js
let fy;
fy = globalThis.crypto?.webcrypto ?? globalThis.crypto ?? import("node:crypto").then((e) => e.webcrypto);
async function getRandomValues(e) {
	return (await fy).getRandomValues(new Uint8Array(e));
}
async function random(e) {
	let t = "";
	for (; t.length < e;) {
		let n = await getRandomValues(e - t.length);
		for (let e of n) e < 198 && (t += "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~"[e % 66]);
	}
	return t;
}
async function generateVerifier(e) {
	return await random(e);
}
async function generateChallenge(e) {
	let t = await (await fy).subtle.digest("SHA-256", new TextEncoder().encode(e));
	return btoa(String.fromCharCode(...new Uint8Array(t))).replace(/\//g, "_").replace(/\+/g, "-").replace(/=/g, "");
}
async function pkceChallenge(e) {
	if ((e ||= 43) < 43 || e > 128) throw `Expected a length between 43 and 128. Received ${e}.`;
	let t = await generateVerifier(e);
	return {
		code_verifier: t,
		code_challenge: await generateChallenge(t)
	};
}
// node_modules/@modelcontextprotocol/client/dist/public-CN4qhfnu.mjs
var OAuthClientFlowError = class extends Error {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.OAuthClientFlowError" });
	}
	static [Symbol.hasInstance](e) {
		return brandedHasInstance(this, e);
	}
	static isInstance(e) {
		if (typeof this != "function") throw TypeError("isInstance must be called on the class (e.g. `SdkError.isInstance(value)`); for callbacks use `v => SdkError.isInstance(v)`");
		return brandedHasInstance(this, e);
	}
	constructor(e) {
		super(e), this.name = new.target.name, stampErrorBrands(this, new.target);
	}
}, IssuerMismatchError = class extends OAuthClientFlowError {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.IssuerMismatchError" });
	}
	kind;
	expected;
	received;
	constructor(e, t, n) {
		super(`Issuer mismatch in ${e === "metadata" ? "authorization server metadata (RFC 8414 \u00A73.3)" : "authorization response (RFC 9207)"}: expected ${JSON.stringify(t)}, received ${JSON.stringify(n)}`), this.kind = e, this.expected = t, this.received = n;
	}
}, RegistrationRejectedError = class extends OAuthClientFlowError {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.RegistrationRejectedError" });
	}
	status;
	body;
	submittedMetadata;
	constructor(e) {
		super(`Dynamic Client Registration rejected (HTTP ${e.status}): ${e.body}`), this.status = e.status, this.body = e.body, this.submittedMetadata = e.submittedMetadata;
	}
}, InsecureTokenEndpointError = class extends OAuthClientFlowError {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.InsecureTokenEndpointError" });
	}
	tokenEndpoint;
	constructor(e) {
		super(`Refusing to send credentials to non-https token endpoint '${e}'. OAuth token requests MUST use TLS (localhost / *.localhost / 127.0.0.1 / ::1 are exempt).`), this.tokenEndpoint = e;
	}
}, AuthorizationServerMismatchError = class extends OAuthClientFlowError {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.AuthorizationServerMismatchError" });
	}
	constructor(e, t) {
		super(`Authorization server mismatch: credentials are bound to ${JSON.stringify(e)} but this call resolved ${JSON.stringify(t)}; refusing to present them to a different authorization server`), this.recordedIssuer = e, this.currentIssuer = t;
	}
}, InsufficientScopeError = class extends OAuthClientFlowError {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.InsufficientScopeError" });
	}
	requiredScope;
	resourceMetadataUrl;
	errorDescription;
	constructor(e) {
		super(`Insufficient scope${e.requiredScope ? `: required "${e.requiredScope}"` : ""}`), this.requiredScope = e.requiredScope, this.resourceMetadataUrl = e.resourceMetadataUrl, this.errorDescription = e.errorDescription;
	}
};
function discardIfIssuerMismatch(e, t, n) {
	if (e) return typeof e.issuer == "string" ? issuersMatch(e.issuer, t) ? e : void 0 : (n?.canPersistStamp !== !1 && guardLogger(n?.logger).warn?.("[mcp-sdk] SEP-2352: stored OAuth credential has no 'issuer' stamp (pre-upgrade storage or provider not round-tripping the value). SEP-2352 isolation is inactive for this read; ensure your provider round-trips the issuer field."), e.issuer === void 0 ? e : {
		...e,
		issuer: void 0
	});
}
function issuersMatch(e, t) {
	return e === t || e.endsWith("/") && e.slice(0, -1) === t || t.endsWith("/") && t.slice(0, -1) === e;
}
function isOAuthClientProvider(e) {
	if (e == null) return !1;
	let t = e;
	return typeof t.tokens == "function" && typeof t.clientInformation == "function";
}
async function handleOAuthUnauthorized(e, t, n) {
	let { resourceMetadataUrl: r, scope: i } = extractWWWAuthenticateParams(t.response);
	if (await auth(e, {
		serverUrl: t.serverUrl,
		resourceMetadataUrl: r,
		scope: i,
		fetchFn: t.fetchFn,
		...n
	}) !== "AUTHORIZED") throw new UnauthorizedError();
}
function adaptOAuthProvider(e, t) {
	return {
		token: async () => (await e.tokens())?.access_token,
		onUnauthorized: async (n) => handleOAuthUnauthorized(e, n, t)
	};
}
var UnauthorizedError = class extends Error {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.UnauthorizedError" });
	}
	static [Symbol.hasInstance](e) {
		return brandedHasInstance(this, e);
	}
	static isInstance(e) {
		if (typeof this != "function") throw TypeError("isInstance must be called on the class (e.g. `SdkError.isInstance(value)`); for callbacks use `v => SdkError.isInstance(v)`");
		return brandedHasInstance(this, e);
	}
	constructor(e) {
		super(e ?? "Unauthorized"), this.name = "UnauthorizedError", stampErrorBrands(this, new.target);
	}
};
function isIssParameterSupported(e) {
	return e?.authorization_response_iss_parameter_supported === !0;
}
function validateAuthorizationResponseIssuer({ iss: e, expectedIssuer: t, issParameterSupported: n }) {
	if (t !== void 0) {
		if (e === void 0) {
			if (n) throw new IssuerMismatchError("authorization_response", t, void 0);
		} else if (e !== t) throw new IssuerMismatchError("authorization_response", t, e);
	}
}
function computeScopeUnion(...e) {
	let t = new Set();
	for (let n of e) if (n) for (let e of n.split(/\s+/)) e && t.add(e);
	return t.size > 0 ? [...t].join(" ") : void 0;
}
function isStrictScopeSuperset(e, t) {
	if (!e) return !1;
	let n = new Set((t ?? "").split(/\s+/).filter(Boolean));
	for (let t of e.split(/\s+/)) if (t && !n.has(t)) return !0;
	return !1;
}
async function resolveAuthorizationCallbackParams(e, t, n, r, i) {
	if (typeof e == "string") return {
		authorizationCode: e,
		iss: t
	};
	let a = e.get("iss") ?? void 0, o = e.get("code");
	if (o) return {
		authorizationCode: o,
		iss: a
	};
	let s = (await n.discoveryState?.())?.authorizationServerMetadata;
	if (!s) try {
		s = (await discoverOAuthServerInfo(r, i)).authorizationServerMetadata;
	} catch {
		s = void 0;
	}
	if (!s) throw new UnauthorizedError("Authorization callback failed and the issuer could not be verified");
	validateAuthorizationResponseIssuer({
		iss: a,
		expectedIssuer: s.issuer,
		issParameterSupported: isIssParameterSupported(s)
	});
	let c = e.get("error");
	throw c ? new V(c, e.get("error_description") ?? c, e.get("error_uri") ?? void 0) : new UnauthorizedError("Authorization callback contained neither `code` nor `error`");
}
const py = "code", my = "S256";
function selectClientAuthMethod(e, t) {
	let n = e.client_secret !== void 0;
	return "token_endpoint_auth_method" in e && e.token_endpoint_auth_method && function(e) {
		return [
			"client_secret_basic",
			"client_secret_post",
			"none"
		].includes(e);
	}(e.token_endpoint_auth_method) && (t.length === 0 || t.includes(e.token_endpoint_auth_method)) ? e.token_endpoint_auth_method : t.length === 0 ? n ? "client_secret_basic" : "none" : n && t.includes("client_secret_basic") ? "client_secret_basic" : n && t.includes("client_secret_post") ? "client_secret_post" : t.includes("none") ? "none" : n ? "client_secret_post" : "none";
}
function applyClientAuthentication(e, t, n, r) {
	let { client_id: i, client_secret: a } = t;
	switch (e) {
		case "client_secret_basic":
			applyBasicAuth(i, a, n);
			return;
		case "client_secret_post":
			applyPostAuth(i, a, r);
			return;
		case "none":
			applyPublicAuth(i, r);
			return;
		default: throw Error(`Unsupported client authentication method: ${e}`);
	}
}
function applyBasicAuth(e, t, n) {
	if (!t) throw Error("client_secret_basic authentication requires a client_secret");
	let r = btoa(`${e}:${t}`);
	n.set("Authorization", `Basic ${r}`);
}
function applyPostAuth(e, t, n) {
	n.set("client_id", e), t && n.set("client_secret", t);
}
function applyPublicAuth(e, t) {
	t.set("client_id", e);
}
function isLoopbackHost(e) {
	return e === "localhost" || e.endsWith(".localhost") || e === "127.0.0.1" || e === "[::1]" || e === "::1";
}
function assertSecureTokenEndpoint(e) {
	let t = new URL(String(e));
	if (t.protocol !== "https:" && !isLoopbackHost(t.hostname)) throw new InsecureTokenEndpointError(t.href);
	return t;
}
function deriveApplicationType(e) {
	for (let t of e ?? []) {
		let e;
		try {
			e = new URL(t);
		} catch {
			continue;
		}
		if (e.protocol !== "http:" && e.protocol !== "https:" || isLoopbackHost(e.hostname)) return "native";
	}
	return "web";
}
async function parseErrorResponse(e) {
	let t = e instanceof Response ? e.status : void 0, n = e instanceof Response ? await e.text() : e;
	try {
		let e = gv.parse(JSON.parse(n));
		return V.fromResponse(e);
	} catch (e) {
		let r = `${t ? `HTTP ${t}: ` : ""}Invalid OAuth error response: ${e}. Raw body: ${n}`;
		return new V(B.ServerError, r);
	}
}
function warnCredentialInvalidation(e, t, n) {
	let r = e.invalidateCredentials === void 0 ? `retrying authorization without discarding the stored ${n} (provider implements no invalidateCredentials())` : `invalidating the stored ${n} and retrying authorization`;
	guardLogger(e.sdkLogger).warn?.(`[mcp-sdk] OAuth ${JSON.stringify(t.code)} \u2014 ${r}. Cause: ${JSON.stringify(t.message)}`);
}
async function auth(e, t) {
	try {
		return await authInternal(e, t);
	} catch (n) {
		if (n instanceof V) {
			if (n.code === B.InvalidClient || n.code === B.UnauthorizedClient) return warnCredentialInvalidation(e, n, "client credentials and tokens"), await e.invalidateCredentials?.("client"), await e.invalidateCredentials?.("tokens"), await authInternal(e, t);
			if (n.code === B.InvalidGrant || n.code === B.InvalidDpopProof) return warnCredentialInvalidation(e, n, "tokens"), await e.invalidateCredentials?.("tokens"), await authInternal(e, t);
		}
		throw n;
	}
}
async function authInternal(e, { serverUrl: t, authorizationCode: n, iss: r, scope: i, resourceMetadataUrl: a, fetchFn: o, skipIssuerMetadataValidation: s, forceReauthorization: c }) {
	var l;
	let u = guardLogger(e.sdkLogger), d = (l = e.clientMetadata, {
		...l,
		grant_types: l.grant_types ?? (e.redirectUrl === void 0 ? void 0 : ["authorization_code", "refresh_token"]),
		application_type: l.application_type ?? deriveApplicationType(l.redirect_uris)
	}), f = await e.discoveryState?.(), p, m, h, ee, g = a;
	if (!g && f?.resourceMetadataUrl && (g = new URL(f.resourceMetadataUrl)), f?.authorizationServerUrl) {
		if (m = f.authorizationServerUrl, p = f.resourceMetadata, h = f.authorizationServerMetadata ?? await discoverAuthorizationServerMetadata(m, {
			fetchFn: o,
			skipIssuerValidation: s
		}), !p) try {
			p = await discoverOAuthProtectedResourceMetadata(t, { resourceMetadataUrl: g }, o);
		} catch (e) {
			if (e instanceof TypeError) throw e;
		}
		(h !== f.authorizationServerMetadata || p !== f.resourceMetadata) && await e.saveDiscoveryState?.({
			authorizationServerUrl: String(m),
			resourceMetadataUrl: g?.toString(),
			resourceMetadata: p,
			authorizationServerMetadata: h
		});
	} else {
		let e = await discoverOAuthServerInfo(t, {
			resourceMetadataUrl: g,
			fetchFn: o,
			skipIssuerMetadataValidation: s
		});
		m = e.authorizationServerUrl, h = e.authorizationServerMetadata, p = e.resourceMetadata, ee = {
			authorizationServerUrl: String(m),
			resourceMetadataUrl: g?.toString(),
			resourceMetadata: p,
			authorizationServerMetadata: h
		};
	}
	let _ = h?.issuer ?? String(m), v = { issuer: _ };
	if (await e.saveAuthorizationServerUrl?.(_), n !== void 0) {
		let t = f?.authorizationServerMetadata?.issuer ?? f?.authorizationServerUrl;
		if (t === void 0) {
			if (e.saveDiscoveryState !== void 0) throw new AuthorizationServerMismatchError("discoveryState was not available on the callback leg; ensure your provider persists discoveryState alongside codeVerifier", _);
			u.warn?.("[mcp-sdk] OAuthClientProvider does not implement saveDiscoveryState()/discoveryState(); the SEP-2352 callback-leg authorization-server binding cannot be checked. Implement discoveryState (persist alongside codeVerifier) \u2014 see docs/migration/upgrade-to-v2.md \u00A7SEP-2352.");
		} else if (!issuersMatch(t, _)) throw new AuthorizationServerMismatchError(t, _);
	}
	ee && await e.saveDiscoveryState?.(ee);
	let te = await selectResourceURL(t, e, p), y = te && p && !e.validateResourceURL ? p.resource : te;
	y && await e.saveResourceUrl?.(resourceIndicatorToString(y));
	let ne = function(e) {
		let { requestedScope: t, resourceMetadata: n, authServerMetadata: r, clientMetadata: i } = e, a = t || n?.scopes_supported?.join(" ") || i.scope;
		return a && r?.scopes_supported?.includes("offline_access") && !a.split(" ").includes("offline_access") && i.grant_types?.includes("refresh_token") && (a = `${a} offline_access`), a;
	}({
		requestedScope: i,
		resourceMetadata: p,
		authServerMetadata: h,
		clientMetadata: e.clientMetadata
	}), re = await Promise.resolve(e.clientInformation(v)), b = discardIfIssuerMismatch(re, _, {
		canPersistStamp: e.saveClientInformation !== void 0,
		logger: u
	});
	if (b === void 0 && re?.issuer && e.saveClientInformation === void 0) throw new AuthorizationServerMismatchError(re.issuer, _);
	if (b && b.issuer === void 0 && (b = {
		...b,
		issuer: _
	}, await e.saveClientInformation?.(b, v)), !b) {
		if (n !== void 0) throw Error("Existing OAuth client information is required when exchanging an authorization code");
		let t = h?.client_id_metadata_document_supported === !0, r = e.clientMetadataUrl;
		if (r && !isHttpsUrl(r)) throw new V(B.InvalidClientMetadata, `clientMetadataUrl must be a valid HTTPS URL with a non-root pathname, got: ${r}`);
		if (t && r) b = {
			client_id: r,
			issuer: _
		}, await e.saveClientInformation?.(b, v);
		else {
			if (!e.saveClientInformation) throw Error("OAuth client information must be saveable for dynamic registration");
			b = {
				...await registerClient(m, {
					metadata: h,
					clientMetadata: d,
					scope: ne,
					fetchFn: o
				}),
				issuer: _
			}, await e.saveClientInformation(b, v);
		}
	}
	let ie = !e.redirectUrl;
	if (n !== void 0 || ie) {
		n !== void 0 && validateAuthorizationResponseIssuer({
			iss: r,
			expectedIssuer: h?.issuer,
			issParameterSupported: isIssParameterSupported(h)
		});
		let t = await fetchToken(e, m, {
			metadata: h,
			resource: y,
			authorizationCode: n,
			iss: r,
			scope: ne,
			fetchFn: o
		});
		return await e.saveTokens({
			...t,
			issuer: _
		}, v), "AUTHORIZED";
	}
	let x = discardIfIssuerMismatch(await e.tokens(v), _, { logger: u });
	if (x && x.issuer === void 0 && (x = {
		...x,
		issuer: _
	}, await e.saveTokens(x, v)), x?.refresh_token && !c) {
		let t = await e.scopeForRefresh?.(x), n;
		try {
			n = await refreshAuthorization(m, {
				metadata: h,
				clientInformation: b,
				refreshToken: x.refresh_token,
				scope: t,
				resource: y,
				addClientAuthentication: e.addClientAuthentication,
				dpop: await e.dpop?.(),
				fetchFn: o
			});
		} catch (e) {
			if (e instanceof InsecureTokenEndpointError) throw e;
			if (!(e instanceof V) || e.code === B.ServerError) u.warn?.(`[mcp-sdk] Could not refresh OAuth tokens; falling back to a new authorization request. Cause: ${JSON.stringify(e instanceof Error ? e.message : String(e))}`);
			else throw e;
		}
		if (n) return await e.saveTokens({
			...n,
			issuer: _
		}, v), "AUTHORIZED";
	}
	let ae = e.state ? await e.state() : void 0, { authorizationUrl: oe, codeVerifier: se } = await startAuthorization(m, {
		metadata: h,
		clientInformation: b,
		state: ae,
		redirectUrl: e.redirectUrl,
		scope: ne,
		resource: y,
		skipOfflineAccessConsentPrompt: e.skipOfflineAccessConsentPrompt
	});
	return await e.saveCodeVerifier(se), await e.redirectToAuthorization(oe), "REDIRECT";
}
function isHttpsUrl(e) {
	if (!e) return !1;
	try {
		let t = new URL(e);
		return t.protocol === "https:" && t.pathname !== "/";
	} catch {
		return !1;
	}
}
async function selectResourceURL(e, t, n) {
	var r = typeof e == "string" ? new URL(e) : new URL(e.href);
	let i = (r.hash = "", r);
	if (t.validateResourceURL) return await t.validateResourceURL(i, n?.resource);
	if (n) {
		if (!checkResourceAllowed({
			requestedResource: i,
			configuredResource: n.resource
		})) throw Error(`Protected resource ${n.resource} does not match expected ${i} (or origin)`);
		return new URL(n.resource);
	}
}
const hy = new Set(["bearer", "dpop"]);
function extractWWWAuthenticateParams(e) {
	let t = e.headers.get("WWW-Authenticate");
	if (!t) return {};
	let [n, r] = t.split(" ");
	if (!n || !hy.has(n.toLowerCase()) || !r) return {};
	let i = extractFieldFromWwwAuth(e, "resource_metadata") || void 0, a;
	if (i) try {
		a = new URL(i);
	} catch {}
	let o = extractFieldFromWwwAuth(e, "scope") || void 0, s = extractFieldFromWwwAuth(e, "error") || void 0, c = extractFieldFromWwwAuth(e, "error_description") || void 0;
	return {
		resourceMetadataUrl: a,
		scope: o,
		error: s,
		errorDescription: c
	};
}
function extractFieldFromWwwAuth(e, t) {
	let n = e.headers.get("WWW-Authenticate");
	if (!n) return null;
	let r = new RegExp(String.raw`${t}=(?:"([^"]+)"|([^\s,]+))`), i = n.match(r);
	if (i) {
		let e = i[1] || i[2];
		if (e) return e;
	}
	return null;
}
async function readMetadata(e) {
	let t = await e.json();
	return typeof t == "object" && t && Reflect.deleteProperty(t, "__proto__"), t;
}
async function discoverOAuthProtectedResourceMetadata(e, t, n = fetch) {
	let r = await discoverMetadataWithFallback(e, "oauth-protected-resource", n, {
		protocolVersion: t?.protocolVersion,
		metadataUrl: t?.resourceMetadataUrl
	});
	if (!r || r.status === 404) throw await r?.text?.().catch(() => {}), Error("Resource server does not implement OAuth 2.0 Protected Resource Metadata.");
	if (!r.ok) throw await r.text?.().catch(() => {}), Error(`HTTP ${r.status} trying to load well-known OAuth protected resource metadata.`);
	return fv.parse(await readMetadata(r));
}
async function fetchWithCorsRetry(e, t, n = fetch) {
	let r = fetchWithinOrigin(n);
	try {
		return await r(e, { headers: t });
	} catch (e) {
		throw e instanceof TypeError, e;
	}
}
function buildWellKnownPath(e, t = "", n = {}) {
	return t.endsWith("/") && (t = t.slice(0, -1)), n.prependPathname ? `${t}/.well-known/${e}` : `/.well-known/${e}${t}`;
}
async function tryMetadataDiscovery(e, t, n = fetch) {
	return await fetchWithCorsRetry(e, { "MCP-Protocol-Version": t }, n);
}
async function discoverMetadataWithFallback(e, t, n, r) {
	let i = new URL(e), a = r?.protocolVersion ?? "2025-11-25", o;
	if (r?.metadataUrl) o = new URL(r.metadataUrl);
	else {
		let e = buildWellKnownPath(t, i.pathname);
		o = new URL(e, r?.metadataServerUrl ?? i), o.search = i.search;
	}
	let s = await tryMetadataDiscovery(o, a, n);
	return !r?.metadataUrl && function(e, t) {
		return e ? t === "/" ? !1 : !e.ok && e.status < 500 || e.status === 502 : !0;
	}(s, i.pathname) && (s = await tryMetadataDiscovery(new URL(`/.well-known/${t}`, i), a, n)), s;
}
function buildDiscoveryUrls(e) {
	let t = typeof e == "string" ? new URL(e) : e, n = t.pathname !== "/", r = [];
	if (!n) return r.push({
		url: new URL("/.well-known/oauth-authorization-server", t.origin),
		type: "oauth"
	}, {
		url: new URL("/.well-known/openid-configuration", t.origin),
		type: "oidc"
	}), r;
	let i = t.pathname;
	return i.endsWith("/") && (i = i.slice(0, -1)), r.push({
		url: new URL(`/.well-known/oauth-authorization-server${i}`, t.origin),
		type: "oauth"
	}, {
		url: new URL(`/.well-known/openid-configuration${i}`, t.origin),
		type: "oidc"
	}, {
		url: new URL(`${i}/.well-known/openid-configuration`, t.origin),
		type: "oidc"
	}), r;
}
async function discoverAuthorizationServerMetadata(e, { fetchFn: t = fetch, protocolVersion: n = cp, skipIssuerValidation: r = !1 } = {}) {
	let i = {
		"MCP-Protocol-Version": n,
		Accept: "application/json"
	}, a = buildDiscoveryUrls(e);
	for (let { url: n, type: o } of a) {
		let a = await fetchWithCorsRetry(n, i, t);
		if (!a) continue;
		if (!a.ok) {
			if (await a.text?.().catch(() => {}), a.status < 500 || a.status === 502) continue;
			throw Error(`HTTP ${a.status} trying to load ${o === "oauth" ? "OAuth" : "OpenID provider"} metadata from ${n}`);
		}
		let s = o === "oauth" ? pv.parse(await readMetadata(a)) : mv.parse(await readMetadata(a));
		if (!r) {
			let t = typeof e == "string" ? e : e.href;
			if (!(s.issuer === t || t.endsWith("/") && s.issuer === t.slice(0, -1))) throw new IssuerMismatchError("metadata", t, s.issuer);
		}
		return s;
	}
}
async function discoverOAuthServerInfo(e, t) {
	let n, r;
	try {
		(n = await discoverOAuthProtectedResourceMetadata(e, { resourceMetadataUrl: t?.resourceMetadataUrl }, t?.fetchFn)).authorization_servers && n.authorization_servers.length > 0 && (r = n.authorization_servers[0]);
	} catch (e) {
		if (e instanceof TypeError) throw e;
	}
	r ||= String(new URL("/", e));
	let i = await discoverAuthorizationServerMetadata(r, {
		fetchFn: t?.fetchFn,
		skipIssuerValidation: t?.skipIssuerMetadataValidation
	});
	return {
		authorizationServerUrl: r,
		authorizationServerMetadata: i,
		resourceMetadata: n
	};
}
function resourceIndicatorToString(e) {
	return typeof e == "string" ? e : e.href;
}
async function startAuthorization(e, { metadata: t, clientInformation: n, redirectUrl: r, scope: i, state: a, resource: o, skipOfflineAccessConsentPrompt: s }) {
	let c;
	if (t) {
		if (c = new URL(t.authorization_endpoint), !t.response_types_supported.includes(py)) throw Error(`Incompatible auth server: does not support response type ${py}`);
		if (t.code_challenge_methods_supported && !t.code_challenge_methods_supported.includes(my)) throw Error(`Incompatible auth server: does not support code challenge method ${my}`);
	} else c = new URL("/authorize", e);
	let l = await pkceChallenge(), u = l.code_verifier, d = l.code_challenge;
	return c.searchParams.set("response_type", py), c.searchParams.set("client_id", n.client_id), c.searchParams.set("code_challenge", d), c.searchParams.set("code_challenge_method", my), c.searchParams.set("redirect_uri", String(r)), a && c.searchParams.set("state", a), i && c.searchParams.set("scope", i), !s && i?.split(" ").includes("offline_access") && c.searchParams.set("prompt", "consent"), o && c.searchParams.set("resource", resourceIndicatorToString(o)), {
		authorizationUrl: c,
		codeVerifier: u
	};
}
async function executeTokenRequest(e, { metadata: t, tokenRequestParams: n, clientInformation: r, addClientAuthentication: i, resource: a, dpop: o, fetchFn: s }) {
	let c = assertSecureTokenEndpoint(t?.token_endpoint ?? new URL("/token", e)), l = new Headers({
		"Content-Type": "application/x-www-form-urlencoded",
		Accept: "application/json"
	});
	a && n.set("resource", resourceIndicatorToString(a)), !i && r && applyClientAuthentication(selectClientAuthMethod(r, t?.token_endpoint_auth_methods_supported ?? []), r, l, n);
	let requestOnce = async () => {
		let e = new Headers(l);
		return i && await i(e, n, c, t), o && e.set("DPoP", await o.buildProof({
			htm: "POST",
			htu: c
		})), fetchWithinOrigin(s ?? fetch)(c, {
			method: "POST",
			headers: e,
			body: n
		});
	}, u = await requestOnce();
	if (o && u.status === 400 && (await u.clone().json().catch(() => {}))?.error === B.UseDpopNonce && (o.observeNonce(u, c), u = await requestOnce()), o?.observeNonce(u, c), !u.ok) throw await parseErrorResponse(u);
	let d = await u.json();
	try {
		return hv.parse(withoutIssuer(d));
	} catch (e) {
		throw typeof d == "object" && d && "error" in d ? await parseErrorResponse(JSON.stringify(d)) : e;
	}
}
async function refreshAuthorization(e, { metadata: t, clientInformation: n, refreshToken: r, scope: i, resource: a, addClientAuthentication: o, dpop: s, fetchFn: c }) {
	let l = new URLSearchParams({
		grant_type: "refresh_token",
		refresh_token: r
	});
	i && l.set("scope", i);
	let u = await executeTokenRequest(e, {
		metadata: t,
		tokenRequestParams: l,
		clientInformation: n,
		addClientAuthentication: o,
		resource: a,
		dpop: s,
		fetchFn: c
	});
	return {
		refresh_token: r,
		...u,
		...i && !u.scope && { scope: i }
	};
}
async function fetchToken(e, t, { metadata: n, resource: r, authorizationCode: i, iss: a, scope: o, fetchFn: s } = {}) {
	i !== void 0 && validateAuthorizationResponseIssuer({
		iss: a,
		expectedIssuer: n?.issuer,
		issParameterSupported: isIssParameterSupported(n)
	});
	let c = n?.issuer ?? String(t), readClientInformation = async () => {
		let t = await e.clientInformation({ issuer: c }), n = discardIfIssuerMismatch(t, c, { canPersistStamp: !1 });
		if (t && n === void 0) throw new AuthorizationServerMismatchError(String(t.issuer), c);
		return n;
	}, l = await readClientInformation(), u = o ?? e.clientMetadata.scope, d;
	if (e.prepareTokenRequest && (d = await e.prepareTokenRequest(u)), !d) {
		if (!i) throw Error("Either provider.prepareTokenRequest() or authorizationCode is required");
		if (!e.redirectUrl) throw Error("redirectUrl is required for authorization_code flow");
		d = function(e, t, n) {
			return new URLSearchParams({
				grant_type: "authorization_code",
				code: e,
				code_verifier: t,
				redirect_uri: String(n)
			});
		}(i, await e.codeVerifier(), e.redirectUrl);
	}
	return l ??= await readClientInformation(), executeTokenRequest(t, {
		metadata: n,
		tokenRequestParams: d,
		clientInformation: l,
		addClientAuthentication: e.addClientAuthentication,
		resource: r,
		dpop: await e.dpop?.(),
		fetchFn: s
	});
}
async function registerClient(e, { metadata: t, clientMetadata: n, scope: r, fetchFn: i }) {
	let a;
	if (t) {
		if (!t.registration_endpoint) throw Error("Incompatible auth server: does not support dynamic client registration");
		a = new URL(t.registration_endpoint);
	} else a = new URL("/register", e);
	let o = {
		...n,
		...r === void 0 ? {} : { scope: r }
	}, s = await fetchWithinOrigin(i ?? fetch)(a, {
		method: "POST",
		headers: { "Content-Type": "application/json" },
		body: JSON.stringify(o)
	});
	if (!s.ok) throw new RegistrationRejectedError({
		status: s.status,
		body: await s.text(),
		submittedMetadata: o
	});
	return ny.parse(withoutIssuer(await s.json()));
}
const gy = Symbol.for("mcp.tokenTracker");
function trackToken(e, t) {
	let n = { first: !0 }, r, i = {
		epoch: () => n,
		async read() {
			let e = await t();
			return r !== void 0 && r.token !== e && (n = { first: !1 }), r = { token: e }, {
				token: e,
				epoch: n
			};
		}
	};
	return Object.defineProperty(e, gy, {
		value: i,
		configurable: !0
	}), i;
}
const _y = Symbol.for("mcp.authSeamEscape");
function markAuthSeamEscape(e) {
	if (typeof e == "object" && e || typeof e == "function") try {
		Object.defineProperty(e, _y, {
			value: !0,
			configurable: !0
		});
	} catch {}
	return e;
}
// node_modules/eventsource-parser/dist/index.js
var ParseError = class extends Error {
	constructor(e, t) {
		super(e), this.name = "ParseError", this.type = t.type, this.field = t.field, this.value = t.value, this.line = t.line;
	}
};
function noop(e) {}
function createParser(e) {
	if (typeof e == "function") throw TypeError("`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?");
	let { onEvent: t = noop, onError: n = noop, onRetry: r = noop, onComment: i, maxBufferSize: a } = e, o = [], s = 0, c = !0, l, u = "", d = 0, f, p = !1;
	function checkBufferSize() {
		a !== void 0 && (s + u.length <= a || (p = !0, o.length = 0, s = 0, l = void 0, u = "", d = 0, f = void 0, n(new ParseError(`Buffered data exceeded max buffer size of ${a} characters`, { type: "max-buffer-size-exceeded" }))));
	}
	function processLines(e) {
		let n = 0;
		if (e.indexOf("\r") === -1) {
			let r = e.indexOf("\n", n);
			for (; r !== -1;) {
				if (n === r) {
					d > 0 && t({
						id: l,
						event: f,
						data: u
					}), l = void 0, u = "", d = 0, f = void 0, n = r + 1, r = e.indexOf("\n", n);
					continue;
				}
				let i = e.charCodeAt(n);
				if (isDataPrefix(e, n, i)) {
					let i = e.charCodeAt(n + 5) === 32 ? n + 6 : n + 5, a = e.slice(i, r);
					if (d === 0 && e.charCodeAt(r + 1) === 10) {
						t({
							id: l,
							event: f,
							data: a
						}), l = void 0, u = "", f = void 0, n = r + 2, r = e.indexOf("\n", n);
						continue;
					}
					u = d === 0 ? a : `${u}
${a}`, d++;
				} else isEventPrefix(e, n, i) ? f = e.slice(e.charCodeAt(n + 6) === 32 ? n + 7 : n + 6, r) || void 0 : parseLine(e, n, r);
				n = r + 1, r = e.indexOf("\n", n);
			}
			return e.slice(n);
		}
		for (; n < e.length;) {
			let t = e.indexOf("\r", n), r = e.indexOf("\n", n), i = -1;
			if (t !== -1 && r !== -1 ? i = t < r ? t : r : t === -1 ? r !== -1 && (i = r) : i = t === e.length - 1 ? -1 : t, i === -1) break;
			parseLine(e, n, i), n = i + 1, e.charCodeAt(n - 1) === 13 && e.charCodeAt(n) === 10 && n++;
		}
		return e.slice(n);
	}
	function parseLine(e, n, r) {
		if (n === r) {
			d > 0 && t({
				id: l,
				event: f,
				data: u
			}), l = void 0, u = "", d = 0, f = void 0;
			return;
		}
		let a = e.charCodeAt(n);
		if (isDataPrefix(e, n, a)) {
			let t = e.charCodeAt(n + 5) === 32 ? n + 6 : n + 5, i = e.slice(t, r);
			u = d === 0 ? i : `${u}
${i}`, d++;
			return;
		}
		if (isEventPrefix(e, n, a)) {
			f = e.slice(e.charCodeAt(n + 6) === 32 ? n + 7 : n + 6, r) || void 0;
			return;
		}
		if (a === 105 && e.charCodeAt(n + 1) === 100 && e.charCodeAt(n + 2) === 58) {
			let t = e.slice(e.charCodeAt(n + 3) === 32 ? n + 4 : n + 3, r);
			t.includes("\0") || (l = t);
			return;
		}
		if (a === 58) {
			if (i) {
				let t = e.slice(n, r);
				i(t.slice(e.charCodeAt(n + 1) === 32 ? 2 : 1));
			}
			return;
		}
		let o = e.slice(n, r), s = o.indexOf(":");
		if (s === -1) {
			processField(o, "", o);
			return;
		}
		let c = o.slice(0, s), p = o.charCodeAt(s + 1) === 32 ? 2 : 1;
		processField(c, o.slice(s + p), o);
	}
	function processField(e, t, i) {
		switch (e) {
			case "event":
				f = t || void 0;
				break;
			case "data":
				u = d === 0 ? t : `${u}
${t}`, d++;
				break;
			case "id":
				t.includes("\0") || (l = t);
				break;
			case "retry":
				/^\d+$/.test(t) ? r(parseInt(t, 10)) : n(new ParseError(`Invalid \`retry\` value: "${t}"`, {
					type: "invalid-retry",
					value: t,
					line: i
				}));
				break;
			default: n(new ParseError(`Unknown field "${e.length > 20 ? `${e.slice(0, 20)}\u2026` : e}"`, {
				type: "unknown-field",
				field: e,
				value: t,
				line: i
			}));
		}
	}
	return {
		feed: function(e) {
			if (p) throw Error("Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing.");
			if (c && (c = !1, e.charCodeAt(0) === 239 && e.charCodeAt(1) === 187 && e.charCodeAt(2) === 191 && (e = e.slice(3))), o.length === 0) {
				let t = processLines(e);
				t !== "" && (o.push(t), s = t.length), checkBufferSize();
				return;
			}
			if (e.indexOf("\n") === -1 && e.indexOf("\r") === -1) {
				o.push(e), s += e.length, checkBufferSize();
				return;
			}
			o.push(e);
			let t = o.join("");
			o.length = 0, s = 0;
			let n = processLines(t);
			n !== "" && (o.push(n), s = n.length), checkBufferSize();
		},
		reset: function(e = {}) {
			if (e.consume && o.length > 0) {
				let e = o.join("");
				parseLine(e, 0, e.length);
			}
			c = !0, l = void 0, u = "", d = 0, f = void 0, o.length = 0, s = 0, p = !1;
		}
	};
}
function isDataPrefix(e, t, n) {
	return n === 100 && e.charCodeAt(t + 1) === 97 && e.charCodeAt(t + 2) === 116 && e.charCodeAt(t + 3) === 97 && e.charCodeAt(t + 4) === 58;
}
function isEventPrefix(e, t, n) {
	return n === 101 && e.charCodeAt(t + 1) === 118 && e.charCodeAt(t + 2) === 101 && e.charCodeAt(t + 3) === 110 && e.charCodeAt(t + 4) === 116 && e.charCodeAt(t + 5) === 58;
}
// node_modules/eventsource/dist/index.js
var ErrorEvent = class extends Event {
	constructor(e, t) {
		super(e), this.code = t?.code ?? void 0, this.message = t?.message ?? void 0;
	}
	[Symbol.for("nodejs.util.inspect.custom")](e, t, n) {
		return n(inspectableError(this), t);
	}
	[Symbol.for("Deno.customInspect")](e, t) {
		return e(inspectableError(this), t);
	}
};
function syntaxError(e) {
	let t = globalThis.DOMException;
	return typeof t == "function" ? new t(e, "SyntaxError") : SyntaxError(e);
}
function flattenError(e) {
	return e instanceof Error ? "errors" in e && Array.isArray(e.errors) ? e.errors.map(flattenError).join(", ") : "cause" in e && e.cause instanceof Error ? `${e}: ${flattenError(e.cause)}` : e.message : `${e}`;
}
function inspectableError(e) {
	return {
		type: e.type,
		message: e.message,
		code: e.code,
		defaultPrevented: e.defaultPrevented,
		cancelable: e.cancelable,
		timeStamp: e.timeStamp
	};
}
var __typeError = (e) => {
	throw TypeError(e);
}, __accessCheck = (e, t, n) => t.has(e) || __typeError("Cannot " + n), __privateGet = (e, t, n) => (__accessCheck(e, t, "read from private field"), n ? n.call(e) : t.get(e)), __privateAdd = (e, t, n) => t.has(e) ? __typeError("Cannot add the same private member more than once") : t instanceof WeakSet ? t.add(e) : t.set(e, n), __privateSet = (e, t, n, r) => (__accessCheck(e, t, "write to private field"), t.set(e, n), n), __privateMethod = (e, t, n) => (__accessCheck(e, t, "access private method"), n), W, G, K, e2, t2, n2, q, r2, J, Y, X, Z, Q, $, connect_fn, i2, a2, getRequestOptions_fn, o2, s2, failConnection_fn, scheduleReconnect_fn, c2, EventSource = class extends EventTarget {
	constructor(e, t) {
		super(), __privateAdd(this, $), this.CONNECTING = 0, this.OPEN = 1, this.CLOSED = 2, __privateAdd(this, W), __privateAdd(this, G), __privateAdd(this, K), __privateAdd(this, e2), __privateAdd(this, t2), __privateAdd(this, n2), __privateAdd(this, q), __privateAdd(this, r2, null), __privateAdd(this, J), __privateAdd(this, Y), __privateAdd(this, X, null), __privateAdd(this, Z, null), __privateAdd(this, Q, null), __privateAdd(this, i2, async (e) => {
			var t;
			__privateGet(this, Y).reset();
			let { body: n, redirected: r, status: i, headers: a } = e;
			if (i === 204) {
				__privateMethod(this, $, failConnection_fn).call(this, "Server sent HTTP 204, not reconnecting", 204), this.close();
				return;
			}
			if (r ? __privateSet(this, K, new URL(e.url)) : __privateSet(this, K, void 0), i !== 200) {
				__privateMethod(this, $, failConnection_fn).call(this, `Non-200 status code (${i})`, i);
				return;
			}
			if (!(a.get("content-type") || "").startsWith("text/event-stream")) {
				__privateMethod(this, $, failConnection_fn).call(this, "Invalid content type, expected \"text/event-stream\"", i);
				return;
			}
			if (__privateGet(this, W) === this.CLOSED) return;
			__privateSet(this, W, this.OPEN);
			let o = new Event("open");
			if ((t = __privateGet(this, Q)) == null || t.call(this, o), this.dispatchEvent(o), typeof n != "object" || !n || !("getReader" in n)) {
				__privateMethod(this, $, failConnection_fn).call(this, "Invalid response body, expected a web ReadableStream", i), this.close();
				return;
			}
			let s = new TextDecoder(), c = n.getReader(), l = !0;
			do {
				let { done: e, value: t } = await c.read();
				t && __privateGet(this, Y).feed(s.decode(t, { stream: !e })), e && (l = !1, __privateGet(this, Y).reset(), __privateMethod(this, $, scheduleReconnect_fn).call(this));
			} while (l);
		}), __privateAdd(this, a2, (e) => {
			__privateSet(this, J, void 0), e.name !== "AbortError" && e.type !== "aborted" && __privateMethod(this, $, scheduleReconnect_fn).call(this, flattenError(e));
		}), __privateAdd(this, o2, (e) => {
			typeof e.id == "string" && __privateSet(this, r2, e.id);
			let t = new MessageEvent(e.event || "message", {
				data: e.data,
				origin: __privateGet(this, K) ? __privateGet(this, K).origin : __privateGet(this, G).origin,
				lastEventId: e.id || ""
			});
			__privateGet(this, Z) && (!e.event || e.event === "message") && __privateGet(this, Z).call(this, t), this.dispatchEvent(t);
		}), __privateAdd(this, s2, (e) => {
			__privateSet(this, n2, e);
		}), __privateAdd(this, c2, () => {
			__privateSet(this, q, void 0), __privateGet(this, W) === this.CONNECTING && __privateMethod(this, $, connect_fn).call(this);
		});
		try {
			if (e instanceof URL) __privateSet(this, G, e);
			else if (typeof e == "string") __privateSet(this, G, new URL(e, getBaseURL()));
			else throw Error("Invalid URL");
		} catch {
			throw syntaxError("An invalid or illegal string was specified");
		}
		__privateSet(this, Y, createParser({
			onEvent: __privateGet(this, o2),
			onRetry: __privateGet(this, s2)
		})), __privateSet(this, W, this.CONNECTING), __privateSet(this, n2, 3e3), __privateSet(this, t2, t?.fetch ?? globalThis.fetch), __privateSet(this, e2, t?.withCredentials ?? !1), __privateMethod(this, $, connect_fn).call(this);
	}
	get readyState() {
		return __privateGet(this, W);
	}
	get url() {
		return __privateGet(this, G).href;
	}
	get withCredentials() {
		return __privateGet(this, e2);
	}
	get onerror() {
		return __privateGet(this, X);
	}
	set onerror(e) {
		__privateSet(this, X, e);
	}
	get onmessage() {
		return __privateGet(this, Z);
	}
	set onmessage(e) {
		__privateSet(this, Z, e);
	}
	get onopen() {
		return __privateGet(this, Q);
	}
	set onopen(e) {
		__privateSet(this, Q, e);
	}
	addEventListener(e, t, n) {
		let r = t;
		super.addEventListener(e, r, n);
	}
	removeEventListener(e, t, n) {
		let r = t;
		super.removeEventListener(e, r, n);
	}
	close() {
		__privateGet(this, q) && clearTimeout(__privateGet(this, q)), __privateGet(this, W) !== this.CLOSED && (__privateGet(this, J) && __privateGet(this, J).abort(), __privateSet(this, W, this.CLOSED), __privateSet(this, J, void 0));
	}
};
W = new WeakMap(), G = new WeakMap(), K = new WeakMap(), e2 = new WeakMap(), t2 = new WeakMap(), n2 = new WeakMap(), q = new WeakMap(), r2 = new WeakMap(), J = new WeakMap(), Y = new WeakMap(), X = new WeakMap(), Z = new WeakMap(), Q = new WeakMap(), $ = new WeakSet(), connect_fn = function() {
	__privateSet(this, W, this.CONNECTING), __privateSet(this, J, new AbortController()), __privateGet(this, t2)(__privateGet(this, G), __privateMethod(this, $, getRequestOptions_fn).call(this)).then(__privateGet(this, i2)).catch(__privateGet(this, a2));
}, i2 = new WeakMap(), a2 = new WeakMap(), getRequestOptions_fn = function() {
	let e = {
		mode: "cors",
		redirect: "follow",
		headers: {
			Accept: "text/event-stream",
			...__privateGet(this, r2) ? { "Last-Event-ID": __privateGet(this, r2) } : void 0
		},
		cache: "no-store",
		signal: __privateGet(this, J)?.signal
	};
	return "window" in globalThis && (e.credentials = this.withCredentials ? "include" : "same-origin"), e;
}, o2 = new WeakMap(), s2 = new WeakMap(), failConnection_fn = function(e, t) {
	var n;
	__privateGet(this, W) !== this.CLOSED && __privateSet(this, W, this.CLOSED);
	let r = new ErrorEvent("error", {
		code: t,
		message: e
	});
	(n = __privateGet(this, X)) == null || n.call(this, r), this.dispatchEvent(r);
}, scheduleReconnect_fn = function(e, t) {
	var n;
	if (__privateGet(this, W) === this.CLOSED) return;
	__privateSet(this, W, this.CONNECTING);
	let r = new ErrorEvent("error", {
		code: t,
		message: e
	});
	(n = __privateGet(this, X)) == null || n.call(this, r), this.dispatchEvent(r), __privateSet(this, q, setTimeout(__privateGet(this, c2), __privateGet(this, n2)));
}, c2 = new WeakMap(), EventSource.CONNECTING = 0, EventSource.OPEN = 1, EventSource.CLOSED = 2;
function getBaseURL() {
	let e = "document" in globalThis ? globalThis.document : void 0;
	return e && typeof e == "object" && "baseURI" in e && typeof e.baseURI == "string" ? e.baseURI : void 0;
}
// node_modules/eventsource-parser/dist/stream.js
var EventSourceParserStream = class extends TransformStream {
	constructor({ onError: e, onRetry: t, onComment: n, maxBufferSize: r } = {}) {
		let i;
		super({
			start(a) {
				i = createParser({
					onEvent: (e) => {
						a.enqueue(e);
					},
					onError(t) {
						typeof e == "function" && e(t), (e === "terminate" || t.type === "max-buffer-size-exceeded") && a.error(t);
					},
					onRetry: t,
					onComment: n,
					maxBufferSize: r
				});
			},
			transform(e) {
				i.feed(e);
			}
		});
	}
};
function isDpopNonceChallenge(e) {
	if (e.status !== 401) return !1;
	let t = e.headers.get("www-authenticate") ?? "";
	return function(e) {
		return /(?:^|,)\s*dpop(?:\s|$|,)/i.test(e);
	}(t) && /use_dpop_nonce/i.test(t);
}
const withDpop = (e, t) => (n) => {
	let r = typeof e == "function" ? e : () => e;
	return async (e, i) => {
		let a = (i?.method ?? "GET").toUpperCase(), o = new URL(e.toString()), s = await r();
		if (!s) return n(e, i);
		let makeRequest = async () => {
			let r = await t();
			if (!r) return n(e, i);
			let c = new Headers(i?.headers), l = await s.buildProof({
				htm: a,
				htu: o,
				accessToken: r
			});
			return c.set("Authorization", `DPoP ${r}`), c.set("DPoP", l), n(e, {
				...i,
				headers: c
			});
		}, c = await makeRequest();
		return isDpopNonceChallenge(c) && c.headers.has("dpop-nonce") && (s.observeNonce(c, o), await c.text?.().catch(() => {}), c = await makeRequest()), s.observeNonce(c, o), c;
	};
}, withDpopFromProvider = (e) => withDpop(async () => {
	try {
		return await e.dpop?.();
	} catch (e) {
		throw markAuthSeamEscape(e);
	}
}, async () => {
	let t;
	try {
		t = await e.tokens();
	} catch (e) {
		throw markAuthSeamEscape(e);
	}
	return t?.token_type?.toLowerCase() === "dpop" ? t.access_token : void 0;
});
var SseError = class extends Error {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.SseError" });
	}
	static [Symbol.hasInstance](e) {
		return brandedHasInstance(this, e);
	}
	static isInstance(e) {
		if (typeof this != "function") throw TypeError("isInstance must be called on the class (e.g. `SdkError.isInstance(value)`); for callbacks use `v => SdkError.isInstance(v)`");
		return brandedHasInstance(this, e);
	}
	constructor(e, t, n) {
		super(`SSE error: ${t}`), this.code = e, this.event = n, stampErrorBrands(this, new.target);
	}
}, SSEClientTransport = class {
	_eventSource;
	_endpoint;
	_abortController;
	_url;
	_resourceMetadataUrl;
	_scope;
	_eventSourceInit;
	_requestInit;
	_authProvider;
	_tokenTracker;
	_oauthProvider;
	_skipIssuerMetadataValidation;
	_fetch;
	_fetchWithInit;
	_redirectPolicy;
	_dpop;
	_protocolVersion;
	onclose;
	onerror;
	onmessage;
	constructor(e, t) {
		this._url = e, this._resourceMetadataUrl = void 0, this._scope = void 0, this._eventSourceInit = t?.eventSourceInit, this._requestInit = t?.requestInit, this._skipIssuerMetadataValidation = t?.skipIssuerMetadataValidation, this._fetch = t?.fetch, isOAuthClientProvider(t?.authProvider) ? (this._oauthProvider = t.authProvider, this._authProvider = adaptOAuthProvider(t.authProvider, { skipIssuerMetadataValidation: t.skipIssuerMetadataValidation }), t.authProvider.dpop && (this._dpop = withDpopFromProvider(t.authProvider), this._fetch = this._dpop(t.fetch ?? fetch))) : this._authProvider = t?.authProvider, this._tokenTracker = trackToken(this, () => this._authProvider?.token()), this._redirectPolicy = t?.redirectPolicy, this._fetchWithInit = createFetchWithInit(t?.fetch, t?.requestInit), this._redirectPolicy === "follow" && (this._fetchWithInit = fetchLeavingRedirects(this._fetchWithInit));
	}
	_last401Response;
	_connectAuthRetried = !1;
	_redirects(e) {
		return this._redirectPolicy === "follow" ? e : fetchWithinOrigin(e);
	}
	_unfollowedRedirect(e, t) {
		let n = this._redirectPolicy === "follow" ? void 0 : unfollowedRedirect(e, t);
		return n && `${n} (redirectPolicy: 'same-origin')`;
	}
	async _commonHeaders() {
		let e = new Headers(this._requestInit?.headers || void 0), t;
		try {
			({token: t} = await this._tokenTracker.read());
		} catch (e) {
			throw markAuthSeamEscape(e);
		}
		return t && e.set("Authorization", `Bearer ${t}`), this._protocolVersion && e.set("mcp-protocol-version", this._protocolVersion), e;
	}
	_startOrAuth() {
		let e = this._eventSourceInit?.fetch, t = this._redirects(e ? this._dpop?.(e) ?? e : this._fetch ?? fetch), n;
		return new Promise((e, r) => {
			this._eventSource = new EventSource(this._url.href, {
				...this._eventSourceInit,
				fetch: async (e, r) => {
					let i = await this._commonHeaders();
					i.set("Accept", "text/event-stream");
					let a = await t(e, {
						...r,
						headers: i
					});
					if (n = this._unfollowedRedirect(e, a), a.status === 401 && (this._last401Response = a, a.headers.has("www-authenticate"))) {
						let { resourceMetadataUrl: e, scope: t } = extractWWWAuthenticateParams(a);
						this._resourceMetadataUrl = e, this._scope = t;
					}
					return a;
				}
			}), this._abortController = new AbortController(), this._eventSource.onerror = (t) => {
				if (t.code === 401 && this._authProvider) {
					if (this._authProvider.onUnauthorized && this._last401Response && !this._connectAuthRetried) {
						let t = this._last401Response;
						this._last401Response = void 0, this._connectAuthRetried = !0, this._eventSource?.close(), this._authProvider.onUnauthorized({
							response: t,
							serverUrl: this._url,
							fetchFn: this._fetchWithInit
						}).then(() => this._startOrAuth().then(e, r), (e) => {
							this._connectAuthRetried = !1, markAuthSeamEscape(e), this.onerror?.(e), r(e);
						});
						return;
					}
					let t = this._connectAuthRetried;
					this._connectAuthRetried = !1;
					let n = markAuthSeamEscape(t ? new SdkHttpError(H.ClientHttpAuthentication, "Server returned 401 after re-authentication", {
						status: 401,
						statusText: this._last401Response?.statusText ?? ""
					}) : new UnauthorizedError());
					this._last401Response = void 0, r(n), this.onerror?.(n);
					return;
				}
				this._connectAuthRetried = !1;
				let i = new SseError(t.code, n ?? t.message, t);
				r(i), this.onerror?.(i);
			}, this._eventSource.onopen = () => {
				this._connectAuthRetried = !1;
			}, this._eventSource.addEventListener("endpoint", (t) => {
				let n = t;
				try {
					if (this._endpoint = new URL(n.data, this._url), this._endpoint.origin !== this._url.origin) throw Error(`Endpoint origin does not match connection origin: ${this._endpoint.origin}`);
				} catch (e) {
					r(e), this.onerror?.(e), this.close();
					return;
				}
				e();
			}), this._eventSource.onmessage = (e) => {
				let t = e, n;
				try {
					n = am.parse(JSON.parse(t.data));
				} catch (e) {
					this.onerror?.(e);
					return;
				}
				this.onmessage?.(n);
			};
		});
	}
	async start() {
		if (this._eventSource) throw Error("SSEClientTransport already started! If using Client class, note that connect() calls start() automatically.");
		return await this._startOrAuth();
	}
	async finishAuth(e, t) {
		if (!this._oauthProvider) throw new UnauthorizedError("finishAuth requires an OAuthClientProvider");
		let { authorizationCode: n, iss: r } = await resolveAuthorizationCallbackParams(e, t, this._oauthProvider, this._url, {
			fetchFn: this._fetchWithInit,
			resourceMetadataUrl: this._resourceMetadataUrl
		});
		if (await auth(this._oauthProvider, {
			serverUrl: this._url,
			authorizationCode: n,
			iss: r,
			resourceMetadataUrl: this._resourceMetadataUrl,
			scope: this._scope,
			fetchFn: this._fetchWithInit,
			skipIssuerMetadataValidation: this._skipIssuerMetadataValidation
		}) !== "AUTHORIZED") throw new UnauthorizedError("Failed to authorize");
	}
	async close() {
		this._abortController?.abort(), this._eventSource?.close(), this.onclose?.();
	}
	async send(e) {
		return this._send(e, !1);
	}
	async _send(e, t) {
		if (!this._endpoint) throw new SdkError(H.NotConnected, "Not connected");
		try {
			let n = await this._commonHeaders();
			n.set("content-type", "application/json");
			let r = {
				...this._requestInit,
				method: "POST",
				headers: n,
				body: JSON.stringify(e),
				signal: this._abortController?.signal
			}, i = await this._redirects(this._fetch ?? fetch)(this._endpoint, r);
			if (!i.ok) {
				if (i.status === 401 && this._authProvider) {
					if (i.headers.has("www-authenticate")) {
						let { resourceMetadataUrl: e, scope: t } = extractWWWAuthenticateParams(i);
						this._resourceMetadataUrl = e, this._scope = t;
					}
					if (this._authProvider.onUnauthorized && !t) {
						try {
							await this._authProvider.onUnauthorized({
								response: i,
								serverUrl: this._url,
								fetchFn: this._fetchWithInit
							});
						} catch (e) {
							throw markAuthSeamEscape(e);
						}
						return await i.text?.().catch(() => {}), this._send(e, !0);
					}
					throw await i.text?.().catch(() => {}), markAuthSeamEscape(t ? new SdkHttpError(H.ClientHttpAuthentication, "Server returned 401 after re-authentication", {
						status: 401,
						statusText: i.statusText
					}) : new UnauthorizedError());
				}
				let n = await i.text?.().catch(() => null);
				throw Error(`Error POSTing to endpoint (HTTP ${i.status}): ${this._unfollowedRedirect(this._endpoint, i) ?? n}`);
			}
			await i.text?.().catch(() => {});
		} catch (e) {
			throw this.onerror?.(e), e;
		}
	}
	setProtocolVersion(e) {
		this._protocolVersion = e;
	}
};
const l2 = {
	initialReconnectionDelay: 1e3,
	maxReconnectionDelay: 3e4,
	reconnectionDelayGrowFactor: 1.5,
	maxRetries: 2
}, u2 = new Set([
	"authorization",
	"dpop",
	"content-type",
	"mcp-protocol-version",
	"mcp-method",
	"mcp-name",
	"mcp-session-id"
]);
function anySignal(e, t) {
	if (typeof AbortSignal.any == "function") return AbortSignal.any([e, t]);
	let n = new AbortController();
	if (e.aborted) return n.abort(e.reason), n.signal;
	if (t.aborted) return n.abort(t.reason), n.signal;
	let cleanup = () => {
		e.removeEventListener("abort", onA), t.removeEventListener("abort", onB);
	};
	function onA() {
		cleanup(), n.abort(e.reason);
	}
	function onB() {
		cleanup(), n.abort(t.reason);
	}
	return e.addEventListener("abort", onA, { once: !0 }), t.addEventListener("abort", onB, { once: !0 }), n.signal;
}
var StreamableHTTPClientTransport = class {
	_abortController;
	_url;
	_resourceMetadataUrl;
	_scope;
	_requestInit;
	_authProvider;
	_tokenTracker;
	_oauthProvider;
	_skipIssuerMetadataValidation;
	_fetch;
	_fetchWithInit;
	_redirectPolicy;
	_sessionId;
	_reconnectionOptions;
	_protocolVersion;
	_onInsufficientScope;
	_maxStepUpRetries;
	_serverRetryMs;
	_reconnectionScheduler;
	_cancelReconnection;
	onclose;
	onerror;
	onmessage;
	hasPerRequestStream = !0;
	constructor(e, t) {
		this._url = e, this._resourceMetadataUrl = void 0, this._scope = void 0, this._requestInit = t?.requestInit, this._skipIssuerMetadataValidation = t?.skipIssuerMetadataValidation, this._fetch = t?.fetch, isOAuthClientProvider(t?.authProvider) ? (this._oauthProvider = t.authProvider, this._authProvider = adaptOAuthProvider(t.authProvider, { skipIssuerMetadataValidation: t.skipIssuerMetadataValidation }), t.authProvider.dpop && (this._fetch = withDpopFromProvider(t.authProvider)(t.fetch ?? fetch))) : this._authProvider = t?.authProvider, this._tokenTracker = trackToken(this, () => this._authProvider?.token()), this._redirectPolicy = t?.redirectPolicy, this._fetchWithInit = createFetchWithInit(t?.fetch, t?.requestInit), this._redirectPolicy === "follow" && (this._fetchWithInit = fetchLeavingRedirects(this._fetchWithInit)), this._sessionId = t?.sessionId, this._protocolVersion = t?.protocolVersion, this._reconnectionOptions = t?.reconnectionOptions ?? l2, this._reconnectionScheduler = t?.reconnectionScheduler, this._onInsufficientScope = t?.onInsufficientScope ?? "reauthorize", this._maxStepUpRetries = Math.max(0, t?.maxStepUpRetries ?? 1);
	}
	async _stepUpAuthorize(e, t) {
		try {
			return await this._stepUpAuthorizeInner(e, t);
		} catch (e) {
			throw markAuthSeamEscape(e);
		}
	}
	async _stepUpAuthorizeInner(e, t) {
		if (this._onInsufficientScope === "throw" || !this._oauthProvider) throw new InsufficientScopeError({
			requiredScope: e.scope,
			resourceMetadataUrl: e.resourceMetadataUrl,
			errorDescription: e.errorDescription
		});
		if (t >= this._maxStepUpRetries) throw new SdkHttpError(H.ClientHttpForbidden, `Server returned 403 insufficient_scope after step-up re-authorization (retry limit ${this._maxStepUpRetries} reached)`, {
			status: 403,
			statusText: e.statusText ?? "Forbidden",
			text: e.text
		});
		e.resourceMetadataUrl && (this._resourceMetadataUrl = e.resourceMetadataUrl);
		let n = await this._oauthProvider.tokens(), r = computeScopeUnion(this._scope, n?.scope, e.scope);
		this._scope = r;
		let i = isStrictScopeSuperset(r, n?.scope);
		return auth(this._oauthProvider, {
			serverUrl: this._url,
			resourceMetadataUrl: this._resourceMetadataUrl,
			scope: r,
			forceReauthorization: i,
			fetchFn: this._fetchWithInit,
			skipIssuerMetadataValidation: this._skipIssuerMetadataValidation
		});
	}
	_redirects(e) {
		return this._redirectPolicy === "follow" ? e : fetchWithinOrigin(e);
	}
	_unfollowedRedirect(e, t) {
		let n = this._redirectPolicy === "follow" ? void 0 : unfollowedRedirect(e, t);
		return n && `${n} (redirectPolicy: 'same-origin')`;
	}
	async _commonHeaders() {
		let e = new Headers(this._requestInit?.headers || void 0), t;
		try {
			({token: t} = await this._tokenTracker.read());
		} catch (e) {
			throw markAuthSeamEscape(e);
		}
		return t && e.set("Authorization", `Bearer ${t}`), this._sessionId && e.set("mcp-session-id", this._sessionId), this._protocolVersion && e.set("mcp-protocol-version", this._protocolVersion), e;
	}
	_applyBodyDerivedHeaders(e, t) {
		if (Array.isArray(t) || !isJSONRPCRequest(t)) return;
		let n = t.params?._meta?.[up];
		if (typeof n != "string") return;
		e.set("mcp-protocol-version", n), e.set("mcp-method", t.method);
		let r = mcpNameSource(t.method, t.params);
		r?.value !== void 0 && e.set("mcp-name", encodeMcpParamValue(r.value));
	}
	_isModernEnvelopedRequest(e) {
		if (Array.isArray(e) || !isJSONRPCRequest(e)) return !1;
		let t = e.params?._meta?.[up];
		return typeof t == "string" && isModernProtocolVersion(t);
	}
	async _startOrAuthSse(e, t = !1, n = 0) {
		let { resumptionToken: r, requestSignal: i } = e, isIntentionalAbort = () => this._abortController?.signal.aborted === !0 || i?.aborted === !0;
		try {
			let a = await this._commonHeaders(), o = [...a.get("accept")?.split(",").map((e) => e.trim().toLowerCase()) ?? [], "text/event-stream"];
			a.set("accept", [...new Set(o)].join(", ")), r && a.set("last-event-id", r);
			let s = this._abortController?.signal, c = i !== void 0 && s !== void 0 ? anySignal(s, i) : i ?? s, l = await this._redirects(this._fetch ?? fetch)(this._url, {
				...this._requestInit,
				method: "GET",
				headers: a,
				signal: c
			});
			if (!l.ok) {
				if (l.status === 401 && this._authProvider) {
					if (l.headers.has("www-authenticate")) {
						let { resourceMetadataUrl: e, scope: t } = extractWWWAuthenticateParams(l);
						this._resourceMetadataUrl = e, this._scope = computeScopeUnion(this._scope, t);
					}
					if (this._authProvider.onUnauthorized && !t) {
						try {
							await this._authProvider.onUnauthorized({
								response: l,
								serverUrl: this._url,
								fetchFn: this._fetchWithInit
							});
						} catch (e) {
							throw markAuthSeamEscape(e);
						}
						return await l.text?.().catch(() => {}), this._startOrAuthSse(e, !0, n);
					}
					throw await l.text?.().catch(() => {}), markAuthSeamEscape(t ? new SdkHttpError(H.ClientHttpAuthentication, "Server returned 401 after re-authentication", {
						status: 401,
						statusText: l.statusText
					}) : new UnauthorizedError());
				}
				if (l.status === 403) {
					let { resourceMetadataUrl: r, scope: i, error: a, errorDescription: o } = extractWWWAuthenticateParams(l);
					if (a === "insufficient_scope") {
						let a = await l.text?.().catch(() => null);
						if (await this._stepUpAuthorize({
							scope: i,
							resourceMetadataUrl: r,
							errorDescription: o,
							statusText: l.statusText,
							text: a
						}, n) !== "AUTHORIZED") throw markAuthSeamEscape(new UnauthorizedError());
						return this._startOrAuthSse(e, t, n + 1);
					}
				}
				if (await l.text?.().catch(() => {}), l.status === 405) {
					e.onRequestStreamEnd?.();
					return;
				}
				let r = this._unfollowedRedirect(this._url, l) ?? l.statusText;
				throw new SdkHttpError(H.ClientHttpFailedToOpenStream, `Failed to open SSE stream: ${r}`, {
					status: l.status,
					statusText: l.statusText
				});
			}
			this._handleSseStream(l.body, e, !0);
		} catch (e) {
			throw isIntentionalAbort() || this.onerror?.(e), e;
		}
	}
	_getNextReconnectionDelay(e) {
		if (this._serverRetryMs !== void 0) return this._serverRetryMs;
		let t = this._reconnectionOptions.initialReconnectionDelay, n = this._reconnectionOptions.reconnectionDelayGrowFactor, r = this._reconnectionOptions.maxReconnectionDelay;
		return Math.min(t * n ** +e, r);
	}
	_scheduleReconnection(e, t = 0) {
		let n = this._reconnectionOptions.maxRetries;
		if (t >= n) {
			this.onerror?.(Error(`Maximum reconnection attempts (${n}) exceeded.`)), e.onRequestStreamEnd?.();
			return;
		}
		let r = this._getNextReconnectionDelay(t), reconnect = () => {
			this._cancelReconnection = void 0, this._abortController?.signal.aborted || e.requestSignal?.aborted || this._startOrAuthSse(e).catch((n) => {
				if (!(this._abortController?.signal.aborted || e.requestSignal?.aborted)) {
					this.onerror?.(Error(`Failed to reconnect SSE stream: ${n instanceof Error ? n.message : String(n)}`, { cause: n }));
					try {
						this._scheduleReconnection(e, t + 1);
					} catch (e) {
						this.onerror?.(e instanceof Error ? e : Error(String(e)));
					}
				}
			});
		};
		if (this._reconnectionScheduler) {
			let e = this._reconnectionScheduler(reconnect, r, t);
			this._cancelReconnection = typeof e == "function" ? e : void 0;
		} else {
			let e = setTimeout(reconnect, r);
			this._cancelReconnection = () => clearTimeout(e);
		}
	}
	_handleSseStream(e, t, n) {
		if (!e) {
			t.onRequestStreamEnd?.();
			return;
		}
		let { onresumptiontoken: r, replayMessageId: i, requestSignal: a, onRequestStreamEnd: o } = t, isIntentionalAbort = () => this._abortController?.signal.aborted === !0 || a?.aborted === !0, s, c = !1, l = !1;
		(async () => {
			try {
				let t = e.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream({ onRetry: (e) => {
					this._serverRetryMs = e;
				} })).getReader();
				for (;;) {
					let { value: e, done: n } = await t.read();
					if (n) break;
					if (e.id && (s = e.id, c = !0, r?.(e.id)), e.data && (!e.event || e.event === "message")) try {
						let t = am.parse(JSON.parse(e.data));
						(isJSONRPCResultResponse(t) || isJSONRPCErrorResponse(t)) && (l = !0, i !== void 0 && (t.id = i)), this.onmessage?.(t);
					} catch (e) {
						this.onerror?.(e);
					}
				}
				(n || c) && !l && this._abortController && !isIntentionalAbort() ? this._scheduleReconnection({
					resumptionToken: s,
					onresumptiontoken: r,
					replayMessageId: i,
					requestSignal: a,
					onRequestStreamEnd: o
				}, 0) : isIntentionalAbort() || o?.();
			} catch (e) {
				if (isIntentionalAbort()) return;
				if (this.onerror?.(Error(`SSE stream disconnected: ${e}`, { cause: e })), (n || c) && !l && this._abortController && !isIntentionalAbort()) try {
					this._scheduleReconnection({
						resumptionToken: s,
						onresumptiontoken: r,
						replayMessageId: i,
						requestSignal: a,
						onRequestStreamEnd: o
					}, 0);
				} catch (e) {
					this.onerror?.(Error(`Failed to reconnect: ${e instanceof Error ? e.message : String(e)}`, { cause: e })), o?.();
				}
				else o?.();
			}
		})();
	}
	async start() {
		if (this._abortController) throw Error("StreamableHTTPClientTransport already started! If using Client class, note that connect() calls start() automatically.");
		this._abortController = new AbortController();
	}
	async finishAuth(e, t) {
		if (!this._oauthProvider) throw new UnauthorizedError("finishAuth requires an OAuthClientProvider");
		let { authorizationCode: n, iss: r } = await resolveAuthorizationCallbackParams(e, t, this._oauthProvider, this._url, {
			fetchFn: this._fetchWithInit,
			resourceMetadataUrl: this._resourceMetadataUrl
		});
		if (await auth(this._oauthProvider, {
			serverUrl: this._url,
			authorizationCode: n,
			iss: r,
			resourceMetadataUrl: this._resourceMetadataUrl,
			scope: this._scope,
			fetchFn: this._fetchWithInit,
			skipIssuerMetadataValidation: this._skipIssuerMetadataValidation
		}) !== "AUTHORIZED") throw new UnauthorizedError("Failed to authorize");
	}
	async close() {
		try {
			this._cancelReconnection?.();
		} finally {
			this._cancelReconnection = void 0, this._abortController?.abort(), this.onclose?.();
		}
	}
	async send(e, t) {
		return this._send(e, t, !1);
	}
	async _send(e, t, n, r = 0) {
		try {
			let { resumptionToken: i, onresumptiontoken: a } = t || {};
			if (i) {
				this._startOrAuthSse({
					resumptionToken: i,
					replayMessageId: isJSONRPCRequest(e) ? e.id : void 0,
					requestSignal: t?.requestSignal
				}).catch((e) => this.onerror?.(e));
				return;
			}
			let o = await this._commonHeaders();
			this._applyBodyDerivedHeaders(o, e);
			let s = Array.isArray(e) ? e.some((e) => isInitializeRequest(e)) : isInitializeRequest(e);
			if (s && o.delete("mcp-session-id"), t?.headers !== void 0) for (let [e, n] of Object.entries(t.headers)) u2.has(e.toLowerCase()) || o.set(e, n);
			o.set("content-type", "application/json");
			let c = [
				...o.get("accept")?.split(",").map((e) => e.trim().toLowerCase()) ?? [],
				"application/json",
				"text/event-stream"
			];
			o.set("accept", [...new Set(c)].join(", "));
			let l = this._abortController?.signal, u = t?.requestSignal !== void 0 && l !== void 0 ? anySignal(l, t.requestSignal) : t?.requestSignal ?? l, d = {
				...this._requestInit,
				method: "POST",
				headers: o,
				body: JSON.stringify(e),
				signal: u
			}, f = await this._redirects(this._fetch ?? fetch)(this._url, d);
			if (s && f.ok && (this._sessionId = f.headers.get("mcp-session-id") || void 0), !f.ok) {
				if (f.status === 401 && this._authProvider) {
					if (f.headers.has("www-authenticate")) {
						let { resourceMetadataUrl: e, scope: t } = extractWWWAuthenticateParams(f);
						this._resourceMetadataUrl = e, this._scope = computeScopeUnion(this._scope, t);
					}
					if (this._authProvider.onUnauthorized && !n) {
						try {
							await this._authProvider.onUnauthorized({
								response: f,
								serverUrl: this._url,
								fetchFn: this._fetchWithInit
							});
						} catch (e) {
							throw markAuthSeamEscape(e);
						}
						return await f.text?.().catch(() => {}), this._send(e, t, !0, r);
					}
					throw await f.text?.().catch(() => {}), markAuthSeamEscape(n ? new SdkHttpError(H.ClientHttpAuthentication, "Server returned 401 after re-authentication", {
						status: 401,
						statusText: f.statusText
					}) : new UnauthorizedError());
				}
				let i = await f.text?.().catch(() => null);
				if (f.status === 403) {
					let { resourceMetadataUrl: a, scope: o, error: s, errorDescription: c } = extractWWWAuthenticateParams(f);
					if (s === "insufficient_scope") {
						if (await this._stepUpAuthorize({
							scope: o,
							resourceMetadataUrl: a,
							errorDescription: c,
							statusText: f.statusText,
							text: i
						}, r) !== "AUTHORIZED") throw markAuthSeamEscape(new UnauthorizedError());
						return this._send(e, t, n, r + 1);
					}
				}
				if (f.status === 400 && typeof i == "string" && this._isModernEnvelopedRequest(e)) try {
					let t = am.parse(JSON.parse(i)), n = (Array.isArray(e) ? e : [e]).filter((e) => isJSONRPCRequest(e));
					if (isJSONRPCErrorResponse(t) && n.some((e) => e.id === t.id)) {
						this.onmessage?.(t);
						return;
					}
				} catch {}
				let a = this._unfollowedRedirect(this._url, f) ?? i;
				throw new SdkHttpError(H.ClientHttpNotImplemented, `Error POSTing to endpoint: ${a}`, {
					status: f.status,
					statusText: f.statusText,
					text: i
				});
			}
			if (f.status === 202) {
				await f.text?.().catch(() => {}), isInitializedNotification(e) && this._startOrAuthSse({ resumptionToken: void 0 }).catch((e) => this.onerror?.(e));
				return;
			}
			let p = (Array.isArray(e) ? e : [e]).some((e) => "method" in e && "id" in e && e.id !== void 0), m = f.headers.get("content-type"), h = mediaTypeEssence(m);
			if (p) {
				if (h === "text/event-stream") this._handleSseStream(f.body, {
					onresumptiontoken: a,
					requestSignal: t?.requestSignal,
					onRequestStreamEnd: t?.onRequestStreamEnd
				}, !1);
				else if (h === "application/json") {
					let e = await f.json(), t = Array.isArray(e) ? e.map((e) => am.parse(e)) : [am.parse(e)];
					for (let e of t) this.onmessage?.(e);
				} else throw await f.text?.().catch(() => {}), new SdkError(H.ClientHttpUnexpectedContent, `Unexpected content type: ${m}`, { contentType: m });
			} else await f.text?.().catch(() => {});
		} catch (e) {
			throw t?.requestSignal?.aborted !== !0 && this.onerror?.(e), e;
		}
	}
	get sessionId() {
		return this._sessionId;
	}
	async terminateSession() {
		if (this._sessionId) try {
			let e = await this._commonHeaders(), t = {
				...this._requestInit,
				method: "DELETE",
				headers: e,
				signal: this._abortController?.signal
			}, n = await this._redirects(this._fetch ?? fetch)(this._url, t);
			if (await n.text?.().catch(() => {}), !n.ok && n.status !== 405) throw new SdkHttpError(H.ClientHttpFailedToTerminateSession, `Failed to terminate session: ${this._unfollowedRedirect(this._url, n) ?? n.statusText}`, {
				status: n.status,
				statusText: n.statusText
			});
			this._sessionId = void 0;
		} catch (e) {
			throw this.onerror?.(e), e;
		}
	}
	setProtocolVersion(e) {
		this._protocolVersion = e;
	}
	get protocolVersion() {
		return this._protocolVersion;
	}
	async resumeStream(e, t) {
		await this._startOrAuthSse({
			resumptionToken: e,
			onresumptiontoken: t?.onresumptiontoken
		});
	}
}, d2 = da();
const f2 = { dispatch: (e, t) => (0, d2.getGlobalDispatcher)().dispatch({
	...e,
	headersTimeout: 0,
	bodyTimeout: 0
}, t) };
function serverFetch({ timeout: e }, t) {
	return async (n, r) => {
		let i = await fetchWithRetries(n, r, e);
		if (!i.ok || !i.body) return i;
		let a = /^text\/event-stream/i.test(i.headers.get("content-type") ?? "");
		return new Response(i.body.pipeThrough(messageReader(a, t)), i);
	};
}
async function fetchWithRetries(e, t, n) {
	let r = performance.now() + n * 1e3;
	for (let n = 0;; n++) {
		let i = await (0, d2.fetch)(e, {
			...t,
			dispatcher: f2
		});
		if (i.status !== 429 || n === 5) return i;
		let a = retryAfterOf(i) ?? 500 * 2 ** n;
		if (performance.now() + a >= r) return i;
		await i.body?.cancel(), await lc(a, void 0, { signal: t?.signal ?? void 0 });
	}
}
function retryAfterOf({ headers: e }) {
	let t = e.get("retry-after") ?? "", n = /^[\d.]+$/.test(t) ? Number(t) * 1e3 : Date.parse(t) - Date.now();
	return Number.isNaN(n) ? void 0 : Math.max(0, n);
}
function messageReader(e, t) {
	let deliver = (e) => {
		for (let n of [er(e)].flat()) ir(n) && t.message(n);
	}, n = new TextDecoder(), [r, i] = ["", 0], a = createParser({ onEvent({ event: e, data: n }) {
		i = 0, e === "endpoint" ? t.endpointEvent?.() : deliver(n);
	} });
	return new TransformStream({
		transform(o, s) {
			if ((i += o.length) > x.replyBytes) return t.broken(ei), s.terminate();
			let c = n.decode(o, { stream: !0 });
			e ? a.feed(c) : r += c, s.enqueue(o);
		},
		flush: () => deliver(r)
	});
}
// src/engine/dispatch/http-failure.ts
function statusOf(e) {
	return e instanceof SdkHttpError ? e.status : 0;
}
function rpcErrorIn(e) {
	let t = e instanceof SdkHttpError ? er(String(e.data.text)) : void 0;
	return ir(t) && ir(t.error) ? t : void 0;
}
function describeFailure(e, t) {
	var n;
	if (!(e instanceof SdkHttpError)) {
		let n = e instanceof Error && e.cause instanceof Error ? e.cause : e;
		return `gave no usable answer at ${t.href}: ${p(eo(n), 2e3)}. Check that it runs, and server.url`;
	}
	let r = typeof e.data.text == "string" ? e.data.text.trim() : "", i = r && (r.length < 500 || rpcErrorIn(e)) ? ` (${p(r, 500)})` : "";
	return `answered HTTP ${e.status} at ${t.href}${i}. ${(n = e.status) === 429 ? "Its rate limit outlasted the retries that fit in server.timeout. Raise that or the limit, or lower --jobs" : `Check ${[401, 403].includes(n) ? "server.headers" : "server.url"}`}`;
}
var HttpSse = class {
	endpoint;
	listener;
	isOrdered = !0;
	client;
	ready = Promise.resolve();
	constructor(e, t) {
		this.endpoint = e, this.listener = t;
		let { url: n, headers: r } = e;
		this.client = new SSEClientTransport(n, {
			requestInit: { headers: r },
			fetch: serverFetch(e, t)
		});
	}
	async connect() {
		let e = this.client.start().then(() => !0, () => !1);
		return await gt(5e3, e) === !0 && (this.client.onerror = (e) => e instanceof SseError && this.listener.broken("closed its event stream"), !0);
	}
	send(e) {
		let t = this.ready.then(() => this.client.send(e)).catch((e) => this.listener.broken(describeFailure(e, this.endpoint.url)));
		e.id === void 0 && (this.ready = t);
	}
	useRevision(e) {
		this.client.setProtocolVersion(e);
	}
	close() {
		return this.client.close();
	}
};
// src/engine/dispatch/streamable-http.ts
const p2 = [
	400,
	404,
	422,
	500
], m2 = [
	400,
	404,
	405
], h2 = "renewal";
var StreamableHttp = class {
	endpoint;
	listener;
	trySse;
	isOrdered = !1;
	client;
	unanswered = new Set();
	ready;
	initialize;
	renewed;
	constructor(e, t, n) {
		this.endpoint = e, this.listener = t, this.trySse = n;
		let r = serverFetch(e, {
			message: (e) => this.receive(e),
			broken: (e) => t.broken(e),
			endpointEvent: () => void this.switchToSse()
		});
		this.client = new StreamableHTTPClientTransport(e.url, {
			requestInit: { headers: e.headers },
			fetch: r
		}), this.client.onmessage = (e) => {
			"error" in e && this.unanswered.has(e.id) && this.receive(e);
		}, this.ready = this.client.start();
	}
	send(e, t) {
		e.method === "initialize" && (this.initialize = e);
		let n = this.ready.then(() => this.deliver(e, t));
		e.id === void 0 && (this.ready = n);
	}
	useRevision(e) {
		this.client.setProtocolVersion(e);
	}
	async close() {
		let e = this.client.terminateSession().catch(() => void 0);
		await gt(1e3, e), await this.client.close();
	}
	async deliver(e, t) {
		let n = e.method !== void 0 && e.id !== void 0;
		n && this.unanswered.add(e.id);
		try {
			await this.post(e, t).catch(async (r) => {
				if (!n || !this.hasLostSession(r, e) || !await this.renewSession()) throw r;
				await this.post(e, t);
			});
		} catch (t) {
			if (n && !this.unanswered.has(e.id)) return;
			let r = n && p2.includes(statusOf(t)) ? rpcErrorIn(t) : void 0;
			e === this.initialize ? await this.handleFailedHandshake(t, r) : r && r.id === e.id ? this.receive(r) : this.listener.broken(describeFailure(t, this.endpoint.url));
		}
	}
	post(e, t) {
		return this.client.send(e, {
			headers: t,
			onRequestStreamEnd: () => {
				this.unanswered.has(e.id) && this.listener.broken("closed the connection without an answer");
			}
		});
	}
	receive(e) {
		let t = e.method === void 0;
		t && this.unanswered.delete(e.id), t && e.id === h2 ? this.renewed?.(e) : this.listener.message(e);
	}
	async handleFailedHandshake(e, t) {
		let n = statusOf(e);
		if (!(m2.includes(n) && await this.trySse(this.initialize))) {
			if (!p2.includes(n)) return this.listener.broken(describeFailure(e, this.endpoint.url));
			this.receive({
				id: this.initialize.id,
				error: t?.error ?? { message: `HTTP ${n}` }
			});
		}
	}
	async switchToSse() {
		this.unanswered.delete(this.initialize?.id) && !await this.trySse(this.initialize) && this.listener.broken("began the HTTP+SSE transport, but gave no endpoint to a GET. Check server.url");
	}
	hasLostSession(e, t) {
		return this.client.sessionId === void 0 || t === this.initialize ? !1 : statusOf(e) === 404 || statusOf(e) === 400 && rpcErrorIn(e)?.id !== t.id;
	}
	async renewSession() {
		let e = new Promise((e) => this.renewed = e);
		return this.unanswered.add(h2), await this.post({
			...this.initialize,
			id: h2
		}).catch((e) => {
			if (this.unanswered.has(h2)) throw e;
		}), (await e).result ? (await this.post({
			jsonrpc: "2.0",
			method: "notifications/initialized"
		}), !0) : !1;
	}
};
// src/engine/dispatch/http.ts
function httpTransport(e, t) {
	return (n) => {
		t?.exited.then(({ description: e }) => n.broken(e));
		let r = {
			message: (e) => n.message(e),
			broken(e) {
				gt(300, t?.exited ?? Promise.resolve(void 0)).then(() => n.broken(e));
			}
		}, i = new StreamableHttp(e, r, async (t) => {
			let n = new HttpSse(e, r);
			return a.push(n), await n.connect() ? ((i = n).send(t), !0) : n.close().then(() => !1);
		}), a = [i];
		return {
			get isOrdered() {
				return i.isOrdered;
			},
			send: (e, t) => i.send(e, t),
			useRevision: (e) => i.useRevision?.(e),
			diagnostics: () => hs("its output", t?.outputTail()),
			async close(e) {
				for (let t of a) await t.close(e);
				await t?.stop({ patient: !1 });
			}
		};
	};
}
export { httpTransport };

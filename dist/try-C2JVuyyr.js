import { readdirSync as e } from "node:fs";
import { It as t, c as n, dt as r, ft as i, kt as a, mt as o, ot as s, pt as c, r as l, tt as u } from "./gate-CnDLq8L5.js";
import { $i as d, Gr as f, I as p, Ki as m, Wi as h, ga as g, qi as _ } from "./start-DBsDtb7X.js";
import { C as v, E as y, O as b, T as x, b as S, c as C, d as w, dt as T, f as E, ft as D, j as O, k, l as A, lt as j, m as M, p as N, t as P, ut as F, v as I, w as L } from "./safety-CbemV8ua.js";
const R = /^```\w*$/gm, z = [
	"text",
	"image",
	"audio",
	"resource"
];
function traitsOf(e, t) {
	let { textBlocks: i, structured: a, media: o } = t, s = [], l = new Set(r(e).filter(lacksPayload).map((e) => JSON.stringify(e)));
	i.some((e) => !l.has(e) && !isBlank(e)) && s.push("text"), isBlank(a) || s.push("structured"), o.some(({ base64: e }) => e !== "") && s.push("media");
	let u = c(e) ? void 0 : n(t);
	return u === void 0 ? { filled: s } : {
		filled: s,
		errorExcerpt: u
	};
}
function isBlank(e) {
	if (!/\S/.test(e) || e === "None") return !0;
	let t = e.length <= 400 ? m(e.replace(R, "")) : void 0, n = t === void 0 ? [] : leavesOf(t);
	return n.every((e) => !e) && n.some((e) => e === null || e === "");
}
function lacksPayload(e) {
	if (!h(e) || !z.includes(e.type)) return !1;
	let { text: t, data: n, blob: r } = h(e.resource) ? e.resource : e;
	return (t ?? n ?? r ?? null) === null;
}
function leavesOf(e) {
	if (typeof e != "object" || !e) return [e];
	let t = Object.values(e);
	return t.length > 0 ? t.flatMap(leavesOf) : [null];
}
const B = /^\W*(there (are|is) )?(no|none|nothing)\b|\bno ([\w'"-]+ ){0,4}(found|results?|match\w*|available|yet)\b|\b(found|total( \w+)?|count|results?)\W{1,4}0\b(?!\.)|\b0 (results?|matches|items)\b|\bis empty\b|\bnot (found|available|supported)\b/i;
function textOf(e) {
	let { text: t, structured: n } = i(e);
	return t || n;
}
function excerptOf(e) {
	let [t] = i(e).media;
	return oneLine(textOf(e)) || (t ? `(${t.mimeType})` : "(nothing)");
}
function oneLine(e) {
	return g(e.slice(0, 2e3).replace(/[\s\p{Cc}]+/gu, " ").trim(), 160);
}
function flawOf(e) {
	let t = i(e), { filled: n, errorExcerpt: r } = traitsOf(e, t);
	if (c(e) || r !== void 0) return "failed";
	if (n.includes("media")) return;
	if (/^undefined .{0,80}$/.test(t.text)) return "failed";
	let a = textOf(e).replace(/^#+ .*$/gm, "").trim(), o = /\[\s*\]/.test(a) && !/\[\s*[^\s\]]/.test(a), s = a.length <= 300 && (B.test(a) || o);
	return /^$|^.*[:\uFF1A]$/.test(a) || s || /^No (matches|results)\b/.test(a) || !n.includes(t.text ? "text" : "structured") ? "empty" : void 0;
}
function expectFor(e, t) {
	let n = textOf(e), i = new Map(), a = [...n.matchAll(/(?<![\p{L}\p{N}_\\/-])[\p{L}\p{N}_]{1,40}(?![\p{L}\p{N}_/-])/gu)].map((e) => (i.set(e[0], (i.get(e[0]) ?? 0) + 1), {
		word: e[0],
		at: e.index
	})), scoreOf = ({ word: e, at: r }) => (/^[\p{L}_]{3}/u.test(e) && !/^(true|false|null|[\da-f]{6,})$/i.test(e) ? 16 : 0) + (/^["']?[:=]/.test(n.slice(r + e.length, r + e.length + 2)) ? 0 : 8) + (t.includes(e) ? 0 : 4) + (i.get(e) === 1 ? 2 : 0) + +(r >= n.length / 2) + Math.min(e.length, 12) / 4, s = a.reduce((e, t) => e && scoreOf(e) >= scoreOf(t) ? e : t, void 0), c = r(e), l = c.findIndex((e) => o(e)), u = c[l], d = h(u) && { json: { [_([
		"content",
		l,
		"type"
	])]: u.type } };
	return s || d ? {
		...s && { contains: s.word },
		...d
	} : void 0;
}
function clockRulesFor(e, t) {
	let { text: n, structured: r } = i(e), a = `${n}
${r}`, o = new Date(t).toISOString().slice(0, 10), hasEpoch = (e, n) => [...a.matchAll(new RegExp(String.raw`(?<![\d.])\d{${e}}(?!\d)`, "g"))].some(([e]) => Math.abs(Number(e) * n - t) < 864e5), epochRule = (e) => ({
		pattern: String.raw`(?<![\d.])[12]\d{${e - 1}}(?!\d)`,
		with: "1".padEnd(e, "0")
	}), s = String.raw`(?<="(?:\w*(?:[dD]uration|[eE]lapsed|[uU]ptime|[tT]ook)\w*|\w*[tT]ime_?[mM]s|(?:execution|search|processing|query)_?[tT]ime)": ?)[\d.]+`;
	return [
		a.includes(o) && "dates",
		/\b(took|elapsed|duration|time|in)\W{1,4}[\d.]+ ?(ms|[u\u00B5n]s|s|(milli)?seconds?)\b/i.test(a) && a.length < 4e3 && "durations",
		new RegExp(s).test(n) && {
			pattern: s,
			with: "1"
		},
		hasEpoch(10, 1e3) && epochRule(10),
		hasEpoch(13, 1) && epochRule(13)
	].filter((e) => e !== !1);
}
async function confirm(e, t) {
	let n = new Map(e), r = new Map(), i = new Set(), a = new Map(), o = new Map(e);
	for (let e = 0; o.size > 0; e++) {
		let { measurements: s, warnings: c, offers: u, store: d } = await l(t(o), {
			isBlessing: !0,
			isSuspect: ({ kind: e }) => e === "scenario"
		});
		for (let e of u.flatMap((e) => e.tools)) i.add(e);
		let f = new Set();
		for (let t of s.filter(({ kind: e }) => e === "scenario")) {
			let { id: i, problems: o, instability: s } = t, l = o[0] ?? c.find((e) => e.id === i && V.includes(e.code));
			if (!l) {
				a.set(i, d.load(t).at(-1).result);
				continue;
			}
			f.add(i);
			let u = s && e < 3 ? correct(n.get(i), s) : void 0;
			u ? n.set(i, u) : (n.delete(i), r.set(i, s ? `differs between runs: ${oneLine(s.detail)}` : oneLine(l.message)));
		}
		let p = [...f].some((e) => !o.get(e).fresh);
		o = new Map([...n].filter(([e, { fresh: t }]) => f.has(e) || p && !t));
	}
	return {
		kept: n,
		results: a,
		dropped: r,
		tools: [...i]
	};
}
const V = [
	"todays-date",
	"machine-path",
	"refused-roots"
];
function correct(e, { byOrder: t, rules: n }) {
	return !e.fresh && (t || !n) ? {
		...e,
		fresh: !0
	} : n && {
		...e,
		scrub: [...e.scrub, ...n]
	};
}
// src/commands/init/try/values.ts
const H = 2e4, U = String.raw`[\w@][\w@./-]*\w|\w`, W = [String.raw`["']LABEL["']:\s*\[?\s*["']([^"'\\\n]{1,200})["']`, String.raw`\bLABEL["'*]*(?::|=| =)[ *"'\x60]*(${U})`], G = [
	["id", String.raw`\b(?:id|ID|Id)\b[ #"'\x60]+([\w-]*\d[\w-]*)`],
	["id", "([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"],
	["id", String.raw`#(\d+)\b`],
	["link", String.raw`\[[^\]\n]+\]\(([^\s)#]+)\)`],
	["", String.raw`^\[\s*["']([^"'\\\n]{1,200})["']`],
	["", String.raw`^\s*(?:[-*•]|\d+\.) +[*\x60\[]*(${U})`],
	["", String.raw`^(${U})(?:$|, )`],
	["", String.raw`: (${U}), [\w@./-]+(?:,|$)`],
	["", String.raw`^#{2,4} +(${U})$`],
	["id", String.raw`^(?:Created|Added|Saved|Stored)\b[^\n\d]*?\b([\w-]*\d[\w-]*)`]
];
function valuesIn(e) {
	let t = i(e).text.slice(0, H), n = new Set([...t.matchAll(/\b([A-Za-z_]\w{0,40}(?: (?:ID|[Ii]d|[Nn]ame))?)["'*]*(?::|=| =)/g)].map((e) => e[1])), matching = (e, n) => {
		let r = new RegExp(n, "m").exec(t)?.[1];
		return r === void 0 ? [] : [{
			label: e,
			value: r,
			save: { pattern: n.replaceAll("\\x60", "`") }
		}];
	};
	return [
		...structuredValues(e.structuredContent, ["structuredContent"]),
		...[...n].slice(0, 200).flatMap((e) => W.flatMap((t) => matching(e, t.replace("LABEL", d(e)))).slice(0, 1)),
		...G.flatMap(([e, t]) => matching(e, t))
	];
}
function structuredValues(e, t) {
	if (Array.isArray(e)) return structuredValues(e[0], [...t, 0]);
	if (h(e)) return Object.entries(e).flatMap(([e, n]) => structuredValues(n, [...t, e]));
	let n = typeof e == "number" || typeof e == "string" && /^.{1,200}$/.test(e), r = String(t.findLast((e) => typeof e == "string"));
	return n ? [{
		label: r === "result" ? "" : r,
		value: e,
		save: _(t)
	}] : [];
}
const K = /^(id|uid|uuid|identifier|key|slug|name|title|number|ref|path|url|uri)$/, q = /^(|id|name|slug|title|key)$/;
function fitOf(e, t, n, r) {
	if (e.kind === "text" || e.kind === "number" && !/^\d{1,15}$/.test(String(n.value)) || e.kind === "table" && !/^\w+$/.test(String(n.value))) return 0;
	let [i, a] = [e.name, n.label].map((e) => D(e).map(T)), o = a.join(" ");
	if (e.kind === "search") return /^(|name|title)$/.test(o) && /[a-z]{3}/i.test(String(n.value)) ? 1 : 0;
	let s = K.test(i.at(-1) ?? "") ? i.at(-1) : "", c = s ? i.slice(0, -1) : i, l = c.length > 0 ? c : x(t), u = x(r).some((e) => l.includes(e));
	return o === i.join(" ") && c.length > 0 ? u ? 5 : 4 : o === "link" ? u || e.kind === "path" || /^ur[il]$/.test(s) ? 3.5 : 1 : e.kind === "path" ? +(o === "path") : l.some((e) => o === `${e} ${s || "name"}` || o === `${e} ${s || "id"}`) ? 4 : o === s && s ? u ? 4 : 2 : l.includes(o) ? typeof n.value == "number" || /^\d+$/.test(n.value) ? 1 : 3 : q.test(o) ? u ? s && o ? 2 : 3 : e.kind === "table" ? 0 : 1 : 0;
}
const J = j("init initialize index load open connect set start create add");
function* attemptsFor(e, t, n, r) {
	let i = n.filter((t) => t.candidate !== e || t.draft.steps.length === 1), a = t.setUpFor(e), o = i.find((e) => e.candidate === a), s = a !== void 0 && y(a.item.tool);
	if (s && !o) return;
	let following = (e, t) => e ? {
		draft: M(e.draft, t),
		source: e
	} : { draft: t }, c = t.surroundings.fixtures.length > 0 || b(e.item.tool), l = c ? [] : idsNotToGuess(e), u = i.filter((t) => !L(e.effect) || c || t.isAboutSamples).map((n) => filledFrom(n, e, t)).filter(({ fit: e, given: t }) => e > 0 && l.every((e) => t.has(e))).sort((e, t) => t.fit - e.fit || e.draft.steps.length - t.draft.steps.length);
	yield* u.filter(({ fit: e }) => e >= 3).slice(0, 2);
	let d = e.effect === "changes" && C(e.call).length > 0 && e.call.fixtures.length === 0, f = l.length === 0 && (o !== void 0 || !d);
	for (let n = 0; f && n < 4; n++) {
		yield following(o, t.draft(e, { alternative: n }));
		let i = correctedBy(r(), e, t);
		i && (yield following(o, i));
	}
	if (e.effect !== "unknown" && (yield* u.filter(({ fit: e }) => e < 3).slice(0, 2)), e.item.target.kind !== "tool" || s || l.length > 0) return;
	let p = i.filter((t) => t.candidate !== e && t.candidate.effect !== "reads" && J(t.candidate.item.tool.name));
	for (let n of p.slice(0, 2)) yield following(n, t.draft(e, { hasFixture: n.draft.fixture.length > 0 }));
}
function idsNotToGuess({ effect: e, call: t }) {
	return !L(e) || e === "creates" || w(t) ? [] : t.blanks.filter(({ kind: e, name: t }) => e === "number" || /^(id|uid|uuid|identifier)$/.test(F(t))).map(({ name: e }) => e);
}
function filledFrom(e, t, n) {
	let r = new Map(), i = {}, a = e.draft.steps.at(-1).args, o = [];
	for (let n of t.call.blanks) {
		if (namesNewThing(n, t)) continue;
		let s = (n.kind === "name" || n.kind === "number") && h(a) ? a[n.name] : void 0, [c, l] = bestValue(n, t, e), u = typeof s == "string" && s.startsWith("${saved.");
		if ((typeof s == "string" || typeof s == "number") && (u || l < 3)) r.set(n.name, s), o.push(u ? 3 : e.writes ? 2 : 1);
		else if (c) {
			let e = n.kind === "search" || n.kind === "number" != (typeof c.value == "number"), t = n.name.replace(/\W/g, "_");
			e || (i[t] = c.save);
			let a = n.kind === "number" ? Number(c.value) : A(String(c.value));
			r.set(n.name, e ? a : `\${saved.${t}}`), o.push(l);
		}
	}
	let s = n.draft(t, {
		given: r,
		hasFixture: e.draft.fixture.length > 0
	}), c = e.writes || JSON.stringify([...r.values()]).includes("${saved.");
	return {
		draft: c ? M(e.draft, s, i) : s,
		source: c ? e : void 0,
		fit: Math.max(0, ...o) + o.length / 100,
		given: r
	};
}
function namesNewThing({ name: e }, { item: t, effect: n }) {
	let r = x(t.tool).at(-1);
	return n === "creates" && ["name", `${r} name`].includes(D(e).join(" "));
}
function bestValue(e, { item: t }, n) {
	return n.values.reduce((r, i) => {
		let a = fitOf(e, t.tool, i, n.candidate.item.tool);
		return a > r[1] ? [i, a] : r;
	}, [void 0, 0]);
}
function correctedBy(e, t, n) {
	let { item: r, call: i } = t, isNamed = (t) => e.split(/[^\w-]+/).includes(t), a = Object.keys(h(r.tool.inputSchema) ? O(r.tool.inputSchema) : {}), o = new Set(a.filter((e) => !(e in i.args) && isNamed(e)).slice(0, 1)), s = i.blanks.filter(({ kind: e }) => e === "name").map(({ name: e }) => e), c = s.find(isNamed) ?? s[0], l = t.effect === "reads" ? function(e) {
		let t = String.raw`\b(?:one of|did you mean|(?:valid|available|supported|allowed|known)\b[^:\n]{0,40}:)`;
		return new RegExp(String.raw`${t}[\s:*"'\x60\[(-]*(${U})`, "i").exec(e.slice(0, H))?.[1];
	}(e) : void 0, u = new Map(c && l ? [[c, l]] : []);
	try {
		return o.size + u.size > 0 ? n.draft(t, {
			given: u,
			included: o
		}) : void 0;
	} catch (e) {
		if (e instanceof k) return;
		throw e;
	}
}
var Explorer = class {
	runner;
	planner;
	editedDraftOf;
	successes = new Map();
	failures = new Map();
	incidentalHosts = new Set();
	usesApi = !1;
	toolWithLastingState;
	tableLists = [];
	tried = new Map();
	emptyAtFirst = new Set();
	calls = 0;
	constructor(e, t, n) {
		this.runner = e, this.planner = t, this.editedDraftOf = n;
	}
	async explore(e) {
		let t = e.toSorted((e, t) => C(e.call).length - C(t.call).length), n = t.filter(({ effect: e }) => !L(e));
		await this.listTables(n), await this.untilNoProgress(n);
		for (let e of n) this.failures.get(e)?.cause === "empty" && this.emptyAtFirst.add(e);
		for (let e of t) this.refuseIfStoreHasData(e);
		await this.untilNoProgress(t.filter(({ effect: e }) => !v(e)));
		let r = new Set(this.successes.values());
		for (let e of t) this.refuseIfStoreHasData(e);
		await this.untilNoProgress(t);
		for (let e of r) await this.retryAfterSetUp(e);
		for (let e of t) this.dropIfUnsafe(e);
	}
	async untilNoProgress(e) {
		for (let t = -1; t < this.successes.size;) {
			t = this.successes.size;
			for (let t of e) this.successes.has(t) || await this.tryCandidate(t);
		}
	}
	async tryCandidate(e) {
		let t = this.tried.get(e) ?? new Set();
		this.tried.set(e, t);
		let n = "", r = [...this.successes.values(), ...this.tableLists], i = this.editedDraftOf(e), a = attemptsFor(e, this.planner, r, () => n);
		for (let r of i ? startingWith({ draft: i }, a) : a) {
			let i = this.failures.get(e);
			if (i && i.cause !== "failed" && i.cause !== "empty" || t.size >= 14) return;
			let a = JSON.stringify(r.draft);
			if (t.has(a) || this.reasonNotToWrite(e, r)) continue;
			t.add(a);
			let { result: o, failure: s, hosts: c } = await this.run(e, r.draft);
			if (!s) return this.accept(e, r, o, c);
			n = o && s.cause === "failed" ? textOf(o) : "", i && s.cause !== "api" && s.cause !== "fault" || this.failures.set(e, s);
		}
	}
	async accept(e, t, n, r) {
		let i = v(e.effect) || t.source?.writes === !0;
		this.successes.set(e, {
			candidate: e,
			draft: t.draft,
			result: n,
			values: valuesIn(n),
			writes: i,
			isAboutSamples: v(e.effect) || t.source?.isAboutSamples === !0 && this.emptyAtFirst.has(e)
		}), this.failures.delete(e);
		for (let e of r) this.incidentalHosts.add(e);
		e.effect === "creates" && !w(e.call) && await this.lookForLastingState(e);
	}
	async run({ item: e }, t) {
		let { project: n, upstream: r } = this.runner.harness;
		n.context.progress.status(`Trying ${e.id}`);
		let i = f(p, I(t)), a = u(["scenarios", `attempt-${++this.calls}`], i, n.config), o = await this.runner.run(a), s = r?.hostsOf(a) ?? [], c = o.completed ? o.steps.at(-1).result : void 0, l = c && flawOf(c), d = o.completed ? o.unmet[0] : o.message, m = !l && d === void 0, { browser: h, hasCredential: g } = this.planner.surroundings, _ = m && !g ? r?.hostsOf() ?? [] : [], v = S(s).filter((e) => !_.includes(e));
		return v.length > 0 && h === "none" && !(m && t.fixture.length > 0) ? (this.usesApi = !0, {
			hosts: s,
			failure: {
				cause: "api",
				hosts: v
			}
		}) : m ? {
			hosts: s,
			result: c
		} : l ? {
			hosts: s,
			result: c,
			failure: {
				cause: l,
				message: excerptOf(c)
			}
		} : {
			hosts: s,
			failure: {
				cause: !o.completed && o.code === "server-fault" ? "fault" : "failed",
				message: oneLine(d)
			}
		};
	}
	async listTables(e) {
		let t = e.find(({ item: e }) => N(e.tool));
		if (t) for (let e of E) {
			let n = {
				...t.call.args,
				[N(t.item.tool)]: e
			}, r = this.planner.draft({
				...t,
				call: {
					...t.call,
					args: n
				}
			}), { result: i, failure: a } = await this.run(t, r), o = a ? [] : valuesIn(i).filter(({ label: e }) => e === "table_name");
			if (o.length > 0) return void this.tableLists.push({
				candidate: t,
				draft: r,
				result: i,
				values: o,
				writes: !1,
				isAboutSamples: !1
			});
		}
	}
	refuseIfStoreHasData(e) {
		let { item: t, call: n, effect: r, isForced: i } = e, a = w(n) || this.planner.surroundings.hasScratchStore;
		if (!L(r) || i || a || this.successes.has(e)) return;
		let { name: o, description: s, inputSchema: c } = t.tool, l = r === "creates" ? [x(t.tool).at(-1)] : D(JSON.stringify([
			o,
			s,
			c
		])).map(T), u = [...this.successes.values()].find(({ candidate: e, values: t }) => e.call.blanks.length === 0 && l.includes(x(e.item.tool).at(-1)) && t.some(({ label: e }) => /id$/i.test(e)));
		u && this.failures.set(e, {
			cause: "has-data",
			reader: u.candidate.item.id
		});
	}
	async lookForLastingState(e) {
		let t = this.planner.candidates.find((t) => this.tried.has(t) && t.effect === "reads" && t.call.blanks.length === 0 && this.planner.setUpFor(t) === e);
		if (!t) return;
		let hasSample = (e) => e !== void 0 && textOf(e).includes("sample"), { result: n } = await this.run(t, {
			...this.planner.draft(t),
			fresh: !0
		});
		hasSample(n) && !hasSample(this.successes.get(t)?.result) && (this.toolWithLastingState = e.item.id);
	}
	async retryAfterSetUp({ candidate: e, result: t }) {
		let n = this.planner.setUpFor(e), r = n && this.successes.get(n), [i] = r ? attemptsFor(e, this.planner, [r], () => "") : [];
		if (!i?.source || this.reasonNotToWrite(e, i)) return;
		let { result: a, failure: o, hosts: s } = await this.run(e, i.draft);
		!o && textOf(a).length > textOf(t).length && await this.accept(e, i, a, s);
	}
	reasonNotToWrite({ effect: e, isForced: t }, n) {
		if (t) return;
		let r = v(e) || n?.source?.writes === !0;
		return this.usesApi && r ? { cause: "writes-to-api" } : this.toolWithLastingState !== void 0 && (r || L(e)) ? { cause: "lasting-state" } : void 0;
	}
	dropIfUnsafe(e) {
		let t = this.successes.get(e), n = this.failures.get(e)?.cause === "api", r = this.reasonNotToWrite(e, t && {
			draft: t.draft,
			source: t
		}), i = n && e.effect === "unknown" && !e.isForced, a = this.toolWithLastingState !== void 0 && t && textOf(t.result).includes("sample");
		(r || i || a) && (this.successes.delete(e), this.failures.set(e, r ?? { cause: i ? "writes-to-api" : "lasting-state" }));
	}
};
function* startingWith(e, t) {
	yield e, yield* t;
}
async function tryDrafts(n, r, i) {
	let projectWith = (e, t) => n.withOnly(Object.fromEntries([...e].map(([e, t]) => [e, I(t)])), t), o = r.candidates.filter(({ item: e }) => i.includes(e) || !n.isWaived(e)), c = projectWith(new Map(o.map((e, t) => [`draft-${t}`, r.draft(e)])), { timeout: Math.min(n.project.config.server.timeout, 20) }), l = e(c.folder), u = await s(c, {}, async (e) => {
		let t = new Explorer(e, r, ({ item: e }) => n.editedDraftOf(e, r.decide(e).draft));
		return await t.explore(o), t;
	}), d = await a(c.folder, "HEAD"), f = [...u.successes.values()].filter(({ candidate: e }) => i.includes(e.item)).filter((e) => !describesProject(e, l, d)), p = new Map(f.map((e, t) => [e, `draft-${t}`])), { kept: m, results: h, dropped: g, tools: _ } = await confirm(new Map(f.map((e) => [p.get(e), withClockRules(e)])), projectWith), v = i.map((e) => {
		let t = r.decide(e), n = o.find((t) => t.item === e);
		if (!n) return t;
		let i = u.successes.get(n);
		if (!i) return afterFailure({
			...t,
			needsRecording: !1
		}, u.failures.get(n));
		let a = p.get(i);
		if (a === void 0) return {
			item: e,
			draft: i.draft,
			reason: "describes the project itself, which changes with each commit"
		};
		let s = m.get(a);
		if (!s) return {
			item: e,
			draft: i.draft,
			reason: g.get(a)
		};
		let c = h.get(a), l = s.expect ?? expectFor(c, JSON.stringify([s.steps, s.scrub]));
		return {
			item: e,
			draft: {
				...s,
				expect: l
			},
			changesState: i.writes,
			reply: excerptOf(c)
		};
	}), y = e(c.folder).filter((e) => e !== ".lumen-bench" && !l.includes(e));
	return {
		decisions: v,
		usesApi: u.usesApi,
		incidentalHosts: [...u.incidentalHosts],
		offeredTools: _,
		warnings: function(e, n) {
			let r = `What ${e} stored was still there in a new process, so no more writes were tried. Remove the entry "sample" from the server's data. Then point its data at "\${tmp}" under \`server\`, delete the waivers, and try again.`, i = `The server left ${n.join(", ")} in the project. Delete it, and point the server's output at "\${tmp}" or add it to .gitignore.`;
			return [...e === void 0 ? [] : [t("lasting-state", r)], ...n.length === 0 ? [] : [t("left-files", i)]];
		}(u.toolWithLastingState, y)
	};
}
function withClockRules({ draft: e, result: t }) {
	return {
		...e,
		scrub: [...e.scrub, ...clockRulesFor(t, Date.now())]
	};
}
function describesProject({ draft: e, result: t }, n, r) {
	let i = textOf(t);
	if (r && i.includes(r.slice(0, 7))) return !0;
	let a = n.filter((e) => /.\../.test(e) && i.includes(e));
	return e.fixture.length === 0 && a.length > 1 && a.length >= n.filter((e) => /.\../.test(e)).length;
}
function afterFailure(e, t) {
	let { item: n } = e;
	switch (t?.cause) {
		case "failed":
		case "fault": return {
			...e,
			reason: `failed when tried: ${t.message}`
		};
		case "empty": return {
			...e,
			reason: `found nothing when tried: ${t.message}`
		};
		case "api": return {
			...e,
			reason: `needs a recording of ${t.hosts.join(", ")}`,
			needsRecording: !0
		};
		case "writes-to-api": return {
			item: n,
			reason: P
		};
		case "has-data": return {
			item: n,
			reason: `${t.reader} already lists data, which may be yours`
		};
		case "lasting-state": return {
			item: n,
			reason: "the server keeps what it is given outside its scratch folders"
		};
		case void 0: return {
			...e,
			reason: "needs an earlier call, and none of those answered well"
		};
	}
}
export { tryDrafts };

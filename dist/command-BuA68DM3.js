import { t as e } from "./rolldown-runtime-DX-Sp-OA.js";
import { existsSync as t, lstatSync as n, readFileSync as r, readdirSync as i, realpathSync as a, statSync as o } from "node:fs";
import { $ as s, D as c, Et as l, It as u, Nt as d, O as f, et as p, kt as m, ot as h, rt as _, tt as y } from "./gate-CnDLq8L5.js";
import { Ai as b, Bi as x, Gi as C, H as w, Ji as E, Kr as ee, Na as D, Ni as te, P as ne, Pa as re, U as ie, V as ae, Wi as k, _ as oe, aa as se, b as ce, ba as le, c as ue, f as A, ft as de, g as et, ia as tt, ji as nt, k as rt, m as it, o as at, oa as M, pt as N, qi as ot, rt as st, sa as P, tt as ct, u as lt, ua as ut, v as dt, vt as en, x as tn, y as nn, zi as rn } from "./start-DBsDtb7X.js";
import { basename as F, delimiter as an, dirname as on, isAbsolute as sn, join as I, parse as cn, resolve as L } from "node:path";
import { isDeepStrictEqual as R } from "node:util";
import { $ as ln, A as un, B as z, C as dn, D as er, E as B, F as tr, G as nr, H as rr, I as ir, J as ar, K as or, L as sr, M as cr, N as lr, O as ur, P as dr, Q as U, R as ei, S as ti, T as ni, U as ri, V as W, W as ii, X as ai, Y as G, Z as q, _ as oi, a as si, at as ci, c as li, ct as ui, d as di, dt as ea, et as J, ft as ta, g as na, h as ra, i as ia, it as aa, k as oa, l as sa, m as ca, n as la, nt as ua, o as da, ot as Y, q as eo, r as to, rt as no, s as X, st as ro, tt as io, u as ao, v as oo, x as so, y as co, z as Z } from "./safety-CbemV8ua.js";
import { t as lo } from "./normalised-listing-pcYJf8gV.js";
import { homedir as uo } from "node:os";
import { createRequire as es } from "node:module";
function __require() {
	let e = es(import.meta.url);
	return __require = () => e, e;
}
function yamlLines(e, t) {
	return ce(e, {
		flowLevel: t,
		lineWidth: -1,
		noRefs: !0,
		flowBracketPadding: !0
	}).trimEnd().split("\n");
}
function blockLines({ key: e, value: t }) {
	if (!k(t)) return yamlLines({ [e]: t }, 1);
	let n = Object.entries(t).flatMap(([e, t]) => {
		let n = yamlLines({ [e]: t }, 1);
		return (e === "steps" ? yamlLines({ [e]: t }, 3) : n[0].length > 100 ? yamlLines({ [e]: t }, 2) : n).map((e) => `  ${e}`);
	});
	return [yamlLines({ [e]: 0 }, 1).join("\n").replace(/ 0$/, ""), ...n];
}
function flowLines({ key: e, value: t }, n) {
	return `${JSON.stringify(e)}: ${JSON.stringify(t, null, n)}`.split("\n");
}
// src/commands/init/config/editor.ts
function withEntries(e, t, n) {
	return n.length === 0 ? e : new Editor(e).add(t, n);
}
function withoutEntries(e, t, n) {
	return n.reduce((e, n) => e && new Editor(e).remove(t, n), e);
}
var Editor = class {
	text;
	root;
	bare;
	eol;
	constructor(e) {
		this.text = e, this.root = nn(oe(e)), this.bare = structureOf(e, this.root), this.eol = /\r\n|\r|\n/.exec(e)?.[0] ?? "\n";
	}
	add(e, t) {
		let { root: n } = this;
		if (!n) return;
		let { value: r, limit: i } = e === void 0 ? {
			value: n,
			limit: this.documentEnd()
		} : this.find(e);
		if (r?.form === "flow") return this.intoFlow(r, t);
		if (r?.form === "alias" || r?.form === "list") return;
		if (n.form === "flow") return withEntries(r ? this.splice(r.start, "{}", r.end) : this.intoFlow(n, [{
			key: e,
			value: {}
		}]), e, t);
		let a = this.indentAt(n.children[0].start), o = r?.form === "block" ? this.indentAt(r.children[0].start) : `${a}  `, s = t.flatMap((e) => blockLines(e)).map((e) => o + e);
		return r ? r.text ? withEntries(this.splice(r.start, "", r.end), e, t) : this.afterBlock(i, a, s) : this.afterBlock(i, a, [
			"",
			`${a}${e}:`,
			...s
		]);
	}
	remove(e, t) {
		let { value: n, limit: r } = this.find(e), i = n ? dt(n) : [], a = i.findIndex((e) => e.name === t);
		if (!n || a < 0) return;
		let [o, s] = [a, a + 1].map((e) => i[e] && this.keyStart(i[e].key));
		if (n.form === "block") {
			let e = this.endOfLastLine(s === void 0 ? r : this.lineStart(s));
			return this.splice(this.lineStart(o), "", e);
		}
		if (s !== void 0) return this.splice(o, "", s);
		let c = this.bare.slice(0, o).replace(/,?\s*$/, "").length;
		return this.splice(c, "", this.bare.slice(0, this.closingBrace(n)).trimEnd().length);
	}
	find(e) {
		let t = this.root ? dt(this.root) : [], n = t.findIndex(({ name: t }) => t === e), [r, i] = n < 0 ? [] : t.slice(n);
		return {
			value: r?.value,
			limit: i ? this.lineStart(i.key.start) : this.documentEnd()
		};
	}
	afterBlock(e, t, n) {
		let r = this.endOfLastLine(e), i = r + RegExp(`^(?:${t} +#[^\\r\\n]*(?:\\r\\n?|\\n|$))*`).exec(this.text.slice(r, e))[0].length, a = /[\r\n]/.test(this.text[i - 1]) ? "" : this.eol;
		return this.splice(i, a + n.map((e) => e + this.eol).join(""));
	}
	intoFlow(e, t) {
		let { bare: n, eol: r, text: i } = this, a = this.closingBrace(e), o = n.slice(0, a).trimEnd().length, s = /^[ \t]+(?=")/m.exec(i)?.[0] ?? "  ", c = this.indentAt(e.start), l = t.map((e) => flowLines(e, s).map((e) => r + c + s + e).join("")).join(","), u = /[{,]/.test(n[o - 1]) ? "" : ",", d = i.slice(0, a).trimEnd().length, f = /[\r\n]/.test(i.slice(d, a)) ? "" : r + c + (this.root.form === "flow" ? "" : s);
		return i.slice(0, o) + u + i.slice(o, d) + l + f + i.slice(d);
	}
	closingBrace({ start: e }) {
		let { bare: t } = this, n = t.indexOf("{", e);
		for (let e = 1; e > 0 && n < t.length;) {
			let r = t[++n];
			e += r === "{" ? 1 : r === "}" ? -1 : 0;
		}
		return n;
	}
	keyStart({ start: e }) {
		return /["']/.test(this.bare[e - 1] ?? "") ? e - 1 : e;
	}
	endOfLastLine(e) {
		let t = this.bare.slice(0, e).trimEnd().length - 1;
		return t + /^[^\r\n]*(?:\r\n?|\n|$)/.exec(this.text.slice(t, e))[0].length;
	}
	documentEnd() {
		return /^\.\.\.\s*$/m.exec(this.bare)?.index ?? this.text.length;
	}
	lineStart(e) {
		return Math.max(this.text.lastIndexOf("\n", e - 1), this.text.lastIndexOf("\r", e - 1)) + 1;
	}
	indentAt(e) {
		return /^[ \t]*/.exec(this.text.slice(this.lineStart(e), e))[0];
	}
	splice(e, t, n = e) {
		return this.text.slice(0, e) + t + this.text.slice(n);
	}
};
function structureOf(e, t) {
	let n = "", visit = ({ start: t, end: r, children: i }) => {
		r !== void 0 && t >= 0 && (n += e.slice(n.length, t) + "x".repeat(r - t)), i.forEach(visit);
	};
	return t && visit(t), (n + e.slice(n.length)).replace(/(?<=^|\s)#[^\r\n]*/g, (e) => " ".repeat(e.length));
}
// src/commands/init/config/skeleton.ts
const ts = "https://raw.githubusercontent.com/lumen/bench-action/v1/lumen-bench.schema.json", ns = ["timestamps", "uuids"], Q = "x-drafts", rs = {
	server: "Paths start at this folder. The server gets an empty home folder, and only the variables under `env`.",
	upstream: "The server's HTTP requests never reach the network. A request to a host under `refuse` just fails.\nAny other needs an answer from `lumen-bench record`, which alone uses the real values of `secrets`.",
	baseline: "Each config in a folder needs a baseline of its own.",
	ratchet: "An improvement fails too until it is blessed, so that it cannot be lost again unseen.",
	snapshots: "Each reply is committed too, so that a pull request shows how it changed.",
	clients: "What each of these clients would send to its model is gated too.",
	cover: "Each of these needs a scenario or a waiver.",
	scrub: "What varies between runs is replaced before it is counted.",
	fixtures: "Frozen inputs, written to bench-fixtures/ while a scenario runs. For your own: { copy: test/sample }",
	scenarios: "Make the arguments typical of real use. Say what a reply must hold, so that one that lost its content\ncannot pass as a saving: expect: { contains: [some text] }",
	waive: "These are never called, each for the reason given. Their definitions are still counted.",
	[Q]: "Drafts for waived tools, which are not run. Edit them freely. `lumen-bench init --try` switches on those\nthat answer well, and `lumen-bench init --draft NAME` switches one on as it is."
};
function skeleton(e, t) {
	let n = {
		fixtures: null,
		scenarios: null,
		waive: null,
		...e
	}, r = Object.keys(rs).filter((e) => n[e] !== void 0);
	if (t === "json") {
		let e = r.flatMap((e) => n[e] === null ? [] : [[e, n[e]]]);
		return `${JSON.stringify({
			$schema: ts,
			...Object.fromEntries(e)
		}, null, 2)}
`;
	}
	return `# yaml-language-server: $schema=${ts}

# \`lumen-bench bless\` records what each call below costs, and \`lumen-bench check\` fails when one costs more.
# Run \`lumen-bench init\` again to add new tools.

${r.map((e) => {
		let t = n[e], r = t === null || k(t) && Object.keys(t).length === 0;
		return [rs[e].replace(/^/gm, "# "), ...r ? [`${e}:`] : blockLines({
			key: e,
			value: t
		})].join("\n");
	}).join("\n\n")}
`;
}
// src/commands/init/config/file.ts
var ConfigFile = class {
	path;
	name;
	folder;
	file;
	constructor(e, n) {
		this.path = at(e, n) ?? I(n, A[0]), this.name = P(n, this.path), this.folder = on(this.path), this.file = b(this.path, this.name, te.configBytes);
		let r = [
			".yml",
			".yaml",
			".json"
		].map((e) => this.stem + e).find((e) => t(I(this.folder, e)));
		if (!this.file && r) throw new D(`${r} exists, and would share its baseline and snapshots with ${this.name}. Choose another name.`);
	}
	get saved() {
		return this.file?.text;
	}
	get hasContent() {
		return /^\s*[^\s#]/m.test(this.saved ?? "");
	}
	get ownBaseline() {
		return A.some((e) => e === F(this.path)) ? void 0 : `${this.stem}.baseline.json`;
	}
	get stem() {
		return cn(this.path).name;
	}
	keysOf(e) {
		return this.parse(e).value;
	}
	projectOf(e, t) {
		let n = {
			...this.parse(e),
			isUnsaved: e !== this.saved
		};
		return ue(n, this.folder, t);
	}
	withKeys(e) {
		let { saved: t = "" } = this;
		if (!this.hasContent) {
			let n = skeleton(e, this.path.endsWith(".json") ? "json" : "yaml");
			return t.trim() ? `${t}
${n}` : n;
		}
		let entriesOf = (e) => Object.entries(e).map(([e, t]) => ({
			key: e,
			value: t
		})), n = entriesOf(e).flatMap((e) => {
			let n = this.keysOf(t)[e.key];
			return k(e.value) ? [{
				section: e.key,
				add: entriesOf(e.value).filter(({ key: e }) => !(k(n) && e in n))
			}] : n === void 0 && e.value !== null ? [{
				section: void 0,
				add: [e]
			}] : [];
		});
		return this.edited(t, n);
	}
	edited(e, t) {
		return t.reduce((e, { section: t, remove: n = [], add: r }) => {
			if (n.length + r.length === 0) return e;
			let i = this.keysOf(e), a = Object.entries((t === void 0 ? i : i[t]) ?? {}).filter(([e]) => !n.includes(e)), o = Object.fromEntries([...a, ...r.map(({ key: e, value: t }) => [e, t])]), s = t === void 0 ? e : withoutEntries(e, t, n), c = s && withEntries(s, t, r), l = t === void 0 ? o : {
				...i,
				[t]: o
			};
			if (c && this.parsesAs(c, l, t)) return c;
			let u = n.length > 0 ? ` remove ${n.join(", ")} and` : "";
			throw new D(`${this.name}: \`${t ?? "the top level"}\` is written in a way that init cannot add to, such as an alias. Nothing was changed. Write it out as a plain mapping, or${u} add this to it:`, {
				file: this.name,
				detail: r.flatMap((e) => blockLines(e)).join("\n")
			});
		}, e);
	}
	async write(e) {
		ut(this.path, this.file ? await this.file.encode(e) : e);
	}
	parsesAs(e, t, n) {
		try {
			let r = this.keysOf(e);
			return n !== void 0 && (r[n] ??= {}), R(r, JSON.parse(JSON.stringify(t)));
		} catch (e) {
			if (e instanceof D) return !1;
			throw e;
		}
	}
	parse(e) {
		return et(this.name, e.replace(/\r\n?/g, "\n"));
	}
};
// src/commands/init/config/refused-hosts.ts
function refuseEdits({ config: e, source: t }, { willRecord: n, atStartUp: r, incidental: i }) {
	let a = e.upstream?.refuse;
	if (!a || a.includes("*") && !n) return [];
	let o = a.includes("*") ? [...co, ...r] : a, s = [...new Set([...o, ...i.filter((e) => e !== ro)])];
	return o === a && s.length === a.length ? [] : [{
		section: "upstream",
		remove: x(t.value, "/upstream/refuse") === void 0 ? [] : ["refuse"],
		add: [{
			key: "refuse",
			value: s
		}]
	}];
}
// src/commands/init/draft/fixture-names.ts
function sampleNamesIn({ config: e, source: t }) {
	let nameOf = (n) => firstFree(n, (r) => R(x(t.value, ot(["fixtures", r])), Y[n]) || ne([...e.fixtures.keys(), r]).length === 0, (e) => n.replace("sample", `sample-${e}`));
	return new Map(Object.keys(Y).map((e) => [e, nameOf(e)]));
}
function firstFree(e, t, n) {
	let r = e;
	for (let e = 2; !t(r); e++) r = n(e);
	return r;
}
// src/commands/init/config/working.ts
var WorkingConfig = class {
	file;
	value;
	context;
	project;
	sampleNames;
	measured;
	constructor(e, t, n) {
		this.file = e, this.value = t, this.context = n, this.project = this.projectOf(t), this.sampleNames = sampleNamesIn(this.project);
		let { config: r } = this.project;
		this.measured = [...r.scenarios].flatMap(([e, t]) => p(y(["scenarios", e], t, r)).map(({ target: t }) => ({
			id: e,
			target: t
		})));
	}
	withOnly(e, t = {}) {
		let { value: n } = this, r = [...this.sampleNames].map(([e, t]) => [t, Y[e]]);
		return this.projectOf({
			...n,
			server: {
				...this.section("server"),
				build: void 0,
				...t
			},
			upstream: this.project.config.upstream && {
				...this.section("upstream"),
				refuse: ["*"]
			},
			variants: void 0,
			fixtures: {
				...Object.fromEntries(r),
				...this.section("fixtures")
			},
			scenarios: e
		});
	}
	isWaived({ waiver: e, target: t }) {
		let n = [...this.project.config.waive.keys()].filter((e) => e !== "");
		return n.length > 0 && [e, t.name].some(s(n));
	}
	hasScenario({ target: e }) {
		return this.measured.some((t) => t.target.kind === e.kind && (e.kind === "resource" || t.target.name === e.name));
	}
	savedDraftOf({ target: e }) {
		return Object.entries(this.section(Q)).find((t) => k(t[1]) && R(oi(na(t[1]).steps.at(-1)), e));
	}
	editedDraftOf(e, t) {
		let [n, r] = this.savedDraftOf(e) ?? [];
		if (!(!r || t && R(r, oo(t)))) {
			try {
				this.withOnly({ [n]: r });
			} catch (e) {
				throw e instanceof D ? new D(`${this.file.name}: ${e.message.replaceAll("scenarios.", `${Q}.`)}`, { file: this.file.name }) : e;
			}
			return na(r);
		}
	}
	untouchedScenarioOf({ item: e, draft: n }) {
		return n && R(this.section("scenarios")[e.id], oo(n)) && !t(this.project.files.baseline) ? e.id : void 0;
	}
	editsFor({ items: e, decisions: t, replaced: n }) {
		let { config: r } = this.project, i = new Map(), a = t.flatMap(({ item: e }) => this.savedDraftOf(e)?.[0] ?? []), o = new Set([...r.scenarios.keys(), ...Object.keys(this.section(Q))]);
		for (let e of n) o.delete(e);
		for (let e of a) r.scenarios.has(e) || o.delete(e);
		let entries = (e) => t.flatMap(({ item: t, draft: n, reason: r, written: a }) => {
			if (!n || r === void 0 !== e) return [];
			let s = firstFree(t.id, (e) => !o.has(e), (e) => `${t.id}/${e}`);
			return o.add(s), i.set(t, s), [{
				key: s,
				value: a ?? oo(n)
			}];
		}), s = new Set(t.flatMap(({ draft: e }) => e?.fixture ?? [])), c = [...this.sampleNames].filter(([, e]) => s.has(e) && !r.fixtures.has(e)), l = e.filter((e) => e.target.kind !== "resource" && !this.hasScenario(e) && !t.some((t) => t.item === e)), isNeeded = (e) => r.waive.has(e) && l.some(({ waiver: t }) => t === e), u = t.map(({ item: e }) => e.waiver).filter((e) => r.waive.has(e) && !isNeeded(e)), d = t.some(({ item: e, reason: t }) => e.target.kind === "resource" && t === void 0), f = t.flatMap(({ item: e, reason: t }) => t === void 0 || e.target.kind === "resource" && d ? [] : [[e.waiver, t]]);
		return {
			edits: [
				{
					section: "fixtures",
					add: c.map(([e, t]) => ({
						key: t,
						value: Y[e]
					}))
				},
				{
					section: "scenarios",
					remove: n,
					add: entries(!0)
				},
				{
					section: "waive",
					remove: [...new Set(u)],
					add: f.filter(([e], t) => !isNeeded(e) && f.findIndex(([t]) => t === e) === t).map(([e, t]) => ({
						key: e,
						value: t
					}))
				},
				{
					section: Q,
					remove: a,
					add: entries(!1)
				}
			].map((e) => this.withoutRewrites(e)),
			ids: i
		};
	}
	withoutRewrites({ section: e, remove: t = [], add: n }) {
		let r = this.section(e), i = n.filter(({ key: e, value: n }) => t.includes(e) && R(r[e], n)).map(({ key: e }) => e);
		return {
			section: e,
			remove: t.filter((e) => !i.includes(e)),
			add: n.filter(({ key: e }) => !i.includes(e))
		};
	}
	section(e) {
		let t = this.value[e];
		return k(t) ? t : {};
	}
	projectOf(e) {
		return this.file.projectOf(JSON.stringify(e), this.context);
	}
};
function toolItem(e) {
	return {
		target: {
			kind: "tool",
			name: e.name
		},
		tool: e,
		id: e.name,
		waiver: e.name
	};
}
function promptItem(e) {
	let { name: t } = e;
	return {
		target: {
			kind: "prompt",
			name: t
		},
		tool: function(e) {
			let t = un(e, "arguments").filter(k), n = t.map(({ name: e, description: t }) => [String(e), {
				type: "string",
				description: t
			}]), r = t.filter((e) => e.required).map(({ name: e }) => e);
			return {
				name: e.name,
				inputSchema: {
					properties: Object.fromEntries(n),
					required: r
				}
			};
		}(e),
		id: `prompt/${t}`,
		waiver: t
	};
}
function resourceItems({ resources: e, resourceTemplates: t }) {
	return (e.length > 0 ? e : t).slice(0, 3).map((e) => {
		let t = String(e.uriTemplate).replace(/\{\?.*?\}/g, ""), n = typeof e.uri == "string" ? e.uri : t.replace(/\{.*?\}/g, ui), r = typeof e.name == "string" ? e.name : n;
		return {
			target: {
				kind: "resource",
				name: sa(n)
			},
			tool: { name: r },
			id: `resource/${r}`,
			waiver: "resources"
		};
	});
}
// src/commands/init/draft/plan.ts
var Planner = class {
	surroundings;
	nameOf;
	candidates = [];
	refusals = new Map();
	constructor(e, t, n, r) {
		this.surroundings = t, this.nameOf = n;
		for (let t of e) try {
			this.candidates.push(this.candidateFor(t, r(t)));
		} catch (e) {
			if (!(e instanceof oa)) throw e;
			this.refusals.set(t, e.message);
		}
	}
	decide(e) {
		let t = this.candidates.find((t) => t.item === e);
		if (!t) return {
			item: e,
			reason: this.refusals.get(e)
		};
		let { call: n, effect: r, isForced: i } = t, a = this.setUpFor(t), o = a ? ca(this.draft(a), this.draft(t)) : this.draft(t), s = li(n), c = e.target.kind === "tool" && r === "reads" && ia(e.tool, n, this.surroundings), l = {
			item: e,
			draft: o,
			guesses: s,
			needsRecording: c,
			changesState: dn(r) || a !== void 0
		};
		if (i) return l;
		let u = [c && "a recording", s.length > 0 && `a real value for ${s.join(", ")}`];
		if (u.some(Boolean)) return {
			...l,
			reason: `needs ${u.filter(Boolean).join(", and ")}`
		};
		let d = ao(e.tool, n);
		return d ? {
			...l,
			reason: `the draft does not fit its input schema: ${d}`
		} : !a && to(e.tool, n, this.surroundings) ? l : {
			...l,
			reason: "not tried yet"
		};
	}
	draft({ item: e, effect: t, call: n }, r) {
		let i = r ? X(e.tool, this.nameOf, r) : n, { fixtures: a, browser: o } = this.surroundings, s = dn(t) || a.length > 0 || o !== "none";
		return ra(e.target, i, s);
	}
	setUpFor({ item: e, call: t, effect: n }) {
		if (e.target.kind !== "tool" || B(e.tool)) return;
		if (this.surroundings.browser !== "none") return this.candidates.find((e) => B(e.item.tool));
		if (n === "creates" || t.fixtures.length > 0) return;
		let r = this.candidates.filter((e) => e.effect === "creates" && !di(e.call)), { name: i, description: a, inputSchema: o, outputSchema: s } = e.tool;
		return [i, JSON.stringify([
			a,
			o,
			s
		])].map((e) => new Set(ta(e).map(ea))).flatMap((e) => r.find((t) => e.has(ni(t.item.tool).at(-1) ?? "")) ?? [])[0];
	}
	candidateFor(e, t) {
		let { tool: n } = e, r = e.target.kind === "tool", refuse = (e) => {
			if (e) throw new oa(e);
		}, i = r ? la(n, this.surroundings) : "reads", a = r && !t;
		refuse(a && (da(n, i, this.surroundings) ?? er(n))), refuse(x(n, "/execution/taskSupport") === "required" && "runs only as a task, not as a plain call"), refuse(/^$|\p{Cc}/u.test(e.id) && "its name cannot be a scenario's id");
		let o = X(n, this.nameOf);
		return refuse(a && si(n, i, o, this.surroundings)), {
			item: e,
			effect: i,
			call: o,
			isForced: t
		};
	}
};
// src/commands/init/decide.ts
async function decide(e, { advertised: t, hosts: n }, r, i) {
	let a = function(e, t) {
		return [
			...e.tools.map(toolItem),
			...t.includes("prompts") ? e.prompts.map(promptItem) : [],
			...t.includes("resources") ? resourceItems(e) : []
		];
	}(t, e.project.config.cover), o = namedBy(r.draft ?? [], a, e), s = so(e.project, t, n), c = r.try === !0 && i, l = new Planner(a, s, (t) => e.sampleNames.get(t), (t) => o(t) && mayForce(t, r) && !e.isWaived(t)), d = a.map((e) => l.decide(e)), needsDecision = ({ item: t }) => !e.hasScenario(t) && (!e.isWaived(t) || e.savedDraftOf(t) !== void 0 && (c || o(t))), withSavedDraft = (t) => {
		let [, n] = e.savedDraftOf(t.item) ?? [];
		return n ? {
			...t,
			draft: na(n),
			written: n
		} : t;
	};
	if (!c) {
		let { upstream: t, scenarios: n, waive: r } = e.project.config, i = t !== void 0 && !t.refuse.includes("*"), switchedOn = (e) => ({
			...e,
			reason: void 0,
			needsRecording: e.needsRecording || i
		}), o = d.filter(needsDecision).map((t) => e.savedDraftOf(t.item) ? switchedOn(withSavedDraft(t)) : t), c = o.filter(({ reason: e }) => e === void 0), l = n.size + r.size + c.length === 0;
		return {
			items: a,
			decisions: o,
			replaced: [],
			wasTried: !1,
			willRecord: (l ? o : c).some(({ needsRecording: e }) => e) || l && s.hasCredential,
			incidentalHosts: [],
			warnings: []
		};
	}
	let f = d.flatMap((t) => e.untouchedScenarioOf(t) ?? []), p = d.filter((e) => needsDecision(e) || f.includes(e.item.id)).map(({ item: e }) => e), { tryDrafts: m } = await import("./try-C2JVuyyr.js"), h = await m(e, l, p), _ = h.offeredTools.map((e) => toolItem({ name: e })).filter((n) => !t.tools.some(({ name: e }) => e === n.id) && !e.hasScenario(n) && !e.isWaived(n)), y = [...h.decisions.map((e) => e.draft && e.reason ? withSavedDraft(e) : e), ..._.map((e) => ({
		item: e,
		reason: "appears only after another call"
	}))], { ownData: b, hasCredential: x } = s, C = `The drafts read from ${b}. A runner may not have that, and \`bless\` commits the replies as snapshots. Read them first.`, w = b !== void 0 && e.project.config.services.size === 0 && y.some(({ reason: e }) => e === void 0);
	return {
		items: [...a, ..._],
		decisions: y,
		replaced: f,
		wasTried: !0,
		willRecord: x || h.usesApi,
		incidentalHosts: h.incidentalHosts,
		warnings: [...h.warnings, ...w ? [u("own-data", C)] : []]
	};
}
function mayForce({ id: e, target: t }, n) {
	return !n.try || [e, t.name].some((e) => n.draft?.includes(e));
}
function namedBy(e, t, n) {
	let matches = (e, { id: t, target: n }) => e !== "" && [t, n.name].some(s([e]));
	for (let r of e) {
		let e = t.filter((e) => matches(r, e));
		if (e.length === 0) throw new D(`--draft ${r} matches no tool. ${le(r, t.map(({ id: e }) => e))}`);
		if (e.every((e) => n.isWaived(e) && !n.savedDraftOf(e))) throw new D(`--draft ${r}: the config waives it, and has no draft for it. Delete the waiver first.`);
	}
	return (t) => e.some((e) => matches(e, t));
}
// src/commands/init/server/listing.ts
function tryListing(e) {
	return h(e, {}, async (t) => {
		e.context.progress.status("Listing the tools");
		let hosts = () => t.harness.upstream?.hostsOf() ?? [];
		try {
			let e = await lo(t), { tools: n, prompts: r, resources: i } = e;
			if (n.length + r.length + i.length === 0) throw new re("The server advertises no tools, so there is nothing to measure. Check how it is started.");
			return await t.stopServer(), {
				advertised: e,
				hosts: hosts()
			};
		} catch (e) {
			if (!(e instanceof re)) throw e;
			return {
				fault: e,
				hosts: hosts()
			};
		}
	});
}
// src/commands/init/server/secrets.ts
var is = e(((e, t) => {
	var j = (e, t) => () => {
		try {
			return t || e((t = { exports: {} }).exports, t), t.exports;
		} catch (e) {
			throw t = 0, e;
		}
	}, n = j((e, t) => {
		function T(e) {
			return typeof e == "string" ? ![
				"false",
				"0",
				"no",
				"off",
				""
			].includes(e.toLowerCase()) : !!e;
		}
		t.exports = {
			parseBoolean: T,
			optionsFromEnv: function(e = process.env) {
				let t = {};
				for (let n of [
					"ENCODING",
					"PATH",
					"QUIET",
					"DEBUG",
					"OVERRIDE",
					"FAST"
				]) {
					let r = e[`DOTENV_${n}`] == null ? e[`DOTENV_CONFIG_${n}`] : e[`DOTENV_${n}`];
					r != null && (t[n.toLowerCase()] = n === "ENCODING" || n === "PATH" ? r : T(r));
				}
				return t;
			}
		};
	}), r = j((e, t) => {
		var r = __require()("fs"), i = __require()("path"), a = __require()("os"), { URL: o, fileURLToPath: s } = __require()("url"), { parseBoolean: c, optionsFromEnv: l } = n(), u = /(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/gm, d = new Uint8Array(256);
		for (let e = 48; e <= 57; e++) d[e] = 1;
		for (let e = 65; e <= 90; e++) d[e] = 1;
		for (let e = 97; e <= 122; e++) d[e] = 1;
		d[45] = 1, d[46] = 1, d[95] = 1;
		function H(e) {
			let t = {}, n = e.toString(), r;
			for (n = n.replace(/\r\n?/gm, "\n"); (r = u.exec(n)) != null;) {
				let e = r[1], n = r[2] || "";
				n = n.trim();
				let i = n[0];
				n = n.replace(/^(['"`])([\s\S]*)\1$/gm, "$2"), i === "\"" && (n = n.replace(/\\n/g, "\n"), n = n.replace(/\\r/g, "\r")), t[e] = n;
			}
			return t;
		}
		function g(e) {
			return e <= 32 ? e === 32 || e >= 9 && e <= 13 : e >= 160 && (e === 160 || e === 5760 || e >= 8192 && e <= 8202 || e === 8232 || e === 8233 || e === 8239 || e === 8287 || e === 12288 || e === 65279);
		}
		function O(e) {
			return e === 10 || e === 8232 || e === 8233;
		}
		function V(e) {
			let t = {}, n = typeof e == "string" ? e : e.toString();
			n.indexOf("\r") !== -1 && (n = n.replace(/\r\n?/g, "\n"));
			let r = n.length, i = 0;
			for (; i < r;) {
				let e = n.charCodeAt(i);
				for (; i < r && g(e);) i++, e = n.charCodeAt(i);
				if (i >= r) break;
				if (e === 35) {
					for (; i < r && !O(n.charCodeAt(i));) i++;
					continue;
				}
				let a = -1;
				if (e === 101 && i + 6 < r && n.charCodeAt(i + 1) === 120 && n.charCodeAt(i + 2) === 112 && n.charCodeAt(i + 3) === 111 && n.charCodeAt(i + 4) === 114 && n.charCodeAt(i + 5) === 116) {
					if (g(n.charCodeAt(i + 6))) {
						let e = i + 7;
						for (; e < r && g(n.charCodeAt(e));) e++;
						d[n.charCodeAt(e)] && (a = i + 6, i = e);
					} else e = n.charCodeAt(i);
				}
				let o = i, s = 0;
				for (; i < r && (s = n.charCodeAt(i), d[s]);) i++;
				if (i === o) {
					for (; i < r && !O(n.charCodeAt(i));) i++;
					continue;
				}
				let c = n.slice(o, i), l = i;
				if (i >= r && (s = 0), g(s)) do
					i++, s = i < r ? n.charCodeAt(i) : 0;
				while (g(s));
				if (s === 61) i++;
				else if (s === 58 && i === l && i + 1 < r && g(n.charCodeAt(i + 1))) i += 2;
				else {
					for (i = a === -1 ? l : a; i < r && !O(n.charCodeAt(i));) i++;
					continue;
				}
				let u = i, f = i;
				for (; f < r && g(n.charCodeAt(f));) f++;
				let p = n.charCodeAt(f), m, h = !1;
				if (p === 39 || p === 34 || p === 96) {
					let e = n[f], t = n.indexOf(e, f + 1), a = -1, o = -1;
					for (; t !== -1;) {
						let i = n.charCodeAt(t - 1) === 92, s = t + 1;
						for (; s < r && !O(n.charCodeAt(s)) && g(n.charCodeAt(s));) s++;
						if ((s === r || O(n.charCodeAt(s)) || n.charCodeAt(s) === 35) && (a = t, o = s), !i) break;
						t = n.indexOf(e, t + 1);
					}
					if (a !== -1) {
						if (m = n.slice(f + 1, a), i = o, n.charCodeAt(i) === 35) for (; i < r && !O(n.charCodeAt(i));) i++;
						h = !0;
					}
				}
				if (!h) {
					let e = n.indexOf("\n", u), t;
					if (e === -1 && (e = r), r < 4096) ((t = n.indexOf("#", u)) === -1 || t > e) && (t = e);
					else for (t = u; t < e && n.charCodeAt(t) !== 35;) t++;
					let a = u, o = t;
					for (; a < o && g(n.charCodeAt(a));) a++;
					for (; o > a && g(n.charCodeAt(o - 1));) o--;
					let s = n.charCodeAt(a);
					if (m = n.slice(a, o), m.includes("\u2028") || m.includes("\u2029") ? m = m.replace(/^(['"`])([\s\S]*)\1$/gm, "$2") : o - a >= 2 && (s === 39 || s === 34 || s === 96) && n.charCodeAt(o - 1) === s && (m = n.slice(a + 1, o - 1)), i = t, t < e) for (; i < r && !O(n.charCodeAt(i));) i++;
				}
				p === 34 && (h || f < i) && m.indexOf("\\") !== -1 && (m = m.replace(/\\n/g, "\n").replace(/\\r/g, "\r")), t[c] = m;
			}
			return t;
		}
		function v(e) {
			console.log(`\u2506 ${e}`);
		}
		function S(e) {
			return e[0] === "~" ? i.join(a.homedir(), e.slice(1)) : e;
		}
		function K(e = {}) {
			let t = { ...e };
			for (let e of Object.keys(t)) t[e] === void 0 && delete t[e];
			return {
				...l(),
				...t
			};
		}
		var f = {
			configDotenv: function(e) {
				e = K(e);
				let t = i.resolve(process.cwd(), ".env"), n = "utf8", a = process.env;
				e && e.processEnv != null && (a = e.processEnv);
				let u = c(e && e.debug);
				e && e.encoding ? n = e.encoding : u && v("no encoding is specified (UTF-8 is used by default)");
				let d = [t];
				if (e && e.path) {
					if (!Array.isArray(e.path)) d = [S(e.path)];
					else {
						d = [];
						for (let t of e.path) d.push(S(t));
					}
				}
				let p, m = {}, h = { fast: e.fast };
				for (let t of d) try {
					let i = f.parse(r.readFileSync(t, { encoding: n }), h);
					f.populate(m, i, e);
				} catch (e) {
					u && v(`failed to load ${t} ${e.message}`), p = e;
				}
				let _ = f.populate(a, m, e), y = c(Object.prototype.hasOwnProperty.call(e, "quiet") ? e.quiet : l(a).quiet);
				if (u || !y) {
					let e = Object.keys(_).length, t = [];
					for (let e of d) try {
						let n = i.relative(process.cwd(), e instanceof o ? s(e) : e);
						t.push(n);
					} catch (t) {
						u && v(`failed to load ${e} ${t.message}`), p = t;
					}
					{
						let n = `injected env (${e}) from ${t.join(",")}`;
						console.error(`\u25C7 ${n}`);
					}
				}
				return p ? {
					parsed: m,
					error: p
				} : { parsed: m };
			},
			config: function(e) {
				return f.configDotenv(e);
			},
			parse: function(e, t) {
				return t && c(t.fast) ? V(e) : H(e);
			},
			populate: function(e, t, n = {}) {
				let r = c(n && n.debug), i = c(n && n.override), a = {};
				if (typeof e != "object" || !e || typeof t != "object" || !t) {
					let e = Error("OBJECT_REQUIRED: Please check the processEnv argument being passed to populate");
					throw e.code = "OBJECT_REQUIRED", e;
				}
				for (let n of Object.keys(t)) Object.prototype.hasOwnProperty.call(e, n) ? (i === !0 && (e[n] = t[n], a[n] = t[n]), r && v(i === !0 ? `"${n}" is already defined and WAS overwritten` : `"${n}" is already defined and was NOT overwritten`)) : (e[n] = t[n], a[n] = t[n]);
				return a;
			}
		};
		t.exports.configDotenv = f.configDotenv, t.exports.config = f.config, t.exports.parse = f.parse, t.exports.populate = f.populate, t.exports = f;
	})();
	t.exports = r, t.exports.config = r.config, t.exports.configDotenv = r.configDotenv, t.exports.parse = r.parse, t.exports.populate = r.populate;
}))();
const as = /\$\{env\.(\w+)(?::-([^}]*))?\}/g, os = /^(-{0,2}([\w-]+)(?:=|: ?(?![\\/])))(.*)$/s;
function variableName(e) {
	return e.toUpperCase().replace(/\W+/g, "_").replace(/^_+|_+$/g, "").replace(/^(?=\d|$)/, "MCP_");
}
function withoutSecrets({ section: e, name: t, from: n }, r) {
	let i = new SecretRemover(t, n, r), a = {
		...e,
		env: U(e.env, (e, t) => i.variable(e, t)),
		headers: U(e.headers, (e, t) => i.header(e, t)),
		command: e.command?.map((e, t, n) => i.word(e, n[t - 1] ?? "")),
		url: e.url && i.text(e.url, "url")
	};
	return {
		section: q(a),
		values: Object.fromEntries(i.values)
	};
}
var SecretRemover = class {
	server;
	folder;
	env;
	values = new Map();
	constructor(e, t, n) {
		this.server = e, this.folder = t, this.env = n;
	}
	variable(e, t, n = t) {
		let r = e.replace(as, ""), i = r !== e && G(`.${r}`, t);
		return G(r, t) || i || this.isLocalPath(e) ? this.withoutSecretDefaults(e, t) : this.withhold(e, n);
	}
	header(e, t) {
		let n = ii.exec(e)?.[0] ?? "", r = n || /^authorization$/i.test(t) ? "token" : t.replace(/^x-/i, "");
		return n + this.variable(e.slice(n.length), r, `${this.server}_${r}`);
	}
	word(e, t) {
		let [, n = "", r = "", i = e] = os.exec(e) ?? [], a = /^--?([\w-]+)$/.exec(t)?.[1] ?? "";
		return this.isLocalPath(i) ? e : /^[A-Z][A-Z\d_]*=$/.test(n) ? n + this.variable(i, r) : ar(a, e) && !ii.test(i) ? this.header(e, a) : ar(r, i) ? n + this.header(i, r) : n + this.text(i, i.includes("://") ? "url" : r || a || "secret");
	}
	text(e, t) {
		return nr(e) ? this.withhold(e, `${this.server}_${t}`) : this.withoutSecretDefaults(e, "");
	}
	isLocalPath(e) {
		return eo(e) ? !0 : /^[\w.][\w./-]*[./][\w-]+$/.test(e) && t(L(this.folder, e));
	}
	withoutSecretDefaults(e, t) {
		return e.replace(as, (e, n, r) => r === void 0 || G(r, `${t} ${n}`) ? e : (this.values.set(n, this.env[n] || r), `\${env.${n}}`));
	}
	withhold(e, t) {
		let n = rn(e, {}, this.env), r = variableName(t);
		for (; (this.values.get(r) ?? n) !== n;) r += "_2";
		return this.values.set(r, n), `\${env.${r}}`;
	}
};
// src/commands/init/server/client-file.ts
const ss = [
	".mcp.json",
	".vscode/mcp.json",
	".cursor/mcp.json"
], cs = "Give its command, as in `lumen-bench init -- node server.js`, or use --url or --module.", ls = de({
	type: N(en()),
	command: N(w),
	args: ct(st(ae), []),
	cwd: N(en()),
	url: N(w),
	env: N(ie),
	envFile: N(en()),
	headers: N(ie)
});
function serverOfClient(e, t, n) {
	let r = [];
	for (let i of clientFiles(t, n)) {
		let t = [...i.servers.keys()];
		if (e === void 0 && t.length > 1) throw new D(`${i.file} has several servers. Choose one with --server: ${t.join(", ")}.`);
		let n = t.find((t) => t === (e ?? t));
		if (n !== void 0) return serverIn(i, n);
		r.push(i);
	}
	if (r.length === 0) throw new D(`There is no ${ss.join(" or ")} here to name a server. ${cs}`);
	let i = r.map(({ file: e }) => e).join(" or ");
	if (e === void 0) throw new D(`There is no server in ${i}. ${cs}`);
	let a = r.flatMap(({ servers: e }) => [...e.keys()]);
	throw new D(`There is no server "${e}" in ${i}. ${le(e, a)}`);
}
function* clientFiles(e, t) {
	for (let n of new Set(e)) for (let e of ss.map((e) => I(n, e))) {
		let r = P(t, e), i = nt(e, r, te.configBytes);
		i !== void 0 && (yield {
			file: r,
			workspace: n,
			servers: serversIn(r, i)
		});
	}
}
function serversIn(e, t) {
	let n = [], r = c(t, n, {
		allowTrailingComma: !0,
		allowEmptyContent: !0
	});
	if (n[0]) {
		let r = t.slice(0, n[0].offset).split("\n").length;
		throw it(e, r, `this is not valid JSON (${f(n[0].error)}). Fix it.`);
	}
	if (!k(r)) return new Map();
	let i = r.mcpServers ?? r.servers;
	return k(i) ? new Map(Object.entries(i)) : new Map(Object.entries(r).filter(([, e]) => k(e) && (e.command ?? e.url)));
}
function serverIn({ file: e, workspace: t, servers: n }, r) {
	let i = ee(ls, n.get(r));
	if (!i.success) {
		let t = i.error.issues[0].path.join(".") || "entry";
		throw new D(`${e}: the ${t} of "${r}" has the wrong type. Fix it.`, { file: e });
	}
	let a = C(i.data, (e) => withOwnPlaceholders(e, t)), { type: o, command: s, args: c, url: l, headers: u, envFile: d } = a;
	if (o === "ws") throw new D(`${e}: "${r}" uses ws. lumen-bench speaks stdio and HTTP.`, { file: e });
	if (!s && !l) throw new D(`${e}: "${r}" needs a command or a url.`, { file: e });
	let f = L(t, a.cwd ?? ".");
	return {
		section: {
			command: s ? function(e) {
				let t = /(^|[\\/])cmd(\.exe)?$/i.test(e[0]), n = e.slice(e.findIndex((e) => /^\/[ck]$/i.test(e)) + 1);
				return !t || n.length === e.length ? e : n.length === 1 ? E(n[0]) : n;
			}([s, ...c]) : void 0,
			cwd: s && a.cwd ? f : void 0,
			url: l,
			headers: u,
			env: {
				...d && function(e, t) {
					let n = (0, is.parse)(nt(e, t, te.configBytes) ?? "");
					return C(n, (e) => e.replaceAll("${", () => "$${"));
				}(L(t, d), d),
				...a.env
			}
		},
		from: f,
		name: r
	};
}
function withOwnPlaceholders(e, t) {
	let n = se(t), r = new Map([
		["workspaceFolder", n],
		["workspaceRoot", n],
		["CLAUDE_PROJECT_DIR", n],
		["CLAUDE_PLUGIN_ROOT", n],
		["workspaceFolderBasename", F(t)],
		["userHome", se(uo())],
		["pathSeparator", "/"],
		["/", "/"]
	]), i = e.replace(/\$\{(?:(?:env:|(input:))?([A-Za-z_][\w.-]*?|\/)(:-[^}]*)?\})?/g, (e, t, n, i = "") => n === void 0 ? "$${" : r.get(n) ?? `\${env.${t || /\W/.test(n) ? variableName(n) : n}${i}}`);
	return i.includes(`${n}\\`) ? i.replaceAll("\\", "/") : i;
}
// src/commands/init/server/named.ts
function namesServer({ command: e, url: t, module: n, server: r }) {
	return e.length > 0 || [
		t,
		n,
		r
	].some((e) => e !== void 0);
}
function namedServer(e, n, r) {
	let { url: i, module: a, server: o, build: s } = e, c = namesServer({
		...e,
		server: void 0
	});
	if (c && o !== void 0) throw new D("--server names a server in a client's file. Give that, or a command, --url or --module.");
	if (a !== void 0 && (i !== void 0 || e.command.length > 0)) throw new D("--module cannot be combined with a command or --url.");
	if (i !== void 0 && !rt.test(i)) throw new D("--url must start with http:// or https://.");
	let l = c ? {
		section: {
			command: function(e, n) {
				let [r, ...i] = e;
				return r && i.length === 0 && !t(L(n, r)) ? E(r) : e;
			}(e.command, n),
			url: i,
			module: a
		},
		from: n,
		name: "mcp"
	} : serverOfClient(o, r, n), u = q({
		...l.section,
		headers: {
			...l.section.headers,
			...Object.fromEntries((e.header ?? []).map(parseHeader))
		},
		env: {
			...l.section.env,
			...Object.fromEntries((e.env ?? []).map(parseVariable))
		},
		build: s === void 0 ? void 0 : E(s)
	});
	if (u.headers && !u.url) throw new D("--header needs --url. A stdio server takes --env.");
	return {
		...l,
		section: u
	};
}
function parseHeader(e) {
	let [, t, n] = /^([\w-]+):\s*(.*)$/s.exec(e) ?? [];
	if (!t) throw new D("Write --header as \"Name: value\".");
	return [t, n];
}
function parseVariable(e) {
	let [, t, n] = /^([A-Za-z_]\w*)(?:=(.*))?$/s.exec(e) ?? [];
	if (!t) throw new D("Write --env as NAME=value, or as NAME to pass on your own value.");
	return [t, n ?? `\${env.${t}}`];
}
// src/commands/init/server/build.ts
function buildFor(e, n) {
	let r = no(e), has = (e) => t(I(n.folder, e));
	if (/^(dist|build|out)\/.*js$/.test(r) && x(ir(n.folder), "/scripts/build")) return [
		ei(n).name,
		"run",
		"build"
	];
	let i = /^(?:\.\.\/)*target\/(debug|release)\//.exec(r)?.[1];
	if (i && W(n, "Cargo.toml")) return [
		"cargo",
		"build",
		...i === "release" ? ["--release"] : []
	];
	let a = e.command?.[0] === `./${r}` && /^[\w/-]+$/.test(r), o = [`./cmd/${F(r)}`, "."].find((e) => has(`${e}/main.go`));
	return a && o ? [
		"go",
		"build",
		"-o",
		r,
		o
	] : void 0;
}
// src/commands/init/server/portable.ts
function withPortablePaths(e, n, r) {
	let { section: i, from: a } = e, o = i.cwd ? M(i.cwd) : n.folder, relativeTo = (e, r) => {
		let i = L(a, r);
		if (!sn(r) && !(r && t(i))) return;
		let o = [
			i,
			I(M(on(i)), F(i)),
			M(i)
		].find((e) => tt(n.root, e));
		return o && P(e, o);
	}, withPlaceholder = (e) => {
		let [t, r] = splitScheme(e, a), i = /[./\\]/.test(r) ? relativeTo(n.folder, r) : void 0;
		return i === void 0 ? e : `${t}\${project}/${i}`.replace(/\/\.$/, "");
	}, argument = (e, t) => {
		let [n, r] = J(e);
		if (splitScheme(r, a)[0]) return n + withPlaceholder(r);
		let i = sn(r) || M(a) !== t && /[./\\]/.test(r) ? relativeTo(t, r) : void 0;
		return i === void 0 ? e : n + (/^\.\//.test(r) ? dotted(i) : i);
	}, program = (e, i) => {
		if (!/[\\/]/.test(e)) return function(e, n) {
			let r = rr(n).map((t) => I(t, "node_modules/.bin", e)).find(t);
			return r && e ? dotted(P(n.folder, r)) : void 0;
		}(e, {
			...n,
			folder: i
		}) ?? e;
		let a = relativeTo(i, e);
		return a === void 0 ? M(onPath(F(e), r) ?? "") === M(e) ? F(e, ".exe") : e : dotted(a);
	}, command = (e, t) => e?.map((e, n) => (n > 0 ? argument : program)(e, t)), s = {
		...i,
		command: command(i.command, o),
		cwd: o === n.folder ? void 0 : relativeTo(n.folder, o) ?? se(o),
		module: i.module && (relativeTo(n.folder, i.module) ?? i.module),
		env: U(i.env, withPlaceholder),
		build: command(i.build, n.folder)
	};
	return {
		...e,
		from: o,
		section: q(s)
	};
}
function splitScheme(e, n) {
	let [, r, i = "", a = ""] = /^((?:sqlite3?|duckdb|file)(?:\+\w+)?:)(\/*)(.+)$/i.exec(e) ?? [];
	return r ? i.length !== 2 && i !== "" && a.includes("/") && !a.startsWith(".") && !t(L(n, on(a))) ? [r + i.slice(1), `/${a}`] : [r + i, a] : ["", e];
}
function onPath(e, n) {
	return (n.PATH ?? n.Path ?? "").split(an).flatMap((t) => [I(t, e), I(t, `${e}.exe`)]).find(t);
}
function dotted(e) {
	return /^\.\.?(\/|$)/.test(e) ? e : `./${e}`;
}
// src/commands/init/server/served-folders.ts
const $ = "${fixtures.abs}", us = `${$}/sample-repo`, ds = /^(--(allow[\w-]*|(root|base|workspace|repo|repository|project|vault)s?(-?(dir|path|root))?|dir|directory|folder|path)|-r)=?$/;
function servingFixtures(e, t, n) {
	let { command: r = [] } = e, i = ua(r), s = r.map((n) => function(e, t) {
		try {
			let n = L(t, e.replace(/^~(?=$|[/\\])/, uo));
			return e && o(n).isDirectory() ? a.native(n) : void 0;
		} catch {}
	}(J(n)[1], io(e, t))), isServed = (e, t) => {
		if (t <= i || !s[t]) return !1;
		let [n, a] = J(e), o = n || (t - 1 > i && /^-+\w[^=]*$/.test(r[t - 1]) ? r[t - 1] : "");
		return o ? ds.test(o) : /[./\\~]/.test(a) || s.slice(t).every(Boolean);
	};
	if (!r.some(isServed)) return r.some((e) => /\$\{(fixtures(\.abs)?|project)\}$/.test(e)) ? e : {
		...e,
		roots: [$]
	};
	let isKept = (e) => n === "${fixtures.abs}" && s[e] === t, c = r.map((e, t) => isServed(e, t) && !isKept(t) ? J(e)[0] + n : e);
	return {
		...e,
		command: c.filter((e, t) => e !== n || c[t - 1] !== n)
	};
}
// src/commands/init/server/database-files.ts
const ec = /^[^$:=]*(:[\\/][^$:]*)?\.(db3?|sqlite3?|duckdb)$/i;
async function withoutOwnDatabases(e, t, n) {
	let { section: r, from: i } = e, a = /sql/i.test(JSON.stringify(r)) && onPath("sqlite3", n) !== void 0, o = new Map(), s = {}, c = [];
	for (let e of new Set(ln(r).map(([, e]) => e))) {
		let [n, r] = splitScheme(e, i);
		if (!ec.test(r)) continue;
		let l = M(L(i, r)), d = `${o.size > 0 ? `${o.size + 1}-` : ""}${F(l).replace(/^\.+|[^\w.-]/g, "")}`, f = await canBeCommitted(l, t);
		if (f ? s[d] = { copy: P(t.folder, l) } : a && !l.endsWith(".duckdb") && (s[d] = ci), o.set(e, `${n}${d in s ? $ : "${tmp}"}/${d}`), f) continue;
		let p = `${r} is missing, empty or not part of the repository, so the server gets ${d in s ? "a sample" : "an empty"} database in its place. To measure with your own data, commit a small database and name it in a \`copy\` fixture.`;
		c.push(u("replaced-database", p));
	}
	let replaced = (e) => o.get(e) ?? e, l = r.command?.map((e) => J(e)[0] + replaced(J(e)[1]));
	return {
		named: {
			...e,
			section: {
				...r,
				command: l,
				env: U(r.env, replaced)
			}
		},
		fixtures: s,
		warnings: c
	};
}
async function canBeCommitted(e, { root: t }) {
	return !tt(t, e) || !o(e, { throwIfNoEntry: !1 })?.size ? !1 : !await l(t, [
		"check-ignore",
		"--",
		e
	]);
}
// src/commands/init/server/stand-ins.ts
const tc = /^PG|(^|_)(DB|DATABASE|DSN|POSTGRES(QL)?|MYSQL|MARIADB|MSSQL|MONGO(DB)?|REDIS)(_|$)/;
function standInsFor({ command: e, env: t }, n) {
	let r = cr([e, t]).filter((e) => {
		let t = n[e] ?? "";
		return tc.test(e) || or(t) || /^([A-Z]:\\|[/~])/.test(t) ? !1 : ai(e) || !G(t, e);
	});
	return Object.fromEntries(r.map((e) => [e, function(e, t) {
		let n = `stand-in-${e.toLowerCase().replaceAll("_", "-")}`;
		return /^https?:\/\//.test(t) ? `https://api.example.test/${n}` : /^[^@\s]+@[^@\s]+$/.test(t) ? `${n}@example.test` : (/^(sk|pk|gh[opsu]|github_pat|glpat|xox[a-z]|sbp|ntn|secret)[-_]/.exec(t)?.[0] ?? "") + n;
	}(e, n[e] ?? "")]));
}
// src/commands/init/server/new-server.ts
async function describeServer(e, t, { cwd: n, env: r }) {
	let i = await withoutOwnDatabases(namedServer(e, n, [
		t.folder,
		n,
		t.root
	]), t, r);
	return {
		...i,
		...withoutSecrets(withPortablePaths(i.named, t, r), r)
	};
}
async function startNewServer(e, n, r, i) {
	let { section: a, values: o, fixtures: s, warnings: c } = await describeServer(e, r, i), l = {
		...i,
		env: {
			...i.env,
			...o
		}
	}, d = a.build ?? buildFor(a, r), f = !e.try && t(L(r.folder, no(a))) ? a.build : d, list = async (e) => {
		let t = {
			...e,
			server: {
				...e.server,
				build: f
			},
			cover: [
				"tools",
				"prompts",
				"resources"
			]
		};
		return f = void 0, tryListing(n.projectOf(JSON.stringify(t), l));
	}, p = a.command !== void 0 || a.module !== void 0, m = p ? standInsFor(a, l.env) : {}, h = cr(a).filter((e) => !l.env[e]), _ = h.filter((e) => !Object.hasOwn(m, e));
	if (_.length > 0) throw new D(`The server needs ${_.join(", ")}. Set each in your environment, and run init again.`);
	let y = p ? {
		server: {
			...a,
			home: "scratch"
		},
		upstream: q({
			secrets: m,
			refuse: ["*"]
		}),
		fixtures: s
	} : {
		server: a,
		fixtures: s
	}, [b, x] = [y, !1], C = await list(b);
	for (let e of "fault" in C && h.length === 0 ? fallbacksFrom(y, C.hosts) : []) {
		let t = await list(e.keys), n = e.keys.upstream === void 0;
		if ("fault" in t && n && (C = t), !("fault" in t)) {
			x = n, [b, C] = [x ? y : e.keys, t], c.push(e.warning);
			break;
		}
	}
	if ("fault" in C) throw C.fault;
	let w = x ? b : adaptedTo(C.advertised.tools, b, r, l);
	if (!R(w, b)) {
		let e = await list(w), t = !R(w.server.command, b.server.command);
		"fault" in e || ([b, C] = [w, e]), t && c.push(u("served-folder", b === w ? nc : rc));
	}
	let E = q({
		...b.server,
		build: d
	}), ee = Object.keys(o).filter((e) => !Object.hasOwn(b.upstream?.secrets ?? {}, e));
	return c.push(...lr(E, r, ee)), {
		keys: {
			...b,
			server: E
		},
		listing: C,
		context: l,
		needsRecording: x,
		warnings: c
	};
}
const nc = "In the config, the server is given the fixtures to serve, so that the drafted calls can reach them.", rc = "The server does not start on the fixtures. If it refuses their paths, set `fixtureDir` to a folder that it serves.";
function fallbacksFrom(e, t) {
	let { server: n, upstream: r } = e;
	return r ? [
		t.length > 0 && {
			keys: {
				...e,
				upstream: void 0
			},
			warning: u("needs-recording", `The server needs ${t.join(", ")} to start, so its tools were listed with the network, and none was tried. Run \`lumen-bench record\` before you bless.`)
		},
		r.secrets !== void 0 && {
			keys: {
				...e,
				upstream: { refuse: r.refuse }
			},
			warning: u("real-secret", `The server does not start with stand-ins for ${Object.keys(r.secrets).join(", ")}. Put made-up values of the right form under \`upstream.secrets\`, so that the workflow needs no secret.`)
		},
		{
			keys: {
				...e,
				server: {
					...n,
					home: void 0
				}
			},
			warning: u("real-home", "The server does not start with an empty home folder, so it gets yours, and no write was drafted. Give it what it reads there through `server.env`, and set `server.home: scratch`.")
		}
	].filter((e) => e !== !1) : [];
}
function adaptedTo(e, t, n, { env: r }) {
	let i = e.flatMap((e) => {
		try {
			return [{
				...X(e, (e) => e),
				tool: e
			}];
		} catch (e) {
			if (e instanceof oa) return [];
			throw e;
		}
	}), { server: a, fixtures: o } = t, s = e.filter(ur).length * 2 > e.length;
	return (s || i.some(di) || e.some(B)) && (a = servingFixtures(a, n.folder, s ? us : $)).command?.some((e) => e.endsWith("${fixtures.abs}/sample-repo")) && (o = {
		...o,
		"sample-repo": Y["sample-repo"]
	}), i.some((e) => ti(e.tool) === "creates" && !di(e)) && !dr(a) && (a = q({
		...a,
		env: {
			...tr(a, n, r),
			...a.env
		}
	})), {
		...t,
		server: a,
		fixtures: o
	};
}
// src/commands/init/configure.ts
const ic = [
	"claude-code",
	"codex",
	"gemini-cli"
];
async function configure(e, t, n, r) {
	let { config: i, listing: a, keys: o, needsRecording: s, warnings: c } = await (e.hasContent && e.projectOf(e.saved, r).config.server !== void 0 ? listConfiguredServer : listNewServer)(e, t, n, r), l = await decide(i, a, n, !s), { edits: u, ids: d } = i.editsFor(l), f = refuseEdits(i.project, {
		willRecord: s || l.willRecord,
		atStartUp: s ? [] : a.hosts,
		incidental: l.incidentalHosts
	}), p = u.some(({ section: e, add: t }) => e === "x-drafts" && t.length > 0), m = o ? e.withKeys({
		...o,
		[Q]: p ? null : void 0
	}) : e.saved;
	return {
		...l,
		text: e.edited(m, [...f, ...u]),
		ids: d,
		warnings: [...c, ...l.warnings]
	};
}
async function listNewServer(e, t, n, r) {
	let { keys: i, listing: a, context: o, needsRecording: s, warnings: c } = await startNewServer(n, e, t, r), { prompts: l, resources: u, resourceTemplates: d } = a.advertised, f = [
		"tools",
		...l.length > 0 ? ["prompts"] : [],
		...u.length + d.length > 0 ? ["resources"] : []
	], p = JSON.parse(JSON.stringify({
		...i,
		baseline: e.ownBaseline,
		ratchet: !0,
		snapshots: !0,
		clients: ic,
		cover: f.length > 1 ? f : void 0,
		scrub: ns
	}));
	return {
		config: new WorkingConfig(e, e.keysOf(e.withKeys(p)), o),
		listing: a,
		keys: p,
		needsRecording: s,
		warnings: c
	};
}
async function listConfiguredServer(e, t, n, r) {
	let i = namesServer(n) ? await describeServer(n, t, r) : void 0, a = {
		...r,
		env: {
			...i?.values,
			...r.env
		}
	}, o = e.projectOf(e.saved, a), s = await tryListing(o);
	if ("fault" in s) throw s.fault;
	let c = o.config.server, l = [
		void 0,
		$,
		us
	].map((e) => i && (e ? servingFixtures(i.section, t.folder, e) : i.section).command).some((e) => R([
		e,
		i?.section.url,
		i?.section.module
	], [
		c.command,
		c.url,
		c.module
	])), d = i ? !l : [
		n.env,
		n.header,
		n.build
	].some(Boolean), f = `${e.name} already has a \`server\`, which was used as it is. Edit it there, or start another config with --config.`, p = d ? [u("server-kept", f)] : [];
	return {
		config: new WorkingConfig(e, e.keysOf(e.saved), a),
		listing: s,
		warnings: p
	};
}
// src/commands/init/workflow/text.ts
const ac = "lumen/bench-action", oc = /^(HOME|PATH|USER|PWD)$/;
function workflowText({ name: e, branch: t, setUp: n, inputs: r, variables: i }) {
	let a = i.filter((e) => !oc.test(e)).map((e) => [e, `\${{ secrets.${e.replace(/^(?=GITHUB_)/i, "MCP_")} }}`]), o = [
		{
			uses: "actions/checkout@v7",
			with: { "persist-credentials": !1 }
		},
		...n,
		{
			uses: `${ac}@v1`,
			...Object.keys(r).length > 0 && { with: r },
			...a.length > 0 && { env: Object.fromEntries(a) }
		}
	];
	return `name: ${e}

# No path filter: a required check that is skipped by one blocks the merge.
on:
  pull_request:
  # Keeps the default branch's replies in the cache, from which a pull request's comment says why a figure moved.
  push:
    ${yamlLines({ branches: [t.replace(/[+!]/g, "\\$&")] }, 1)[0]}
  merge_group:

permissions:
  contents: read
  pull-requests: write # for the comment

jobs:
  ${e}:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
${yamlLines(o, -1).map((e) => `      ${e}`).join("\n")}
`;
}
// src/commands/init/workflow/toolchains.ts
const sc = [
	{
		programs: /(^|\/)(node|npx|npm|pnpm|pnpx|yarn|tsx|bunx?)$|node_modules\//,
		manifests: ["package.json"],
		name: (e) => ei(e).name,
		steps: (e, { build: t, command: n }) => sr(e, {
			builds: !t,
			program: aa(n)
		})
	},
	{
		programs: /(^|\/)(uvx?|python[\d.]*)$|\.venv\//,
		manifests: ["pyproject.toml", "requirements.txt"],
		name: () => "uv",
		steps: function(e, { command: n }) {
			let r = {
				uses: "astral-sh/setup-uv@v7",
				with: { "ignore-nothing-to-cache": !0 }
			}, i = W(e, "pyproject.toml", "requirements.txt");
			if (!i || aa(n) === "uvx") return [r];
			let a = W(e, "uv.lock"), o = t(I(i, "pyproject.toml")) ? `uv sync${a ? " --locked" : ""}` : "uv venv && uv pip install -r requirements.txt", s = aa(n) === "uv" ? [] : [z(e, a ?? i, "echo \"$PWD/.venv/bin\" >> \"$GITHUB_PATH\"")];
			return [
				r,
				z(e, i, o),
				...s
			];
		}
	},
	{
		programs: /(^|\/)cargo$|(^|\/)target\//,
		manifests: ["Cargo.toml"],
		name: () => "cargo",
		steps: function(e, { command: t = [], build: n }) {
			let r = W(e, "Cargo.toml");
			if (!r) return [];
			let i = W(e, "Cargo.lock"), a = [...t, ...n ?? []].some((e) => /^(--release|-r)$|target\/release\//.test(e));
			return [{
				uses: "Swatinem/rust-cache@v2",
				with: { workspaces: Z(e, i ?? r) }
			}, z(e, r, `cargo build${i ? " --locked" : ""}${a ? " --release" : ""}`)];
		}
	},
	{
		programs: /(^|\/)go$/,
		manifests: ["go.mod"],
		name: () => "go",
		steps: function(e) {
			let t = W(e, "go.mod"), n = "actions/setup-go@v6";
			if (!t) return [{
				uses: n,
				with: {
					"go-version": "stable",
					cache: !1
				}
			}];
			let r = Z(e, t, "go.mod");
			return [{
				uses: n,
				with: {
					"go-version-file": r,
					"cache-dependency-path": r
				}
			}, z(e, t, "go build ./...")];
		}
	}
];
function setUpFor(e, n) {
	let r = [n.module ? "node" : n.command?.[0], n.build?.[0]].filter((e) => e !== void 0).map((e) => e.replace(/\.(exe|cmd)$/i, "")), i = sc.filter((e) => r.some((t) => e.programs.test(t))), a = rr(e).map((e) => sc.filter(({ manifests: n }) => n.some((n) => t(I(e, n))))).find((e) => e.length > 0), o = i.length > 0 || r.length === 0 ? i : a ?? [];
	return {
		toolchains: o.map((t) => t.name(e)),
		steps: o.flatMap((t) => t.steps(e, n))
	};
}
// src/commands/init/workflow/file.ts
async function ensureWorkflow(e, r) {
	let a = F(e.source.name), o = A.includes(a), s = Z(r, r.folder), c = `${s} ${o ? "" : a.replace(/^lumen-bench|\.\w+$/g, "")}`.match(/\w+/g)?.join("-"), l = c ? `lumen-bench-${c}` : "lumen-bench", d = I(r.root, ".github/workflows"), f = I(d, `${l}.yml`), p = lt(e, "server"), { toolchains: m, steps: h } = setUpFor(r, p), _ = (t(d) ? i(d).filter((e) => /\.ya?ml$/.test(e)) : []).map((e) => I(d, e)).find((e) => runsCheck(e, r, a));
	if (_) return {
		path: _,
		state: "kept",
		toolchains: m,
		warnings: []
	};
	if (n(f, { throwIfNoEntry: !1 })) {
		let e = `${Z(r, f)} exists and does not seem to check this config. Add a step that uses ${ac}@v1, or rename it and run init again.`;
		return {
			path: f,
			state: "kept",
			toolchains: m,
			warnings: [u("workflow-kept", e)]
		};
	}
	let y = {
		...s !== "." && { "working-directory": s },
		...!o && { config: a },
		...c && { "comment-key": c }
	}, { scenarios: b, upstream: x } = e.config, C = cr([p, [...b.values()]]).filter((e) => !Object.hasOwn(x?.secrets ?? {}, e));
	ut(f, workflowText({
		name: l,
		branch: await defaultBranch(r.root),
		setUp: h,
		inputs: y,
		variables: C
	}));
	let w = m.length === 0 && p.command, E = `init knows no toolchain for ${p.command?.[0]}. Add the steps that install it to the workflow.`;
	return {
		path: f,
		state: "created",
		toolchains: m,
		warnings: w ? [u("unknown-toolchain", E)] : []
	};
}
function runsCheck(e, t, n) {
	let checksConfig = ({ uses: e, with: r = {} }) => {
		if (!e?.startsWith("lumen/bench-action@") || (r.command ?? "check") !== "check") return !1;
		let i = A.find((e) => e === n) ?? A[0], a = L(t.root, String(r["working-directory"] ?? "."), String(r.config ?? i));
		return a === I(t.folder, n) || a.includes("${{");
	};
	try {
		let { jobs: t } = tn(r(e, "utf8"));
		return Object.values(t).some(({ steps: e }) => e?.some(checksConfig));
	} catch {
		return !1;
	}
}
async function defaultBranch(e) {
	let t = await l(e, [
		"symbolic-ref",
		"--quiet",
		"refs/remotes/origin/HEAD"
	]);
	if (t) return t.replace("refs/remotes/origin/", "");
	for (let t of ["main", "master"]) for (let n of ["heads", "remotes/origin"]) if (await m(e, `refs/${n}/${t}`)) return t;
	return await l(e, [
		"symbolic-ref",
		"--quiet",
		"--short",
		"HEAD"
	]) || "main";
}
function init(e, t) {
	return _("init", e, t, async (n) => {
		let r = new ConfigFile(e.config, t.cwd), i = await ri(r.folder, t.cwd), o = await configure(r, i, e, t), { text: s, warnings: c } = o;
		r.projectOf(s, t);
		let l = r.saved === void 0 ? "created" : s === r.saved ? "kept" : "updated";
		l !== "kept" && await r.write(s);
		let f = n.project();
		f.config.scenarios.size === 0 && c.push(u("no-scenarios", "No scenario is switched on, so only the definitions are gated, and no reply."));
		let p = [{
			role: "config",
			path: r.name,
			state: l
		}], m = e.workflow ? await ensureWorkflow(f, i) : void 0;
		if (m) {
			let e = P(a.native(t.cwd), m.path);
			p.push({
				role: "workflow",
				path: e,
				state: m.state
			}), c.push(...m.warnings);
		}
		let rowsOf = (...e) => o.items.filter(({ target: t }) => e.includes(t.kind)).map((e) => rowOf(e, o)), h = rowsOf("tool"), count = (e) => h.filter((t) => t.status === e).length;
		return {
			...d("init", await n.run(), [], c),
			rows: h,
			otherRows: rowsOf("prompt", "resource"),
			summary: {
				tools: h.length,
				drafted: count("drafted"),
				waived: count("waived"),
				covered: count("covered")
			},
			tried: o.wasTried,
			secrets: Object.keys(f.config.upstream?.secrets ?? {}),
			files: p,
			toolchains: m?.toolchains ?? []
		};
	});
}
function rowOf(e, { decisions: t, ids: n }) {
	let r = t.find((t) => t.item === e), { reason: i, guesses: a = [], reply: o, needsRecording: s = !1, changesState: c = !1 } = r ?? {}, l = i === void 0;
	return {
		id: e.target.name,
		kind: e.target.kind,
		status: r ? l ? "drafted" : "waived" : "covered",
		scenario: l && n.get(e) || null,
		reason: i ?? null,
		guesses: a,
		changesState: c,
		draft: l ? void 0 : n.get(e),
		needsRecording: s,
		reply: o
	};
}
export { init };

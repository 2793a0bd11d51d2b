import { $ as e, $t as t, At as n, Da as r, Ea as i, Fa as a, G as o, Ha as s, Ja as ee, Jt as c, K as l, Nt as u, P as d, Pt as te, Q as f, St as p, W as m, X as h, Xa as g, Y as _, Ya as ne, Z as v, Za as re, an as y, bt as b, dn as x, dt as S, en as C, et as ie, fn as ae, hn as w, i as T, in as E, jt as D, ka as O, kt as k, ln as A, mt as j, nn as M, nt as N, o as P, on as F, oo as I, rn as L, s as R, sn as z, to as B, tt as V, un as H, uo as U, xt as W, yt as G, zt as K } from "./start-CdGyIAbZ.js";
import { isDeepStrictEqual as q } from "node:util";
import { a as J, i as oe, n as se } from "./trial-BuKlmsVU.js";
import { statSync as ce } from "node:fs";
import { resolve as Y } from "node:path";
import { c as le, s as ue } from "./simple-statistics-DDKkM52Z.js";
import { n as de, r as et } from "./ledger-B-655rMX.js";
// src/commands/report/notices.ts
function mergedBase(e, t) {
	let { run: r } = t.find((e) => e.run.configHash !== null) ?? t[0];
	return n(e, {
		...r,
		shard: null
	}, distinct(t.flatMap(({ problems: e }) => e)), distinct(t.flatMap(({ warnings: e }) => e)));
}
function distinct(e) {
	return [...new Map(e.map((e) => [JSON.stringify(e), e])).values()];
}
// src/commands/report/set.ts
const tt = {
	commands: ({ command: e }) => e,
	commits: ({ run: e }) => e.commit,
	configs: (e) => G(e) ? e.run.configHash ?? void 0 : e.run.configHash,
	"versions of lumen-bench": ({ run: e }) => e.version,
	"--only selections": ({ run: e }) => e.only,
	"numbers of shards": ({ run: e }) => e.shard === null ? "no shards" : p(e.shard).of
};
function completeSet(e) {
	for (let [t, n] of Object.entries(tt)) requireSame(e, t, n);
	let t = new Map();
	for (let n of e) {
		let { shard: e } = n.report.run, { index: r } = p(e ?? "1/1"), i = t.get(r);
		if (i) {
			let t = e ? `shard ${e}` : "the whole run";
			throw new U(`${i.name} and ${n.name} both hold ${t}. Give only one of them.`);
		}
		t.set(r, n);
	}
	let { of: n } = p(e[0].report.run.shard ?? "1/1"), i = Array.from({ length: n }, (e, t) => t + 1), a = i.filter((e) => !t.has(e)).map((e) => `${e}/${n}`);
	if (a.length === 0) return i.map((e) => t.get(e));
	throw new U(`There is no report of ${a.length === 1 ? "shard" : "shards"} ${r(a.join(", "), 200)}, so the whole cannot be judged. Run what is missing again, and save its report even if it fails.`);
}
function requireSame(e, t, n) {
	let [r, ...i] = e.map(({ name: e, report: t }) => ({
		name: e,
		fact: n(t)
	})).filter(({ fact: e }) => e !== void 0), a = i.find(({ fact: e }) => JSON.stringify(e) !== JSON.stringify(r.fact));
	if (a) throw new U(`The reports are of different ${t}: ${O(r.fact)} in ${r.name}, ${O(a.fact)} in ${a.name}. Merge only the parts of one run.`);
}
// src/commands/report/gate.ts
const nt = u("unreadable-base", "Some shards could read the base and others could not, so the table mixes the two comparisons.");
function mergeGateShards(e) {
	requireSame(e, "tokenizers", ({ summary: e }) => e.tokenizer), requireSame(e, "counting rules", ({ counting: e }) => e ?? 1), requireSame(e, "bases", ({ base: e }) => e?.ref ?? null), requireSame(e, "base commits", ({ base: e }) => e?.state === "unreadable" ? void 0 : e?.commit);
	let t = e.map(({ report: e }) => e), n = t[0], r = withoutRepeats(t.flatMap((e) => e.rows));
	t.length > 1 && r.sort(byKindAndId);
	let i = t.filter(({ base: e }) => e?.state === "unreadable"), a = mergedBase(n.command, t);
	i.length > 0 && i.length < t.length && a.warnings.push(nt);
	let joined = (e) => e.some(Boolean) ? e.flatMap((e) => e ?? []) : void 0;
	return {
		...n,
		...a,
		rows: r,
		summary: d(r, n.summary.tokenizer),
		base: (i[0] ?? n).base,
		fixtures: Object.fromEntries(t.flatMap(({ fixtures: e }) => Object.entries(e))),
		snapshots: function(e) {
			let t = e.flatMap(({ snapshots: e }) => e?.changed ?? []).toSorted((e, t) => Number(t.text === null) - Number(e.text === null)), { snapshots: n } = e[0];
			return n && {
				...n,
				changed: [...new Map(t.map((e) => [e.name, e])).values()]
			};
		}(t),
		approvedBy: t.find(({ approvedBy: e }) => e)?.approvedBy,
		explanations: joined(t.map(({ explanations: e }) => e))?.sort(h),
		replies: joined(t.map(({ replies: e }) => e))
	};
}
function withoutRepeats(e) {
	let t = new Map();
	for (let n of e) {
		let e = t.get(j(n));
		if (e && (e.recorded?.after ?? n.recorded?.after) === void 0) throw new U(`The reports hold ${O(n.id)} twice. Merge only the parts of one run.`);
		e && e.status !== "removed" || t.set(j(n), n);
	}
	return [...t.values()];
}
function byKindAndId(e, t) {
	return S.indexOf(e.kind) - S.indexOf(t.kind) || i(e.id, t.id);
}
// src/commands/report/trial.ts
function mergeTrialShards(e) {
	let { run: t, plan: n } = e[0], r = new Set();
	for (let t of e) requireSameTrial(t, n, r);
	return J({
		...t,
		shard: null
	}, n, {
		runs: e.flatMap((e) => e.runs),
		pending: e.flatMap((e) => e.pending),
		stops: e.flatMap((e) => e.stops)
	});
}
function requireSameTrial(e, t, n) {
	let r = e.run.shard ?? "1/1", refuse = (e) => {
		throw new U(`The report of shard ${r} ${e}. Run that shard again.`);
	};
	e.summary.scope === "dry-run" && refuse("is of a dry run"), q(e.plan, t) || refuse("is of another trial: its tasks, inputs or variables differ from the first shard's");
	let i = new Map(t.cells.map((e, t) => [T(e), t]));
	i.size < t.cells.length && refuse("lists a task twice");
	let { index: a, of: o } = p(r);
	for (let r of e.runs) {
		let e = i.get(T(r));
		(e === void 0 || r.repeat > t.repeat || oe(t, e, r.repeat, o) !== a) && refuse(`holds ${R(r)}, which is not one of its runs`), n.has(P(r)) && refuse(`holds ${R(r)} twice`), n.add(P(r));
	}
}
// src/commands/report/merge.ts
function mergeReports(e) {
	let t = completeSet(e), n = t.map(({ report: e }) => e);
	if (n.some(G)) return {
		...mergedBase(n[0].command, n),
		verdict: "error",
		aborted: !0,
		rows: [],
		summary: {}
	};
	let r = n[0];
	if (b(r)) return mergeGateShards(t);
	if (r.run.shard === null) return r;
	if (r.command === "trial") return mergeTrialShards(n);
	throw new U(`Reports of ${r.command} have no shards to merge. Run it whole.`);
}
// src/report/corpus.ts
const X = z(A()), rt = H({
	id: w(),
	kind: F("file"),
	scenario: w(),
	path: w(),
	lines: y(),
	full: y(),
	returned: z(y()),
	saved: z(y()),
	ratio: X,
	steps: L(y()),
	media: y(),
	scrubbed: y(),
	micros: z(y()),
	failure: z(w())
}), Z = {
	files: y(),
	failed: y(),
	full: y(),
	returned: y(),
	saved: y(),
	ratio: X,
	medianRatio: X,
	worstFile: z(H({
		path: w(),
		ratio: A()
	})),
	rounds: y(),
	...et,
	belowBreakEven: L(w())
}, it = H({
	id: w(),
	...Z,
	steps: L(H({
		tool: w(),
		returned: y(),
		ratio: X
	}))
}), at = H({
	...D,
	command: F("corpus"),
	rows: L(rt),
	summary: H({
		headline: w(),
		...Z,
		worstOverage: z(H({
			scenario: w(),
			path: w(),
			tokens: y()
		})),
		minLines: y(),
		underThreshold: y(),
		unmeasurable: y(),
		tokenizer: w()
	}),
	scenarios: L(it),
	unmeasurable: L(H({
		path: w(),
		reason: w()
	})),
	economics: c
}), ot = H({
	call: y(),
	index: y(),
	type: w(),
	figure: M([
		"text",
		"media",
		"blobBytes"
	]),
	amount: y()
}), st = H({
	client: M(C),
	version: w(),
	gated: E(),
	cut: x(H({
		at: y(),
		unit: w()
	})),
	lost: x(M(["shown-empty", "text-dropped"]))
}), ct = H({
	encoding: v,
	meta: y(),
	envelope: y(),
	blocks: L(ot),
	omittedBlocks: y(),
	channels: L(H({
		channel: M(l),
		..._.shape
	})),
	passages: L(e),
	clients: x(L(st))
}), lt = H({
	...ie,
	variant: x(w()),
	returned: y(),
	text: y(),
	structured: y(),
	media: y(),
	blobBytes: y(),
	outputSchema: y(),
	clients: x(ae(M(C), y())),
	description: x(y()),
	schema: x(y()),
	error: E(),
	micros: z(y()),
	runs: y(),
	waste: z(L(N)),
	together: z(V),
	anatomy: x(ct),
	change: x(f)
}), ut = H({
	tokenizer: w(),
	returned: y(),
	waste: L(H({
		...N.shape,
		rows: y()
	})),
	together: V
}), dt = H({
	...D,
	command: F("explain"),
	ids: L(w()),
	rows: L(lt),
	summary: ut
}), Q = H({
	id: w(),
	kind: M(t),
	status: M([
		"drafted",
		"waived",
		"covered"
	]),
	scenario: z(w()),
	reason: z(w()),
	guesses: L(w()),
	changesState: E(),
	draft: x(w()),
	needsRecording: x(E()),
	reply: x(w())
}), en = H({
	role: M(["config", "workflow"]),
	path: w(),
	state: M([
		"created",
		"updated",
		"kept"
	])
}), tn = M([
	"npm",
	"pnpm",
	"yarn",
	"bun",
	"uv",
	"cargo",
	"go"
]), nn = H({
	...D,
	command: F("init"),
	rows: L(Q),
	otherRows: x(L(Q)),
	summary: H({
		tools: y(),
		drafted: y(),
		waived: y(),
		covered: y()
	}),
	tried: x(E()),
	secrets: x(L(w())),
	files: L(en),
	toolchains: L(tn)
}), rn = H({
	id: w(),
	kind: M(["scenario", "start-up"]),
	status: M([
		"recorded",
		"unchanged",
		"no-requests",
		"not-saved",
		"skipped"
	]),
	answers: y(),
	file: z(w()),
	writingTools: L(w())
}), an = H({
	...D,
	command: F("record"),
	rows: L(rn),
	summary: H({
		recorded: y(),
		unchanged: y(),
		notSaved: y(),
		skipped: y()
	})
}), $ = {
	check: m,
	bless: m,
	corpus: at,
	explain: dt,
	history: o,
	init: nn,
	ledger: de,
	record: an,
	trial: se
}, on = s.replyDepth + 16;
async function readReports(e, t) {
	let n = await Promise.all(e.map((e) => filesFor(e, t)));
	return [...new Set(n.flat())].sort(i).map((e) => {
		let n = I(t, e);
		return {
			name: n,
			report: parseReport(n, a(e, n, s.baselineBytes) ?? "")
		};
	});
}
async function filesFor(e, t) {
	let n = Y(t, B(e)), r = ce(n, { throwIfNoEntry: !1 });
	if (r && !r.isDirectory()) return [n];
	let i = r ? `${ue(n)}/**/*.json` : B(e), a = await le(i, {
		cwd: t,
		expandDirectories: !1,
		followSymbolicLinks: !1
	});
	if (a.length > 0) return a.map((e) => Y(t, e));
	throw new U(`There is no report at ${e}. Check that the job that measures ran, and saved its JSON report there.`);
}
function parseReport(e, t) {
	let refusal = (t) => new U(`${e} is not a lumen-bench report: ${t} Save one with --format json.`), n = g(t);
	if (n === void 0) throw refusal(t.trim() ? "it is not valid JSON, or is cut short." : "it is empty.");
	if (!ne(n) || typeof n.command != "string") throw refusal("it names no command.");
	if (ee(n, on)) throw refusal("it is nested too deeply.");
	if (typeof n.format == "number" && n.format > 1) throw new U(`${e} has format ${n.format}, from a newer lumen-bench. Upgrade lumen-bench.`);
	let i = function(e, t) {
		return t ? /^[a-z]{1,20}$/.test(e) ? k : void 0 : Object.hasOwn($, e) ? $[e] : void 0;
	}(n.command, "aborted" in n);
	if (!i) throw refusal(`there is no command ${O(n.command, 40)}.`);
	let a = K(i, n);
	if (a.issues) {
		let { path: e, message: t } = a.issues[0];
		throw refusal(`${r(re(e), 120)}: ${t}`);
	}
	if (a.data.verdict !== te(a.data.problems)) throw refusal("its verdict does not follow from its problems.");
	return a.data;
}
// src/commands/report/command.ts
function report({ reports: e }, t) {
	return W("report", {}, t, async () => mergeReports(await readReports(e, t.cwd)));
}
export { report };

import { I as e, It as t, Nt as n, Q as r, l as i, q as a, rt as o } from "./gate-CnDLq8L5.js";
import { Na as s, da as c, fa as l, ga as u, ha as d, pa as f, va as p } from "./start-DBsDtb7X.js";
import { isDeepStrictEqual as m } from "node:util";
import { i as h, o as g, s as _ } from "./interval-text-3KVDO16p.js";
import { n as v, r as y } from "./schedule-AlH-YtZw.js";
import { n as b } from "./read-Dj3PTs_u.js";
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
const x = {
	commands: ({ command: e }) => e,
	commits: ({ run: e }) => e.commit,
	configs: (e) => c(e) ? e.run.configHash ?? void 0 : e.run.configHash,
	"versions of lumen-bench": ({ run: e }) => e.version,
	"--only selections": ({ run: e }) => e.only,
	"numbers of shards": ({ run: e }) => e.shard === null ? "no shards" : f(e.shard).of
};
function completeSet(e) {
	for (let [t, n] of Object.entries(x)) requireSame(e, t, n);
	let t = new Map();
	for (let n of e) {
		let { shard: e } = n.report.run, { index: r } = f(e ?? "1/1"), i = t.get(r);
		if (i) {
			let t = e ? `shard ${e}` : "the whole run";
			throw new s(`${i.name} and ${n.name} both hold ${t}. Give only one of them.`);
		}
		t.set(r, n);
	}
	let { of: n } = f(e[0].report.run.shard ?? "1/1"), r = Array.from({ length: n }, (e, t) => t + 1), i = r.filter((e) => !t.has(e)).map((e) => `${e}/${n}`);
	if (i.length === 0) return r.map((e) => t.get(e));
	throw new s(`There is no report of ${i.length === 1 ? "shard" : "shards"} ${u(i.join(", "), 200)}, so the whole cannot be judged. Run what is missing again, and save its report even if it fails.`);
}
function requireSame(e, t, n) {
	let [r, ...i] = e.map(({ name: e, report: t }) => ({
		name: e,
		fact: n(t)
	})).filter(({ fact: e }) => e !== void 0), a = i.find(({ fact: e }) => JSON.stringify(e) !== JSON.stringify(r.fact));
	if (a) throw new s(`The reports are of different ${t}: ${p(r.fact)} in ${r.name}, ${p(a.fact)} in ${a.name}. Merge only the parts of one run.`);
}
// src/commands/report/gate.ts
const S = t("unreadable-base", "Some shards could read the base and others could not, so the table mixes the two comparisons.");
function mergeGateShards(t) {
	requireSame(t, "tokenizers", ({ summary: e }) => e.tokenizer), requireSame(t, "counting rules", ({ counting: e }) => e ?? 1), requireSame(t, "bases", ({ base: e }) => e?.ref ?? null), requireSame(t, "base commits", ({ base: e }) => e?.state === "unreadable" ? void 0 : e?.commit);
	let n = t.map(({ report: e }) => e), r = n[0], a = withoutRepeats(n.flatMap((e) => e.rows));
	n.length > 1 && a.sort(byKindAndId);
	let o = n.filter(({ base: e }) => e?.state === "unreadable"), s = mergedBase(r.command, n);
	o.length > 0 && o.length < n.length && s.warnings.push(S);
	let joined = (e) => e.some(Boolean) ? e.flatMap((e) => e ?? []) : void 0;
	return {
		...r,
		...s,
		rows: a,
		summary: i(a, r.summary.tokenizer),
		base: (o[0] ?? r).base,
		fixtures: Object.fromEntries(n.flatMap(({ fixtures: e }) => Object.entries(e))),
		snapshots: function(e) {
			let t = e.flatMap(({ snapshots: e }) => e?.changed ?? []).toSorted((e, t) => Number(t.text === null) - Number(e.text === null)), { snapshots: n } = e[0];
			return n && {
				...n,
				changed: [...new Map(t.map((e) => [e.name, e])).values()]
			};
		}(n),
		approvedBy: n.find(({ approvedBy: e }) => e)?.approvedBy,
		explanations: joined(n.map(({ explanations: e }) => e))?.sort(e),
		replies: joined(n.map(({ replies: e }) => e))
	};
}
function withoutRepeats(e) {
	let t = new Map();
	for (let n of e) {
		let e = t.get(r(n));
		if (e && (e.recorded?.after ?? n.recorded?.after) === void 0) throw new s(`The reports hold ${p(n.id)} twice. Merge only the parts of one run.`);
		e && e.status !== "removed" || t.set(r(n), n);
	}
	return [...t.values()];
}
function byKindAndId(e, t) {
	return a.indexOf(e.kind) - a.indexOf(t.kind) || d(e.id, t.id);
}
// src/commands/report/trial.ts
function mergeTrialShards(e) {
	let { run: t, plan: n } = e[0], r = new Set();
	for (let t of e) requireSameTrial(t, n, r);
	return y({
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
		throw new s(`The report of shard ${r} ${e}. Run that shard again.`);
	};
	e.summary.scope === "dry-run" && refuse("is of a dry run"), m(e.plan, t) || refuse("is of another trial: its tasks, inputs or variables differ from the first shard's");
	let i = new Map(t.cells.map((e, t) => [h(e), t]));
	i.size < t.cells.length && refuse("lists a task twice");
	let { index: a, of: o } = f(r);
	for (let r of e.runs) {
		let e = i.get(h(r));
		(e === void 0 || r.repeat > t.repeat || v(t, e, r.repeat, o) !== a) && refuse(`holds ${_(r)}, which is not one of its runs`), n.has(g(r)) && refuse(`holds ${_(r)} twice`), n.add(g(r));
	}
}
// src/commands/report/merge.ts
function mergeReports(e) {
	let t = completeSet(e), n = t.map(({ report: e }) => e);
	if (n.some(c)) return {
		...mergedBase(n[0].command, n),
		verdict: "error",
		aborted: !0,
		rows: [],
		summary: {}
	};
	let r = n[0];
	if (l(r)) return mergeGateShards(t);
	if (r.run.shard === null) return r;
	if (r.command === "trial") return mergeTrialShards(n);
	throw new s(`Reports of ${r.command} have no shards to merge. Run it whole.`);
}
// src/commands/report/command.ts
function report({ reports: e }, t) {
	return o("report", {}, t, async () => mergeReports(await b(e, t.cwd)));
}
export { report };

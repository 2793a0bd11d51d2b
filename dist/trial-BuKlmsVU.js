import { At as e, F as t, Ga as n, Ht as r, Ji as i, Mn as a, Mt as o, Nt as s, Oa as c, Ra as l, Ut as u, Va as d, Wr as f, Wt as p, Xa as m, Ya as h, Yn as g, a as ee, an as _, c as te, dn as v, gn as ne, hn as y, i as b, in as x, jt as re, l as ie, ln as S, mn as C, nn as w, on as T, pn as ae, qn as oe, r as E, rn as D, s as O, sn as k, tn as A, u as j, un as M, zn as se } from "./start-CdGyIAbZ.js";
import { a as ce, n as le, o as ue, r as N, t as P } from "./simple-statistics-DDKkM52Z.js";
// node_modules/zod/v4/mini/iso.js
const F = i("ZodMiniISODateTime", (e, t) => {
	f.init(e, t), A.init(e, t);
}), I = new Map();
function criticalT(e) {
	let t = Math.min(1e3, Math.max(1, Math.floor(e + 1e-9))), n = I.get(t) ?? P((e) => probabilityWithin(e, t) - .95, 1, 13, 100, 1e-10);
	return I.set(t, n), n;
}
function probabilityWithin(e, t) {
	let n = Math.atan(e / Math.sqrt(t)), r = Math.cos(n), i = t % 2 == 1, a = 0;
	for (let e = +!!i, n = r ** e; e <= t - 2; e += 2) a += n, n *= r ** 2 * (e + 1) / (e + 2);
	return i ? 2 / Math.PI * (n + Math.sin(n) * a) : Math.sin(n) * a;
}
function meansOf(e) {
	let t = e.filter((e) => e.length > 0);
	if (t.length === 0) return null;
	let of = (e) => N(t.map((t) => N(t.map((t) => t[e]))));
	return {
		control: of("control"),
		treatment: of("treatment")
	};
}
function estimateReduction(e) {
	let t = meansOf(e);
	if (!t) return {
		pctReduction: null,
		interval: null
	};
	let n = t.treatment / t.control, r = uncertaintyOf(e, t), i = r && Math.exp(criticalT(r.degreesOfFreedom) * r.standardError);
	return {
		pctReduction: reductionAt(n),
		interval: i === null ? null : [reductionAt(n * i), reductionAt(n / i)]
	};
}
function placeAgainst([e, t], n) {
	return e >= n ? "above" : t < n ? "below" : "across";
}
function repeatsToDecide(e, t, n) {
	let r = meansOf(e), i = r && uncertaintyOf(e, r);
	if (!i) return null;
	let a = Math.abs(Math.log(r.treatment / r.control / (1 - t / 100)));
	for (let e = n + 1; e <= p; e++) if ((criticalT(i.degreesOfFreedom * (e - 1) / (n - 1)) + .8416) * i.standardError * Math.sqrt(n / e) <= a) return e;
	return null;
}
function reductionAt(e) {
	return Math.round((1 - e) * 1e8) / 1e6 + 0;
}
function uncertaintyOf(e, t) {
	if (e.some((e) => e.length < 2)) return null;
	let n = e.map((n) => {
		let r = meansOf([n]), without = (i, a) => t[a] + (r[a] - i[a]) / (n.length - 1) / e.length, i = n.map((e) => Math.log(without(e, "treatment") / without(e, "control")));
		return ce(i) * (n.length - 1) ** 2 / n.length;
	}), r = d(n), i = d(n.map((t, n) => t ** 2 / (e[n].length - 1)));
	return {
		standardError: Math.sqrt(r),
		degreesOfFreedom: i > 0 ? r ** 2 / i : 1
	};
}
// src/commands/trial/pairs.ts
function pairUp(e, t) {
	let n = new Map(e.cells.map((e) => [b(e), new Map()]));
	for (let e of t.toSorted((e, t) => e.repeat - t.repeat)) {
		let t = n.get(b(e));
		t.set(e.repeat, {
			...t.get(e.repeat),
			[e.arm]: e
		});
	}
	return e.cells.map(({ task: e, model: t }) => ({
		task: e,
		model: t,
		pairs: [...n.get(b({
			task: e,
			model: t
		})).values()].filter((e) => e.control !== void 0 && e.treatment !== void 0)
	}));
}
function isCompleted({ status: e }) {
	return e === "completed";
}
function completedPairs({ pairs: e }) {
	return e.filter(({ control: e, treatment: t }) => isCompleted(e) && isCompleted(t));
}
function tokensOf({ usage: e }) {
	return e && ie(e);
}
function valuesOf(e, t) {
	return e.map((e) => ({
		control: t(e.control),
		treatment: t(e.treatment)
	})).filter((e) => e.control !== null && e.treatment !== null);
}
function tokenStrata(e) {
	return e.map((e) => valuesOf(completedPairs(e), tokensOf));
}
function strataWithFailures(e) {
	return e.map((e) => {
		let t = valuesOf(completedPairs(e), tokensOf);
		if (t.length === 0) return [];
		let n = N(t.map(({ control: e }) => e)), r = le(e.pairs.flatMap((e) => [tokensOf(e.control) ?? 0, tokensOf(e.treatment) ?? 0])), i = e.pairs.filter((e) => !isCompleted(e.treatment)).map((e) => {
			let t = isCompleted(e.control) ? tokensOf(e.control) : n;
			return {
				control: t,
				treatment: Math.max(t, tokensOf(e.treatment) ?? r)
			};
		});
		return [...t, ...i];
	});
}
function trialFigures(e) {
	let means = (t) => meansOf(e.map((e) => valuesOf(completedPairs(e), t))), t = e.flatMap((e) => e.pairs);
	return {
		...estimateReduction(tokenStrata(e)),
		withoutCached: function(e) {
			let uncached = ({ usage: e }) => e && e.input + e.output, t = e.map((e) => valuesOf(completedPairs(e), uncached));
			return estimateReduction(t.flat().every(({ control: e, treatment: t }) => e > 0 && t > 0) ? t : []);
		}(e),
		pairs: t.length,
		completedPairs: e.flatMap(completedPairs).length,
		tokens: means(tokensOf),
		turns: means((e) => e.turns),
		seconds: means((e) => e.seconds),
		dollars: means((e) => e.dollars),
		successRate: meansOf([valuesOf(t, (e) => Number(isCompleted(e)))])
	};
}
// src/commands/trial/agents/output.ts
function documentsIn(e) {
	let t = m(e.trim());
	if (t !== void 0) return [t];
	let n = e.trim().split(/\r?\n/), r = [], i = -1;
	for (let [e, t] of n.entries()) {
		if (/^[{[]/.test(t) && (i = e), i < 0 || !/^[{[}\]]/.test(t)) continue;
		let a = m(n.slice(i, e + 1).join("\n"));
		a !== void 0 && r.push(a), (a !== void 0 || i < e) && (i = -1);
	}
	return r;
}
function eventsOf(e, t) {
	return e.filter(h).filter((e) => e.type === t);
}
function amountAt(e, t, r = NaN) {
	let i = n(e, t) ?? r;
	return typeof i == "number" && i >= 0 ? i : NaN;
}
function asCount(e) {
	return Number.isSafeInteger(e) && e >= 0 ? e : void 0;
}
function asDollars(e) {
	return Number.isFinite(e) ? e : void 0;
}
function asUsage(e, t, n) {
	return [
		e,
		t,
		n
	].every((e) => asCount(e) !== void 0) && asCount(e + t + n) ? {
		input: e,
		cached: t,
		output: n
	} : void 0;
}
function errorText(e) {
	if (!e || Array.isArray(e) && e.length === 0) return;
	let t = n(e, "/message") ?? e;
	return typeof t == "string" ? t : JSON.stringify(t);
}
// src/commands/trial/agents/tool-calls.ts
const L = ["list_mcp_resources", "list_mcp_resource_templates"], R = [
	"command_execution",
	"file_change",
	"web_search"
];
function isMcpTool(e) {
	return e.startsWith("mcp_");
}
function claudeCalls(e, t) {
	let blocksOf = (t, n) => eventsOf(eventsOf(e, t).flatMap((e) => objectsAt(e, "/message/content")), n), n = objectsAt(t, "/permission_denials"), r = n.map(({ tool_name: e }) => oneCall(e, !1));
	if (!["system", "assistant"].some((t) => eventsOf(e, t).length > 0)) return r.some(({ name: e }) => isMcpTool(e)) ? r : void 0;
	let i = new Set(n.map(({ tool_use_id: e }) => e)), a = new Map(blocksOf("user", "tool_result").map((e) => [e.tool_use_id, e.is_error])), succeeded = (e) => a.has(e) ? a.get(e) !== !0 : t !== void 0;
	return [...blocksOf("assistant", "tool_use").filter(({ id: e }) => !i.has(e)).map(({ id: e, name: t }) => oneCall(t, succeeded(e))), ...r];
}
function codexCalls(e) {
	return eventsOf(e, "item.completed").flatMap(({ item: e }) => h(e) ? [e] : []).flatMap(({ type: e, server: t, tool: n, status: r = "completed", error: i }) => {
		let a = r === "completed" && !i;
		if (R.includes(String(e))) return oneCall(e, a);
		if (e !== "mcp_tool_call") return [];
		let o = String(n);
		return oneCall(L.includes(o) ? o : `mcp__${String(t)}__${o}`, a);
	});
}
function geminiCalls(e) {
	let t = n(e, "/stats/tools/byName");
	if (h(t)) return Object.entries(t).map(([e, t]) => {
		let count = (e) => asCount(amountAt(t, `/${e}`)) ?? 0, n = count("success");
		return {
			name: e,
			succeeded: n,
			failed: Math.max(count("fail"), count("count") - n)
		};
	});
}
function listedCalls(e) {
	if (Array.isArray(e)) return e.map((e) => h(e) ? oneCall(e.name, !e.error) : oneCall(e, !0));
}
function oneCall(e, t) {
	return {
		name: String(e),
		succeeded: Number(t),
		failed: Number(!t)
	};
}
function objectsAt(e, t) {
	let r = n(e, t);
	return Array.isArray(r) ? r.filter(h) : [];
}
// src/commands/trial/tool-use.ts
const z = /^--mcp-config\b|\bmcp_servers\./;
function toolFault(e, t) {
	let n = callsOf(t);
	if (!n) return !e.uses?.length || t.length === 0 ? void 0 : {
		cause: "not-shown",
		message: `The agent's output shows no tool calls, so \`uses\` cannot be checked. ${howToShowCalls(e)}`
	};
	let r = n.filter(({ name: e }) => isMcpTool(e));
	if (r.length > 0 && !r.some(hasSucceeded)) {
		let t = e.agentFormat === "claude" ? " With `--output-format json` only denied calls show; `stream-json` shows the others too." : "";
		return {
			cause: "calls-failed",
			message: `Every MCP call of the treatment failed or was denied: ${callsText(r)}. See that the server works, and that the agent may call its tools unattended.${t}`
		};
	}
	if (!mustUseTools(e) || hasUsedTools(e, n)) return;
	let i = n.length > 0 ? `It called ${callsText(n)}` : "It called no tool", a = e.uses ? "See that the server starts, and that `uses` has the right names." : "See that the server starts. To measure a server that is never called, set `uses: []`.";
	return {
		cause: "unused",
		message: `The treatment never used ${toolsText(e)}, so both arms did the same work. ${i}. ${a}`
	};
}
function countedRuns(e) {
	return e.flatMap(completedPairs).map(({ treatment: e }) => e);
}
function toolWarnings(e, t) {
	let n = countedRuns(t);
	if (n.length === 0 || e.uses?.length === 0) return [];
	let r = callsOf(n);
	if (!r) {
		let t = `The agent's output shows no tool calls, so nothing checks that the treatment reached its server. ${howToShowCalls(e)}`;
		return !e.uses && addsServer(e) ? [s("calls-not-shown", t)] : [];
	}
	let unused = (e) => s("treatment-unused", e);
	if (!hasUsedTools(e, r)) return r.some(({ name: t }) => isTreatmentTool(e, t)) ? [] : [unused(unusedText(e))];
	let i = (e.uses ?? []).filter((t) => !hasUsedTools({
		...e,
		uses: [t]
	}, r)), a = t.filter((t) => isUnused(e, countedRuns([t]))), o = `the treatment never used ${toolsText(e)} here, so this figure shows only what offering them costs.`;
	return [...i.map((e) => unused(`The treatment never used ${e}, which \`uses\` names.`)), ...a.map((e) => ({
		...unused(o),
		kind: "task",
		id: E(e)
	}))];
}
function isUnused(e, t) {
	let n = callsOf(t);
	return n !== void 0 && e.uses?.length !== 0 && !hasUsedTools(e, n);
}
function unusedText(e) {
	let t = mustUseTools(e) ? "" : " Name its tools in `arms.treatment.uses` to make this fail, or set `uses: []` if it adds none.";
	return `The treatment made no call to ${toolsText(e)}, so the arms may not differ.${t}`;
}
function callsOf(e) {
	if (e.some(({ toolCalls: e }) => e)) return te(e.flatMap(({ toolCalls: e }) => e ?? []));
}
function mustUseTools(e) {
	return e.uses ? e.uses.length > 0 : addsServer(e);
}
function addsServer({ commands: { control: e, treatment: t } }) {
	return t.some((t) => z.test(t) && !e.includes(t));
}
function hasUsedTools(e, t) {
	return t.some((t) => hasSucceeded(t) && isTreatmentTool(e, t.name));
}
function isTreatmentTool({ uses: e }, n) {
	let merged = (e) => n.startsWith("mcp__") ? e : e.replace(/_+/g, "_");
	return e ? e.length > 0 && t(e.map(merged))(merged(n)) : isMcpTool(n);
}
function hasSucceeded({ succeeded: e }) {
	return e > 0;
}
function toolsText({ uses: e }) {
	return e ? e.join(" or ") : "any MCP tool";
}
function callsText(e) {
	let t = e.slice(0, 8).map(({ name: e, succeeded: t, failed: n }) => `${e} (${[c(t + n, "call"), ...n > 0 ? [`${n} failed`] : []].join(", ")})`), n = e.length - t.length;
	return t.join(", ") + (n > 0 ? ` and ${c(n, "more tool")}` : "");
}
function howToShowCalls({ agentFormat: e }) {
	return e === "claude" ? "Start it with `--output-format stream-json --verbose`." : e === "json" ? "See `agent.pointers.toolCalls`." : "Upgrade the agent.";
}
// src/commands/trial/judge.ts
function findProblems(e, t, n) {
	let { scope: r, cells: i, plan: a } = e;
	if (r === "dry-run") return [];
	let s = unfinishedProblems(t, n);
	if (s.length > 0 || r === "shard") return s;
	let c = r === "whole" ? a.minReductionPercent : null, l = c === null ? void 0 : completionShortfall(i);
	if (t.completedPairs === 0) return [l ?? nothingMeasured(e)];
	let u = toolFault(a, countedRuns(i));
	return u ? [o("inconclusive", u.message), ...l ? [l] : []] : [
		...l ? [l] : [],
		...i.flatMap((e) => tooFewPairs(e, c === null ? 1 : 2)),
		...c === null ? [] : boundProblems(t, c, l !== void 0)
	];
}
function completionShortfall(e) {
	let t = e.flatMap((e) => e.pairs), n = t.filter((e) => isCompleted(e.control)).length, r = t.filter((e) => isCompleted(e.treatment)).length;
	if (r >= n) return;
	let i = t.filter((e) => isCompleted(e.control) !== isCompleted(e.treatment)).length, a = n - r > 1.96 * Math.sqrt(i), s = `The treatment completed ${r} of ${c(t.length, "run")} and the control ${n}.`;
	return o(a ? "regression" : "inconclusive", `${s} Fewer tokens for fewer completed tasks are no saving. ${a ? "Find out why its runs fail." : "It may be chance: see why its runs failed."}`);
}
function unfinishedProblems({ finishedRuns: e, plannedRuns: t }, n) {
	let r = n.filter(({ reason: e }) => e === "fault");
	if (r.length > 0) return r.map(({ message: e, detail: t }) => o("server-fault", e, t));
	let i = n.find(({ reason: e }) => e === "tools");
	if (i) return [o("inconclusive", i.message)];
	if (e === t) return [];
	let a = `The trial was cut short after ${l(e)} of ${c(t, "run")}, so it cannot pass.`;
	return [o("inconclusive", `${a} ${n[0]?.message ?? "Run it again to resume it."}`)];
}
function nothingMeasured({ runs: e }) {
	let t = e.find((e) => !isCompleted(e)), n = `No pair was completed by both arms, so there is nothing to compare. In ${O(t)} ${t.message ?? t.status}. Fix that, or the task.`;
	return o("server-fault", n, t.detail);
}
function tooFewPairs(e, t) {
	let n = completedPairs(e).length;
	if (n >= t) return [];
	let r = n === 0 ? "it has no figure and the overall one leaves it out" : "there is no interval", i = `both arms completed it in ${n} of ${c(e.pairs.length, "pair")}, so ${r}. See why its runs failed.`;
	return [{
		code: "inconclusive",
		kind: "task",
		id: E(e),
		message: i
	}];
}
function boundProblems(e, t, n) {
	let { interval: r, withFailures: i, repeatsNeeded: a } = e;
	if (!r) return [];
	let [s, u] = [`The reduction's 95% interval, ${j(r)},`, `the bound of ${t}%`], d = placeAgainst(r, t);
	if (d === "below") return [o("regression", `${s} lies below ${u}. Make the tools cheaper, or edit minReductionPercent.`)];
	if (d === "across") {
		let e = a === null ? `The estimate is too near it for ${l(p)} repeats to decide.` : `A new trial with about ${c(a, "repeat")} should decide, if the effect and the noise stay as they are.`;
		return [o("inconclusive", `${s} spans ${u}. ${e}`)];
	}
	if (n || !i?.interval || placeAgainst(i.interval, t) === "above") return [];
	let f = `The completed pairs clear ${u}, but with the treatment's failed runs charged to it the interval is ${j(i.interval)}. See why those runs failed.`;
	return [o("inconclusive", f)];
}
function summaryOf(e) {
	let { plan: t, scope: n, cells: r, runs: i, plannedRuns: a } = e, o = figuresIn(e, r), s = r.some(({ pairs: e }) => e.some((e) => !isCompleted(e.treatment))), c = i.flatMap((e) => e.dollars ?? []).sort((e, t) => e - t);
	return {
		...o,
		scope: n,
		withFailures: s && n === "whole" ? estimateReduction(strataWithFailures(r)) : null,
		toolFault: n === "shard" ? void 0 : toolFault(t, countedRuns(r))?.cause,
		repeatsNeeded: repeatsNeeded(e, o.interval),
		byTask: groupedBy(e, "task"),
		byModel: groupedBy(e, "model"),
		plannedRuns: a,
		finishedRuns: i.length,
		failedRuns: i.filter((e) => !isCompleted(e)).length,
		resumedRuns: i.filter((e) => e.resumed).length,
		spentDollars: c.length > 0 ? d(c) : null
	};
}
function figuresIn({ scope: e }, t) {
	let n = trialFigures(t);
	if (e === "whole") return n;
	let r = {
		pctReduction: n.withoutCached.pctReduction,
		interval: null
	};
	return {
		...n,
		interval: null,
		withoutCached: r
	};
}
function groupedBy(e, t) {
	return [...new Set(e.cells.flatMap((e) => e[t] ?? []))].map((n) => ({
		id: n,
		...figuresIn(e, e.cells.filter((e) => e[t] === n))
	}));
}
function repeatsNeeded({ plan: e, cells: t, runs: n, plannedRuns: r }, i) {
	let a = e.minReductionPercent;
	return a === null || !i || n.length < r ? null : placeAgainst(i, a) === "across" ? repeatsToDecide(tokenStrata(t), a, e.repeat) : null;
}
// src/commands/trial/warnings.ts
function planWarnings({ cells: e, passesModel: t, repeat: n, minReductionPercent: r }) {
	let i = [], warn = (e, t) => i.push(s(e, t));
	n === 1 && r !== null && warn("bound-not-applied", "One repeat gives no interval, so minReductionPercent is not applied. Raise `repeat`."), !t && e.some(({ model: e }) => e !== null) && warn("model-not-passed", "The agent is not told which model to use, so the names under `models` are only labels. Put \"${model}\" in `agent.command` or `agent.env`.");
	let a = new Set(e.filter(({ verified: e }) => !e).map(({ task: e }) => e));
	return a.size > 0 && warn("unverified", `Nothing checks the work on ${[...a].join(", ")}, so an agent that gives up looks cheap. Add \`verify\`.`), i;
}
function warningsOf({ plan: e, scope: t, cells: n }, r) {
	let i = planWarnings(e);
	if (t === "dry-run") return i;
	let warn = (e, t) => i.push(s(e, t));
	i.push(...toolWarnings(e, n));
	let { interval: a, failedRuns: o, resumedRuns: l, plannedRuns: u } = r;
	o > 0 && warn("failed-runs", `${c(o, "run")} failed. A pair with a failed run is left out of the reduction.`);
	let d = t === "single" || t === "whole" && e.minReductionPercent === null ? completionShortfall(n) : void 0;
	return d && warn("fewer-completed", d.message), a && a[0] === a[1] && warn("no-variance", "The reduction was the same in every repeat, so the interval has no width. A model varies: see that its answers are not replayed."), l === u && warn("nothing-new", "Every run was resumed from an earlier attempt, so nothing was measured now."), i;
}
// src/commands/trial/report.ts
function trialReport(t, n, r, { dryRun: i = !1 } = {}) {
	let { runs: a, pending: o, stops: s } = r, c = t.shard !== null && t.shard !== "1/1", l = {
		plan: n,
		scope: i ? "dry-run" : c ? "shard" : n.repeat === 1 ? "single" : "whole",
		cells: pairUp(n, i ? [] : a),
		runs: a,
		plannedRuns: c ? a.length + o.length : ee(n)
	}, u = summaryOf(l);
	return {
		...e("trial", t, findProblems(l, u, s), warningsOf(l, u)),
		rows: function(e) {
			return e.cells.map((t) => ({
				id: E(t),
				kind: "task",
				task: t.task,
				model: t.model,
				...figuresIn(e, [t])
			}));
		}(l),
		summary: u,
		plan: n,
		runs: a,
		pending: o,
		stops: s
	};
}
// node_modules/pure-rand/lib/esm/generator/xoroshiro128plus.js
const B = [
	0xd8f554a5,
	0xdf900294,
	0x4b3201fc,
	386426335
];
var V = class XoroShiro128Plus {
	constructor(e, t, n, r) {
		this.s01 = e, this.s00 = t, this.s11 = n, this.s10 = r;
	}
	clone() {
		return new XoroShiro128Plus(this.s01, this.s00, this.s11, this.s10);
	}
	next() {
		let e = this.s00 + this.s10 | 0, t = this.s10 ^ this.s00, n = this.s11 ^ this.s01, r = this.s00, i = this.s01;
		return this.s00 = r << 24 ^ i >>> 8 ^ t ^ t << 16, this.s01 = i << 24 ^ r >>> 8 ^ n ^ (n << 16 | t >>> 16), this.s10 = n << 5 ^ t >>> 27, this.s11 = t << 5 ^ n >>> 27, e;
	}
	jump() {
		let e = 0, t = 0, n = 0, r = 0, i = this.s01, a = this.s00, o = this.s11, s = this.s10;
		for (let c = 0; c !== 4; ++c) {
			let l = B[c];
			for (let c = 1; c; c <<= 1) {
				l & c && (e ^= i, t ^= a, n ^= o, r ^= s);
				let u = s ^ a, d = o ^ i, f = a, p = i;
				a = f << 24 ^ p >>> 8 ^ u ^ u << 16, i = p << 24 ^ f >>> 8 ^ d ^ (d << 16 | u >>> 16), s = d << 5 ^ u >>> 27, o = u << 5 ^ d >>> 27;
			}
		}
		this.s01 = e, this.s00 = t, this.s11 = n, this.s10 = r;
	}
	getState() {
		return [
			this.s01,
			this.s00,
			this.s11,
			this.s10
		];
	}
};
// src/commands/trial/schedule.ts
function shardOfPair(e, t, n, r) {
	return (t * e.repeat + n - 1) % r + 1;
}
function scheduleOf(e, t) {
	var n = e.seed;
	let r = new V(-1, ~n, n | 0, 0);
	r.jump();
	let shuffled = (e) => ue([...e], () => function(e) {
		let t = e.next() & 67108863, n = e.next() & 0x7ffffff;
		return t * 1.4901161193847656e-8 + n * 11102230246251565e-32;
	}(r)), round = (n) => shuffled(e.cells.entries()).flatMap(([r, { task: i, model: a }]) => {
		let o = shuffled(u).map((e) => ({
			task: i,
			model: a,
			repeat: n,
			arm: e
		}));
		return !t || shardOfPair(e, r, n, t.of) === t.index ? o : [];
	});
	return Array.from({ length: e.repeat }, (e, t) => round(t + 1)).flat();
}
// src/report/trial.ts
const H = _().check(a(0)), U = S().check(a(0)), W = k(S()), G = {
	task: y(),
	model: k(y())
}, K = M({
	...G,
	repeat: _().check(a(1)),
	arm: w(u)
}), de = M({
	input: H,
	cached: H,
	output: H
}).check(C(({ input: e, cached: t, output: n }) => e + t + n > 0, "no run uses zero tokens.")), et = M({
	name: y(),
	succeeded: H,
	failed: H
}), q = {
	status: w([
		"completed",
		"agent-failed",
		"timed-out",
		"no-usage",
		"verify-failed"
	]),
	usage: k(de),
	turns: k(H),
	seconds: U,
	dollars: k(U),
	toolCalls: v(D(et)),
	message: v(y()),
	detail: v(y()),
	finishedAt: function(e) {
		return se(F, e);
	}()
}, J = C(({ status: e, usage: t }) => e !== "completed" || t !== null, "a completed run needs its usage."), Y = M(q).check(J), tt = M({
	...K.shape,
	...q,
	resumed: x()
}).check(J), nt = M({
	label: k(y()),
	agentFormat: w(r),
	commands: ae(w(u), D(y())),
	cells: D(M({
		...G,
		verified: x()
	})).check(g(1)),
	passesModel: x(),
	uses: v(D(y())),
	repeat: _().check(a(1), oe(p)),
	seed: _(),
	minReductionPercent: W,
	maxDollars: W,
	inputHash: y()
}), rt = M({
	reason: w([
		"budget",
		"fault",
		"tools"
	]),
	message: y(),
	detail: v(y())
}), X = M({
	pctReduction: W,
	interval: k(ne([S(), S()]))
}), Z = k(M({
	control: S(),
	treatment: S()
})), Q = M({
	...X.shape,
	withoutCached: v(X),
	pairs: H,
	completedPairs: H,
	tokens: Z,
	turns: Z,
	seconds: Z,
	dollars: Z,
	successRate: Z
}), it = M({
	id: y(),
	kind: T("task"),
	...G,
	...Q.shape
}), $ = M({
	id: y(),
	...Q.shape
}), at = M({
	...Q.shape,
	scope: w([
		"whole",
		"single",
		"shard",
		"dry-run"
	]),
	withFailures: k(X),
	toolFault: v(w([
		"calls-failed",
		"unused",
		"not-shown"
	])),
	repeatsNeeded: k(H),
	byTask: D($),
	byModel: D($),
	plannedRuns: H,
	finishedRuns: H,
	failedRuns: H,
	resumedRuns: H,
	spentDollars: W
}), ot = M({
	...re,
	command: T("trial"),
	rows: D(it),
	summary: at,
	plan: nt,
	runs: D(tt),
	pending: D(K),
	stops: D(rt)
});
export { isCompleted as S, asDollars as _, trialReport as a, errorText as b, toolFault as c, codexCalls as d, geminiCalls as f, asCount as g, amountAt as h, shardOfPair as i, unusedText as l, listedCalls as m, ot as n, planWarnings as o, isMcpTool as p, scheduleOf as r, isUnused as s, Y as t, claudeCalls as u, asUsage as v, eventsOf as x, documentsIn as y };

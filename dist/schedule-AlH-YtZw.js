import { Bi as e, E as t, Ki as n, Oa as r, T as i, Wi as a, _a as o, wa as s } from "./start-DBsDtb7X.js";
import { $ as c, Ft as l, It as u, Nt as d } from "./gate-CnDLq8L5.js";
import { a as f, n as p, o as m, r as h, t as g } from "./simple-statistics-dME2jL05.js";
import { a as _, c as v, i as y, l as b, r as x, s as S, t as C } from "./interval-text-3KVDO16p.js";
const w = new Map();
function criticalT(e) {
	let t = Math.min(1e3, Math.max(1, Math.floor(e + 1e-9))), n = w.get(t) ?? g((e) => probabilityWithin(e, t) - .95, 1, 13, 100, 1e-10);
	return w.set(t, n), n;
}
function probabilityWithin(e, t) {
	let n = Math.atan(e / Math.sqrt(t)), r = Math.cos(n), i = t % 2 == 1, a = 0;
	for (let e = +!!i, n = r ** e; e <= t - 2; e += 2) a += n, n *= r ** 2 * (e + 1) / (e + 2);
	return i ? 2 / Math.PI * (n + Math.sin(n) * a) : Math.sin(n) * a;
}
function meansOf(e) {
	let t = e.filter((e) => e.length > 0);
	if (t.length === 0) return null;
	let of = (e) => h(t.map((t) => h(t.map((t) => t[e]))));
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
function repeatsToDecide(e, n, r) {
	let i = meansOf(e), a = i && uncertaintyOf(e, i);
	if (!a) return null;
	let o = Math.abs(Math.log(i.treatment / i.control / (1 - n / 100)));
	for (let e = r + 1; e <= t; e++) if ((criticalT(a.degreesOfFreedom * (e - 1) / (r - 1)) + .8416) * a.standardError * Math.sqrt(r / e) <= o) return e;
	return null;
}
function reductionAt(e) {
	return Math.round((1 - e) * 1e8) / 1e6 + 0;
}
function uncertaintyOf(e, t) {
	if (e.some((e) => e.length < 2)) return null;
	let n = e.map((n) => {
		let r = meansOf([n]), without = (i, a) => t[a] + (r[a] - i[a]) / (n.length - 1) / e.length, i = n.map((e) => Math.log(without(e, "treatment") / without(e, "control")));
		return f(i) * (n.length - 1) ** 2 / n.length;
	}), i = r(n), a = r(n.map((t, n) => t ** 2 / (e[n].length - 1)));
	return {
		standardError: Math.sqrt(i),
		degreesOfFreedom: a > 0 ? i ** 2 / a : 1
	};
}
// src/commands/trial/pairs.ts
function pairUp(e, t) {
	let n = new Map(e.cells.map((e) => [y(e), new Map()]));
	for (let e of t.toSorted((e, t) => e.repeat - t.repeat)) {
		let t = n.get(y(e));
		t.set(e.repeat, {
			...t.get(e.repeat),
			[e.arm]: e
		});
	}
	return e.cells.map(({ task: e, model: t }) => ({
		task: e,
		model: t,
		pairs: [...n.get(y({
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
	return e && b(e);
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
		let n = h(t.map(({ control: e }) => e)), r = p(e.pairs.flatMap((e) => [tokensOf(e.control) ?? 0, tokensOf(e.treatment) ?? 0])), i = e.pairs.filter((e) => !isCompleted(e.treatment)).map((e) => {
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
	let t = n(e.trim());
	if (t !== void 0) return [t];
	let r = e.trim().split(/\r?\n/), i = [], a = -1;
	for (let [e, t] of r.entries()) {
		if (/^[{[]/.test(t) && (a = e), a < 0 || !/^[{[}\]]/.test(t)) continue;
		let o = n(r.slice(a, e + 1).join("\n"));
		o !== void 0 && i.push(o), (o !== void 0 || a < e) && (a = -1);
	}
	return i;
}
function eventsOf(e, t) {
	return e.filter(a).filter((e) => e.type === t);
}
function amountAt(t, n, r = NaN) {
	let i = e(t, n) ?? r;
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
function errorText(t) {
	if (!t || Array.isArray(t) && t.length === 0) return;
	let n = e(t, "/message") ?? t;
	return typeof n == "string" ? n : JSON.stringify(n);
}
// src/commands/trial/agents/tool-calls.ts
const T = ["list_mcp_resources", "list_mcp_resource_templates"], E = [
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
	return eventsOf(e, "item.completed").flatMap(({ item: e }) => a(e) ? [e] : []).flatMap(({ type: e, server: t, tool: n, status: r = "completed", error: i }) => {
		let a = r === "completed" && !i;
		if (E.includes(String(e))) return oneCall(e, a);
		if (e !== "mcp_tool_call") return [];
		let o = String(n);
		return oneCall(T.includes(o) ? o : `mcp__${String(t)}__${o}`, a);
	});
}
function geminiCalls(t) {
	let n = e(t, "/stats/tools/byName");
	if (a(n)) return Object.entries(n).map(([e, t]) => {
		let count = (e) => asCount(amountAt(t, `/${e}`)) ?? 0, n = count("success");
		return {
			name: e,
			succeeded: n,
			failed: Math.max(count("fail"), count("count") - n)
		};
	});
}
function listedCalls(e) {
	if (Array.isArray(e)) return e.map((e) => a(e) ? oneCall(e.name, !e.error) : oneCall(e, !0));
}
function oneCall(e, t) {
	return {
		name: String(e),
		succeeded: Number(t),
		failed: Number(!t)
	};
}
function objectsAt(t, n) {
	let r = e(t, n);
	return Array.isArray(r) ? r.filter(a) : [];
}
// src/commands/trial/tool-use.ts
const D = /^--mcp-config\b|\bmcp_servers\./;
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
		return !e.uses && addsServer(e) ? [u("calls-not-shown", t)] : [];
	}
	let unused = (e) => u("treatment-unused", e);
	if (!hasUsedTools(e, r)) return r.some(({ name: t }) => isTreatmentTool(e, t)) ? [] : [unused(unusedText(e))];
	let i = (e.uses ?? []).filter((t) => !hasUsedTools({
		...e,
		uses: [t]
	}, r)), a = t.filter((t) => isUnused(e, countedRuns([t]))), o = `the treatment never used ${toolsText(e)} here, so this figure shows only what offering them costs.`;
	return [...i.map((e) => unused(`The treatment never used ${e}, which \`uses\` names.`)), ...a.map((e) => ({
		...unused(o),
		kind: "task",
		id: x(e)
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
	if (e.some(({ toolCalls: e }) => e)) return v(e.flatMap(({ toolCalls: e }) => e ?? []));
}
function mustUseTools(e) {
	return e.uses ? e.uses.length > 0 : addsServer(e);
}
function addsServer({ commands: { control: e, treatment: t } }) {
	return t.some((t) => D.test(t) && !e.includes(t));
}
function hasUsedTools(e, t) {
	return t.some((t) => hasSucceeded(t) && isTreatmentTool(e, t.name));
}
function isTreatmentTool({ uses: e }, t) {
	let merged = (e) => t.startsWith("mcp__") ? e : e.replace(/_+/g, "_");
	return e ? e.length > 0 && c(e.map(merged))(merged(t)) : isMcpTool(t);
}
function hasSucceeded({ succeeded: e }) {
	return e > 0;
}
function toolsText({ uses: e }) {
	return e ? e.join(" or ") : "any MCP tool";
}
function callsText(e) {
	let t = e.slice(0, 8).map(({ name: e, succeeded: t, failed: n }) => `${e} (${[o(t + n, "call"), ...n > 0 ? [`${n} failed`] : []].join(", ")})`), n = e.length - t.length;
	return t.join(", ") + (n > 0 ? ` and ${o(n, "more tool")}` : "");
}
function howToShowCalls({ agentFormat: e }) {
	return e === "claude" ? "Start it with `--output-format stream-json --verbose`." : e === "json" ? "See `agent.pointers.toolCalls`." : "Upgrade the agent.";
}
// src/commands/trial/judge.ts
function findProblems(e, t, n) {
	let { scope: r, cells: i, plan: a } = e;
	if (r === "dry-run") return [];
	let o = unfinishedProblems(t, n);
	if (o.length > 0 || r === "shard") return o;
	let s = r === "whole" ? a.minReductionPercent : null, c = s === null ? void 0 : completionShortfall(i);
	if (t.completedPairs === 0) return [c ?? nothingMeasured(e)];
	let u = toolFault(a, countedRuns(i));
	return u ? [l("inconclusive", u.message), ...c ? [c] : []] : [
		...c ? [c] : [],
		...i.flatMap((e) => tooFewPairs(e, s === null ? 1 : 2)),
		...s === null ? [] : boundProblems(t, s, c !== void 0)
	];
}
function completionShortfall(e) {
	let t = e.flatMap((e) => e.pairs), n = t.filter((e) => isCompleted(e.control)).length, r = t.filter((e) => isCompleted(e.treatment)).length;
	if (r >= n) return;
	let i = t.filter((e) => isCompleted(e.control) !== isCompleted(e.treatment)).length, a = n - r > 1.96 * Math.sqrt(i), s = `The treatment completed ${r} of ${o(t.length, "run")} and the control ${n}.`;
	return l(a ? "regression" : "inconclusive", `${s} Fewer tokens for fewer completed tasks are no saving. ${a ? "Find out why its runs fail." : "It may be chance: see why its runs failed."}`);
}
function unfinishedProblems({ finishedRuns: e, plannedRuns: t }, n) {
	let r = n.filter(({ reason: e }) => e === "fault");
	if (r.length > 0) return r.map(({ message: e, detail: t }) => l("server-fault", e, t));
	let i = n.find(({ reason: e }) => e === "tools");
	if (i) return [l("inconclusive", i.message)];
	if (e === t) return [];
	let a = `The trial was cut short after ${s(e)} of ${o(t, "run")}, so it cannot pass.`;
	return [l("inconclusive", `${a} ${n[0]?.message ?? "Run it again to resume it."}`)];
}
function nothingMeasured({ runs: e }) {
	let t = e.find((e) => !isCompleted(e)), n = `No pair was completed by both arms, so there is nothing to compare. In ${S(t)} ${t.message ?? t.status}. Fix that, or the task.`;
	return l("server-fault", n, t.detail);
}
function tooFewPairs(e, t) {
	let n = completedPairs(e).length;
	if (n >= t) return [];
	let r = n === 0 ? "it has no figure and the overall one leaves it out" : "there is no interval", i = `both arms completed it in ${n} of ${o(e.pairs.length, "pair")}, so ${r}. See why its runs failed.`;
	return [{
		code: "inconclusive",
		kind: "task",
		id: x(e),
		message: i
	}];
}
function boundProblems(e, n, r) {
	let { interval: i, withFailures: a, repeatsNeeded: c } = e;
	if (!i) return [];
	let [u, d] = [`The reduction's 95% interval, ${C(i)},`, `the bound of ${n}%`], f = placeAgainst(i, n);
	if (f === "below") return [l("regression", `${u} lies below ${d}. Make the tools cheaper, or edit minReductionPercent.`)];
	if (f === "across") {
		let e = c === null ? `The estimate is too near it for ${s(t)} repeats to decide.` : `A new trial with about ${o(c, "repeat")} should decide, if the effect and the noise stay as they are.`;
		return [l("inconclusive", `${u} spans ${d}. ${e}`)];
	}
	if (r || !a?.interval || placeAgainst(a.interval, n) === "above") return [];
	let p = `The completed pairs clear ${d}, but with the treatment's failed runs charged to it the interval is ${C(a.interval)}. See why those runs failed.`;
	return [l("inconclusive", p)];
}
function summaryOf(e) {
	let { plan: t, scope: n, cells: i, runs: a, plannedRuns: o } = e, s = figuresIn(e, i), c = i.some(({ pairs: e }) => e.some((e) => !isCompleted(e.treatment))), l = a.flatMap((e) => e.dollars ?? []).sort((e, t) => e - t);
	return {
		...s,
		scope: n,
		withFailures: c && n === "whole" ? estimateReduction(strataWithFailures(i)) : null,
		toolFault: n === "shard" ? void 0 : toolFault(t, countedRuns(i))?.cause,
		repeatsNeeded: repeatsNeeded(e, s.interval),
		byTask: groupedBy(e, "task"),
		byModel: groupedBy(e, "model"),
		plannedRuns: o,
		finishedRuns: a.length,
		failedRuns: a.filter((e) => !isCompleted(e)).length,
		resumedRuns: a.filter((e) => e.resumed).length,
		spentDollars: l.length > 0 ? r(l) : null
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
	let i = [], warn = (e, t) => i.push(u(e, t));
	n === 1 && r !== null && warn("bound-not-applied", "One repeat gives no interval, so minReductionPercent is not applied. Raise `repeat`."), !t && e.some(({ model: e }) => e !== null) && warn("model-not-passed", "The agent is not told which model to use, so the names under `models` are only labels. Put \"${model}\" in `agent.command` or `agent.env`.");
	let a = new Set(e.filter(({ verified: e }) => !e).map(({ task: e }) => e));
	return a.size > 0 && warn("unverified", `Nothing checks the work on ${[...a].join(", ")}, so an agent that gives up looks cheap. Add \`verify\`.`), i;
}
function warningsOf({ plan: e, scope: t, cells: n }, r) {
	let i = planWarnings(e);
	if (t === "dry-run") return i;
	let warn = (e, t) => i.push(u(e, t));
	i.push(...toolWarnings(e, n));
	let { interval: a, failedRuns: s, resumedRuns: c, plannedRuns: l } = r;
	s > 0 && warn("failed-runs", `${o(s, "run")} failed. A pair with a failed run is left out of the reduction.`);
	let d = t === "single" || t === "whole" && e.minReductionPercent === null ? completionShortfall(n) : void 0;
	return d && warn("fewer-completed", d.message), a && a[0] === a[1] && warn("no-variance", "The reduction was the same in every repeat, so the interval has no width. A model varies: see that its answers are not replayed."), c === l && warn("nothing-new", "Every run was resumed from an earlier attempt, so nothing was measured now."), i;
}
// src/commands/trial/report.ts
function trialReport(e, t, n, { dryRun: r = !1 } = {}) {
	let { runs: i, pending: a, stops: o } = n, s = e.shard !== null && e.shard !== "1/1", c = {
		plan: t,
		scope: r ? "dry-run" : s ? "shard" : t.repeat === 1 ? "single" : "whole",
		cells: pairUp(t, r ? [] : i),
		runs: i,
		plannedRuns: s ? i.length + a.length : _(t)
	}, l = summaryOf(c);
	return {
		...d("trial", e, findProblems(c, l, o), warningsOf(c, l)),
		rows: function(e) {
			return e.cells.map((t) => ({
				id: x(t),
				kind: "task",
				task: t.task,
				model: t.model,
				...figuresIn(e, [t])
			}));
		}(c),
		summary: l,
		plan: t,
		runs: i,
		pending: a,
		stops: o
	};
}
// node_modules/pure-rand/lib/esm/generator/xoroshiro128plus.js
const O = [
	0xd8f554a5,
	0xdf900294,
	0x4b3201fc,
	386426335
];
var k = class XoroShiro128Plus {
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
			let l = O[c];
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
	let r = new k(-1, ~n, n | 0, 0);
	r.jump();
	let shuffled = (e) => m([...e], () => function(e) {
		let t = e.next() & 67108863, n = e.next() & 0x7ffffff;
		return t * 1.4901161193847656e-8 + n * 11102230246251565e-32;
	}(r)), round = (n) => shuffled(e.cells.entries()).flatMap(([r, { task: a, model: o }]) => {
		let s = shuffled(i).map((e) => ({
			task: a,
			model: o,
			repeat: n,
			arm: e
		}));
		return !t || shardOfPair(e, r, n, t.of) === t.index ? s : [];
	});
	return Array.from({ length: e.repeat }, (e, t) => round(t + 1)).flat();
}
export { documentsIn as _, isUnused as a, isCompleted as b, claudeCalls as c, isMcpTool as d, listedCalls as f, asUsage as g, asDollars as h, planWarnings as i, codexCalls as l, asCount as m, shardOfPair as n, toolFault as o, amountAt as p, trialReport as r, unusedText as s, scheduleOf as t, geminiCalls as u, errorText as v, eventsOf as y };

import { $r as e, $t as t, E as n, It as r, Jn as i, T as a, Ut as o, Zt as s, ct as c, dt as l, et as u, ft as d, gt as f, ht as p, it as m, lt as h, nt as g, pt as _, rt as v, st as y, vt as b, w as x, yt as S } from "./start-DBsDtb7X.js";
import { Pt as C } from "./gate-CnDLq8L5.js";
// node_modules/zod/v4/mini/iso.js
const w = e("ZodMiniISODateTime", (e, t) => {
	i.init(e, t), u.init(e, t);
}), T = y().check(r(0)), E = l().check(r(0)), D = h(l()), O = {
	task: b(),
	model: h(b())
}, k = d({
	...O,
	repeat: y().check(r(1)),
	arm: g(a)
}), A = d({
	input: T,
	cached: T,
	output: T
}).check(f(({ input: e, cached: t, output: n }) => e + t + n > 0, "no run uses zero tokens.")), j = d({
	name: b(),
	succeeded: T,
	failed: T
}), M = {
	status: g([
		"completed",
		"agent-failed",
		"timed-out",
		"no-usage",
		"verify-failed"
	]),
	usage: h(A),
	turns: h(T),
	seconds: E,
	dollars: h(E),
	toolCalls: _(v(j)),
	message: _(b()),
	detail: _(b()),
	finishedAt: function(e) {
		return o(w, e);
	}()
}, N = f(({ status: e, usage: t }) => e !== "completed" || t !== null, "a completed run needs its usage."), P = d(M).check(N), F = d({
	...k.shape,
	...M,
	resumed: m()
}).check(N), I = d({
	label: h(b()),
	agentFormat: g(x),
	commands: p(g(a), v(b())),
	cells: v(d({
		...O,
		verified: m()
	})).check(t(1)),
	passesModel: m(),
	uses: _(v(b())),
	repeat: y().check(r(1), s(n)),
	seed: y(),
	minReductionPercent: D,
	maxDollars: D,
	inputHash: b()
}), L = d({
	reason: g([
		"budget",
		"fault",
		"tools"
	]),
	message: b(),
	detail: _(b())
}), R = d({
	pctReduction: D,
	interval: h(S([l(), l()]))
}), z = h(d({
	control: l(),
	treatment: l()
})), B = d({
	...R.shape,
	withoutCached: _(R),
	pairs: T,
	completedPairs: T,
	tokens: z,
	turns: z,
	seconds: z,
	dollars: z,
	successRate: z
}), V = d({
	id: b(),
	kind: c("task"),
	...O,
	...B.shape
}), H = d({
	id: b(),
	...B.shape
}), U = d({
	...B.shape,
	scope: g([
		"whole",
		"single",
		"shard",
		"dry-run"
	]),
	withFailures: h(R),
	toolFault: _(g([
		"calls-failed",
		"unused",
		"not-shown"
	])),
	repeatsNeeded: h(T),
	byTask: v(H),
	byModel: v(H),
	plannedRuns: T,
	finishedRuns: T,
	failedRuns: T,
	resumedRuns: T,
	spentDollars: D
}), W = d({
	...C,
	command: c("trial"),
	rows: v(V),
	summary: U,
	plan: I,
	runs: v(F),
	pending: v(k),
	stops: v(L)
});
export { W as n, P as t };

import { F as e, ct as t, dt as n, ft as r, lt as i, nt as a, pt as o, rt as s, st as c, vt as l } from "./start-DBsDtb7X.js";
import { Pt as u } from "./gate-CnDLq8L5.js";
// src/report/priced.ts
const d = {
	gross: n(),
	roundCost: n(),
	net: n(),
	breakEven: i(n())
}, f = [
	"optimized",
	"leaked",
	"partial",
	"underThreshold",
	"unhandled",
	"failed",
	"unmeasurable"
], p = n(), m = i(n()), h = r({
	id: a(f),
	kind: t("bucket"),
	calls: c(),
	full: i(p),
	returned: i(p)
}), g = r({
	path: l(),
	route: l(),
	line: c(),
	tokens: p
}), _ = {
	full: p,
	returned: p,
	saved: p,
	overspentCalls: c(),
	overspend: p,
	worstCall: i(g)
}, v = i(l()), y = r({
	route: v,
	calls: c(),
	..._
}), b = r({
	...u,
	command: t("ledger"),
	rows: s(h),
	summary: r({
		calls: c(),
		optimized: c(),
		leaked: c(),
		partial: c(),
		underThreshold: c(),
		unhandled: c(),
		failed: c(),
		unmeasurable: c(),
		duplicates: c(),
		badRows: c(),
		ignored: o(c()),
		firstDate: o(i(l())),
		lastDate: o(i(l())),
		undated: o(c()),
		..._,
		overspendShare: o(m),
		missed: p,
		builtinReads: o(c()),
		builtinTokens: o(p),
		unmeasurableTokens: o(p),
		eligible: c(),
		leakShare: m,
		measuredShare: m,
		estimatedShare: m,
		unknownShare: m,
		unknownSource: c(),
		...d,
		followUps: c(),
		savedOnce: p,
		netOnce: n()
	}),
	file: l(),
	table: o(l()),
	tokenizers: o(s(l())),
	ignoredRoutes: o(s(r({
		route: v,
		rows: c()
	}))),
	minLines: c(),
	routes: s(y),
	leaks: s(r({
		path: v,
		calls: c(),
		full: p
	})),
	backlog: s(r({
		extension: v,
		calls: c(),
		full: p
	})),
	economics: e
});
export { b as n, d as r, f as t };

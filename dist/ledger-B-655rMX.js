import { Jt as e, an as t, dn as n, hn as r, jt as i, ln as a, nn as o, on as s, rn as c, sn as l, un as u } from "./start-CdGyIAbZ.js";
// src/report/priced.ts
const d = {
	gross: a(),
	roundCost: a(),
	net: a(),
	breakEven: l(a())
}, f = [
	"optimized",
	"leaked",
	"partial",
	"underThreshold",
	"unhandled",
	"failed",
	"unmeasurable"
], p = a(), m = l(a()), h = u({
	id: o(f),
	kind: s("bucket"),
	calls: t(),
	full: l(p),
	returned: l(p)
}), g = u({
	path: r(),
	route: r(),
	line: t(),
	tokens: p
}), _ = {
	full: p,
	returned: p,
	saved: p,
	overspentCalls: t(),
	overspend: p,
	worstCall: l(g)
}, v = l(r()), y = u({
	route: v,
	calls: t(),
	..._
}), b = u({
	...i,
	command: s("ledger"),
	rows: c(h),
	summary: u({
		calls: t(),
		optimized: t(),
		leaked: t(),
		partial: t(),
		underThreshold: t(),
		unhandled: t(),
		failed: t(),
		unmeasurable: t(),
		duplicates: t(),
		badRows: t(),
		ignored: n(t()),
		firstDate: n(l(r())),
		lastDate: n(l(r())),
		undated: n(t()),
		..._,
		overspendShare: n(m),
		missed: p,
		builtinReads: n(t()),
		builtinTokens: n(p),
		unmeasurableTokens: n(p),
		eligible: t(),
		leakShare: m,
		measuredShare: m,
		estimatedShare: m,
		unknownShare: m,
		unknownSource: t(),
		...d,
		followUps: t(),
		savedOnce: p,
		netOnce: a()
	}),
	file: r(),
	table: n(r()),
	tokenizers: n(c(r())),
	ignoredRoutes: n(c(u({
		route: v,
		rows: t()
	}))),
	minLines: t(),
	routes: c(y),
	leaks: c(u({
		path: v,
		calls: t(),
		full: p
	})),
	backlog: c(u({
		extension: v,
		calls: t(),
		full: p
	})),
	economics: e
});
export { b as n, d as r, f as t };

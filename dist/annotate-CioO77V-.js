import { I as e, It as t, Q as n, Vt as r, W as i } from "./gate-CnDLq8L5.js";
import { La as a } from "./start-DBsDtb7X.js";
import { g as o, n as s, r as c, t as l } from "./counters-C2ZKevZ6.js";
// src/commands/explain/annotate.ts
const u = {
	each: 3e4,
	inAll: 5e5
};
async function withExplanations(r, i) {
	let { project: o, measurements: s, count: c, store: u, forPage: d } = i, f = new Map(s.map((e) => [n(e), e])), presentOf = (e) => {
		let t = f.get(n(e));
		return t?.figures ? u.load(t) : void 0;
	}, p = r.rows.map((e) => ({
		row: e,
		kind: e.kind,
		causes: deltasOf(e)
	})).sort(e).map(({ row: e }) => e);
	try {
		let e = await l(o, c), t = await explanationsOf({
			...r,
			rows: p
		}, i, presentOf, e);
		return {
			...r,
			explanations: t,
			replies: d ? repliesOf(p, presentOf, e) : void 0
		};
	} catch (e) {
		let n = `The changes could not be explained, which leaves the figures and the verdict as they are: ${a(e)}`;
		return {
			...r,
			warnings: [...r.warnings, t("no-explanation", n)]
		};
	}
}
async function explanationsOf({ rows: e, problems: t, settled: i }, { store: a, earlier: o, earlierReplies: s }, l, u) {
	if (!o) return [];
	let d = r[o.counting], f = new c({
		readSnapshot: s,
		store: a,
		rules: d
	}, u), p = new Set([...t, ...i ?? []].filter(({ code: e }) => e === "reply-changed").map(n)), m = [];
	for (let t of e) {
		let e = o.entries.get(n(t)), r = p.has(n(t)) || deltasOf(t).length > 0, i = r || t.status === "changed" || t.marks.includes("blessed");
		if (!e?.figures || t.status === "not-comparable" || !i || f.isFull) continue;
		let a = l(t);
		if (!a) continue;
		let s = await f.explain({
			...t,
			entry: e,
			present: a,
			isKnownToDiffer: r
		});
		s && m.push(s);
	}
	return m;
}
function repliesOf(e, t, n) {
	let r = new s(n, {
		...u,
		withPieces: !0
	});
	return e.flatMap((e) => {
		let { kind: n, id: i } = e, a = r.isFull ? void 0 : t(e);
		return a ? {
			kind: n,
			id: i,
			passages: r.copy(o(n, a))
		} : [];
	});
}
function deltasOf(e) {
	return i(e).flatMap(({ figure: e, from: t, to: n }) => e === "scrubbed" ? [] : { delta: n - t });
}
export { withExplanations };

import { I as e, Q as t, Rt as n, Ut as r, W as i } from "./gate-CeLH6gnO.js";
import { La as a } from "./start-CeXsETw5.js";
import { g as o, n as s, r as c, t as l } from "./counters-TdylmkWx.js";
// src/commands/explain/annotate.ts
const u = {
	each: 3e4,
	inAll: 5e5
};
async function withExplanations(r, i) {
	let { project: o, measurements: s, count: c, store: u, forPage: d } = i, f = new Map(s.map((e) => [t(e), e])), presentOf = (e) => {
		let n = f.get(t(e));
		return n?.figures ? u.load(n) : void 0;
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
		let t = `The changes could not be explained, which leaves the figures and the verdict as they are: ${a(e)}`;
		return {
			...r,
			warnings: [...r.warnings, n("no-explanation", t)]
		};
	}
}
async function explanationsOf({ rows: e, problems: n, settled: i }, { store: a, earlier: o, earlierReplies: s }, l, u) {
	if (!o) return [];
	let d = r[o.counting], f = new c({
		readSnapshot: s,
		store: a,
		rules: d
	}, u), p = new Set([...n, ...i ?? []].filter(({ code: e }) => e === "reply-changed").map(t)), m = [];
	for (let n of e) {
		let e = o.entries.get(t(n)), r = p.has(t(n)) || deltasOf(n).length > 0, i = r || n.status === "changed" || n.marks.includes("blessed");
		if (!e?.figures || n.status === "not-comparable" || !i || f.isFull) continue;
		let a = l(n);
		if (!a) continue;
		let s = await f.explain({
			...n,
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

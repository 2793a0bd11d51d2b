import { existsSync as e } from "node:fs";
import { basename as t, dirname as n, join as r } from "node:path";
import { B as i, Dt as a, Ea as o, Et as s, F as c, Nt as l, Ot as u, Pa as d, Tt as f, U as p, V as m, Va as h, ao as g, at as _, dt as v, ft as y, it as b, ja as x, mt as S, oo as C, ot as w, ro as T, rt as E, uo as D, ut as O, z as k, za as A } from "./start-CdGyIAbZ.js";
// src/commands/history/version.ts
async function readVersion(e, { file: t, blob: n }) {
	if (n === void 0) return { state: "absent" };
	let r = await s(e, [
		"cat-file",
		"blob",
		n
	]);
	if (!r) return {
		state: "unreadable",
		reason: `git cannot read ${t}.`
	};
	try {
		return {
			state: "found",
			baseline: w(t, d(r, t))
		};
	} catch (e) {
		if (!(e instanceof D)) throw e;
		return {
			state: "unreadable",
			reason: e instanceof _ ? e.reason : e.message
		};
	}
}
// src/commands/history/log.ts
const j = [
	"--literal-pathspecs",
	"-c",
	"log.follow=false",
	"-c",
	"log.diffMerges=separate",
	"log",
	"--no-show-signature",
	"--no-color",
	"--encoding=UTF-8",
	"-z"
], M = /([0-9a-f]+)\0([^\0]*)\0([^\0]*)\0([^\0]*)\0\n:\d+ \d+ \w+ (\w+) (\w)\0[^\0]*\0/g, N = /:\d+ \d+ (\w+) \w+ (?:D\0([^\0]*)|R\d*\0([^\0]*)\0([^\0]*))\0/g;
async function revisionsOf(e, t, n) {
	let r = [];
	for (let i = {
		tip: "HEAD",
		file: t
	}; i;) {
		let t = await logOf(e, i.tip, i.file, n - r.length);
		i = void 0;
		for (let a of t) {
			if (r.push(a) === n) break;
			let t = await formerName(e, a);
			if (t !== void 0) {
				i = {
					tip: a.parents[0],
					file: t
				};
				break;
			}
		}
	}
	return r;
}
async function logOf(e, t, n, r) {
	let i = await f(e, [
		...j,
		"--first-parent",
		"-m",
		"--root",
		"--raw",
		"--no-renames",
		"--no-abbrev",
		"--format=%H%x00%P%x00%cI%x00%s",
		`--max-count=${r}`,
		t,
		"--",
		n
	]);
	if (i === void 0) throw new D(`git cannot read the log of ${n}. Run \`git log\` on it to see why.`);
	return [...i.matchAll(M)].map(([, e, t, r, i, a, o]) => ({
		commit: e,
		parents: t ? t.split(" ") : [],
		date: r,
		subject: i,
		file: n,
		blob: o === "D" ? void 0 : a,
		addsFile: o === "A"
	}));
}
async function formerName(e, t) {
	let [n] = t.parents;
	if (!t.addsFile || !n) return;
	let r = [...(await f(e, [
		"diff-tree",
		"-r",
		"-z",
		"-M",
		"--diff-filter=DR",
		n,
		t.commit
	]) ?? "").matchAll(N)], i = r.find(([, , , , e]) => e === t.file);
	if (i) return i[3];
	let ids = async (n) => {
		let r = await readVersion(e, {
			...t,
			blob: n
		});
		return r.state === "found" ? [...r.baseline.entries.keys()] : [];
	}, a = new Set(await ids(t.blob));
	for (let [, e, t] of r) if (t?.endsWith(".json") && (await ids(e)).filter((e) => a.has(e)).length * 2 > a.size) return t;
}
async function mergedSubjects(e, { commit: t, parents: n, file: r }) {
	if (n.length < 2) return [];
	let i = `${n[0]}..${t}`;
	return (await f(e, [
		...j,
		"--no-merges",
		"--reverse",
		"--format=%s",
		i,
		"--",
		r
	]))?.split("\0").filter(Boolean) ?? [];
}
// src/commands/history/totals.ts
function historyFrom(e, t, n) {
	let r = t.toSorted(({ entry: e }, { entry: t }) => v.indexOf(e.kind) - v.indexOf(t.kind) || o(e.id, t.id)), i = 0, a = e.map((e, t) => {
		let n = sumOrNull(r.flatMap(({ deltas: e }) => e.get(t) ?? []));
		return i += n ?? 0, {
			...e,
			total: sumOrNull(r.flatMap(({ values: e }) => e.get(t) ?? [])),
			delta: n,
			net: e.state === "found" ? i : null,
			effects: r.flatMap(({ effects: e }) => e.get(t) ?? [])
		};
	}), s = {
		commits: a.length,
		total: a.at(-1)?.total ?? null,
		delta: sumOrNull(a.flatMap(({ delta: e }) => e ?? [])),
		breaks: function(e) {
			let t = e.flatMap(({ tokenizer: e }, t) => e ? {
				tokenizer: e,
				index: t
			} : []);
			return t.slice(1).flatMap(({ tokenizer: e, index: n }, r) => e === t[r].tokenizer ? [] : n);
		}(e),
		...n
	};
	return {
		commits: a,
		rows: r.map((t) => rowOf(t, e.length)),
		summary: s
	};
}
function rowOf({ entry: e, ids: t, isPresent: n, values: r, deltas: i }, a) {
	let o = [...r.keys()].slice(1).filter((e) => !i.has(e)), s = sumOrNull([...i.values()]), [c = 0] = r.values();
	return {
		id: e.id,
		kind: e.kind,
		formerIds: [...t].filter((t) => t !== e.id),
		removed: !n,
		values: Array.from({ length: a }, (e, t) => r.get(t) ?? null),
		breaks: o,
		returned: r.get(a - 1) ?? null,
		delta: s,
		percent: s === null || o.length > 0 ? null : A(s, c)
	};
}
function sumOrNull(e) {
	return e.length > 0 ? h(e) : null;
}
// src/commands/history/renames.ts
function renamesBetween(e, t) {
	let n = new Map(), [r, i] = [missingFrom(t, e), missingFrom(e, t)], a = [(e) => e.input, (e) => e.input + JSON.stringify(e.figures)];
	for (let e of a) {
		let t = uniqueBy(r, e);
		for (let [r, a] of uniqueBy(i, e)) {
			let e = t.get(r);
			a && e && n.set(a, e);
		}
	}
	return n;
}
function missingFrom(e, t) {
	let n = new Map(e.map((e) => [S(e), e.input]));
	return t.filter((e) => !y(e) && n.get(S(e)) !== e.input);
}
function uniqueBy(e, t) {
	let n = new Map();
	for (let r of e) n.set(t(r), n.has(t(r)) ? null : r);
	return n;
}
// src/commands/history/track.ts
const P = {
	cause: null,
	renamedFrom: null,
	delta: null,
	changes: []
}, F = {
	status: "not-comparable",
	cause: "counting"
};
var Tracker = class {
	tracks = [];
	add(e, t) {
		let n = [...t.entries.values()], r = this.continuedBy(n), i = new Set(r.values());
		for (let t of this.tracks) t.isPresent && !i.has(t) && (t.isPresent = !1, t.effects.set(e, {
			...P,
			...subjectOf(t.entry),
			status: "removed"
		}));
		for (let i of n) this.extend(r.get(i), e, i, t);
	}
	continuedBy(e) {
		let t = new Map(this.tracks.filter(({ isPresent: e }) => e).map((e) => [e.entry, e])), n = [...renamesBetween([...t.keys()], e)], r = new Map(n.map(([e, n]) => [e, t.get(n)])), i = new Set(r.values()), a = [...this.tracks, ...t.values()].filter((e) => !i.has(e)), o = new Map(a.map((e) => [S(e.entry), e]));
		for (let t of e) {
			let e = o.get(S(t));
			e && !r.has(t) && r.set(t, e);
		}
		return r;
	}
	extend(e, t, n, r) {
		let { tokenizer: i, counting: a } = r, o = e && {
			...r,
			tokenizer: e.tokenizer,
			counting: e.counting,
			entries: O([{
				...e.entry,
				id: n.id
			}])
		}, s = e && e.counting !== a && movedByCounting(e.entry, n), c = {
			...P,
			...subjectOf(n),
			...s ? F : outcomeOf(n, k(n, i, o)),
			renamedFrom: e && e.entry.id !== n.id ? e.entry.id : null
		};
		c.status === "unchanged" && !e?.isPresent && (c.status = "new");
		let l = {
			entry: n,
			tokenizer: i,
			counting: a,
			isPresent: !0
		}, u = e ? Object.assign(e, l) : {
			...l,
			ids: new Set(),
			values: new Map(),
			deltas: new Map(),
			effects: new Map()
		};
		e || this.tracks.push(u), u.ids.add(n.id), c.returned !== null && u.values.set(t, c.returned), c.delta !== null && u.deltas.set(t, c.delta), (c.status !== "unchanged" || c.renamedFrom !== null) && u.effects.set(t, c);
	}
};
function subjectOf({ kind: e, id: t, figures: n }) {
	return {
		kind: e,
		id: t,
		returned: n?.returned ?? null
	};
}
function movedByCounting(e, t) {
	let n = e.error && t.error && e.figures?.returned !== t.figures?.returned;
	return !!e.recounted || !!t.recounted || n;
}
function outcomeOf(e, t) {
	if (t.state === "new") return { status: "new" };
	if (t.state === "not-comparable") return {
		status: "not-comparable",
		cause: t.cause
	};
	let { entry: n, moves: r, behaviour: a } = t;
	if (!n.figures || !e.figures) return { status: "unchanged" };
	let o = a.find(i);
	if (o) return {
		status: "not-comparable",
		cause: o.type === "emptied" ? "empty" : "error"
	};
	let s = {
		...m(r),
		delta: e.figures.returned - n.figures.returned
	};
	return r.some(p) ? {
		status: "regressed",
		...s
	} : a.length > 0 ? {
		status: "changed",
		...s
	} : {
		status: r.length > 0 ? "improved" : "unchanged",
		...s
	};
}
async function readHistory(e, { only: t, limit: n }) {
	let r = E(e), { root: i, file: a } = await placeInRepository(e), o = await u(i, "HEAD") ? await revisionsOf(i, a, n + 1) : [];
	if (o.length === 0) throw new D(`No commit holds ${r} yet. Run \`lumen-bench bless\` and commit it.`);
	let { facts: s, tracks: c, warnings: d } = await trackRows(e, i, o.slice(0, n).reverse());
	await f(i, [
		"--no-optional-locks",
		"--literal-pathspecs",
		"status",
		"--porcelain",
		"--",
		a
	]) && d.push(l("uncommitted-baseline", `${r} has changes that no commit holds yet.`));
	let p = {
		shallow: await f(i, ["rev-parse", "--is-shallow-repository"]) === "true",
		truncated: o.length > n
	};
	return {
		history: historyFrom(s, selected(c, t), p),
		warnings: d
	};
}
async function historyForPage(e, t) {
	try {
		return (await readHistory(e, {
			only: t,
			limit: 50
		})).history;
	} catch (e) {
		if (e instanceof D) return;
		throw e;
	}
}
async function placeInRepository(i) {
	let o = await f(i.folder, ["rev-parse", "--show-toplevel"]);
	o || await a(i.folder, `History is the git log of ${E(i)}`);
	let { baseline: s, sharedBaseline: c = s } = i.files, l = !e(s) && b(i) ? c : s, u = g(r(g(n(l)), t(l))), d = o && g(o);
	if (d && T(d, u)) return {
		root: d,
		file: C(d, u)
	};
	throw new D(`${E(i)} is not in a git repository. Its history is its git log: commit it first.`);
}
async function trackRows(e, t, n) {
	let r = new Tracker(), i = [], a = [], load = async (e) => ({
		...e,
		version: await readVersion(t, e),
		merged: await mergedSubjects(t, e)
	});
	for (; i.length < n.length;) {
		e.context.progress.status(`Reading commit ${i.length + 1}/${n.length}`);
		let t = await Promise.all(n.slice(i.length, i.length + 8).map(load));
		for (let { commit: e, date: n, subject: o, file: s, version: c, merged: u } of t) {
			c.state === "found" && r.add(i.length, c.baseline), c.state === "unreadable" && a.push(l("unreadable-version", `Skipped ${e.slice(0, 7)}: ${c.reason}`));
			let t = c.state === "found" ? c.baseline.tokenizer : null;
			i.push({
				commit: e,
				date: n,
				subject: o,
				merged: u,
				file: s,
				state: c.state,
				tokenizer: t
			});
		}
	}
	return {
		facts: i,
		tracks: r.tracks,
		warnings: a
	};
}
function selected(e, t) {
	let n = c(t), r = e.filter(({ ids: e }) => [...e].some(n));
	if (r.length > 0 || !t?.length) return r;
	let i = [...new Set(e.map(({ entry: e }) => e.id))];
	throw new D(`--only ${t.join(", ")} matches no row of the history. ${x(t[0], i)}`);
}
export { historyForPage };

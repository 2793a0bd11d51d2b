import { existsSync as e } from "node:fs";
import { basename as t, dirname as n, join as r } from "node:path";
import { $ as i, A as a, Dt as o, E as s, Et as c, G as l, It as u, J as d, Ot as f, Q as p, S as m, T as h, U as g, h as _, kt as v, m as y, q as b, w as x } from "./gate-CnDLq8L5.js";
import { Na as S, Oa as C, Ta as w, ba as T, ha as E, ia as D, ki as O, oa as k, sa as A } from "./start-DBsDtb7X.js";
// src/commands/history/version.ts
async function readVersion(e, { file: t, blob: n }) {
	if (n === void 0) return { state: "absent" };
	let r = await o(e, [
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
			baseline: s(t, O(r, t))
		};
	} catch (e) {
		if (!(e instanceof S)) throw e;
		return {
			state: "unreadable",
			reason: e instanceof h ? e.reason : e.message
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
	let i = await c(e, [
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
	if (i === void 0) throw new S(`git cannot read the log of ${n}. Run \`git log\` on it to see why.`);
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
	let r = [...(await c(e, [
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
	return (await c(e, [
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
	let r = t.toSorted(({ entry: e }, { entry: t }) => b.indexOf(e.kind) - b.indexOf(t.kind) || E(e.id, t.id)), i = 0, a = e.map((e, t) => {
		let n = sumOrNull(r.flatMap(({ deltas: e }) => e.get(t) ?? []));
		return i += n ?? 0, {
			...e,
			total: sumOrNull(r.flatMap(({ values: e }) => e.get(t) ?? [])),
			delta: n,
			net: e.state === "found" ? i : null,
			effects: r.flatMap(({ effects: e }) => e.get(t) ?? [])
		};
	}), o = {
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
		summary: o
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
		percent: s === null || o.length > 0 ? null : w(s, c)
	};
}
function sumOrNull(e) {
	return e.length > 0 ? C(e) : null;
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
	let n = new Map(e.map((e) => [p(e), e.input]));
	return t.filter((e) => !d(e) && n.get(p(e)) !== e.input);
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
		let t = new Map(this.tracks.filter(({ isPresent: e }) => e).map((e) => [e.entry, e])), n = [...renamesBetween([...t.keys()], e)], r = new Map(n.map(([e, n]) => [e, t.get(n)])), i = new Set(r.values()), a = [...this.tracks, ...t.values()].filter((e) => !i.has(e)), o = new Map(a.map((e) => [p(e.entry), e]));
		for (let t of e) {
			let e = o.get(p(t));
			e && !r.has(t) && r.set(t, e);
		}
		return r;
	}
	extend(e, t, n, r) {
		let { tokenizer: i, counting: o } = r, s = e && {
			...r,
			tokenizer: e.tokenizer,
			counting: e.counting,
			entries: a([{
				...e.entry,
				id: n.id
			}])
		}, c = e && e.counting !== o && movedByCounting(e.entry, n), l = {
			...P,
			...subjectOf(n),
			...c ? F : outcomeOf(n, y(n, i, s)),
			renamedFrom: e && e.entry.id !== n.id ? e.entry.id : null
		};
		l.status === "unchanged" && !e?.isPresent && (l.status = "new");
		let u = {
			entry: n,
			tokenizer: i,
			counting: o,
			isPresent: !0
		}, d = e ? Object.assign(e, u) : {
			...u,
			ids: new Set(),
			values: new Map(),
			deltas: new Map(),
			effects: new Map()
		};
		e || this.tracks.push(d), d.ids.add(n.id), l.returned !== null && d.values.set(t, l.returned), l.delta !== null && d.deltas.set(t, l.delta), (l.status !== "unchanged" || l.renamedFrom !== null) && d.effects.set(t, l);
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
	let { entry: n, moves: r, behaviour: i } = t;
	if (!n.figures || !e.figures) return { status: "unchanged" };
	let a = i.find(_);
	if (a) return {
		status: "not-comparable",
		cause: a.type === "emptied" ? "empty" : "error"
	};
	let o = {
		...g(r),
		delta: e.figures.returned - n.figures.returned
	};
	return r.some(l) ? {
		status: "regressed",
		...o
	} : i.length > 0 ? {
		status: "changed",
		...o
	} : {
		status: r.length > 0 ? "improved" : "unchanged",
		...o
	};
}
async function readHistory(e, { only: t, limit: n }) {
	let r = m(e), { root: i, file: a } = await placeInRepository(e), o = await v(i, "HEAD") ? await revisionsOf(i, a, n + 1) : [];
	if (o.length === 0) throw new S(`No commit holds ${r} yet. Run \`lumen-bench bless\` and commit it.`);
	let { facts: s, tracks: l, warnings: d } = await trackRows(e, i, o.slice(0, n).reverse());
	await c(i, [
		"--no-optional-locks",
		"--literal-pathspecs",
		"status",
		"--porcelain",
		"--",
		a
	]) && d.push(u("uncommitted-baseline", `${r} has changes that no commit holds yet.`));
	let f = {
		shallow: await c(i, ["rev-parse", "--is-shallow-repository"]) === "true",
		truncated: o.length > n
	};
	return {
		history: historyFrom(s, selected(l, t), f),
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
		if (e instanceof S) return;
		throw e;
	}
}
async function placeInRepository(i) {
	let a = await c(i.folder, ["rev-parse", "--show-toplevel"]);
	a || await f(i.folder, `History is the git log of ${m(i)}`);
	let { baseline: o, sharedBaseline: s = o } = i.files, l = !e(o) && x(i) ? s : o, u = k(r(k(n(l)), t(l))), d = a && k(a);
	if (d && D(d, u)) return {
		root: d,
		file: A(d, u)
	};
	throw new S(`${m(i)} is not in a git repository. Its history is its git log: commit it first.`);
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
		for (let { commit: e, date: n, subject: o, file: s, version: c, merged: l } of t) {
			c.state === "found" && r.add(i.length, c.baseline), c.state === "unreadable" && a.push(u("unreadable-version", `Skipped ${e.slice(0, 7)}: ${c.reason}`));
			let t = c.state === "found" ? c.baseline.tokenizer : null;
			i.push({
				commit: e,
				date: n,
				subject: o,
				merged: l,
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
	let n = i(t), r = e.filter(({ ids: e }) => [...e].some(n));
	if (r.length > 0 || !t?.length) return r;
	let a = [...new Set(e.map(({ entry: e }) => e.id))];
	throw new S(`--only ${t.join(", ")} matches no row of the history. ${T(t[0], a)}`);
}
export { readHistory as n, historyForPage as t };

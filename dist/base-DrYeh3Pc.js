import { basename as e, dirname as t, join as n, parse as r, relative as i, resolve as a } from "node:path";
import { La as o, Na as s, S as c, Wi as l, f as u, g as d, ia as f, ki as p, na as m, sa as h } from "./start-DBsDtb7X.js";
import { C as g, E as _, Et as v, Ot as y, Tt as b, kt as x, w as S } from "./gate-CnDLq8L5.js";
import { existsSync as C } from "node:fs";
async function findOnBase(e, t, n) {
	let baselineAt = async (r) => {
		let i = await t.read(r), a = `${h(e.context.cwd, r)} on ${n}`;
		return i && _(a, p(i, a));
	}, r = await baselineAt(e.files.baseline), i = await configInPlace(e, t);
	if (r) return {
		config: i,
		baseline: r
	};
	if (!i) return findMoved(e, t, baselineAt);
	for (let t of i.baselines.filter((t) => t !== e.files.baseline)) {
		let n = await baselineAt(t);
		if (n && (t !== e.files.sharedBaseline || g(n, e))) return {
			config: i,
			baseline: n
		};
	}
}
async function configInPlace(t, r) {
	let i = e(t.source.name);
	for (let e of new Set([i, ...hasUsualName(i) ? u : []])) {
		let i = await configAt(n(t.folder, e), r);
		if (i) return i;
	}
}
async function configAt(e, t) {
	let i = await t.read(e), o = i && unlessInvalid(() => d(e, p(i, e)).value);
	if (!l(o) || !("server" in o)) return;
	let { dir: s, name: u } = r(e);
	return {
		value: o,
		baselines: (typeof o.baseline == "string" ? [m(o.baseline)] : [...new Set([`${u}.baseline.json`, c])]).map((e) => a(s, e)),
		snapshots: n(s, `${u}.snapshots`)
	};
}
async function findMoved(e, t, n) {
	let r = unlessInvalid(() => S(e));
	if (!r) return;
	let i, a = 0;
	for (let o of candidatesAmong(await t.list(), e)) {
		let e = await configAt(o, t);
		for (let t of e?.baselines ?? []) {
			let o = await n(t), s = [...o?.entries.keys() ?? []].filter((e) => r.entries.has(e)).length;
			o && s > a && ([i, a] = [{
				config: e,
				baseline: o
			}, s]);
		}
	}
	return i;
}
function candidatesAmong(r, i) {
	let a = new Set(r.filter((e) => /\.(ya?ml|json)$/.test(e) && !C(e))), isLikely = (t) => hasUsualName(t) || e(t) === e(i.source.name), lostItsBaseline = (e) => a.has(n(t(e), c)), o = r.filter((e) => isLikely(e) && (a.has(e) || lostItsBaseline(e))), s = [...a].filter((e) => !e.endsWith(".json"));
	return [...new Set([
		...o,
		...s,
		...a
	])].slice(0, 20);
}
function hasUsualName(t) {
	return u.some((n) => n === e(t));
}
function unlessInvalid(e) {
	try {
		return e();
	} catch (e) {
		if (e instanceof s) return;
		throw e;
	}
}
// src/engine/baseline/base.ts
function baseFromGit(e) {
	return async (t) => {
		let n = await x(t.folder, e);
		if (!n) throw await y(t.folder, `--base ${e} reads the baseline from git`), new s(`--base ${e}: git knows no such commit here. Check the name, or fetch it first.`);
		let r = await v(t.folder, [
			"merge-base",
			"HEAD",
			n
		]) || n;
		return baseAt(t, {
			ref: e,
			commit: r
		}, b(t.folder, r));
	};
}
async function baseAt(e, t, r) {
	try {
		let a = await findOnBase(e, r, t.ref);
		if (!a) return {
			...t,
			state: "absent"
		};
		let { baseline: o, config: s } = a, { snapshots: c } = e.files, read = (e) => r.read(s && f(c, e) ? n(s.snapshots, i(c, e)) : e);
		return {
			...t,
			state: "found",
			baseline: o,
			config: s?.value,
			read,
			changedFiles: await r.changed()
		};
	} catch (e) {
		return {
			...t,
			state: "unreadable",
			reason: o(e)
		};
	}
}
export { baseFromGit };

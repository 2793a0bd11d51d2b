import { i as e } from "./rolldown-runtime-DX-Sp-OA.js";
import { At as t, Ba as n, Ea as r, F as i, Ft as a, Ha as o, I as s, L as c, Lt as l, Ma as u, Nt as d, Oa as f, R as p, Rt as m, Va as h, Wa as g, _, co as v, d as y, f as b, h as x, ja as S, ka as C, m as w, mo as T, oo as E, p as D, po as O, uo as k, xt as A } from "./start-CdGyIAbZ.js";
import { isAbsolute as j, posix as M, resolve as N } from "node:path";
import { c as P, i as F } from "./simple-statistics-DDKkM52Z.js";
import { readFileSync as I, statSync as L } from "node:fs";
// src/engine/count/whole-file.ts
var R = e(s(), 1);
function readWhole(e) {
	try {
		let t = L(e);
		if (!t.isFile()) return { reason: "not a regular file" };
		if (t.size > o.replyBytes) return { reason: `larger than ${g(o.replyBytes)}` };
		let n = I(e), r = v(n);
		return r === void 0 ? { reason: n.includes(0) ? "binary" : "not UTF-8" } : {
			text: r,
			lines: D(r)
		};
	} catch (e) {
		return { reason: `unreadable (${O(e) ?? T(e)})` };
	}
}
// src/commands/corpus/files.ts
const z = /^(?:\.\.\/)*/;
async function findFiles(e, t) {
	let { matched: n, idleGlobs: r } = await match(e, t), i = {
		paths: [],
		underThreshold: 0,
		unmeasurable: [],
		warnings: r.map((e) => d("idle-glob", e))
	};
	for (let r of n) {
		let n = readWhole(N(e.folder, r));
		n.text === void 0 ? i.unmeasurable.push({
			path: r,
			reason: n.reason
		}) : n.lines < t.minLines ? i.underThreshold++ : i.paths.push(r);
	}
	if (i.paths.length > 0) return i;
	let o = `${i.underThreshold} under minLines ${t.minLines}, ${i.unmeasurable.length} unmeasurable`, s = n.length > 0 ? [`of ${f(n.length, "matching file")}, ${o}.`] : [];
	throw a(e, ["corpus", "include"], `nothing to measure: ${[...s, ...r].join(" ")}`);
}
async function match(e, { include: t, exclude: n, gitignore: i }) {
	let a = t.flatMap((e) => e.startsWith("!") ? e.slice(1) : []), o = excluder([
		...n,
		...a,
		e.config.fixtureDir
	].map((t) => fromProject(e, t))), s = new Set(), c = [];
	for (let n of t.filter((e) => !e.startsWith("!"))) {
		let t = await expandGlob(e, n, i), r = t.filter((e) => !o(e));
		for (let e of r) s.add(e);
		if (r.length > 0) continue;
		let a = t.length > 0 ? "only files that are excluded." : await whyNoMatch(e, n);
		c.push(`${C(n)} matches ${a}`);
	}
	return {
		matched: [...s].sort(r),
		idleGlobs: c
	};
}
async function whyNoMatch(e, t) {
	let n = await expandGlob(e, t, !1);
	return n.length > 0 ? `only ${f(n.length, "file")} that a .gitignore names. To measure such files, set corpus.gitignore to false.` : "no file. A glob starts from the config's folder, and takes forward slashes.";
}
function fromProject({ folder: e }, t) {
	return j(t) ? E(e, t) : M.normalize(t).replace(/\/$/, "");
}
async function expandGlob(e, t, n) {
	let r = fromProject(e, t), [i] = z.exec(r), o = N(e.folder, i);
	try {
		return (await P(r.slice(i.length), {
			cwd: o,
			gitignore: n,
			followSymbolicLinks: !1
		})).map((t) => E(e.folder, N(o, t)));
	} catch (n) {
		throw a(e, ["corpus", "include"], `cannot search ${C(t)}: ${T(n)}.`);
	}
}
function excluder(e) {
	let t = e.flatMap((e) => [e, `${e}/**`]), n = (0, R.default)(t, { dot: !0 }), r = (0, R.default)(t.filter((e) => e.startsWith("**/")), { dot: !0 });
	return (e) => n(e) || r(e.replace(z, ""));
}
// src/commands/corpus/totals.ts
function measuredOf(e) {
	return e.filter((e) => e.returned !== null).sort((e, t) => e.saved - t.saved);
}
function totalsOf(e, t, n) {
	let r = measuredOf(t), i = h(r.map((e) => e.full)), a = h(r.map((e) => e.returned)), o = r.flatMap(({ path: e, ratio: t }) => t === null ? [] : {
		path: e,
		ratio: t
	}), s = e.rounds * r.length, c = b(n, {
		saved: i - a,
		rounds: s
	}), l = e.rounds === 0 ? 0 : e.rounds * (c.breakEven ?? 1e400);
	return {
		id: e.scenario.id,
		files: r.length,
		failed: t.length - r.length,
		full: i,
		returned: a,
		saved: i - a,
		ratio: x(a, i),
		medianRatio: o.length > 0 ? F(o.map(({ ratio: e }) => e)) : null,
		worstFile: o.toSorted((e, t) => t.ratio - e.ratio)[0] ?? null,
		rounds: s,
		...c,
		belowBreakEven: r.filter(({ saved: e }) => e < l).map(({ path: e }) => e),
		steps: runningTotals(e, r, i)
	};
}
function runningTotals({ scenario: e }, t, n) {
	return e.steps.filter((e) => e.measure).map(({ target: { name: e } }, r) => {
		let i = h(t.flatMap(({ steps: e }) => e.slice(0, r + 1)));
		return {
			tool: e,
			returned: i,
			ratio: x(i, n)
		};
	});
}
const B = {
	minFiles: (e, { files: t }) => t < e ? { message: `measured ${f(t, "file")}, below minFiles ${e}` } : void 0,
	maxRatio(e, { ratio: t, returned: n, full: r }) {
		if (!(t === null || t <= e)) return { message: `returned ${n} of ${r} tokens, a ratio of ${w(t, e)}, above maxRatio ${e}` };
	},
	maxFileRatio: (e, t, n) => byFile(`maxFileRatio ${e}`, n.filter(({ ratio: t }) => t !== null && t > e).sort((e, t) => t.ratio - e.ratio), ({ ratio: t }) => w(t, e)),
	maxOverFull: (e, t, r) => byFile(`maxOverFull ${e}`, r.filter(({ saved: t }) => -t > e), ({ returned: e, full: t }) => n(e - t))
};
function byFile(e, t, n) {
	let [r, ...i] = t.slice(0, 20).map((e) => `${e.path} returned ${e.returned} against ${e.full} for a plain read (${n(e)})`);
	if (r !== void 0) return {
		message: `${r}, above ${e}${i.length > 0 ? `, as did ${f(t.length - 1, "more file")}` : ""}`,
		detail: i.join("\n") || void 0
	};
}
function limitProblems({ config: e, source: t }, n, r, i) {
	let a = measuredOf(i), o = e.corpus?.scenarios.get(r.id)?.limits ?? {};
	return Object.entries(B).flatMap(([e, i]) => {
		let s = n[e];
		if (typeof s != "number") return [];
		let c = t.lineOf([
			"corpus",
			...e in o ? ["scenarios", r.id] : [],
			"limits",
			e
		]), l = {
			kind: "scenario",
			id: r.id,
			file: t.name,
			line: c
		}, u = i(s, r, a);
		if (u) return [{
			code: "over-limit",
			...l,
			...u
		}];
		let d = `${e} cannot be judged, since no file with any text was measured.`;
		return r.ratio === null && e !== "minFiles" ? [{
			code: "inconclusive",
			...l,
			message: d
		}] : [];
	});
}
function emptyReplies({ id: e, returned: t }, n) {
	let r = n.filter((e) => e.returned === 0 && e.full > 0);
	if (r.length === 0) return {};
	let i = {
		kind: "scenario",
		id: e
	};
	if (t === 0) return { problem: {
		code: "expectation",
		...i,
		message: "the reply is empty for every file, which is no saving. Check the tool and its `args`."
	} };
	let a = `the reply is empty for ${f(r.length, "file")}, such as ${r[0].path}, and is counted as a saving. Add an \`expect\` if that is a fault.`;
	return { warning: {
		code: "empty-reply",
		...i,
		message: a
	} };
}
async function measureCorpus(e, t, n) {
	let { folder: r, context: i } = e.project;
	i.progress.status("Starting the server");
	let { worker: a } = e.harness;
	a.startTokenizer();
	let o = [...(await e.list()).raw.tools], s = t.map((e) => new ScenarioResults(e, i.secrets));
	for (let [t, c] of n.entries()) {
		i.progress.status(`Measuring ${t + 1}/${n.length} ${c}`);
		let l = readWhole(N(r, c));
		if (l.text === void 0) throw new k(`${c} changed during the run, and is now ${l.reason}. Run it again.`);
		let d = {
			path: c,
			lines: l.lines,
			full: await a.count(u(l.text))
		};
		for (let n of s) {
			let r = n.stop ? void 0 : await e.run(n.scenario, {
				path: c,
				text: l.text
			});
			r && t === 0 && (r.completed && o.push(...r.laterTools.raw), n.stop = unknownTool(n.scenario, o)), r && !n.stop ? n.add(d, r) : n.skip(d);
		}
	}
	return {
		rows: s.flatMap(({ rows: e }) => e),
		problems: [...e.problems, ...s.flatMap((e) => e.problems())]
	};
}
function unknownTool(e, t) {
	let n = t.map(({ name: e }) => e), r = p(e).find((e) => !n.includes(e));
	if (r === void 0) return;
	let i = `the server has no tool "${r}". ${S(r, n)}`;
	return {
		code: "unknown-tool",
		kind: "scenario",
		id: e.id,
		message: i
	};
}
var ScenarioResults = class {
	scenario;
	secrets;
	rows = [];
	stop;
	failures = [];
	faultsInARow = 0;
	constructor(e, t) {
		this.scenario = e, this.secrets = t;
	}
	skip(e) {
		this.rows.push(this.blankRow(e, "not run"));
	}
	add(e, t) {
		let n = t.completed ? failureOf(t) ?? t : t;
		if (n.completed) this.rows.push({
			...this.blankRow(e, null),
			...rowFigures(n, e.full)
		});
		else {
			let { code: t, message: r, detail: i } = n, a = this.blankRow(e, this.secrets.mask(r));
			this.rows.push(a), this.failures.push({
				code: t,
				kind: a.kind,
				id: a.id,
				message: r,
				detail: i
			});
		}
		this.faultsInARow = !n.completed && n.code === "server-fault" ? this.faultsInARow + 1 : 0, this.faultsInARow < 3 || (this.stop = this.problem("server-fault", "the server broke on 3 files in a row, so no later file was tried."));
	}
	problems() {
		let e = this.failures.slice(0, 20), t = this.failures.slice(20);
		if (t.length > 0) {
			let n = t.some((e) => e.code === "server-fault") ? "server-fault" : "expectation", r = `${f(t.length, "more file")} failed. --format json gives each row's \`failure\`.`;
			e.push(this.problem(n, r));
		}
		return this.stop ? [...e, this.stop] : e;
	}
	problem(e, t) {
		return {
			code: e,
			kind: "scenario",
			id: this.scenario.id,
			message: t
		};
	}
	blankRow(e, t) {
		let { id: n } = this.scenario, r = {
			returned: null,
			saved: null,
			ratio: null,
			steps: [],
			media: 0,
			scrubbed: 0,
			micros: null
		};
		return {
			id: `${n}:${e.path}`,
			kind: "file",
			scenario: n,
			...e,
			...r,
			failure: t
		};
	}
};
function failureOf({ unmet: e, error: t, figures: n }) {
	let failed = (e) => ({
		completed: !1,
		code: "expectation",
		message: e
	});
	if (e.length > 0) return failed(e.join(" "));
	if (t) return failed("the call failed, which is never a saving. Give that step `measure: false`.");
	if (n.blobBytes !== 0) return failed(`the reply holds a blob of ${f(n.blobBytes, "byte")}, which has no count in tokens.`);
}
function rowFigures({ figures: { returned: e, media: t }, steps: n, scrubbed: r, micros: i }, a) {
	return {
		returned: e,
		saved: a - e,
		ratio: x(e, a),
		steps: n.map(({ figures: e }) => e.returned),
		media: t,
		scrubbed: r,
		micros: i
	};
}
// src/commands/corpus/plan.ts
function planScenarios(e, t, n) {
	let r = [...t.scenarios].map(([n, { rounds: r, limits: i, ...a }], o) => {
		let s = o === 0 ? t.limits : { maxOverFull: t.limits.maxOverFull };
		return {
			scenario: c([
				"corpus",
				"scenarios",
				n
			], a, e.config),
			rounds: r,
			limits: {
				...s,
				...i
			}
		};
	}), a = i(n), o = r.filter(({ scenario: e }) => a(e.id));
	if (o.length === 0) {
		let e = S(n?.[0] ?? "", [...t.scenarios.keys()]);
		throw new k(`Nothing to measure: --only ${n?.join(", ")} matches no corpus scenario. ${e}`);
	}
	return l(e, o.map(({ scenario: { id: e } }) => [t.scenarios.get(e), [
		"corpus",
		"scenarios",
		e
	]])), {
		planned: o,
		warnings: r.filter((e) => !o.includes(e)).flatMap(unjudgedLimits)
	};
}
function unjudgedLimits({ scenario: e, limits: t }) {
	let n = Object.entries(t).flatMap(([e, t]) => typeof t == "number" ? e : []), r = `--only left it out, so this run does not judge its ${n.join(", ")}.`;
	return n.length > 0 ? [{
		code: "unjudged-limit",
		kind: "scenario",
		id: e.id,
		message: r
	}] : [];
}
// src/commands/corpus/command.ts
function corpus(e, t) {
	return A("corpus", e, t, (t) => corpusReport(e, t));
}
async function corpusReport(e, n) {
	if (e.shard) throw new k("`corpus` takes no shard, since its limits are on totals. Remove it.");
	let r = n.project(), i = m(r, "corpus"), { tokenizer: a, economics: o = y } = r.config, { planned: s, warnings: c } = planScenarios(r, i, e.only), l = await findFiles(r, i);
	c.push(...l.warnings);
	let u = s.map(({ scenario: e }) => e), { rows: d, problems: f } = await _(r, { showsRepository: !0 }, (e) => measureCorpus(e, u, l.paths)), p = s.map((e) => {
		let t = d.filter((t) => t.scenario === e.scenario.id), n = totalsOf(e, t, o);
		f.push(...limitProblems(r, e.limits, n, t));
		let { problem: i, warning: a } = emptyReplies(n, t);
		return i && f.push(i), a && c.push(a), n;
	}), { id: h, steps: g, ...v } = p[0];
	return {
		...t("corpus", await n.run(), f, c),
		rows: d,
		summary: {
			headline: h,
			...v,
			worstOverage: function(e) {
				let [t] = measuredOf(e);
				return t ? {
					scenario: t.scenario,
					path: t.path,
					tokens: t.returned - t.full
				} : null;
			}(d),
			minLines: i.minLines,
			underThreshold: l.underThreshold,
			unmeasurable: l.unmeasurable.length,
			tokenizer: a
		},
		scenarios: p,
		unmeasurable: l.unmeasurable,
		economics: o
	};
}
export { corpus };

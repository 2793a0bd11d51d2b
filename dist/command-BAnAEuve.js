import { i as e } from "./rolldown-runtime-DX-Sp-OA.js";
import { Da as t, La as n, Na as r, Oa as i, Sa as a, Yi as o, _a as s, a as c, ba as l, ha as u, l as d, sa as f, u as p, va as m } from "./start-DBsDtb7X.js";
import { $ as h, It as g, Nt as _, nt as v, ot as y, rt as b, tt as x } from "./gate-CnDLq8L5.js";
import { n as S, t as C } from "./economics-D6Dl2bFG.js";
import { isAbsolute as w, posix as T, resolve as E } from "node:path";
import { n as D } from "./globby-bt09k4DU.js";
import { t as O } from "./whole-file-CjnuMWqH.js";
import { n as k, r as A } from "./ratios-J2BioFdz.js";
import { i as j } from "./simple-statistics-dME2jL05.js";
// src/commands/corpus/files.ts
var M = e(o(), 1);
const N = /^(?:\.\.\/)*/;
async function findFiles(e, t) {
	let { matched: n, idleGlobs: r } = await match(e, t), i = {
		paths: [],
		underThreshold: 0,
		unmeasurable: [],
		warnings: r.map((e) => g("idle-glob", e))
	};
	for (let r of n) {
		let n = O(E(e.folder, r));
		n.text === void 0 ? i.unmeasurable.push({
			path: r,
			reason: n.reason
		}) : n.lines < t.minLines ? i.underThreshold++ : i.paths.push(r);
	}
	if (i.paths.length > 0) return i;
	let a = `${i.underThreshold} under minLines ${t.minLines}, ${i.unmeasurable.length} unmeasurable`, o = n.length > 0 ? [`of ${s(n.length, "matching file")}, ${a}.`] : [];
	throw c(e, ["corpus", "include"], `nothing to measure: ${[...o, ...r].join(" ")}`);
}
async function match(e, { include: t, exclude: n, gitignore: r }) {
	let i = t.flatMap((e) => e.startsWith("!") ? e.slice(1) : []), a = excluder([
		...n,
		...i,
		e.config.fixtureDir
	].map((t) => fromProject(e, t))), o = new Set(), s = [];
	for (let n of t.filter((e) => !e.startsWith("!"))) {
		let t = await expandGlob(e, n, r), i = t.filter((e) => !a(e));
		for (let e of i) o.add(e);
		if (i.length > 0) continue;
		let c = t.length > 0 ? "only files that are excluded." : await whyNoMatch(e, n);
		s.push(`${m(n)} matches ${c}`);
	}
	return {
		matched: [...o].sort(u),
		idleGlobs: s
	};
}
async function whyNoMatch(e, t) {
	let n = await expandGlob(e, t, !1);
	return n.length > 0 ? `only ${s(n.length, "file")} that a .gitignore names. To measure such files, set corpus.gitignore to false.` : "no file. A glob starts from the config's folder, and takes forward slashes.";
}
function fromProject({ folder: e }, t) {
	return w(t) ? f(e, t) : T.normalize(t).replace(/\/$/, "");
}
async function expandGlob(e, t, r) {
	let i = fromProject(e, t), [a] = N.exec(i), o = E(e.folder, a);
	try {
		return (await D(i.slice(a.length), {
			cwd: o,
			gitignore: r,
			followSymbolicLinks: !1
		})).map((t) => f(e.folder, E(o, t)));
	} catch (r) {
		throw c(e, ["corpus", "include"], `cannot search ${m(t)}: ${n(r)}.`);
	}
}
function excluder(e) {
	let t = e.flatMap((e) => [e, `${e}/**`]), n = (0, M.default)(t, { dot: !0 }), r = (0, M.default)(t.filter((e) => e.startsWith("**/")), { dot: !0 });
	return (e) => n(e) || r(e.replace(N, ""));
}
// src/commands/corpus/totals.ts
function measuredOf(e) {
	return e.filter((e) => e.returned !== null).sort((e, t) => e.saved - t.saved);
}
function totalsOf(e, t, n) {
	let r = measuredOf(t), a = i(r.map((e) => e.full)), o = i(r.map((e) => e.returned)), s = r.flatMap(({ path: e, ratio: t }) => t === null ? [] : {
		path: e,
		ratio: t
	}), c = e.rounds * r.length, l = S(n, {
		saved: a - o,
		rounds: c
	}), u = e.rounds === 0 ? 0 : e.rounds * (l.breakEven ?? 1e400);
	return {
		id: e.scenario.id,
		files: r.length,
		failed: t.length - r.length,
		full: a,
		returned: o,
		saved: a - o,
		ratio: A(o, a),
		medianRatio: s.length > 0 ? j(s.map(({ ratio: e }) => e)) : null,
		worstFile: s.toSorted((e, t) => t.ratio - e.ratio)[0] ?? null,
		rounds: c,
		...l,
		belowBreakEven: r.filter(({ saved: e }) => e < u).map(({ path: e }) => e),
		steps: runningTotals(e, r, a)
	};
}
function runningTotals({ scenario: e }, t, n) {
	return e.steps.filter((e) => e.measure).map(({ target: { name: e } }, r) => {
		let a = i(t.flatMap(({ steps: e }) => e.slice(0, r + 1)));
		return {
			tool: e,
			returned: a,
			ratio: A(a, n)
		};
	});
}
const P = {
	minFiles: (e, { files: t }) => t < e ? { message: `measured ${s(t, "file")}, below minFiles ${e}` } : void 0,
	maxRatio(e, { ratio: t, returned: n, full: r }) {
		if (!(t === null || t <= e)) return { message: `returned ${n} of ${r} tokens, a ratio of ${k(t, e)}, above maxRatio ${e}` };
	},
	maxFileRatio: (e, t, n) => byFile(`maxFileRatio ${e}`, n.filter(({ ratio: t }) => t !== null && t > e).sort((e, t) => t.ratio - e.ratio), ({ ratio: t }) => k(t, e)),
	maxOverFull: (e, n, r) => byFile(`maxOverFull ${e}`, r.filter(({ saved: t }) => -t > e), ({ returned: e, full: n }) => t(e - n))
};
function byFile(e, t, n) {
	let [r, ...i] = t.slice(0, 20).map((e) => `${e.path} returned ${e.returned} against ${e.full} for a plain read (${n(e)})`);
	if (r !== void 0) return {
		message: `${r}, above ${e}${i.length > 0 ? `, as did ${s(t.length - 1, "more file")}` : ""}`,
		detail: i.join("\n") || void 0
	};
}
function limitProblems({ config: e, source: t }, n, r, i) {
	let a = measuredOf(i), o = e.corpus?.scenarios.get(r.id)?.limits ?? {};
	return Object.entries(P).flatMap(([e, i]) => {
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
	let a = `the reply is empty for ${s(r.length, "file")}, such as ${r[0].path}, and is counted as a saving. Add an \`expect\` if that is a fault.`;
	return { warning: {
		code: "empty-reply",
		...i,
		message: a
	} };
}
async function measureCorpus(e, t, n) {
	let { folder: i, context: o } = e.project;
	o.progress.status("Starting the server");
	let { worker: s } = e.harness;
	s.startTokenizer();
	let c = [...(await e.list()).raw.tools], l = t.map((e) => new ScenarioResults(e, o.secrets));
	for (let [t, u] of n.entries()) {
		o.progress.status(`Measuring ${t + 1}/${n.length} ${u}`);
		let d = O(E(i, u));
		if (d.text === void 0) throw new r(`${u} changed during the run, and is now ${d.reason}. Run it again.`);
		let f = {
			path: u,
			lines: d.lines,
			full: await s.count(a(d.text))
		};
		for (let n of l) {
			let r = n.stop ? void 0 : await e.run(n.scenario, {
				path: u,
				text: d.text
			});
			r && t === 0 && (r.completed && c.push(...r.laterTools.raw), n.stop = unknownTool(n.scenario, c)), r && !n.stop ? n.add(f, r) : n.skip(f);
		}
	}
	return {
		rows: l.flatMap(({ rows: e }) => e),
		problems: [...e.problems, ...l.flatMap((e) => e.problems())]
	};
}
function unknownTool(e, t) {
	let n = t.map(({ name: e }) => e), r = v(e).find((e) => !n.includes(e));
	if (r === void 0) return;
	let i = `the server has no tool "${r}". ${l(r, n)}`;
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
			let n = t.some((e) => e.code === "server-fault") ? "server-fault" : "expectation", r = `${s(t.length, "more file")} failed. --format json gives each row's \`failure\`.`;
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
	if (n.blobBytes !== 0) return failed(`the reply holds a blob of ${s(n.blobBytes, "byte")}, which has no count in tokens.`);
}
function rowFigures({ figures: { returned: e, media: t }, steps: n, scrubbed: r, micros: i }, a) {
	return {
		returned: e,
		saved: a - e,
		ratio: A(e, a),
		steps: n.map(({ figures: e }) => e.returned),
		media: t,
		scrubbed: r,
		micros: i
	};
}
// src/commands/corpus/plan.ts
function planScenarios(e, t, n) {
	let i = [...t.scenarios].map(([n, { rounds: r, limits: i, ...a }], o) => {
		let s = o === 0 ? t.limits : { maxOverFull: t.limits.maxOverFull };
		return {
			scenario: x([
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
	}), a = h(n), o = i.filter(({ scenario: e }) => a(e.id));
	if (o.length === 0) {
		let e = l(n?.[0] ?? "", [...t.scenarios.keys()]);
		throw new r(`Nothing to measure: --only ${n?.join(", ")} matches no corpus scenario. ${e}`);
	}
	return d(e, o.map(({ scenario: { id: e } }) => [t.scenarios.get(e), [
		"corpus",
		"scenarios",
		e
	]])), {
		planned: o,
		warnings: i.filter((e) => !o.includes(e)).flatMap(unjudgedLimits)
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
	return b("corpus", e, t, (t) => corpusReport(e, t));
}
async function corpusReport(e, t) {
	if (e.shard) throw new r("`corpus` takes no shard, since its limits are on totals. Remove it.");
	let n = t.project(), i = p(n, "corpus"), { tokenizer: a, economics: o = C } = n.config, { planned: s, warnings: c } = planScenarios(n, i, e.only), l = await findFiles(n, i);
	c.push(...l.warnings);
	let u = s.map(({ scenario: e }) => e), { rows: d, problems: f } = await y(n, { showsRepository: !0 }, (e) => measureCorpus(e, u, l.paths)), m = s.map((e) => {
		let t = d.filter((t) => t.scenario === e.scenario.id), r = totalsOf(e, t, o);
		f.push(...limitProblems(n, e.limits, r, t));
		let { problem: i, warning: a } = emptyReplies(r, t);
		return i && f.push(i), a && c.push(a), r;
	}), { id: h, steps: g, ...v } = m[0];
	return {
		..._("corpus", await t.run(), f, c),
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
		scenarios: m,
		unmeasurable: l.unmeasurable,
		economics: o
	};
}
export { corpus };

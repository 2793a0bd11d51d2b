import { $ as e, Ct as t, It as n, Rt as r, Vt as i, bt as a, jt as o, rt as s, vt as c, x as l, xt as u, yt as d } from "./gate-CnDLq8L5.js";
import { Bi as f, Ca as p, D as m, Fa as h, Ia as g, Ki as _, Kr as ee, La as v, Na as y, Ni as b, Oa as x, P as S, Pa as C, Ra as w, Ri as T, Sa as te, T as E, Wi as ne, _a as D, a as O, aa as k, ba as A, ca as re, ga as j, ha as ie, ji as ae, l as oe, la as se, ma as ce, ta as M, u as le, ua as ue, zi as N } from "./start-DBsDtb7X.js";
import { a as de, c as et, i as tt, l as P, o as F, r as I, s as L } from "./interval-text-3KVDO16p.js";
import { createHash as R } from "node:crypto";
import { chmodSync as z, readFileSync as B, realpathSync as nt, rmSync as rt, statSync as it } from "node:fs";
import { join as V, resolve as H } from "node:path";
import { n as at, t as ot } from "./globby-bt09k4DU.js";
import { _ as st, a as ct, b as U, c as lt, d as ut, f as dt, g as W, h as G, i as en, l as tn, m as K, o as nn, p as q, r as J, s as rn, t as Y, u as an, v as X, y as Z } from "./schedule-AlH-YtZw.js";
import { t as on } from "./trial-BW3isO-c.js";
// src/commands/trial/inputs.ts
const sn = /(KEY|TOKEN|SECRET|PASSWORD)$/i;
function digest(e) {
	let t = Buffer.isBuffer(e) ? e : JSON.stringify(e);
	return R("sha256").update(t).digest("hex").slice(0, 32);
}
function envValuesIn(e, { context: t }) {
	return T(e, []).filter(({ name: e }) => !sn.test(e)).map(({ name: e, fallback: n }) => t.env[e] || n || "");
}
async function hashInputs(e, t, n) {
	let r = new Set();
	for (let i of t) {
		let t = await filesOf(e, i).catch((t) => {
			throw O(e, n, `cannot list ${i}: ${v(t)}`);
		});
		if (t.length === 0) throw O(e, n, `${i} matches no file. The path is relative to the config.`);
		for (let e of t) r.add(e);
	}
	let contentOf = (t) => {
		try {
			let n = B(H(e.folder, t)), r = se(n);
			return digest(r === void 0 ? n : te(r));
		} catch (r) {
			throw O(e, n, `cannot read ${t}: ${v(r)}.`);
		}
	};
	return digest([...r].sort(ie).map((e) => [e, contentOf(e)]));
}
async function filesOf({ folder: e, context: t }, n) {
	let r = N(n, { project: "." }, t.env), i = it(H(e, r), { throwIfNoEntry: !1 });
	return i?.isFile() ? [r] : at(i ? `${ot(r)}/**` : r, {
		cwd: e,
		dot: !0,
		expandDirectories: !1,
		ignore: [
			"**/.git/**",
			"**/__pycache__/**",
			`**/${M}/**`
		]
	});
}
// src/commands/trial/tasks.ts
async function loadTask(e, { tasks: t }, n, r) {
	let { prompt: i, promptFile: a, fixture: o, verify: s } = t.get(n), c = a && readPrompt(e, n, a);
	requireFixtures(e, n, o);
	let l = await r.getAll([...new Set(o)]), u = l.flatMap(workspaceFiles), [d] = S(u.map(({ path: e }) => e));
	if (d) {
		let t = `in the workspace, "${d[0]}" ${d[1]}. Rename or remove one.`;
		throw O(e, [
			"trial",
			"tasks",
			n,
			"fixture"
		], t);
	}
	return {
		promptFor: (t) => c ?? N(i, t, e.context.env),
		files: u,
		verify: s,
		hash: digest([
			i,
			c,
			l.map(({ name: e, hash: t }) => [e, t]),
			s,
			envValuesIn([i, s], e)
		])
	};
}
function requireFixtures(e, t, n) {
	let r = [...e.config.fixtures.keys()], i = n.find((e) => !r.includes(e));
	if (i === void 0) return;
	let a = r.length > 0 ? A(i, r) : `Declare it, as in \`fixtures: { ${i}: { copy: path/to/it } }\`.`;
	throw O(e, [
		"trial",
		"tasks",
		t,
		"fixture"
	], `there is no fixture "${i}". ${a}`);
}
function workspaceFiles({ name: e, isFolder: t, files: n }) {
	return t ? n.map((t) => ({
		...t,
		path: t.path.slice(e.length + 1)
	})) : n;
}
function readPrompt(e, t, n) {
	let r = N(n, { project: "." }, e.context.env), i = ae(H(e.folder, r), r, b.configBytes);
	if (i?.trim()) return i;
	let a = i === void 0 ? `there is no ${r}. The path is relative to the config.` : "is empty.";
	throw O(e, [
		"trial",
		"tasks",
		t,
		"promptFile"
	], a);
}
// src/commands/trial/prepare.ts
async function prepareTrial(e, t) {
	let n = le(e, "trial"), { label: r, agent: a, arms: o, repeat: s, seed: c, limits: l } = n, u = selectCells(n, t.only), f = new d(e, i[1]), p = new Map();
	for (let t of new Set(u.map(({ task: e }) => e))) p.set(t, await loadTask(e, n, t, f));
	let m = await hashArms(e, n), commandOf = (e) => [...a.command, ...o[e].args], h = {
		label: r ?? null,
		agentFormat: a.format,
		commands: {
			control: commandOf("control"),
			treatment: commandOf("treatment")
		},
		cells: u,
		passesModel: passesModel(n),
		...o.treatment.uses && { uses: o.treatment.uses },
		repeat: s,
		seed: c,
		minReductionPercent: l.minReductionPercent ?? null,
		maxDollars: l.maxDollars ?? null,
		inputHash: digest([m, [...p.values()].map(({ hash: e }) => e)])
	}, g = Y(h, t.shard);
	if (g.length === 0) {
		let e = D(u.length * s, "pair");
		throw new y(`Nothing to measure: shard ${ce(t.shard)} of ${e} is empty. Use fewer shards.`);
	}
	return {
		project: e,
		config: n,
		plan: h,
		tasks: p,
		slots: g,
		hashOf: (e) => digest([
			e.task,
			e.model,
			e.repeat,
			e.arm,
			m[e.arm],
			p.get(e.task).hash
		])
	};
}
function requireTrialEnv({ project: e, config: t, tasks: n }) {
	oe(e, [
		[t.agent, ["trial", "agent"]],
		[t.arms, ["trial", "arms"]],
		...[...n.keys()].map((e) => [t.tasks.get(e), [
			"trial",
			"tasks",
			e
		]])
	]);
}
function passesModel({ agent: e, arms: t }) {
	return E.every((n) => /(?<!\$)\$\{model\}/.test(JSON.stringify([
		e.command,
		e.env,
		t[n]
	])));
}
function selectCells({ tasks: t, models: n }, r) {
	let i = [...t].flatMap(([e, { verify: t }]) => (n.length > 0 ? n : [null]).map((n) => ({
		task: e,
		model: n,
		verified: t !== void 0
	}))), a = e(r), o = i.filter((e) => a(e.task) || a(I(e)));
	if (o.length > 0) return o;
	let s = A(r?.[0] ?? "", [...new Set([...t.keys(), ...i.map(I)])]);
	throw new y(`Nothing to measure: --only ${r?.join(", ")} matches no task. ${s}`);
}
async function hashArms(e, { agent: t, arms: n }) {
	let { prices: r, inputs: i, ...a } = t, o = [a, await hashInputs(e, i, [
		"trial",
		"agent",
		"inputs"
	])], hashOf = async (t) => {
		let r = await hashInputs(e, n[t].inputs, [
			"trial",
			"arms",
			t,
			"inputs"
		]), i = {
			...n[t],
			uses: void 0
		};
		return digest([
			o,
			i,
			r,
			envValuesIn([a, i], e)
		]);
	};
	return {
		control: await hashOf("control"),
		treatment: await hashOf("treatment")
	};
}
// src/commands/trial/agents/formats.ts
const cn = {
	claude: function(e) {
		let t = e.flat(), n = Z(t, "result").at(-1), r = lt(t, n);
		if (!n) return { toolCalls: r };
		let i = valuesAt(n, "/modelUsage"), tokens = (e, t, r) => i.length > 0 ? addUp(i, `/${e}`, r) : q(n, `/usage/${t}`, r), a = typeof n.subtype == "string" ? n.subtype : "", o = n.is_error === !0 || a.startsWith("error");
		return {
			usage: W(tokens("inputTokens", "input_tokens") + tokens("cacheCreationInputTokens", "cache_creation_input_tokens", 0), tokens("cacheReadInputTokens", "cache_read_input_tokens", 0), tokens("outputTokens", "output_tokens")),
			turns: K(q(n, "/num_turns")),
			dollars: G(q(n, "/total_cost_usd")),
			error: o ? X(n.errors) ?? X(n.result) ?? a : void 0,
			toolCalls: r
		};
	},
	codex: function(e) {
		let t = Z(e, "turn.completed"), tokens = (e, n) => q(t.at(-1), `/usage/${e}`, n), n = tokens("cached_input_tokens", 0), r = e.slice(e.lastIndexOf(t.at(-1)) + 1), i = Z(e, "turn.failed").at(-1) ?? Z(r, "error").at(-1);
		return {
			usage: W(tokens("input_tokens") - n, n, tokens("output_tokens")),
			error: X(i?.error ?? i),
			toolCalls: tn(e)
		};
	},
	gemini: function(e) {
		let t = e.findLast((e) => f(e, "/stats") ?? f(e, "/error")), n = valuesAt(t, "/stats/models"), tokens = (e, t) => addUp(n, `/tokens/${e}`, t), r = tokens("cached", 0);
		return {
			usage: W(tokens("prompt") - r + tokens("tool", 0), r, tokens("candidates") + tokens("thoughts", 0)),
			turns: K(addUp(n, "/api/totalRequests")) || void 0,
			error: X(f(t, "/error")),
			toolCalls: an(t)
		};
	},
	json: function(e, t) {
		let n = t.pointers, r = e.findLast((e) => f(e, n.input[0]) !== void 0) ?? e.at(-1), amount = (...e) => x(e.map((e) => q(r, e))), i = amount(...n.cached ?? []), a = amount(...n.input) - (t.inputIncludesCached ? i : 0), errorIn = (e) => n.error && X(f(e, n.error));
		return {
			usage: W(a, i, amount(...n.output)),
			turns: n.turns ? K(amount(n.turns)) : void 0,
			dollars: n.cost ? G(amount(n.cost)) : void 0,
			error: errorIn(r) ?? errorIn(e.at(-1)),
			toolCalls: n.toolCalls ? dt(f(r, n.toolCalls)) : void 0
		};
	}
};
function readAgentOutput(e, t) {
	return cn[t.format](st(e), t);
}
function valuesAt(e, t) {
	let n = f(e, t);
	return ne(n) ? Object.values(n) : [];
}
function addUp(e, t, n) {
	return x(e.map((e) => q(e, t, n)));
}
// src/commands/trial/run-agent.ts
const Q = "It runs in the workspace, so write a file of the project as \"${project}/...\".";
async function runAgent(e, t) {
	let { config: n, plan: r, project: i, tasks: s } = e, { env: c, secrets: l } = i.context, d = s.get(t.task), f = a(), start = async (e, t, r, i) => {
		let a = {
			command: t,
			cwd: f.work,
			env: o(c, f.system, r),
			secrets: l,
			privateFolder: f.system
		}, s = await u(a, {
			...i,
			timeoutSeconds: n.agent.timeout
		}).catch((t) => {
			throw new C(`${e} could not be started: ${v(t)}. Check its command and variables.`);
		});
		if (s.ending !== "not-started") return s;
		throw new C(`${e} ${s.failure}. ${Q}`);
	};
	try {
		writeWorkspace(f.work, d.files);
		let e = valuesFor(t, i.folder, f), a = d.promptFor(e), o = {
			command: r.commands[t.arm],
			extra: {
				...n.agent.env,
				...n.arms[t.arm].env
			}
		}, { command: s, extra: u } = N(o, {
			...e,
			prompt: a
		}, c), p = performance.now(), m = await start("The agent", s, u, {
			input: a,
			captureStdout: !0
		}), h = Math.round(performance.now() - p) / 1e3, g = readAgentOutput(m.stdout, n.agent), _ = agentFailure(m, g, n.agent.format, l);
		if (!_ && d.verify) {
			let n = N(d.verify, e, c), { failure: r, tail: i } = await start(`The verify of ${t.task}`, n, {}, { input: m.stdout });
			r && (_ = {
				status: "verify-failed",
				message: `verify ${r}`,
				detail: i
			});
		}
		return {
			..._ ?? { status: "completed" },
			detail: _?.detail?.replaceAll(f.work, "${workspace}"),
			usage: g.usage ?? null,
			turns: g.turns ?? null,
			seconds: h,
			dollars: g.dollars ?? null,
			toolCalls: g.toolCalls && et(g.toolCalls.map((e) => masked(e, l))),
			finishedAt: new Date().toISOString()
		};
	} finally {
		f.remove();
	}
}
function masked(e, t) {
	return {
		...e,
		name: j(t.mask(e.name), 200)
	};
}
function writeWorkspace(e, t) {
	c(e, t);
	for (let { path: n, bytes: r } of t) r.toString("latin1", 0, 2) === "#!" && z(V(e, n), 493);
}
function valuesFor({ task: e, model: t, arm: n, repeat: r }, i, a) {
	return {
		project: k(nt.native(i)),
		workspace: k(a.work),
		task: e,
		arm: n,
		repeat: String(r),
		...t === null ? {} : { model: t }
	};
}
function agentFailure({ ending: e, failure: n, stdout: r, tail: i }, { error: a, usage: o }, s, c) {
	let failed = (e, n) => {
		let s = new t(c);
		!o && a === void 0 && s.add(Buffer.from(r));
		let l = [s.text(), i].filter(Boolean).join("\n") || void 0;
		return {
			status: e,
			message: j(c.mask(`the agent ${n}`), 500),
			detail: l
		};
	};
	return e === "timed-out" ? failed("timed-out", n) : a === void 0 ? n ? failed("agent-failed", n) : o ? void 0 : failed("no-usage", `printed no token usage in the ${s} format`) : failed("agent-failed", `reported an error: ${a}`);
}
const ln = `${Q} It gets an API key only through \`agent.env\`.`;
function earlyStop(e, t) {
	return agentStop(t) ?? toolStop(e, t);
}
function agentStop(e) {
	let t = e.at(-1), stopped = (e, n, r = "") => ({
		discarded: e,
		stop: {
			reason: "fault",
			message: `Stopped, since ${n}. In ${L(t)} ${t.message}.${r} Fix that and run again: other finished runs are resumed.`,
			detail: t.detail
		}
	}), n = e.filter(({ arm: e, model: n }) => e === t.arm && n === t.model), r = e.slice(e.findLastIndex(({ usage: e, status: t }) => e || t === "timed-out") + 1), hasEnoughRuns = (t) => e.filter((e) => e.arm === t).length >= 3;
	if (n.length >= 3 && n.every(({ usage: e }) => !e)) {
		let e = `the first ${n.length} ${t.arm} runs gave no usage`;
		return stopped([...n, ...r], e, ` ${ln}`);
	}
	if (r.length >= 6) return stopped(r, `${r.length} runs in a row gave no usage`);
	if (!e.some(U) && E.every(hasEnoughRuns)) return stopped(e, `none of the first ${e.length} runs completed its task`);
}
function toolStop(e, t) {
	let n = t.at(-1);
	if (n.arm !== "treatment" || !n.usage) return;
	let r = treatmentRunsIn(t), i = nn(e, r);
	if (!i) return;
	let a = r.filter(({ toolCalls: e }) => e?.some(({ name: e }) => ut(e)));
	if ({
		"not-shown": U(n),
		"calls-failed": a.length >= 3 || hasTriedEveryTask(e, r),
		unused: hasTriedEveryTask(e, r)
	}[i.cause]) return {
		discarded: r,
		stop: {
			reason: "tools",
			message: `${i.message} The trial was stopped, and the next one resumes only the control's runs.`
		}
	};
}
function treatmentRunsIn(e) {
	return e.filter(({ arm: e, usage: t }) => e === "treatment" && t);
}
function hasTriedEveryTask({ cells: e }, t) {
	let n = t.filter(({ toolCalls: e }) => e);
	return n.length >= 3 && new Set(n.map(tt)).size === e.length;
}
function budgetStop({ plan: e, slots: t }, n) {
	if (e.maxDollars === null) return;
	let r = n.find((e) => e.usage && e.dollars === null);
	if (r) return {
		reason: "fault",
		message: `Stopped, since ${L(r)} reported no cost and so maxDollars cannot be kept. Add \`agent.prices\`, or remove the limit.`
	};
	let i = n.reduce((e, t) => Math.max(e, t.dollars ?? 0), 0), a = x(n.map((e) => e.dollars ?? i)), o = t.length / de(e), s = e.maxDollars * o;
	if (a < s - 1e-9) return;
	let c = `${o < 1 ? "this shard's share of " : ""}maxDollars, ${p(s)}`;
	return {
		reason: "budget",
		message: `Spending came to ${p(a)} and reached ${c}. Raise it and run again: finished runs are resumed.`
	};
}
// src/commands/trial/run-trial.ts
function savedResults(e, t) {
	return resultsOf(e, e.slots.flatMap((n) => {
		let r = t?.load(n);
		return r ? [runOf(e, n, r, !0)] : [];
	}), void 0);
}
async function runTrial(e, t, n) {
	let { progress: r, secrets: i } = e.project.context, { runs: a, pending: o } = savedResults(e, t), count = () => `${a.length}/${e.slots.length}`;
	a.length > 0 && r.note(`Resuming an unfinished trial: ${count()} runs are saved.`);
	let s, c, u = !1, warnIfUnused = () => {
		let t = treatmentRunsIn(a);
		!u && hasTriedEveryTask(e.plan, t) && ct(e.plan, t) && (u = !0, r.note(rn(e.plan)));
	}, runSlot = async (n) => {
		if (!(c || (s ??= budgetStop(e, a)))) {
			r.status(`[${count()}] running ${L(n)}`);
			try {
				let i = await runAgent(e, n), o = runOf(e, n, i, !1);
				a.push(o), t.save(n, i), r.note(`[${count()}] ${L(n)}: ${outcomeText(o)}`);
				let c = earlyStop(e.plan, a);
				c && t.discard(c.discarded), (s ??= c?.stop) || warnIfUnused();
			} catch (e) {
				e instanceof h ? s ??= {
					reason: "fault",
					message: i.mask(e.message)
				} : c ??= e;
			}
		}
	}, d = !0, f = w(() => {
		d && r.note(`Interrupted after ${count()} runs. The same command resumes the trial.`);
	});
	if (await l(n).map(o, runSlot), d = !1, f(), c) throw c;
	return resultsOf(e, a, s);
}
function resultsOf({ slots: e }, t, n) {
	let r = new Map(t.map((e) => [F(e), e]));
	return {
		runs: e.flatMap((e) => r.get(F(e)) ?? []),
		pending: e.filter((e) => !r.has(F(e))),
		stops: n ? [n] : []
	};
}
function runOf({ config: e }, t, n, r) {
	let [i, { usage: a }] = [m(e.agent, t.model), n], o = i && a ? (a.input * i.inputPerM + a.cached * i.cachedPerM + a.output * i.outputPerM) / 1e6 : null, s = e.agent.format === "codex" ? null : n.turns;
	return {
		...t,
		...n,
		turns: s,
		dollars: n.dollars ?? o,
		resumed: r
	};
}
function outcomeText(e) {
	return [
		...e.message ? [`failed (${e.message})`] : [],
		...e.usage ? [D(P(e.usage), "token")] : [],
		...e.dollars === null ? [] : [p(e.dollars)],
		`${e.seconds.toFixed(1)} s`
	].join(", ");
}
const $ = "trial";
var SavedRuns = class {
	trial;
	onChange;
	constructor(e, t) {
		this.trial = e, this.onChange = t;
	}
	load(e) {
		let t = this.read(e);
		if (t === void 0) return;
		let n = _(t.trim()), r = f(n, "/format");
		if (typeof r == "number" && r > 1) throw new y(`${this.nameOf(e)} has format ${r}, from a newer lumen-bench. Upgrade, or start over with --no-resume.`);
		let i = ee(on, n);
		if (i.success && r === 1) return i.data;
		this.trial.project.context.progress.note(`${this.nameOf(e)} is damaged, so ${L(e)} counts as not run.`);
	}
	save(e, t) {
		this.write(this.fileOf(e), {
			format: 1,
			...e,
			...t
		}), this.onChange?.();
	}
	discard(e) {
		for (let t of e) rt(this.pathOf(t), { force: !0 });
		this.onChange?.();
	}
	finish(e) {
		this.write("last-report.json", e), this.discard(this.trial.slots);
	}
	read(e) {
		try {
			return B(this.pathOf(e), "utf8");
		} catch (t) {
			if (g(t) === "ENOENT") return;
			throw new y(`Cannot read ${this.nameOf(e)}: ${v(t)}. Fix or remove it.`);
		}
	}
	write(e, t) {
		let n = re(this.trial.project.folder, $);
		ue(V(n, e), `${JSON.stringify(t, null, 2)}
`);
	}
	fileOf(e) {
		return `${this.trial.hashOf(e)}.json`;
	}
	nameOf(e) {
		return `${M}/${$}/${this.fileOf(e)}`;
	}
	pathOf(e) {
		return V(this.trial.project.folder, this.nameOf(e));
	}
};
// src/commands/trial/command.ts
function trial(e, t) {
	return s("trial", e, t, async (t) => {
		let n = await prepareTrial(t.project(), e);
		return (e.dryRun ? dryRun : runAndReport)(n, await t.run(), e);
	});
}
async function runAndReport(e, t, n) {
	let { project: i, plan: a, slots: o } = e;
	requireTrialEnv(e);
	for (let { message: e } of en(a)) i.context.progress.note(e);
	let s = await r(i.folder, i.context.progress);
	try {
		let r = new SavedRuns(e, n.onRunSaved);
		n.resume === !1 && r.discard(o);
		let i = await runTrial(e, r, n.jobs ?? 1), s = J(t, a, i);
		return i.pending.length === 0 && i.stops.length === 0 && r.finish(s), s;
	} finally {
		s();
	}
}
function dryRun(e, t, { resume: r }) {
	let i = savedResults(e, r === !1 ? void 0 : new SavedRuns(e)), a = J(t, e.plan, i, { dryRun: !0 });
	try {
		requireTrialEnv(e);
	} catch (e) {
		a.warnings.push(n("unset-variable", v(e)));
	}
	return a;
}
export { trial };

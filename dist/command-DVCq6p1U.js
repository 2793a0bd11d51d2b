import { C as e, Ct as t, D as n, Da as r, Ea as i, F as a, Fa as o, Ft as s, Ga as c, Gt as l, Ha as u, La as d, Lt as f, Ma as p, Nt as m, Oa as h, Rt as g, T as _, Ta as v, Ut as y, Va as b, Vi as ee, Xa as te, Ya as ne, _t as re, a as ie, c as ae, co as oe, ct as se, do as x, eo as S, fo as C, g as w, gt as T, ht as ce, i as le, io as E, ja as D, l as ue, lo as de, mo as O, o as k, po as et, qt as tt, r as A, s as j, so as M, uo as N, vt as P, w as F, wa as I, xt as L } from "./start-CdGyIAbZ.js";
import { createHash as R } from "node:crypto";
import { chmodSync as z, readFileSync as B, realpathSync as nt, rmSync as rt, statSync as it } from "node:fs";
import { join as V, resolve as H } from "node:path";
import { c as at, s as ot } from "./simple-statistics-DDKkM52Z.js";
import { S as U, _ as W, a as G, b as K, c as st, d as ct, f as lt, g as q, h as J, l as ut, m as dt, o as en, p as tn, r as nn, s as rn, t as an, u as on, v as Y, x as X, y as sn } from "./trial-BuKlmsVU.js";
// src/commands/trial/inputs.ts
const Z = /(KEY|TOKEN|SECRET|PASSWORD)$/i;
function digest(e) {
	let t = Buffer.isBuffer(e) ? e : JSON.stringify(e);
	return R("sha256").update(t).digest("hex").slice(0, 32);
}
function envValuesIn(e, { context: t }) {
	return I(e, []).filter(({ name: e }) => !Z.test(e)).map(({ name: e, fallback: n }) => t.env[e] || n || "");
}
async function hashInputs(e, t, n) {
	let r = new Set();
	for (let i of t) {
		let t = await filesOf(e, i).catch((t) => {
			throw s(e, n, `cannot list ${i}: ${O(t)}`);
		});
		if (t.length === 0) throw s(e, n, `${i} matches no file. The path is relative to the config.`);
		for (let e of t) r.add(e);
	}
	let contentOf = (t) => {
		try {
			let n = B(H(e.folder, t)), r = oe(n);
			return digest(r === void 0 ? n : p(r));
		} catch (r) {
			throw s(e, n, `cannot read ${t}: ${O(r)}.`);
		}
	};
	return digest([...r].sort(i).map((e) => [e, contentOf(e)]));
}
async function filesOf({ folder: e, context: t }, n) {
	let r = v(n, { project: "." }, t.env), i = it(H(e, r), { throwIfNoEntry: !1 });
	return i?.isFile() ? [r] : at(i ? `${ot(r)}/**` : r, {
		cwd: e,
		dot: !0,
		expandDirectories: !1,
		ignore: [
			"**/.git/**",
			"**/__pycache__/**",
			`**/${S}/**`
		]
	});
}
// src/commands/trial/tasks.ts
async function loadTask(e, { tasks: t }, n, r) {
	let { prompt: i, promptFile: a, fixture: o, verify: c } = t.get(n), l = a && readPrompt(e, n, a);
	requireFixtures(e, n, o);
	let u = await r.getAll([...new Set(o)]), d = u.flatMap(workspaceFiles), [f] = tt(d.map(({ path: e }) => e));
	if (f) {
		let t = `in the workspace, "${f[0]}" ${f[1]}. Rename or remove one.`;
		throw s(e, [
			"trial",
			"tasks",
			n,
			"fixture"
		], t);
	}
	return {
		promptFor: (t) => l ?? v(i, t, e.context.env),
		files: d,
		verify: c,
		hash: digest([
			i,
			l,
			u.map(({ name: e, hash: t }) => [e, t]),
			c,
			envValuesIn([i, c], e)
		])
	};
}
function requireFixtures(e, t, n) {
	let r = [...e.config.fixtures.keys()], i = n.find((e) => !r.includes(e));
	if (i === void 0) return;
	let a = r.length > 0 ? D(i, r) : `Declare it, as in \`fixtures: { ${i}: { copy: path/to/it } }\`.`;
	throw s(e, [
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
	let r = v(n, { project: "." }, e.context.env), i = o(H(e.folder, r), r, u.configBytes);
	if (i?.trim()) return i;
	let a = i === void 0 ? `there is no ${r}. The path is relative to the config.` : "is empty.";
	throw s(e, [
		"trial",
		"tasks",
		t,
		"promptFile"
	], a);
}
// src/commands/trial/prepare.ts
async function prepareTrial(e, n) {
	let r = g(e, "trial"), { label: i, agent: a, arms: o, repeat: s, seed: c, limits: l } = r, u = selectCells(r, n.only), d = new F(e, se[1]), f = new Map();
	for (let t of new Set(u.map(({ task: e }) => e))) f.set(t, await loadTask(e, r, t, d));
	let p = await hashArms(e, r), commandOf = (e) => [...a.command, ...o[e].args], m = {
		label: i ?? null,
		agentFormat: a.format,
		commands: {
			control: commandOf("control"),
			treatment: commandOf("treatment")
		},
		cells: u,
		passesModel: passesModel(r),
		...o.treatment.uses && { uses: o.treatment.uses },
		repeat: s,
		seed: c,
		minReductionPercent: l.minReductionPercent ?? null,
		maxDollars: l.maxDollars ?? null,
		inputHash: digest([p, [...f.values()].map(({ hash: e }) => e)])
	}, _ = nn(m, n.shard);
	if (_.length === 0) {
		let e = h(u.length * s, "pair");
		throw new N(`Nothing to measure: shard ${t(n.shard)} of ${e} is empty. Use fewer shards.`);
	}
	return {
		project: e,
		config: r,
		plan: m,
		tasks: f,
		slots: _,
		hashOf: (e) => digest([
			e.task,
			e.model,
			e.repeat,
			e.arm,
			p[e.arm],
			f.get(e.task).hash
		])
	};
}
function requireTrialEnv({ project: e, config: t, tasks: n }) {
	f(e, [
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
	return y.every((n) => /(?<!\$)\$\{model\}/.test(JSON.stringify([
		e.command,
		e.env,
		t[n]
	])));
}
function selectCells({ tasks: e, models: t }, n) {
	let r = [...e].flatMap(([e, { verify: n }]) => (t.length > 0 ? t : [null]).map((t) => ({
		task: e,
		model: t,
		verified: n !== void 0
	}))), i = a(n), o = r.filter((e) => i(e.task) || i(A(e)));
	if (o.length > 0) return o;
	let s = D(n?.[0] ?? "", [...new Set([...e.keys(), ...r.map(A)])]);
	throw new N(`Nothing to measure: --only ${n?.join(", ")} matches no task. ${s}`);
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
		let t = e.flat(), n = X(t, "result").at(-1), r = on(t, n);
		if (!n) return { toolCalls: r };
		let i = valuesAt(n, "/modelUsage"), tokens = (e, t, r) => i.length > 0 ? addUp(i, `/${e}`, r) : J(n, `/usage/${t}`, r), a = typeof n.subtype == "string" ? n.subtype : "", o = n.is_error === !0 || a.startsWith("error");
		return {
			usage: Y(tokens("inputTokens", "input_tokens") + tokens("cacheCreationInputTokens", "cache_creation_input_tokens", 0), tokens("cacheReadInputTokens", "cache_read_input_tokens", 0), tokens("outputTokens", "output_tokens")),
			turns: q(J(n, "/num_turns")),
			dollars: W(J(n, "/total_cost_usd")),
			error: o ? K(n.errors) ?? K(n.result) ?? a : void 0,
			toolCalls: r
		};
	},
	codex: function(e) {
		let t = X(e, "turn.completed"), tokens = (e, n) => J(t.at(-1), `/usage/${e}`, n), n = tokens("cached_input_tokens", 0), r = e.slice(e.lastIndexOf(t.at(-1)) + 1), i = X(e, "turn.failed").at(-1) ?? X(r, "error").at(-1);
		return {
			usage: Y(tokens("input_tokens") - n, n, tokens("output_tokens")),
			error: K(i?.error ?? i),
			toolCalls: ct(e)
		};
	},
	gemini: function(e) {
		let t = e.findLast((e) => c(e, "/stats") ?? c(e, "/error")), n = valuesAt(t, "/stats/models"), tokens = (e, t) => addUp(n, `/tokens/${e}`, t), r = tokens("cached", 0);
		return {
			usage: Y(tokens("prompt") - r + tokens("tool", 0), r, tokens("candidates") + tokens("thoughts", 0)),
			turns: q(addUp(n, "/api/totalRequests")) || void 0,
			error: K(c(t, "/error")),
			toolCalls: lt(t)
		};
	},
	json: function(e, t) {
		let n = t.pointers, r = e.findLast((e) => c(e, n.input[0]) !== void 0) ?? e.at(-1), amount = (...e) => b(e.map((e) => J(r, e))), i = amount(...n.cached ?? []), a = amount(...n.input) - (t.inputIncludesCached ? i : 0), errorIn = (e) => n.error && K(c(e, n.error));
		return {
			usage: Y(a, i, amount(...n.output)),
			turns: n.turns ? q(amount(n.turns)) : void 0,
			dollars: n.cost ? W(amount(n.cost)) : void 0,
			error: errorIn(r) ?? errorIn(e.at(-1)),
			toolCalls: n.toolCalls ? dt(c(r, n.toolCalls)) : void 0
		};
	}
};
function readAgentOutput(e, t) {
	return cn[t.format](sn(e), t);
}
function valuesAt(e, t) {
	let n = c(e, t);
	return ne(n) ? Object.values(n) : [];
}
function addUp(e, t, n) {
	return b(e.map((e) => J(e, t, n)));
}
// src/commands/trial/run-agent.ts
const Q = "It runs in the workspace, so write a file of the project as \"${project}/...\".";
async function runAgent(e, t) {
	let { config: n, plan: r, project: i, tasks: a } = e, { env: o, secrets: s } = i.context, c = a.get(t.task), l = ce(), start = async (e, t, r, i) => {
		let a = {
			command: t,
			cwd: l.work,
			env: T(o, l.system, r),
			secrets: s,
			privateFolder: l.system
		}, c = await _(a, {
			...i,
			timeoutSeconds: n.agent.timeout
		}).catch((t) => {
			throw new x(`${e} could not be started: ${O(t)}. Check its command and variables.`);
		});
		if (c.ending !== "not-started") return c;
		throw new x(`${e} ${c.failure}. ${Q}`);
	};
	try {
		writeWorkspace(l.work, c.files);
		let e = valuesFor(t, i.folder, l), a = c.promptFor(e), u = {
			command: r.commands[t.arm],
			extra: {
				...n.agent.env,
				...n.arms[t.arm].env
			}
		}, { command: d, extra: f } = v(u, {
			...e,
			prompt: a
		}, o), p = performance.now(), m = await start("The agent", d, f, {
			input: a,
			captureStdout: !0
		}), h = Math.round(performance.now() - p) / 1e3, g = readAgentOutput(m.stdout, n.agent), _ = agentFailure(m, g, n.agent.format, s);
		if (!_ && c.verify) {
			let n = v(c.verify, e, o), { failure: r, tail: i } = await start(`The verify of ${t.task}`, n, {}, { input: m.stdout });
			r && (_ = {
				status: "verify-failed",
				message: `verify ${r}`,
				detail: i
			});
		}
		return {
			..._ ?? { status: "completed" },
			detail: _?.detail?.replaceAll(l.work, "${workspace}"),
			usage: g.usage ?? null,
			turns: g.turns ?? null,
			seconds: h,
			dollars: g.dollars ?? null,
			toolCalls: g.toolCalls && ae(g.toolCalls.map((e) => masked(e, s))),
			finishedAt: new Date().toISOString()
		};
	} finally {
		l.remove();
	}
}
function masked(e, t) {
	return {
		...e,
		name: r(t.mask(e.name), 200)
	};
}
function writeWorkspace(t, n) {
	e(t, n);
	for (let { path: e, bytes: r } of n) r.toString("latin1", 0, 2) === "#!" && z(V(t, e), 493);
}
function valuesFor({ task: e, model: t, arm: n, repeat: r }, i, a) {
	return {
		project: E(nt.native(i)),
		workspace: E(a.work),
		task: e,
		arm: n,
		repeat: String(r),
		...t === null ? {} : { model: t }
	};
}
function agentFailure({ ending: e, failure: t, stdout: n, tail: i }, { error: a, usage: o }, s, c) {
	let failed = (e, t) => {
		let s = new re(c);
		!o && a === void 0 && s.add(Buffer.from(n));
		let l = [s.text(), i].filter(Boolean).join("\n") || void 0;
		return {
			status: e,
			message: r(c.mask(`the agent ${t}`), 500),
			detail: l
		};
	};
	return e === "timed-out" ? failed("timed-out", t) : a === void 0 ? t ? failed("agent-failed", t) : o ? void 0 : failed("no-usage", `printed no token usage in the ${s} format`) : failed("agent-failed", `reported an error: ${a}`);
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
			message: `Stopped, since ${n}. In ${j(t)} ${t.message}.${r} Fix that and run again: other finished runs are resumed.`,
			detail: t.detail
		}
	}), n = e.filter(({ arm: e, model: n }) => e === t.arm && n === t.model), r = e.slice(e.findLastIndex(({ usage: e, status: t }) => e || t === "timed-out") + 1), hasEnoughRuns = (t) => e.filter((e) => e.arm === t).length >= 3;
	if (n.length >= 3 && n.every(({ usage: e }) => !e)) {
		let e = `the first ${n.length} ${t.arm} runs gave no usage`;
		return stopped([...n, ...r], e, ` ${ln}`);
	}
	if (r.length >= 6) return stopped(r, `${r.length} runs in a row gave no usage`);
	if (!e.some(U) && y.every(hasEnoughRuns)) return stopped(e, `none of the first ${e.length} runs completed its task`);
}
function toolStop(e, t) {
	let n = t.at(-1);
	if (n.arm !== "treatment" || !n.usage) return;
	let r = treatmentRunsIn(t), i = st(e, r);
	if (!i) return;
	let a = r.filter(({ toolCalls: e }) => e?.some(({ name: e }) => tn(e)));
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
	return n.length >= 3 && new Set(n.map(le)).size === e.length;
}
function budgetStop({ plan: e, slots: t }, n) {
	if (e.maxDollars === null) return;
	let r = n.find((e) => e.usage && e.dollars === null);
	if (r) return {
		reason: "fault",
		message: `Stopped, since ${j(r)} reported no cost and so maxDollars cannot be kept. Add \`agent.prices\`, or remove the limit.`
	};
	let i = n.reduce((e, t) => Math.max(e, t.dollars ?? 0), 0), a = b(n.map((e) => e.dollars ?? i)), o = t.length / ie(e), s = e.maxDollars * o;
	if (a < s - 1e-9) return;
	let c = `${o < 1 ? "this shard's share of " : ""}maxDollars, ${d(s)}`;
	return {
		reason: "budget",
		message: `Spending came to ${d(a)} and reached ${c}. Raise it and run again: finished runs are resumed.`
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
	let s, c, l = !1, warnIfUnused = () => {
		let t = treatmentRunsIn(a);
		!l && hasTriedEveryTask(e.plan, t) && rn(e.plan, t) && (l = !0, r.note(ut(e.plan)));
	}, runSlot = async (n) => {
		if (!(c || (s ??= budgetStop(e, a)))) {
			r.status(`[${count()}] running ${j(n)}`);
			try {
				let i = await runAgent(e, n), o = runOf(e, n, i, !1);
				a.push(o), t.save(n, i), r.note(`[${count()}] ${j(n)}: ${outcomeText(o)}`);
				let c = earlyStop(e.plan, a);
				c && t.discard(c.discarded), (s ??= c?.stop) || warnIfUnused();
			} catch (e) {
				e instanceof C ? s ??= {
					reason: "fault",
					message: i.mask(e.message)
				} : c ??= e;
			}
		}
	}, u = !0, d = P(() => {
		u && r.note(`Interrupted after ${count()} runs. The same command resumes the trial.`);
	});
	if (await w(n).map(o, runSlot), u = !1, d(), c) throw c;
	return resultsOf(e, a, s);
}
function resultsOf({ slots: e }, t, n) {
	let r = new Map(t.map((e) => [k(e), e]));
	return {
		runs: e.flatMap((e) => r.get(k(e)) ?? []),
		pending: e.filter((e) => !r.has(k(e))),
		stops: n ? [n] : []
	};
}
function runOf({ config: e }, t, n, r) {
	let [i, { usage: a }] = [l(e.agent, t.model), n], o = i && a ? (a.input * i.inputPerM + a.cached * i.cachedPerM + a.output * i.outputPerM) / 1e6 : null, s = e.agent.format === "codex" ? null : n.turns;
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
		...e.usage ? [h(ue(e.usage), "token")] : [],
		...e.dollars === null ? [] : [d(e.dollars)],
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
		let n = te(t.trim()), r = c(n, "/format");
		if (typeof r == "number" && r > 1) throw new N(`${this.nameOf(e)} has format ${r}, from a newer lumen-bench. Upgrade, or start over with --no-resume.`);
		let i = ee(an, n);
		if (i.success && r === 1) return i.data;
		this.trial.project.context.progress.note(`${this.nameOf(e)} is damaged, so ${j(e)} counts as not run.`);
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
			if (et(t) === "ENOENT") return;
			throw new N(`Cannot read ${this.nameOf(e)}: ${O(t)}. Fix or remove it.`);
		}
	}
	write(e, t) {
		let n = M(this.trial.project.folder, $);
		de(V(n, e), `${JSON.stringify(t, null, 2)}
`);
	}
	fileOf(e) {
		return `${this.trial.hashOf(e)}.json`;
	}
	nameOf(e) {
		return `${S}/${$}/${this.fileOf(e)}`;
	}
	pathOf(e) {
		return V(this.trial.project.folder, this.nameOf(e));
	}
};
// src/commands/trial/command.ts
function trial(e, t) {
	return L("trial", e, t, async (t) => {
		let n = await prepareTrial(t.project(), e);
		return (e.dryRun ? dryRun : runAndReport)(n, await t.run(), e);
	});
}
async function runAndReport(e, t, r) {
	let { project: i, plan: a, slots: o } = e;
	requireTrialEnv(e);
	for (let { message: e } of en(a)) i.context.progress.note(e);
	let s = await n(i.folder, i.context.progress);
	try {
		let n = new SavedRuns(e, r.onRunSaved);
		r.resume === !1 && n.discard(o);
		let i = await runTrial(e, n, r.jobs ?? 1), s = G(t, a, i);
		return i.pending.length === 0 && i.stops.length === 0 && n.finish(s), s;
	} finally {
		s();
	}
}
function dryRun(e, t, { resume: n }) {
	let r = savedResults(e, n === !1 ? void 0 : new SavedRuns(e)), i = G(t, e.plan, r, { dryRun: !0 });
	try {
		requireTrialEnv(e);
	} catch (e) {
		i.warnings.push(m("unset-variable", O(e)));
	}
	return i;
}
export { trial };

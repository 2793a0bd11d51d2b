import { a as e, i as t, o as n, r, t as i } from "./render-DC1n0tme.js";
import { Bi as a, Kr as o, La as s, Li as c, Na as l, dt as u, ft as d, ga as f, pt as p, rt as m, st as h, ut as g, vt as _, wa as v } from "./start-DBsDtb7X.js";
import { createHmac as y } from "node:crypto";
import { setTimeout as b } from "node:timers/promises";
import { readFileSync as x } from "node:fs";
// src/github/workflow.ts
function readWorkflow(e) {
	let t = function(e) {
		try {
			return e ? JSON.parse(x(e, "utf8")) : {};
		} catch (t) {
			throw new l(`Cannot read the event in ${e}, which GITHUB_EVENT_PATH names: ${s(t)}`);
		}
	}(e.GITHUB_EVENT_PATH), event = (e) => {
		let n = a(t, e);
		return typeof n == "string" || typeof n == "number" ? String(n) : void 0;
	}, address = (e) => e.replace(/\/+$/, "");
	return {
		eventName: e.GITHUB_EVENT_NAME ?? "",
		repository: e.GITHUB_REPOSITORY || (event("/repository/full_name") ?? ""),
		apiUrl: address(e.GITHUB_API_URL || "https://api.github.com"),
		serverUrl: address(e.GITHUB_SERVER_URL || "https://github.com"),
		runId: e.GITHUB_RUN_ID || "0",
		event
	};
}
function isFromFork(e) {
	return (e.event("/pull_request/head/repo/full_name") ?? e.event("/workflow_run/head_repository/full_name"))?.toLowerCase() !== e.repository.toLowerCase();
}
function runUrl({ serverUrl: e, repository: t, runId: n }, r = n) {
	return `${e}/${t}/actions/runs/${r}`;
}
// src/github/api-failure.ts
var ApiFailure = class extends Error {
	cause;
	retryAfterMilliseconds;
	constructor(e, t, n) {
		super(t), this.cause = e, this.retryAfterMilliseconds = n;
	}
	get isTemporary() {
		return this.cause === "rate-limit" || this.cause === "unavailable";
	}
};
const S = {
	401: "bad-token",
	403: "denied",
	404: "not-found"
};
function failureFrom(e) {
	let { response: t } = e, n = f(s(e).split(/\n| - https:/)[0], 160);
	if (!t) return new ApiFailure("unavailable", n);
	let { status: r, headers: i } = t, a = `${r} ${n}`.trim(), o = requestedWait(i);
	return r === 429 || r === 403 && (o !== void 0 || /rate limit/i.test(n)) ? new ApiFailure("rate-limit", a, o ?? 6e4) : r >= 500 ? new ApiFailure("unavailable", a, o) : new ApiFailure(S[r] ?? "rejected", a);
}
function requestedWait(e) {
	let [t, n] = [Number(e["retry-after"]), Number(e["x-ratelimit-reset"])];
	if (t >= 0) return t * 1e3;
	if (e["x-ratelimit-remaining"] === "0") return n > 0 ? Math.max(1e3, n * 1e3 - Date.now()) : 6e4;
}
function unlessRefused(e) {
	if (!(e instanceof ApiFailure && !e.isTemporary)) throw e;
}
function unlessMissing(e) {
	if (!(e instanceof ApiFailure && e.cause === "not-found")) throw e;
}
function adviceOn(e, t, n) {
	if (!(e instanceof ApiFailure)) return s(e);
	switch (e.cause) {
		case "no-token": return "There is no token. Pass ${{ github.token }} as the input github-token, or to the CLI as GITHUB_TOKEN.";
		case "bad-token": return `GitHub does not accept the token (${e.message}). Renew it, or leave github-token at its default.`;
		case "denied":
		case "not-found": return `GitHub refused (${e.message}). ${accessAdvice(t, n)}`;
		case "rejected": return `GitHub rejected the request (${e.message}). Run the job again, and report this if it lasts.`;
		case "rate-limit": return `GitHub's rate limit is used up (${e.message}). Run the job again later, or pass a token with a limit of its own.`;
		case "unavailable": return `The API at ${n.apiUrl} is failing or out of reach (${e.message}). Run the job again once it is back.`;
	}
}
function accessAdvice(e, t) {
	let n = `Add \`${e}\` to the job's \`permissions\`.`;
	return e !== "pull-requests: write" || t.eventName !== "pull_request" ? n : isFromFork(t) ? "A fork's pull request gets a read-only token. To comment on it, run `command: report` in a `workflow_run` workflow: see Forks in docs/workflows.md." : ["/sender/login", "/pull_request/user/login"].some((e) => t.event(e) === "dependabot[bot]") ? `Dependabot's token is read-only by default. ${n}` : n;
}
var Api = class {
	workflow;
	token;
	octokit;
	remaining = 55e3;
	deadline = 0;
	constructor(e, t) {
		this.workflow = e, this.token = t;
	}
	async retrying(e, t = 1) {
		let n = Date.now();
		this.deadline = n + this.remaining * t;
		try {
			for (let t = 1;; t++) try {
				return await e();
			} catch (e) {
				if (!(e instanceof ApiFailure) || !e.isTemporary || t > 3) throw e;
				let n = e.retryAfterMilliseconds ?? 500 * 2 ** t;
				if (Date.now() + n >= this.deadline) throw e;
				await b(n);
			}
		} finally {
			this.remaining -= Date.now() - n;
		}
	}
	repo(e) {
		return `/repos/${this.workflow.repository}/${e}`;
	}
	signature(e) {
		return y("sha256", this.token ?? "").update(e).digest("hex").slice(0, 32);
	}
	async get(e, t, n = {}) {
		return validated(t, (await this.send("GET", e, n)).data);
	}
	async list(e, t, n = {}) {
		let r = [];
		for (let i = {
			...n,
			per_page: 100
		};;) {
			let { data: n, headers: a } = await this.send("GET", e, i);
			r.push(...validated(m(t), n));
			let o = /<[^>?]*\?([^>]*)>;\s*rel="next"/.exec(a.link ?? "")?.[1];
			if (o === void 0) return r;
			i = {
				...i,
				...Object.fromEntries(new URLSearchParams(o))
			};
		}
	}
	async bytes(e, t) {
		let n = { headers: { accept: "application/vnd.github.raw+json" } }, { data: r } = await this.send("GET", e, {
			...t,
			...n
		}, { parseSuccessResponseBody: !1 });
		return Buffer.from(await new Response(r).arrayBuffer().catch(rethrow));
	}
	async graphql(e, t) {
		let { data: n } = await this.send("POST", `${this.workflow.apiUrl.replace(/\/v3$/, "")}/graphql`, { query: e });
		return o(d({ data: t }), n).data?.data;
	}
	async send(e, t, n = {}, r = {}) {
		if (!this.token) throw new ApiFailure("no-token", "there is no token");
		this.octokit ??= (await import("./github-Q8LEV50W.js")).getOctokit(this.token, { baseUrl: this.workflow.apiUrl });
		let i = Math.min(15e3, this.deadline - Date.now()), a = {
			...r,
			signal: AbortSignal.timeout(Math.max(1, Math.round(i)))
		}, { data: o, headers: s } = await this.octokit.request(`${e} ${t}`, {
			...n,
			request: a
		}).catch(rethrow);
		return {
			data: o,
			headers: s
		};
	}
};
function rethrow(e) {
	throw failureFrom(e);
}
function validated(e, t) {
	let n = o(e, t);
	if (n.success) return n.data;
	throw new ApiFailure("unavailable", "an answer was not what the API documents");
}
// src/render/fit.ts
const C = [
	["itemsPerFold", 10],
	["folds", 0],
	["otherItems", 10],
	["rows", 10],
	["problems", 10],
	["rows", 0],
	["otherItems", 1],
	["problems", 1],
	["middle", 0]
], w = 4e3, [T, E] = [5, 5];
function fittedMarkdown(e, t, n) {
	let i = r(e);
	if (t(i)) return i;
	let text = (t) => r({
		...e,
		blocks: t.toSpliced(1, 0, n)
	}), a = Object.fromEntries(C.map(([e]) => [e, 32768]));
	for (let [n, r] of C) {
		let keeping = (t) => text(shortened(e.blocks, {
			...a,
			[n]: t
		}));
		if (t(keeping(r))) return keeping(largest(r, a[n], (e) => t(keeping(e))));
		a[n] = r;
	}
	return text(shortened(e.blocks.slice(0, 1), a));
}
function largest(e, t, n) {
	for (; e < t;) {
		let r = Math.ceil((e + t) / 2);
		n(r) ? e = r : t = r - 1;
	}
	return e;
}
function shortened(e, t) {
	let n = e.find(({ type: e }) => e === "list"), r = 0, i = e.filter(({ type: e }) => e !== "fold" || ++r <= t.folds), a = T + t.middle;
	return i.splice(a, Math.max(0, i.length - E - a)), i.flatMap((e) => e.type === "fold" ? cut(e, t.itemsPerFold) : e.type === "table" ? cut(e, t.rows) : cut(e, e === n ? t.problems : t.otherItems));
}
function cut(n, r) {
	let rest = (n) => n.length > r ? [e(t(`\u2026 and ${v(n.length - r)} more.`))] : [];
	switch (n.type) {
		case "table": return [...r > 0 ? [{
			...n,
			rows: n.rows.slice(0, r)
		}] : [], ...rest(n.rows)];
		case "list": {
			let e = n.items.slice(0, r).map(({ text: e, detail: t }) => ({
				text: clipped(e),
				detail: t && f(t, w)
			}));
			return [{
				...n,
				items: e
			}, ...rest(n.items)];
		}
		case "fold": {
			let e = n.blocks.slice(0, r).flatMap((e) => cut(e, r));
			return [{
				...n,
				blocks: [...e, ...rest(n.blocks)]
			}];
		}
		case "code": return [{
			...n,
			text: f(n.text, w)
		}];
		case "figure": return [];
		default: return [{
			...n,
			text: clipped(n.text)
		}];
	}
}
function clipped(e) {
	return n(e).map((e) => ({
		...e,
		text: f(e.text, w)
	}));
}
const D = /^<!-- lumen-bench key=(\w+) commit=(\w+) run=(\d+) -->/;
function commentKey(e, t, n) {
	return c(e ?? [
		...t,
		n.GITHUB_JOB,
		n.RUNNER_OS
	]);
}
function commentBody(t, { key: n, commit: r, runId: i }, a) {
	let o = `<!-- lumen-bench key=${n} commit=${r} run=${i} -->

`;
	return o + fittedMarkdown(t, (e) => o.length + e.length <= 65e3, e("Shortened to fit a comment. ", {
		text: "The job summary",
		href: a
	}, " has more."));
}
function markerOf(e) {
	let [, t, n, r] = D.exec(e) ?? [];
	return t && n && r ? {
		key: t,
		commit: n,
		runId: r
	} : void 0;
}
// src/github/authorship.ts
const O = "github-actions[bot]", k = d({ login: _() }), A = d({
	id: u(),
	body: g(_()),
	user: g(k)
});
function addressOf(e, { id: t }) {
	return e.repo(`issues/comments/${t}`);
}
async function ownComments(e, t, n) {
	let r = (await e.list(t, A)).filter(({ body: e }) => markerOf(e ?? "")?.key === n);
	if (r.length === 0) return [];
	let i = await ownLogin(e);
	return r.filter((t) => t.user?.login === i || isSigned(e, t));
}
async function signIfUnknown(e, t, n) {
	let r = o(A, t).data;
	r?.user && r.user.login !== O && r.user.login !== await ownLogin(e) && await e.send("PATCH", addressOf(e, r), { body: n + signature(e, r) });
}
function isSigned(e, t) {
	return t.body?.includes(signature(e, t).trim()) ?? !1;
}
function signature(e, { user: t }) {
	return `
<!-- signed ${e.signature(`lumen-bench comment by ${t?.login}`)} -->
`;
}
async function ownLogin(e) {
	let t = await e.get("/user", k).catch(unlessRefused);
	if (t) return t.login;
	let n = (await e.graphql("{ viewer { login } }", d({ viewer: k })).catch(unlessRefused))?.viewer.login ?? O;
	return n.endsWith("[bot]") ? n : `${n}[bot]`;
}
// src/github/pull-request.ts
const j = d({
	number: h(),
	head: d({
		sha: _(),
		repo: g(d({ full_name: p(_()) }))
	})
});
async function findPullRequest(e, t) {
	if (e.eventName !== "workflow_run") return function(e) {
		let t = Number(e.event("/pull_request/number") ?? e.event("/number"));
		return Number.isInteger(t) ? {
			number: t,
			head: e.event("/pull_request/head/sha")
		} : void 0;
	}(e);
	let run = (t) => e.event(`/workflow_run/${t}`), [n, r, i] = [
		run("head_sha"),
		run("head_branch"),
		run("head_repository/full_name")
	];
	if (!n || run("event")?.startsWith("pull_request") === !1) return;
	let a = run("pull_requests/0/number"), o = run("pull_requests/0/base/repo/id") === run("pull_requests/0/head/repo/id");
	if (a && o && !run("pull_requests/1/number") && !isFromFork(e)) return {
		number: Number(a),
		head: n
	};
	let s = i?.split("/")[0] ?? run("head_repository/owner/login");
	if (!s) return;
	let c = {
		state: "open",
		head: `${s}:${r}`
	}, u = await t.retrying(() => t.list(t.repo("pulls"), j, c), .5), isOfSource = (e) => !e || !i || e === i, d = u.filter((e) => e.head.sha === n && isOfSource(e.head.repo?.full_name)).map(({ number: e }) => e);
	if (d.length <= 1) return d[0] === void 0 ? void 0 : {
		number: d[0],
		head: n
	};
	throw new l(`The pull requests ${d.join(" and ")} are of the same branch, and the event does not say which was measured. Close all but one.`);
}
async function liveHead(e, { number: t }) {
	let n = d({ head: p(d({ sha: p(_()) })) });
	return (await e.get(e.repo(`pulls/${t}`), n).catch(unlessRefused))?.head?.sha;
}
// src/github/comment.ts
async function upsertComment(e, t, n) {
	try {
		let r = await findPullRequest(t, n);
		if (!r) return {
			failed: !1,
			message: "No comment: this run is not for a pull request, or not for its newest commit."
		};
		let i = {
			key: e.key,
			commit: r.head ?? "unknown",
			runId: t.runId
		}, a = commentBody(e.document, i, runUrl(t));
		return {
			failed: !1,
			message: await n.retrying(() => write(n, r, {
				...i,
				body: a,
				mayCreate: e.mayCreate
			}))
		};
	} catch (e) {
		return {
			failed: !0,
			message: `Could not comment on the pull request; the verdict stands. ${adviceOn(e, "pull-requests: write", t)}`
		};
	}
}
async function write(e, t, n) {
	let r = e.repo(`issues/${t.number}/comments`), [i, ...a] = await ownComments(e, r, n.key);
	if (!i && !n.mayCreate) return "No comment: nothing changed.";
	if (function(e, t, n) {
		return t === void 0 ? n !== void 0 && n.commit !== e.commit && Number(n.runId) > Number(e.runId) : t !== e.commit;
	}(n, t.head && await liveHead(e, t), i && markerOf(i.body))) return "No comment: the pull request has a newer commit.";
	for (let t of a) await e.send("DELETE", addressOf(e, t)).catch(unlessRefused);
	if (i) {
		let r = function(e, t, n) {
			return isSigned(e, t) ? n + signature(e, t) : n;
		}(e, i, n.body);
		if (function(e, t) {
			let withoutRunIds = (e) => e.replace(/ run=\d+ -->|\/actions\/runs\/\d+>\)/g, "").replaceAll("\r\n", "\n").trim();
			return withoutRunIds(e) === withoutRunIds(t);
		}(i.body, r)) return "The comment is up to date.";
		if (await e.send("PATCH", addressOf(e, i), { body: r }).catch(unlessMissing)) return `Updated the comment on pull request ${t.number}.`;
	}
	let { data: o } = await e.send("POST", r, { body: n.body });
	return await signIfUnknown(e, o, n.body), `Commented on pull request ${t.number}.`;
}
// src/github/cli-comment.ts
async function commentFromCli(e, t, { env: n, progress: r }) {
	let warn = (e) => r.note(`warning: ${e}`);
	if (!n.GITHUB_EVENT_PATH) return warn("--comment finds the pull request in GITHUB_EVENT_PATH, which is not set. Use it in a workflow.");
	try {
		let a = readWorkflow(n), { failed: o, message: s } = await upsertComment({
			key: commentKey(t, ["report"], n),
			document: i(e, "comment"),
			mayCreate: !0
		}, a, new Api(a, n.GITHUB_TOKEN || n.GH_TOKEN));
		o ? warn(s) : r.note(s);
	} catch (e) {
		warn(s(e));
	}
}
export { commentFromCli };

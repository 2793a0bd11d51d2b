import { $i as e, Bi as t, Gi as n, Ki as r, M as i, Na as a, Ni as o, Q as s, Ri as c, Vi as l, Wi as u, ga as d, ia as f, ji as p, oa as m, sa as h } from "./start-DBsDtb7X.js";
import { Et as g, It as _ } from "./gate-CnDLq8L5.js";
import { t as v } from "./memoise-CNTsIx6l.js";
import { basename as y, dirname as b, extname as x, isAbsolute as ee, join as S, posix as C, resolve as w } from "node:path";
import { existsSync as T, readFileSync as E, readdirSync as D, realpathSync as O, statSync as k } from "node:fs";
import { homedir as A } from "node:os";
// src/commands/init/draft/words.ts
function wordsOf(e) {
	return typeof e == "string" ? e.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase().match(/[a-z\d]+/g) ?? [] : [];
}
function anyOf(e) {
	let t = new Set(e.split(" "));
	return (e) => wordsOf(e).some((e) => t.has(e));
}
function singular(e) {
	return e.replace(/ies$/, "y").replace(/(?<!s)s$/, "");
}
function lastWord(e) {
	return singular(wordsOf(e).at(-1) ?? "");
}
function firstSentence(e) {
	return typeof e == "string" ? e.trim().split(/\.\s|\n/)[0] : "";
}
// src/commands/init/draft/samples.ts
const te = {
	"sample.ts": {
		generate: "source",
		language: "typescript",
		items: 12,
		lines: 20
	},
	"sample.js": {
		template: "export function operation_{i}(value) {\n  var unused = {i};\n  return value + 1;\n}\n",
		repeat: 12
	},
	"sample.py": {
		generate: "source",
		language: "python",
		items: 12,
		lines: 20
	},
	"sample.rs": {
		generate: "source",
		language: "rust",
		items: 12,
		lines: 20
	},
	"sample.md": {
		generate: "markdown",
		sections: 6
	},
	"sample.json": {
		generate: "json",
		records: 20
	},
	"sample.log": {
		generate: "log",
		lines: 200
	},
	"sample.csv": {
		template: "{i},item {i},9.99\n",
		repeat: 100
	},
	"sample.html": { generate: "html" },
	"sample.svg": { text: "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"64\" height=\"64\"><circle r=\"32\"/></svg>\n" },
	"sample-tree": {
		generate: "tree",
		files: 20,
		depth: 2
	},
	"sample-repo": { generate: "git" }
}, j = "sample", M = "orders", N = { command: [
	"sqlite3",
	"${out}",
	`CREATE TABLE ${M} (id INTEGER PRIMARY KEY, customer TEXT, total REAL)`,
	`WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 20) INSERT INTO ${M} SELECT i, 'customer ' || i, i * 9.5 FROM n`
] }, P = "example.test", F = "<!doctype html><title>Sample</title><article><h1>Opening hours</h1><p>The library is open from nine to five on weekdays, and from ten to two on Saturdays.</p><p>Books are lent for three weeks, and a loan can be <a href=/renew>renewed</a> twice.</p></article>", I = [
	[anyOf("python py"), "sample.py"],
	[anyOf("rust rs"), "sample.rs"],
	[anyOf("typescript ts"), "sample.ts"],
	[anyOf("javascript js lint"), "sample.js"],
	[anyOf("code source"), "sample.ts"],
	[anyOf("log logs"), "sample.log"],
	[anyOf("html"), "sample.html"],
	[anyOf("markdown md document"), "sample.md"],
	[anyOf("json"), "sample.json"],
	[anyOf("csv"), "sample.csv"],
	[anyOf("image media picture svg"), "sample.svg"]
];
function fileKindIn(e) {
	return e.flatMap((e) => I.find(([t]) => t(e))?.[1] ?? [])[0];
}
// src/commands/init/server/entry.ts
const L = /^(node|npx|npm|pnpm|pnpx|yarn|bun|bunx|deno|tsx|python[\d.]*|uv|uvx|pipx|poetry|pdm|go|dotnet|java|ruby)$/, R = /^(run|exec|dlx|x|tool)$/, z = /^(--(directory|project|prefix|dir|cwd|from|with|package|import|require)|-[Cpr]|-cp)$/;
function programOf(e) {
	return y(e?.[0] ?? "").replace(/\.(exe|cmd)$/i, "");
}
function entryIndex(e) {
	if (!L.test(programOf(e))) return 0;
	let t = e.findIndex((t, n) => n > 0 && !t.startsWith("-") && !R.test(t) && !z.test(e[n - 1]));
	return t < 0 ? e.length : t;
}
function entryOf({ command: e, module: t }) {
	return (t ?? e?.[entryIndex(e)] ?? "").replace(/^\.\//, "");
}
function entryPathOf(e) {
	let t = entryOf(e);
	return e.cwd && !C.isAbsolute(t) ? C.join(e.cwd, t) : t;
}
// src/commands/init/server/section.ts
function mapValues(e, t) {
	return e && Object.fromEntries(Object.entries(e).map(([e, n]) => [e, t(n, e)]));
}
function compact(e) {
	let isFilled = (e) => e === !0 || Object.keys(e ?? {}).length > 0;
	return Object.fromEntries(Object.entries(e).filter(([, e]) => isFilled(e)));
}
function workingFolder({ cwd: e }, t) {
	return w(t, e ?? ".");
}
function splitFlag(e) {
	let t = /^--?[\w-]+=/.exec(e)?.[0] ?? "";
	return [t, e.slice(t.length)];
}
function settingsOf({ command: e = [], env: t = {} }) {
	return [...e.map((t, n) => {
		let [r, i] = splitFlag(t);
		return [r || (/^-+\w[^=]*$/.test(e[n - 1] ?? "") ? e[n - 1] : ""), i];
	}).slice(1), ...Object.entries(t)];
}
// src/commands/init/server/reach.ts
const B = /^((PYTHON|CLASS|NODE_|\w+_BROWSERS_)?PATH|VIRTUAL_ENV)$/, V = /^\.([cm]?[jt]s|py|rb|sh|jar|dll|exe|cmd)$/i, H = /^(\w+:\/\/(?:[^/]*@)?)?(?:localhost|127\.[\d.]+|\[::1\])(?::(\d+|\$\{[^}]*\}))?(?![\w.-])/, ne = /^-*((mcp|server|http)[-_])*(host(name)?|bind|listen|addr(ess)?)=?$/i;
function existingPathsIn(e) {
	let { command: t = [], env: n, roots: r = [], cwd: i } = e.config.server, a = workingFolder({ cwd: i }, e.folder), o = m(w(e.folder, e.config.fixtureDir));
	return [...settingsOf({
		command: t.slice(entryIndex(t)),
		env: n
	}), ...[r].flat().map((e) => ["roots", e])].filter(([e]) => !B.test(e)).flatMap(([t, n]) => {
		let r = filledIn(n, e);
		return [r, ...r.split(/[:;,=]/)].filter((e) => e !== "" && !e.includes("${")).map((e) => m(w(a, e.replace(/^~(?=$|[/\\])/, A)))).filter((e) => !f(o, e) && isData(e)).map((e) => ({
			setting: t || n,
			path: e
		}));
	});
}
function isData(e) {
	if (!T(e)) return !1;
	let t = k(e), n = x(e) ? V.test(x(e)) : !!(t.mode & 73);
	return t.isDirectory() || t.isFile() && !n;
}
function namesOtherLocalProgram(e) {
	let t = e.config.server, n = H.exec(filledIn(t.url ?? "", e));
	return settingsOf(t).some(([t, r]) => {
		let i = H.exec(filledIn(r, e));
		if (!i || !n) return i !== null;
		let [, a, o] = i;
		return a || o ? o !== n[2] : !ne.test(t);
	});
}
function filledIn(e, { folder: t, context: n }) {
	return e.replace(/\$\{[^}]*\}/g, (e) => {
		let [r] = c(e, []);
		return r ? n.env[r.name] || (r.fallback ?? e) : e === "${project}" ? t : e;
	});
}
// src/commands/init/server/secret-signs.ts
const U = /key|token|secret|pass|pwd?\b|auth|credential|cookie|session|signature|private|dsn|\bp(at|in)\b/i, W = /^(?!no-).*(key|token|secret|pass(wd|word|phrase)?|pwd|auth(orization)?|credentials?|cookie|dsn|\bpat)$/i, G = /^(sk|pk|gh[opsu]|github_pat|glpat|xox[a-z])[-_][\w-]{12,}$|^eyJ[\w-]+\.[\w-]+\./, K = /(key|token|secret|password|pwd)("\s*:|=)\s*"?(?!\$\{)[^\s"]/i, q = /^[a-z][\w+.-]*:\/\/(?:[^/]*:[^/]*@|[^/]{20,}@|.*\?.*=|.*\/(?=[a-z_-]*\d)[\w-]{24,})/i, J = /^(\d{1,5}|\d{1,3}(\.\d{1,3}){1,3}|[a-z]{1,12}([-_/.,]([a-z]{1,12}|[a-z\d]{1,3})){0,5}|\.(\/[\w./ -]*)?|[a-z][\w+]*:\/\/[\w.:/@-]+)$/i, Y = /^(?:Bearer|Basic|Token) /i;
function isSetting(e, t) {
	return e === "" || isPlaceholderPath(e) || isPlainDatabaseUrl(e) ? !0 : !namesSecret(t) && J.test(e) && !holdsSecret(e);
}
function namesSecret(e) {
	return U.test(e.replaceAll("_", " "));
}
function isPlaceholderPath(e) {
	return /^([\w+]+:\/*)?\$\{(project|tmp|fixtures(\.abs)?)\}/.test(e) && !K.test(e);
}
function isDatabaseUrl(e) {
	return /^(jdbc:)?(postgres(ql)?|mysql|mariadb|mongodb|rediss?|mssql|sqlserver|neo4j|bolt)(\+\w+)?:\/\//i.test(e);
}
function isPlainDatabaseUrl(e) {
	return isDatabaseUrl(e) && !holdsSecret(e);
}
function isSecretFlag(e, t) {
	return Y.test(t) || W.test(e) && !/^(-|\.{0,2}\/)/.test(t) && !isPlainDatabaseUrl(t);
}
function holdsSecret(e) {
	let t = e.replace(/\?sslmode=[\w-]+$/, "").replace(/(?:[\w.-]+:|[?&][\w-]+=)?\$\{env\.\w+\}@?/g, "");
	return [
		q,
		G,
		K
	].some((e) => e.test(t));
}
// src/commands/init/place.ts
async function placeOf(e, t) {
	if (!T(e)) throw new a(`There is no folder ${e} for the config. Make it first.`);
	let n = O.native(e), r = O.native(await g(n, ["rev-parse", "--show-toplevel"]) || t);
	return {
		folder: n,
		root: f(r, n) ? r : n
	};
}
function foldersUpFrom({ folder: e, root: t }) {
	return [e, ...e === t || b(e) === e ? [] : foldersUpFrom({
		folder: b(e),
		root: t
	})];
}
function folderHolding(e, ...t) {
	return foldersUpFrom(e).find((e) => t.some((t) => T(S(e, t))));
}
// src/commands/init/workflow/step.ts
function runIn(e, t, n) {
	return {
		run: n,
		...t !== e.root && { "working-directory": fromRoot(e, t) }
	};
}
function fromRoot({ root: e }, ...t) {
	return h(e, S(...t));
}
// src/commands/init/workflow/node.ts
const X = {
	"pnpm-lock.yaml": "pnpm",
	"yarn.lock": "yarn",
	"bun.lock": "bun",
	"bun.lockb": "bun",
	"package-lock.json": "npm",
	"npm-shrinkwrap.json": "npm"
};
function manifestIn(e) {
	return r(p(S(e, "package.json"), "package.json", o.configBytes) ?? "");
}
function packageManagerOf(e) {
	let n = folderHolding(e, ...Object.keys(X)) ?? folderHolding(e, "package.json"), r = n && t(manifestIn(n), "/packageManager"), [, i, a] = /^(npm|pnpm|yarn|bun)@(.+)/.exec(typeof r == "string" ? r : "") ?? [], [o, s] = Object.entries(X).find(([e, t]) => n && t === (i ?? t) && T(S(n, e))) ?? [];
	return {
		name: i ?? s ?? "npm",
		folder: n,
		lockfile: o,
		version: a
	};
}
function nodeSteps(e, { builds: n, program: r }) {
	let i = packageManagerOf(e), { name: a, folder: o, lockfile: s, version: c } = i, l = o && s && (a === "npm" || a === "pnpm") ? {
		cache: a,
		"cache-dependency-path": fromRoot(e, o, s)
	} : { "package-manager-cache": !1 }, u = [{
		uses: "actions/setup-node@v6",
		with: {
			...nodeVersion(e),
			...l
		}
	}];
	if ((a === "bun" || /^bunx?$/.test(r)) && u.push({ uses: "oven-sh/setup-bun@v2" }), !o) return u;
	if (a === "pnpm") {
		let t = c ? { package_json_file: fromRoot(e, o, "package.json") } : { version: 10 };
		u.unshift({
			uses: "pnpm/action-setup@v6",
			with: t
		});
	}
	a === "yarn" && c && u.push({ run: "npm install --global --force corepack" }), u.push(runIn(e, o, installCommand(i, o)));
	let d = folderHolding(e, "package.json");
	return n && d && t(manifestIn(d), "/scripts/build") && u.push(runIn(e, d, `${a} run build`)), u;
}
function nodeVersion(e) {
	for (let t of [".nvmrc", ".node-version"]) {
		let n = folderHolding(e, t);
		if (n) return { "node-version-file": fromRoot(e, n, t) };
	}
	return { "node-version": parseInt(process.versions.node) };
}
function installCommand({ name: e, lockfile: t, version: n }, r) {
	return t ? e === "npm" ? "npm ci" : `${e} install ${e === "yarn" && (parseInt(n ?? "1") > 1 || T(S(r, ".yarnrc.yml"))) ? "--immutable" : "--frozen-lockfile"}` : `${e} install`;
}
// src/commands/init/server/store.ts
const Z = /^(?!XDG_)(.*[-_])?(memory|data|store|storage|state|db|database)([-_]\w+)?[-_](file|path|dir|root)=?$|_FILE_PATH$/i, re = /\b(?:env\.|env\[["']|[gG]etenv\(["']|environ(?:\.get\(|\[)["'])([A-Z][A-Z\d_]+)/g;
function ownStoreSetting(e) {
	return settingsOf(e).find(([e, t]) => Z.test(e) && !/\$\{(tmp|fixtures)/.test(t))?.[0];
}
function scratchStoreVariables(e, t, n) {
	let r = [w(t.folder, entryPathOf(e)), ...packagePrograms(e, t, n)].find((e) => k(e, { throwIfNoEntry: !1 })?.isFile()), i = [...(r ? E(r, "latin1") : "").matchAll(re)].map(([, e]) => e);
	return Object.fromEntries(i.filter((e) => Z.test(e)).map((e) => [e, /(DIR|ROOT)$/.test(e) ? "${tmp}" : "${tmp}/store"]));
}
function packagePrograms(e, n, r) {
	let i = /^(@[\w.-]+\/)?\w[\w.-]*(?=@|$)/.exec(entryOf(e))?.[0];
	if (!i) return [];
	let a = r.LOCALAPPDATA ? S(r.LOCALAPPDATA, "npm-cache") : S(r.HOME ?? A(), ".npm"), o = S(r.npm_config_cache ?? r.NPM_CONFIG_CACHE ?? a, "_npx"), s = k(o, { throwIfNoEntry: !1 }) ? D(o).map((e) => S(o, e)) : [];
	return [...foldersUpFrom(n), ...s].flatMap((e) => {
		let n = S(e, "node_modules", i), r = t(manifestIn(n), "/bin"), a = (u(r) ? Object.values(r) : [r]).filter((e) => typeof e == "string");
		return [S(e, "node_modules/.bin", i), ...a.map((e) => S(n, e))];
	});
}
// src/commands/init/server/warnings.ts
function requiredVariables(e) {
	return [...new Set(c(e, []).flatMap(({ name: e, fallback: t }) => t === void 0 ? e : []))];
}
function serverWarnings(e, t, n) {
	let { command: r = [], module: i = "", cwd: a = "", url: o = "" } = e, s = [
		...r,
		i,
		a
	].map((e) => splitFlag(e)[1]).filter((e) => ee(e)).map((e) => _("outside-repository", `${e} is outside the repository, so a runner will not have it. Install it in the project, and edit \`server\`.`)), c = requiredVariables(e).filter((e) => n.includes(e));
	if (c.length > 0) {
		let e = `What may be secret was not copied into the config. Set ${c.join(", ")} before you bless, and add each to the repository's secrets.`;
		s.push(_("withheld-secret", e));
	}
	r.length === 0 && /^https?:\/\/(localhost|127\.|\[::1\])/.test(o) && s.push(_("unstarted-server", "Nothing starts this server on a runner. Add its `command` beside `server.url`."));
	let l = entryOf(e);
	if (/^(npx|pnpx|bunx|uvx)$/.test(programOf(r)) && /^[@\w]/.test(l) && !/(@|==)\d/.test(l) && !folderHolding(t, `node_modules/${l}`, `node_modules/.bin/${l}`)) {
		let e = `${l} is fetched at whatever version is newest, so its figures can move with no change of yours. Name a version, or install it in the project.`;
		s.push(_("unpinned-server", e));
	}
	return s;
}
// src/commands/init/draft/schema.ts
var CannotDraft = class extends Error {};
function listAt(e, t) {
	return Array.isArray(e[t]) ? e[t] : [];
}
function propertiesOf(e) {
	return u(e.properties) ? e.properties : {};
}
function numberAt(e, t) {
	return typeof e[t] == "number" ? e[t] : void 0;
}
function flattened(e, t, n) {
	if (n > 12) throw new CannotDraft("its input schema nests without end");
	if (!u(e)) return {};
	let { $ref: r, allOf: i, anyOf: a, oneOf: o, ...s } = e, c = [...listAt(e, "anyOf"), ...listAt(e, "oneOf")].find((e) => u(e) && e.type !== "null");
	return [
		...typeof r == "string" ? [target(r, t)] : [],
		...listAt(e, "allOf"),
		...c ? [c] : []
	].map((e) => flattened(e, t, n + 1)).reduce((e, t) => function(e, t) {
		let n = {
			...e,
			...t
		};
		return !n.properties && !n.required ? n : {
			...n,
			properties: {
				...propertiesOf(e),
				...propertiesOf(t)
			},
			required: [...listAt(e, "required"), ...listAt(t, "required")]
		};
	}(t, e), s);
}
function target(e, n) {
	let r = /^#(\/|$)/.test(e) ? t(n, e.slice(1)) : void 0;
	if (r === void 0) throw new CannotDraft("its input schema has a `$ref` that leads nowhere");
	return r;
}
function typeOf(e) {
	return [e.type].flat().find((e) => e !== "null") ?? [e.type].flat()[0] ?? (e.properties ? "object" : e.items ? "array" : "string");
}
function numberWithin(e, t) {
	let n = numberAt(e, "multipleOf") ?? (typeOf(e) === "integer" ? 1 : void 0), [r, i] = [numberAt(e, "exclusiveMinimum"), numberAt(e, "exclusiveMaximum")], [a, o] = [r ?? numberAt(e, "minimum"), i ?? numberAt(e, "maximum")], s = n ?? Math.min(1, ((o ?? 1e400) - (a ?? -1e400)) / 2), c = (a ?? -1e400) + (r === void 0 ? 0 : s), l = (o ?? 1e400) - (i === void 0 ? 0 : s), u = Math.min(Math.max(t, c), l);
	if (!n) return u;
	let d = Math.ceil(u / n) * n;
	return d > l ? d - n : d;
}
// src/commands/init/draft/traits.ts
const Q = anyOf("create add insert store save make mkdir write new remember register"), $ = anyOf("set update put append edit modify patch toggle start stop move rename import increment enable disable close mark assign complete archive commit apply upsert link attach"), ie = anyOf("delete remove rm drop destroy purge prune wipe erase clear reset truncate overwrite replace revert rollback kill terminate shutdown restart reboot install uninstall run exec execute eval shell bash script launch click press send post upload publish deploy push merge approve cancel revoke pay buy purchase charge refund transfer"), ae = /^(get|list|read|show|search|find|describe|count|view|lookup|fetch)$/, oe = anyOf("and or then");
function hint(e, n) {
	return t(e, `/annotations/${n}Hint`);
}
function isMarkedDestructive(e) {
	return (hint(e, "destructive") ?? hint(e, "readOnly") === !1) === !0;
}
function effectOf(e) {
	if (isMarkedDestructive(e)) return "destroys";
	if (hint(e, "readOnly") === !0) return "reads";
	let t = effectOfWords(e.name), [n = ""] = wordsOf(firstSentence(e.description)), r = t === "unknown" ? effectOfWords(singular(n)) : t;
	return r === "destroys" ? hint(e, "destructive") === !1 ? "changes" : r : r !== "creates" && hint(e, "readOnly") === !1 ? "changes" : r !== "reads" || wordsOf(e.name).some((e) => ae.test(e)) ? r : "unknown";
}
function effectOfWords(e) {
	let t = wordsOf(e), isNoun = (e, n) => n > 0 && (n === t.length - 1 || /^(list|search|count|view)$/.test(e)), n = t.findIndex((e, t) => ae.test(e) && !isNoun(e, t)), r = n < 0 || oe(e) ? e : t.slice(0, n).join(" ");
	return ie(r) ? "destroys" : Q(r) ? "creates" : $(r) ? "changes" : n >= 0 && !oe(e) ? "reads" : "unknown";
}
function isWrite(e) {
	return e !== "reads" && e !== "unknown";
}
function mayWrite(e) {
	return e !== "reads";
}
function nounsOf({ name: e }) {
	let isVerb = (e) => effectOfWords(e) !== "unknown";
	return wordsOf(e).filter((e) => !isVerb(e) && !/^(all|by|to|from|for|in|of|a)$/.test(e)).map(singular);
}
function usesGit({ name: e, description: t }) {
	return anyOf("git")(e) || /\b(local|a|the) git repo/i.test(firstSentence(t));
}
function opensPage(e) {
	return u(e.inputSchema) && Object.keys(propertiesOf(e.inputSchema)).some((e) => lastWord(e) === "url") && /\b(navigate|goto|go to|visit)\b/.test(wordsOf(e.name).join(" "));
}
function reasonToVary({ name: e, description: t }) {
	return /^((get|print|list|show|dump) )?env(ironment)?( var\w*)?$|^printenv$/.test(wordsOf(e).join(" ")) || /^(return|print|list|show|dump|get)s?( \w+){0,3} environment variables/.test(wordsOf(t).join(" ")) ? "prints the environment, which differs between machines" : anyOf("random dice shuffle")(e) ? "its reply is random; measure it with `gate: ceiling`" : void 0;
}
// src/commands/init/draft/surroundings.ts
const se = /\bAPI\b|\b([Aa]ccount|[Aa]uthenticated|OAuth|[Hh]osted|[Cc]loud|[Oo]nline)\b/, ce = /\b(database|postgres(ql)?|mysql|mariadb|mongo(db)?|redis|elasticsearch|docker|kubernetes)\b/i, le = /cdp|browser[-_]?url|ws[-_]?endpoint|extension|auto[-_]?connect|user[-_]?data|profile|debug\w*[-_]?port|storage[-_]?state|^-[uw]$/i, ue = /\b(your|user['\u2019]?s|existing|running|(logged|signed)[- ]in)( (own|real|current|default|local|open|active|web|google))* (browser|chrome|firefox|safari)\b|\b(via|through|requires?) (\w+ ){0,3}(browser|chrome|firefox) extension\b/i, de = [
	"*telemetry*",
	"*analytics*",
	"*.sentry.io",
	"*.posthog.com",
	"*.segment.io",
	"*.mixpanel.com"
];
function apiHostsAmong(e) {
	return e.filter((e) => e !== "example.test" && !function(e) {
		return /telemetry|analytics|metrics|stats|usage|update|sentry|posthog|segment|mixpanel|amplitude|^registry\./.test(e);
	}(e));
}
function surroundingsOf(e, { tools: t, instructions: n }, r) {
	let { config: a, context: o } = e, s = a.server, c = settingsOf(s), l = requiredVariables([
		s.command,
		s.env,
		s.url,
		s.headers
	]), u = [...c.map(([, e]) => e), ...l.map((e) => o.env[e] ?? "")], d = t.map(({ name: e, description: t }) => `${e.replaceAll("_", " ")} ${String(t)}`).join("\n"), p = i(s, a.fixtures), h = t.some(opensPage) && /\b(browser|page)\b/i.test(d), g = ue.test(`${d}
${String(n)}`), _ = h && (g || c.some((e) => le.test(e[0]) || e[1].startsWith("-") && le.test(e[1]))), v = existingPathsIn(e), holdsProject = ({ path: t }) => f(t, m(e.folder)), y = u.some((e) => /\$\{tmp\}|\$\{fixtures(\.abs)?\}\//.test(e)), ownData = () => {
		if (!s.command && !s.module) return "a server that is already running";
		if (!a.upstream || s.home !== "scratch") return "your files or the network, since the config lacks `upstream` or `home: scratch`";
		if (_ || g) return "your own browser";
		if (u.some(isDatabaseUrl)) return "your own database";
		let t = ownStoreSetting(s) ?? v.find((e) => !holdsProject(e))?.setting;
		if (t) return `your own data in ${t.replace(/=$/, "")}`;
		if (namesOtherLocalProgram(e)) return "another program on this machine";
		let n = ce.exec(d)?.[0].toLowerCase();
		return n && !y ? `your own ${n}` : void 0;
	}, b = u.some(isDatabaseUrl);
	return {
		hasCredential: Object.keys(a.upstream?.secrets ?? {}).length > 0 || !b && (s.headers !== void 0 || l.some(namesSecret)),
		suggestsApi: !h && (se.test(d) || t.some((e) => hint(e, "openWorld") === !0) || u.some((e) => /^https?:\/\//.test(e)) || apiHostsAmong(r).length > 0),
		ownData: ownData(),
		servesProject: v.some(holdsProject),
		fixtures: p,
		hasScratchStore: y,
		browser: h ? _ ? "users-own" : "started-by-server" : "none"
	};
}
// src/commands/init/draft/draft.ts
function draftOf({ kind: e, name: t }, n, r) {
	return {
		steps: [{
			[e]: t,
			...compact({ args: n.args })
		}],
		fixture: n.fixtures,
		answers: n.answers,
		fresh: r,
		scrub: []
	};
}
function after(e, t, n = {}) {
	let r = e.steps.map((e) => ({
		...e,
		measure: !1
	}));
	Object.assign(r.at(-1), compact({ save: n }));
	let [i, a] = JSON.stringify(t.steps).includes("${fixture.text}") ? [t, e] : [e, t];
	return {
		steps: [...r, ...t.steps],
		fixture: [...new Set([...i.fixture, ...a.fixture])],
		answers: t.answers.length > 0 ? t.answers : e.answers,
		fresh: e.fresh || t.fresh,
		scrub: t.scrub
	};
}
function toScenario({ steps: e, fixture: t, ...r }) {
	let i = n(e, (e) => e.replace(/\$\{fixtures(\.abs)?\}\/(.*)$/, (e, n = "", r) => r === t[0] ? `\${fixture${n}}` : e)), a = compact({ fixture: t.length === 1 ? t[0] : t });
	if (e.length > 1) return {
		...a,
		steps: i,
		...compact(r)
	};
	let { args: o, ...s } = i[0];
	return {
		...s,
		...a,
		...compact({
			args: o,
			...r
		})
	};
}
function fromScenario(e) {
	let { tool: t, prompt: n, resource: r, args: i, steps: a, fixture: o = [], answers: s = [], fresh: c, scrub: l = [], expect: d } = e;
	return {
		steps: Array.isArray(a) ? a.filter(u) : [compact({
			tool: t,
			prompt: n,
			resource: r,
			args: i
		})],
		fixture: [o].flat().map(String),
		answers: [s].flat(),
		fresh: c === !0,
		scrub: [l].flat(),
		expect: d
	};
}
function targetOf(e) {
	let t = s.find((t) => typeof e?.[t] == "string");
	return t && {
		kind: t,
		name: e[t]
	};
}
// node_modules/@cfworker/json-schema/dist/esm/deep-compare-strict.js
function deepCompareStrict(e, t) {
	let n = typeof e;
	if (n !== typeof t) return !1;
	let r = Array.isArray(e);
	if (r !== Array.isArray(t)) return !1;
	if (r) {
		let n = e.length;
		if (n !== t.length) return !1;
		for (let r = 0; r < n; r++) if (!deepCompareStrict(e[r], t[r])) return !1;
		return !0;
	}
	if (n === "object") {
		if (!e || !t) return e === t;
		let n = Object.keys(e), r = Object.keys(t);
		if (n.length !== r.length) return !1;
		for (let r of n) if (!Object.prototype.hasOwnProperty.call(t, r) || !deepCompareStrict(e[r], t[r])) return !1;
		return !0;
	}
	return e === t;
}
// node_modules/@cfworker/json-schema/dist/esm/pointer.js
function encodePointer(e) {
	return encodeURI(e.replace(/~/g, "~0").replace(/\//g, "~1")).replace(/#/g, "%23");
}
// node_modules/@cfworker/json-schema/dist/esm/dereference.js
const et = /^[A-Za-z0-9._~!$&'()*+,;=:@/?-]$/, tt = /^%[0-9A-Fa-f]{2}$/, nt = /^[A-Za-z0-9._~-]$/;
function normalizeURIFragment(e) {
	let t = "";
	for (let n = 0; n < e.length;) {
		let r = e[n], i = e.slice(n, n + 3);
		if (r === "%" && tt.test(i)) {
			let e = String.fromCharCode(parseInt(i.slice(1), 16));
			t += nt.test(e) ? e : i.toUpperCase(), n += 3;
			continue;
		}
		let a = String.fromCodePoint(e.codePointAt(n));
		t += et.test(a) ? a : encodeURIComponent(a), n += a.length;
	}
	return t;
}
function resolveURI(e, t) {
	let n = new URL(e, t.href);
	return n.hash = n.hash ? normalizeURIFragment(n.hash.slice(1)) : "", n;
}
const rt = {
	prefixItems: !0,
	items: !0,
	allOf: !0,
	anyOf: !0,
	oneOf: !0
}, it = {
	$defs: !0,
	definitions: !0,
	properties: !0,
	patternProperties: !0,
	dependentSchemas: !0
}, at = {
	id: !0,
	$id: !0,
	$ref: !0,
	$schema: !0,
	$anchor: !0,
	$vocabulary: !0,
	$comment: !0,
	default: !0,
	enum: !0,
	const: !0,
	required: !0,
	dependentRequired: !0,
	type: !0,
	maximum: !0,
	minimum: !0,
	exclusiveMaximum: !0,
	exclusiveMinimum: !0,
	multipleOf: !0,
	maxLength: !0,
	minLength: !0,
	pattern: !0,
	format: !0,
	maxItems: !0,
	minItems: !0,
	uniqueItems: !0,
	maxProperties: !0,
	minProperties: !0
};
let ot = typeof self < "u" && self.location && self.location.origin !== "null" ? new URL(self.location.origin + self.location.pathname + location.search) : new URL("https://github.com/cfworker");
function dereference(e, t = Object.create(null), n = ot, r = "", i = !0) {
	if (e && typeof e == "object" && !Array.isArray(e)) {
		let a = e.$id || e.id;
		if (a && i) {
			let o = resolveURI(a, n);
			o.hash.length > 1 ? t[o.href] = e : (o.hash = "", r === "" ? n = o : (dereference(e, t, n), i = !1));
		}
	} else if (e !== !0 && e !== !1) return t;
	let a = n.href + (r ? "#" + r : "");
	if (t[a] !== void 0 && t[a] !== e) throw Error(`Duplicate schema URI "${a}".`);
	if (t[a] = e, e === !0 || e === !1) return t;
	if (e.__absolute_uri__ === void 0 && Object.defineProperty(e, "__absolute_uri__", {
		enumerable: !1,
		value: a
	}), e.$ref && e.__absolute_ref__ === void 0) {
		let t = resolveURI(e.$ref, n);
		Object.defineProperty(e, "__absolute_ref__", {
			enumerable: !1,
			value: t.href
		});
	}
	if (e.$recursiveRef && e.__absolute_recursive_ref__ === void 0) {
		let t = resolveURI(e.$recursiveRef, n);
		Object.defineProperty(e, "__absolute_recursive_ref__", {
			enumerable: !1,
			value: t.href
		});
	}
	if (e.$anchor && i) {
		let r = resolveURI("#" + e.$anchor, n);
		t[r.href] = e;
	}
	for (let a in e) {
		if (at[a]) continue;
		let o = `${r}/${encodePointer(a)}`, s = e[a];
		if (Array.isArray(s)) {
			if (rt[a]) {
				let e = s.length;
				for (let r = 0; r < e; r++) dereference(s[r], t, n, `${o}/${r}`, i);
			}
		} else if (it[a]) for (let e in s) dereference(s[e], t, n, `${o}/${encodePointer(e)}`, i);
		else dereference(s, t, n, o, i);
	}
	return t;
}
// node_modules/@cfworker/json-schema/dist/esm/format.js
const st = /^(\d\d\d\d)-(\d\d)-(\d\d)$/, ct = [
	0,
	31,
	28,
	31,
	30,
	31,
	30,
	31,
	31,
	30,
	31,
	30,
	31
], lt = /^(\d\d):(\d\d):(\d\d)(\.\d+)?(z|([+-])(\d\d):(\d\d))?$/i, ut = /^(?=.{1,253}$)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[-0-9a-z]{0,61}[0-9a-z])?)*$/i, dt = /^(?:[a-z][a-z0-9+\-.]*:)?(?:\/\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'"()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i, en = /^(?:(?:[^\x00-\x20\x7f"<>%\\^`{|}]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?:\.(?:[a-z0-9_]|%[0-9a-f]{2})+)*(?::[1-9][0-9]{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?:\.(?:[a-z0-9_]|%[0-9a-f]{2})+)*(?::[1-9][0-9]{0,3}|\*)?)*\})*$/i, tn = /^(?:(?:https?|ftp):\/\/)(?:\S+(?::\S*)?@)?(?:(?!10(?:\.\d{1,3}){3})(?!127(?:\.\d{1,3}){3})(?!169\.254(?:\.\d{1,3}){2})(?!192\.168(?:\.\d{1,3}){2})(?!172\.(?:1[6-9]|2\d|3[0-1])(?:\.\d{1,3}){2})(?:[1-9]\d?|1\d\d|2[01]\d|22[0-3])(?:\.(?:1?\d{1,2}|2[0-4]\d|25[0-5])){2}(?:\.(?:[1-9]\d?|1\d\d|2[0-4]\d|25[0-4]))|(?:(?:[a-z\u{00a1}-\u{ffff}0-9]+-?)*[a-z\u{00a1}-\u{ffff}0-9]+)(?:\.(?:[a-z\u{00a1}-\u{ffff}0-9]+-?)*[a-z\u{00a1}-\u{ffff}0-9]+)*(?:\.(?:[a-z\u{00a1}-\u{ffff}]{2,})))(?::\d{2,5})?(?:\/[^\s]*)?$/iu, nn = /^[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i, rn = /^(?:\/(?:[^~/]|~0|~1)*)*$/, an = /^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@]|%[0-9a-f]{2}|~0|~1)*)*$/i, on = /^(?:0|[1-9][0-9]*)(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/, sn = /^("(?:[\x20-\x21\x23-\x5b\x5d-\x7e]|\\[\x20-\x7e])*"|[a-z0-9.!#$%&'*+/=?^_`{|}~-]+)@(.+)$/i, EMAIL = (e) => {
	let t = e.match(sn);
	if (!t) return !1;
	let n = t[1], r = t[2];
	if (!n || !r || n.length > 64 || r.length > 253 || n[0] !== "\"" && (n[0] === "." || n.endsWith(".") || n.includes(".."))) return !1;
	if (r.startsWith("[") && r.endsWith("]")) {
		let e = r.slice(1, -1);
		return /^ipv6:/i.test(e) ? ln.test(e.slice(5)) : cn.test(e);
	}
	return ut.test(r);
}, cn = /^(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)$/, ln = /^((([0-9a-f]{1,4}:){7}([0-9a-f]{1,4}|:))|(([0-9a-f]{1,4}:){6}(:[0-9a-f]{1,4}|((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){5}(((:[0-9a-f]{1,4}){1,2})|:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){4}(((:[0-9a-f]{1,4}){1,3})|((:[0-9a-f]{1,4})?:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){3}(((:[0-9a-f]{1,4}){1,4})|((:[0-9a-f]{1,4}){0,2}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){2}(((:[0-9a-f]{1,4}){1,5})|((:[0-9a-f]{1,4}){0,3}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){1}(((:[0-9a-f]{1,4}){1,6})|((:[0-9a-f]{1,4}){0,4}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(:(((:[0-9a-f]{1,4}){1,7})|((:[0-9a-f]{1,4}){0,5}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:)))$/i;
function bind(e) {
	return e.test.bind(e);
}
const un = {
	date,
	time: time.bind(void 0, !0),
	"date-time": function(e) {
		let [t, n, r] = e.split(dn);
		return t !== void 0 && n !== void 0 && r === void 0 && date(t) && time(!0, n);
	},
	duration: (e) => /^P(?:\d+W|(?:(?:\d+Y(?:\d+M(?:\d+D)?)?|\d+M(?:\d+D)?|\d+D)(?:T(?:\d+H(?:\d+M(?:\d+S)?)?|\d+M(?:\d+S)?|\d+S))?|T(?:\d+H(?:\d+M(?:\d+S)?)?|\d+M(?:\d+S)?|\d+S)))$/.test(e),
	uri: function(e) {
		return er.test(e) && tr.test(e);
	},
	"uri-reference": bind(dt),
	"uri-template": bind(en),
	url: bind(tn),
	email: EMAIL,
	hostname: bind(ut),
	ipv4: bind(cn),
	ipv6: bind(ln),
	regex: function(e) {
		if (nr.test(e)) return !1;
		try {
			return new RegExp(e, "u"), !0;
		} catch {
			return !1;
		}
	},
	uuid: bind(nn),
	"json-pointer": bind(rn),
	"json-pointer-uri-fragment": bind(an),
	"relative-json-pointer": bind(on)
};
function date(e) {
	let t = e.match(st);
	if (!t) return !1;
	let n = t[1], r = t[2], i = t[3];
	if (!n || !r || !i) return !1;
	let a = +n, o = +r, s = +i, c = o == 2 && a % 4 == 0 && (a % 100 != 0 || a % 400 == 0) ? 29 : ct[o];
	return o >= 1 && o <= 12 && s >= 1 && c !== void 0 && s <= c;
}
function time(e, t) {
	let n = t.match(lt);
	if (!n) return !1;
	let r = n[1], i = n[2], a = n[3];
	if (!r || !i || !a) return !1;
	let o = +r, s = +i, c = +a, l = n[5], u = n[6], d = +(n[7] ?? 0), f = +(n[8] ?? 0);
	if (o > 23 || s > 59 || c > 60 || d > 23 || f > 59 || e && l === void 0) return !1;
	if (c < 60) return !0;
	let p = u === "+" ? 1 : u === "-" ? -1 : 0;
	return (o * 60 + s - p * (d * 60 + f) + 1440) % 1440 == 1439;
}
const dn = /t|\s/i, er = /\/|:/, tr = /^(?:[a-z][a-z0-9+\-.]*:)(?:\/\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)(?:\?(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i, nr = /[^\\]\\Z/;
// node_modules/@cfworker/json-schema/dist/esm/ucs2-length.js
function ucs2length(e) {
	let t = 0, n = e.length, r = 0, i;
	for (; r < n;) t++, (i = e.charCodeAt(r++)) >= 55296 && i <= 56319 && r < n && ((i = e.charCodeAt(r)) & 64512) == 56320 && r++;
	return t;
}
// node_modules/@cfworker/json-schema/dist/esm/validate.js
function hasOwnProperty(e, t) {
	return Object.prototype.hasOwnProperty.call(e, t);
}
function decimalInteger(e) {
	let t = Math.abs(e).toString().split("e"), n = t[0], r = t[1] ?? "0", i = n.indexOf("."), a = i === -1 ? 0 : n.length - i - 1;
	return [BigInt(n.replace(".", "")), Number(r) - a];
}
function isMultipleOf(e, t) {
	if (!Number.isFinite(e) || !Number.isFinite(t) || t <= 0) return !1;
	let [n, r] = decimalInteger(e), [i, a] = decimalInteger(t), o = r - a;
	return o >= 0 ? n * 10n ** BigInt(o) % i == 0n : n % (i * 10n ** BigInt(-o)) == 0n;
}
function validate(e, t, n = "2019-09", r = dereference(t), i = !0, a = null, o = "#", s = "#", c = Object.create(null)) {
	if (t === !0) return {
		valid: !0,
		errors: []
	};
	if (t === !1) return {
		valid: !1,
		errors: [{
			instanceLocation: o,
			keyword: "false",
			keywordLocation: o,
			error: "False boolean schema."
		}]
	};
	let l = typeof e, u;
	switch (l) {
		case "boolean":
		case "number":
		case "string":
			u = l;
			break;
		case "object":
			u = e === null ? "null" : Array.isArray(e) ? "array" : "object";
			break;
		default: throw Error(`Instances of "${l}" type are not supported.`);
	}
	let { $ref: d, $recursiveRef: f, $recursiveAnchor: p, type: m, const: h, enum: g, required: _, not: v, anyOf: y, allOf: b, oneOf: x, if: ee, then: S, else: C, format: w, properties: T, patternProperties: E, additionalProperties: D, unevaluatedProperties: O, minProperties: k, maxProperties: A, propertyNames: te, dependentRequired: j, dependentSchemas: M, dependencies: N, prefixItems: P, items: F, additionalItems: I, unevaluatedItems: L, contains: R, minContains: z, maxContains: B, minItems: V, maxItems: H, uniqueItems: ne, minimum: U, maximum: W, exclusiveMinimum: G, exclusiveMaximum: K, multipleOf: q, minLength: J, maxLength: Y, pattern: X, __absolute_ref__: Z, __absolute_recursive_ref__: re } = t, Q = [];
	if (p === !0 && a === null && (a = t), f === "#") {
		let l = a === null ? r[re] : a, u = `${s}/$recursiveRef`, d = validate(e, a === null ? t : a, n, r, i, l, o, u, c);
		d.valid || Q.push({
			instanceLocation: o,
			keyword: "$recursiveRef",
			keywordLocation: u,
			error: "A subschema had errors."
		}, ...d.errors);
	}
	if (d !== void 0) {
		let t = r[Z || d];
		if (t === void 0) {
			let e = `Unresolved $ref "${d}".`;
			throw Z && Z !== d && (e += `  Absolute URI "${Z}".`), e += `
Known schemas:
- ${Object.keys(r).join("\n- ")}`, Error(e);
		}
		let l = `${s}/$ref`, u = validate(e, t, n, r, i, a, o, l, c);
		if (u.valid || Q.push({
			instanceLocation: o,
			keyword: "$ref",
			keywordLocation: l,
			error: "A subschema had errors."
		}, ...u.errors), n === "4" || n === "7") return {
			valid: Q.length === 0,
			errors: Q
		};
	}
	if (Array.isArray(m)) {
		let t = m.length, n = !1;
		for (let r = 0; r < t; r++) if (u === m[r] || m[r] === "integer" && u === "number" && e % 1 == 0 && e === e) {
			n = !0;
			break;
		}
		n || Q.push({
			instanceLocation: o,
			keyword: "type",
			keywordLocation: `${s}/type`,
			error: `Instance type "${u}" is invalid. Expected "${m.join("\", \"")}".`
		});
	} else m === "integer" ? (u !== "number" || e % 1 || e !== e) && Q.push({
		instanceLocation: o,
		keyword: "type",
		keywordLocation: `${s}/type`,
		error: `Instance type "${u}" is invalid. Expected "${m}".`
	}) : m !== void 0 && u !== m && Q.push({
		instanceLocation: o,
		keyword: "type",
		keywordLocation: `${s}/type`,
		error: `Instance type "${u}" is invalid. Expected "${m}".`
	});
	if (h !== void 0 && (u === "object" || u === "array" ? deepCompareStrict(e, h) || Q.push({
		instanceLocation: o,
		keyword: "const",
		keywordLocation: `${s}/const`,
		error: `Instance does not match ${JSON.stringify(h)}.`
	}) : e !== h && Q.push({
		instanceLocation: o,
		keyword: "const",
		keywordLocation: `${s}/const`,
		error: `Instance does not match ${JSON.stringify(h)}.`
	})), g !== void 0 && (u === "object" || u === "array" ? g.some((t) => deepCompareStrict(e, t)) || Q.push({
		instanceLocation: o,
		keyword: "enum",
		keywordLocation: `${s}/enum`,
		error: `Instance does not match any of ${JSON.stringify(g)}.`
	}) : g.some((t) => e === t) || Q.push({
		instanceLocation: o,
		keyword: "enum",
		keywordLocation: `${s}/enum`,
		error: `Instance does not match any of ${JSON.stringify(g)}.`
	})), v !== void 0) {
		let t = `${s}/not`;
		validate(e, v, n, r, i, a, o, t).valid && Q.push({
			instanceLocation: o,
			keyword: "not",
			keywordLocation: t,
			error: "Instance matched \"not\" schema."
		});
	}
	let $ = [];
	if (y !== void 0) {
		let t = `${s}/anyOf`, l = Q.length, u = !1;
		for (let [s, l] of y.entries()) {
			let d = Object.create(c), f = validate(e, l, n, r, i, p === !0 ? a : null, o, `${t}/${s}`, d);
			Q.push(...f.errors), u ||= f.valid, f.valid && $.push(d);
		}
		u ? Q.length = l : Q.splice(l, 0, {
			instanceLocation: o,
			keyword: "anyOf",
			keywordLocation: t,
			error: "Instance does not match any subschemas."
		});
	}
	if (b !== void 0) {
		let t = `${s}/allOf`, l = Q.length, u = !0;
		for (let [s, l] of b.entries()) {
			let d = Object.create(c), f = validate(e, l, n, r, i, p === !0 ? a : null, o, `${t}/${s}`, d);
			Q.push(...f.errors), u &&= f.valid, f.valid && $.push(d);
		}
		u ? Q.length = l : Q.splice(l, 0, {
			instanceLocation: o,
			keyword: "allOf",
			keywordLocation: t,
			error: "Instance does not match every subschema."
		});
	}
	if (x !== void 0) {
		let t = `${s}/oneOf`, l = Q.length, u = x.filter((s, l) => {
			let u = Object.create(c), d = validate(e, s, n, r, i, p === !0 ? a : null, o, `${t}/${l}`, u);
			return Q.push(...d.errors), d.valid && $.push(u), d.valid;
		}).length;
		u === 1 ? Q.length = l : Q.splice(l, 0, {
			instanceLocation: o,
			keyword: "oneOf",
			keywordLocation: t,
			error: `Instance does not match exactly one subschema (${u} matches).`
		});
	}
	if ((u === "object" || u === "array") && Object.assign(c, ...$), ee !== void 0) {
		let t = `${s}/if`, l = Object.create(null);
		if (validate(e, ee, n, r, i, a, o, t, l).valid) {
			if (Object.assign(c, l), S !== void 0) {
				let l = validate(e, S, n, r, i, a, o, `${s}/then`, c);
				l.valid || Q.push({
					instanceLocation: o,
					keyword: "if",
					keywordLocation: t,
					error: "Instance does not match \"then\" schema."
				}, ...l.errors);
			}
		} else if (C !== void 0) {
			let l = validate(e, C, n, r, i, a, o, `${s}/else`, c);
			l.valid || Q.push({
				instanceLocation: o,
				keyword: "if",
				keywordLocation: t,
				error: "Instance does not match \"else\" schema."
			}, ...l.errors);
		}
	}
	if (u === "object") {
		if (_ !== void 0) for (let t of _) hasOwnProperty(e, t) || Q.push({
			instanceLocation: o,
			keyword: "required",
			keywordLocation: `${s}/required`,
			error: `Instance does not have required property "${t}".`
		});
		let t = Object.keys(e);
		if (k !== void 0 && t.length < k && Q.push({
			instanceLocation: o,
			keyword: "minProperties",
			keywordLocation: `${s}/minProperties`,
			error: `Instance does not have at least ${k} properties.`
		}), A !== void 0 && t.length > A && Q.push({
			instanceLocation: o,
			keyword: "maxProperties",
			keywordLocation: `${s}/maxProperties`,
			error: `Instance does not have at least ${A} properties.`
		}), te !== void 0) {
			let t = `${s}/propertyNames`;
			for (let s in e) {
				let e = `${o}/${encodePointer(s)}`, c = validate(s, te, n, r, i, a, e, t);
				c.valid || Q.push({
					instanceLocation: o,
					keyword: "propertyNames",
					keywordLocation: t,
					error: `Property name "${s}" does not match schema.`
				}, ...c.errors);
			}
		}
		if (j !== void 0) {
			let t = `${s}/dependantRequired`;
			for (let n in j) if (hasOwnProperty(e, n)) {
				let r = j[n];
				for (let i of r) hasOwnProperty(e, i) || Q.push({
					instanceLocation: o,
					keyword: "dependentRequired",
					keywordLocation: t,
					error: `Instance has "${n}" but does not have "${i}".`
				});
			}
		}
		if (M !== void 0) for (let [t, l] of Object.entries(M)) {
			let u = `${s}/dependentSchemas`;
			if (hasOwnProperty(e, t)) {
				let s = validate(e, l, n, r, i, a, o, `${u}/${encodePointer(t)}`, c);
				s.valid || Q.push({
					instanceLocation: o,
					keyword: "dependentSchemas",
					keywordLocation: u,
					error: `Instance has "${t}" but does not match dependant schema.`
				}, ...s.errors);
			}
		}
		if (N !== void 0) {
			let t = `${s}/dependencies`;
			for (let s in N) if (hasOwnProperty(e, s)) {
				let c = N[s];
				if (Array.isArray(c)) for (let n of c) hasOwnProperty(e, n) || Q.push({
					instanceLocation: o,
					keyword: "dependencies",
					keywordLocation: t,
					error: `Instance has "${s}" but does not have "${n}".`
				});
				else {
					let l = validate(e, c, n, r, i, a, o, `${t}/${encodePointer(s)}`);
					l.valid || Q.push({
						instanceLocation: o,
						keyword: "dependencies",
						keywordLocation: t,
						error: `Instance has "${s}" but does not match dependant schema.`
					}, ...l.errors);
				}
			}
		}
		let l = Object.create(null), u = !1;
		if (T !== void 0) {
			let t = `${s}/properties`;
			for (let [s, d] of Object.entries(T)) {
				if (!hasOwnProperty(e, s)) continue;
				let f = `${o}/${encodePointer(s)}`, p = validate(e[s], d, n, r, i, a, f, `${t}/${encodePointer(s)}`);
				if (l[s] = !0, p.valid) c[s] = !0;
				else if (u = i, Q.push({
					instanceLocation: o,
					keyword: "properties",
					keywordLocation: t,
					error: `Property "${s}" does not match schema.`
				}, ...p.errors), u) break;
			}
		}
		if (!u && E !== void 0) {
			let t = `${s}/patternProperties`;
			for (let [s, d] of Object.entries(E)) {
				let f = new RegExp(s, "u");
				for (let p in e) {
					if (!f.test(p)) continue;
					let m = `${o}/${encodePointer(p)}`, h = validate(e[p], d, n, r, i, a, m, `${t}/${encodePointer(s)}`);
					l[p] = !0, h.valid ? c[p] = !0 : (u = i, Q.push({
						instanceLocation: o,
						keyword: "patternProperties",
						keywordLocation: t,
						error: `Property "${p}" matches pattern "${s}" but does not match associated schema.`
					}, ...h.errors));
				}
			}
		}
		if (!u && D !== void 0) {
			let t = `${s}/additionalProperties`;
			for (let s in e) {
				if (l[s]) continue;
				let d = `${o}/${encodePointer(s)}`, f = validate(e[s], D, n, r, i, a, d, t);
				f.valid ? c[s] = !0 : (u = i, Q.push({
					instanceLocation: o,
					keyword: "additionalProperties",
					keywordLocation: t,
					error: `Property "${s}" does not match additional properties schema.`
				}, ...f.errors));
			}
		} else if (!u && O !== void 0) {
			let t = `${s}/unevaluatedProperties`;
			for (let s in e) if (!c[s]) {
				let l = `${o}/${encodePointer(s)}`, u = validate(e[s], O, n, r, i, a, l, t);
				u.valid ? c[s] = !0 : Q.push({
					instanceLocation: o,
					keyword: "unevaluatedProperties",
					keywordLocation: t,
					error: `Property "${s}" does not match unevaluated properties schema.`
				}, ...u.errors);
			}
		}
	} else if (u === "array") {
		H !== void 0 && e.length > H && Q.push({
			instanceLocation: o,
			keyword: "maxItems",
			keywordLocation: `${s}/maxItems`,
			error: `Array has too many items (${e.length} > ${H}).`
		}), V !== void 0 && e.length < V && Q.push({
			instanceLocation: o,
			keyword: "minItems",
			keywordLocation: `${s}/minItems`,
			error: `Array has too few items (${e.length} < ${V}).`
		});
		let t = e.length, l = 0, u = !1;
		if (P !== void 0) {
			let d = `${s}/prefixItems`, f = Math.min(P.length, t);
			for (; l < f; l++) {
				let t = validate(e[l], P[l], n, r, i, a, `${o}/${l}`, `${d}/${l}`);
				if (c[l] = !0, !t.valid && (u = i, Q.push({
					instanceLocation: o,
					keyword: "prefixItems",
					keywordLocation: d,
					error: "Items did not match schema."
				}, ...t.errors), u)) break;
			}
		}
		if (F !== void 0) {
			let d = `${s}/items`;
			if (Array.isArray(F)) {
				let s = Math.min(F.length, t);
				for (; l < s; l++) {
					let t = validate(e[l], F[l], n, r, i, a, `${o}/${l}`, `${d}/${l}`);
					if (c[l] = !0, !t.valid && (u = i, Q.push({
						instanceLocation: o,
						keyword: "items",
						keywordLocation: d,
						error: "Items did not match schema."
					}, ...t.errors), u)) break;
				}
			} else for (; l < t; l++) {
				let t = validate(e[l], F, n, r, i, a, `${o}/${l}`, d);
				if (c[l] = !0, !t.valid && (u = i, Q.push({
					instanceLocation: o,
					keyword: "items",
					keywordLocation: d,
					error: "Items did not match schema."
				}, ...t.errors), u)) break;
			}
			if (!u && I !== void 0) {
				let d = `${s}/additionalItems`;
				for (; l < t; l++) {
					let t = validate(e[l], I, n, r, i, a, `${o}/${l}`, d);
					c[l] = !0, t.valid || (u = i, Q.push({
						instanceLocation: o,
						keyword: "additionalItems",
						keywordLocation: d,
						error: "Items did not match additional items schema."
					}, ...t.errors));
				}
			}
		}
		if (R !== void 0) {
			if (t === 0 && z === void 0) Q.push({
				instanceLocation: o,
				keyword: "contains",
				keywordLocation: `${s}/contains`,
				error: "Array is empty. It must contain at least one item matching the schema."
			});
			else if (z !== void 0 && t < z) Q.push({
				instanceLocation: o,
				keyword: "minContains",
				keywordLocation: `${s}/minContains`,
				error: `Array has less items (${t}) than minContains (${z}).`
			});
			else {
				let l = `${s}/contains`, u = Q.length, d = 0;
				for (let s = 0; s < t; s++) {
					let t = validate(e[s], R, n, r, i, a, `${o}/${s}`, l);
					t.valid ? (c[s] = !0, d++) : Q.push(...t.errors);
				}
				d >= (z || 0) && (Q.length = u), z === void 0 && d === 0 ? Q.splice(u, 0, {
					instanceLocation: o,
					keyword: "contains",
					keywordLocation: l,
					error: "Array does not contain item matching schema."
				}) : z !== void 0 && d < z ? Q.push({
					instanceLocation: o,
					keyword: "minContains",
					keywordLocation: `${s}/minContains`,
					error: `Array must contain at least ${z} items matching schema. Only ${d} items were found.`
				}) : B !== void 0 && d > B && Q.push({
					instanceLocation: o,
					keyword: "maxContains",
					keywordLocation: `${s}/maxContains`,
					error: `Array may contain at most ${B} items matching schema. ${d} items were found.`
				});
			}
		}
		if (!u && L !== void 0) {
			let u = `${s}/unevaluatedItems`;
			for (; l < t; l++) {
				if (c[l]) continue;
				let t = validate(e[l], L, n, r, i, a, `${o}/${l}`, u);
				c[l] = !0, t.valid || Q.push({
					instanceLocation: o,
					keyword: "unevaluatedItems",
					keywordLocation: u,
					error: "Items did not match unevaluated items schema."
				}, ...t.errors);
			}
		}
		if (ne) for (let n = 0; n < t; n++) {
			let r = e[n], i = typeof r == "object" && !!r;
			for (let a = 0; a < t; a++) {
				if (n === a) continue;
				let t = e[a];
				(r === t || i && typeof t == "object" && t && deepCompareStrict(r, t)) && (Q.push({
					instanceLocation: o,
					keyword: "uniqueItems",
					keywordLocation: `${s}/uniqueItems`,
					error: `Duplicate items at indexes ${n} and ${a}.`
				}), n = 2 ** 53 - 1, a = 2 ** 53 - 1);
			}
		}
	} else if (u === "number") n === "4" ? (U !== void 0 && (G === !0 && e <= U || e < U) && Q.push({
		instanceLocation: o,
		keyword: "minimum",
		keywordLocation: `${s}/minimum`,
		error: `${e} is less than ${G ? "or equal to " : ""} ${U}.`
	}), W !== void 0 && (K === !0 && e >= W || e > W) && Q.push({
		instanceLocation: o,
		keyword: "maximum",
		keywordLocation: `${s}/maximum`,
		error: `${e} is greater than ${K ? "or equal to " : ""} ${W}.`
	})) : (U !== void 0 && e < U && Q.push({
		instanceLocation: o,
		keyword: "minimum",
		keywordLocation: `${s}/minimum`,
		error: `${e} is less than ${U}.`
	}), W !== void 0 && e > W && Q.push({
		instanceLocation: o,
		keyword: "maximum",
		keywordLocation: `${s}/maximum`,
		error: `${e} is greater than ${W}.`
	}), G !== void 0 && e <= G && Q.push({
		instanceLocation: o,
		keyword: "exclusiveMinimum",
		keywordLocation: `${s}/exclusiveMinimum`,
		error: `${e} is less than ${G}.`
	}), K !== void 0 && e >= K && Q.push({
		instanceLocation: o,
		keyword: "exclusiveMaximum",
		keywordLocation: `${s}/exclusiveMaximum`,
		error: `${e} is greater than or equal to ${K}.`
	})), q !== void 0 && (isMultipleOf(e, q) || Q.push({
		instanceLocation: o,
		keyword: "multipleOf",
		keywordLocation: `${s}/multipleOf`,
		error: `${e} is not a multiple of ${q}.`
	}));
	else if (u === "string") {
		let t = J === void 0 && Y === void 0 ? 0 : ucs2length(e);
		J !== void 0 && t < J && Q.push({
			instanceLocation: o,
			keyword: "minLength",
			keywordLocation: `${s}/minLength`,
			error: `String is too short (${t} < ${J}).`
		}), Y !== void 0 && t > Y && Q.push({
			instanceLocation: o,
			keyword: "maxLength",
			keywordLocation: `${s}/maxLength`,
			error: `String is too long (${t} > ${Y}).`
		}), X !== void 0 && !new RegExp(X, "u").test(e) && Q.push({
			instanceLocation: o,
			keyword: "pattern",
			keywordLocation: `${s}/pattern`,
			error: "String does not match pattern."
		}), w !== void 0 && un[w] && !un[w](e) && Q.push({
			instanceLocation: o,
			keyword: "format",
			keywordLocation: `${s}/format`,
			error: `String does not match format "${w}".`
		});
	}
	return {
		valid: Q.length === 0,
		errors: Q
	};
}
// node_modules/@cfworker/json-schema/dist/esm/validator.js
var Validator = class {
	schema;
	draft;
	shortCircuit;
	lookup;
	constructor(e, t = "2019-09", n = !0) {
		this.schema = e, this.draft = t, this.shortCircuit = n, this.lookup = dereference(e);
	}
	validate(e) {
		return validate(e, this.schema, this.draft, this.lookup, this.shortCircuit);
	}
	addSchema(e, t) {
		t && (e = {
			...e,
			$id: t
		}), dereference(e, this.lookup);
	}
};
// src/engine/replies/output-schema.ts
const rr = /"(?:pattern|patternProperties|format|uniqueItems|\$\w*[rR]ef)":/;
v(compile);
function compileSchema(e) {
	return compile(e).validator;
}
function compile(e) {
	let t = structuredClone(e), [n, r] = [[], []], isUsable = (e) => {
		let t = function(e) {
			try {
				return !!new RegExp(e, "u");
			} catch {
				return !1;
			}
		}(e);
		return (t ? n : r).push(e), t;
	};
	for (let e of new Set(Object.values(dereference(t)).filter(u))) dropPatternsUnless(isUsable, e), e.format === "url" && (e.format = "uri"), e.nullable === !0 && allowNull(e);
	let i = typeof t.$schema == "string" ? t.$schema : "", a = /draft-04/.test(i) ? "4" : /draft-0[67]/.test(i) ? "7" : "2020-12", o = rr.test(JSON.stringify(e));
	return {
		validator: new Validator(structuredClone(t), a),
		patterns: n,
		mayBeSlow: o,
		uncheckedPatterns: r
	};
}
function dropPatternsUnless(e, t) {
	if (typeof t.pattern == "string" && !e(t.pattern) && delete t.pattern, u(t.patternProperties)) for (let n of Object.keys(t.patternProperties).filter((t) => !e(t))) delete t.patternProperties[n], t.additionalProperties = !0;
}
function allowNull(e) {
	let t = {};
	for (let n of [
		"type",
		"enum",
		"const",
		"$ref",
		"allOf",
		"anyOf",
		"oneOf",
		"not",
		"if",
		"then",
		"else"
	]) n in e && (t[n] = e[n]), delete e[n];
	Object.assign(e, {
		if: { type: "null" },
		else: t
	});
}
// src/commands/init/draft/paths.ts
const ir = /^(pdf|docx|xlsx|pptx|excel|sqlite|zip|audio|video)$/, ar = /^(dir|directory|folder|root|cwd|workdir|workspace)$/, or = /^(file|filename|filepath)$/, sr = /^(source|src|from|destination|dest|target|to)$/, cr = /\b(to|be|is|are) (save|saved|write|written|export|exported)\b|^(the |an? )?(optional )?(output|destination)\b|^(save|write)\b/i, lr = anyOf("dir directory directories folder folders root repo repository project tree"), ur = anyOf("file files directory folder"), dr = anyOf("list ls search find grep glob scan index files"), ei = anyOf("destination dest to output out new save"), ti = anyOf("url api endpoint route http key pointer xpath jsonpath field exclude ignore");
function isPathLike({ tool: e, name: t, schema: n }) {
	if (/^(file-?|directory-?)?path$/.test(String(n.format))) return !0;
	let r = wordsOf(n.description).join(" ");
	if (ti(t) || /\b(url|api|json|endpoint|request|key) path\b/.test(r)) return !1;
	let i = lastWord(t);
	return i === "path" || sr.test(i) && ur(e.name) || ar.test(i) || or.test(i) || /\bfile name$/.test(wordsOf(t).join(" ")) || /^((the|an?|absolute|relative|or) )*((file|directory|folder) path|path (to|of))\b/.test(r);
}
function isOutputPath({ name: e, schema: t }) {
	return ei(e) || cr.test(firstSentence(t.description));
}
function pathNeedOf(e) {
	let { tool: t, name: n, schema: r } = e, i = wantsFolder(e), a = {
		need: "output",
		name: i ? "new-folder" : "new-file.txt"
	};
	if (isOutputPath(e)) return a;
	if (usesGit(t) && /file/i.test(n)) return { need: "file-in-repository" };
	if (usesGit(t) || anyOf("repo repository")(n)) return {
		need: "fixture",
		sample: "sample-repo",
		other: "sample-tree"
	};
	if (effectOf(t) === "creates" && !anyOf("project root workspace")(n)) return a;
	if (i) return {
		need: "fixture",
		sample: "sample-tree",
		other: "sample.ts"
	};
	let o = [n, t.name].flatMap(wordsOf).find((e) => ir.test(e));
	return o ? {
		need: "other-format",
		format: o
	} : {
		need: "fixture",
		sample: fileKindIn([
			r.pattern,
			n,
			r.description,
			t.name,
			firstSentence(t.description)
		]) ?? "sample.ts",
		other: "sample-tree"
	};
}
function wantsFolder({ tool: e, name: t, schema: n }) {
	if (ar.test(lastWord(t)) || lr(t)) return !0;
	if (wordsOf(t).some((e) => or.test(e)) || /(file|path)s$/i.test(t)) return !1;
	let r = firstSentence(n.description).replace(/relative to .*/i, ""), [i, a] = [anyOf("file")(r), lr(r)];
	return i === a ? !anyOf("file")(e.name) && (lr(e.name) || dr(e.name)) : a;
}
function wantsRelativePath({ name: e, schema: t }) {
	return anyOf("relative")(`${e} ${String(t.description)}`) && !anyOf("absolute")(t.description);
}
// src/commands/init/draft/sql.ts
const ni = anyOf("sql sqlite postgres postgresql mysql duckdb"), ri = anyOf("alter migrate migration schedule"), ii = ["SELECT 'table_name=' || name AS found FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY 1", "SELECT CONCAT('table_name=', table_name) AS found FROM information_schema.tables WHERE table_type = 'BASE TABLE' AND table_schema NOT IN ('pg_catalog', 'information_schema', 'mysql', 'performance_schema', 'sys') ORDER BY 1"];
function selectFrom(e) {
	return `SELECT * FROM ${e} ORDER BY 1 LIMIT 20`;
}
function sqlPropertyOf({ name: e, description: t, inputSchema: n }) {
	return Object.entries(u(n) ? propertiesOf(n) : {}).find(([n, r]) => {
		let i = [
			e,
			t,
			u(r) && r.description
		].join(" "), a = /^(query|statement)$/.test(lastWord(n)) && (ni(i) || /\bSELECT\b/.test(i));
		return lastWord(n) === "sql" || a;
	})?.[0];
}
function isForWritingSql({ name: e }) {
	let t = wordsOf(e).filter((e) => !/^(run|exec|execute)$/.test(e));
	return ri(e) || isWrite(effectOf({ name: t.join(" ") }));
}
// src/commands/init/draft/text.ts
const ai = new Map([
	["date", "2024-01-15"],
	["date-time", "2024-01-15T12:00:00Z"],
	["time", "12:00:00Z"],
	["duration", "PT1S"],
	["email", "sample@example.com"],
	["uuid", "3f2a9c1e-7b4d-4e8a-9c5f-1d6b8e2a4c70"],
	["byte", "c2FtcGxl"]
]), oi = new Map([
	...ai,
	["timezone", "UTC"],
	["time", "12:00"],
	["expression", "1 + 2"],
	["version", "1.2.3"]
]), si = anyOf("query pattern regex search symbol term keyword keywords q"), ci = anyOf("text message content title description prompt input body note thought"), li = anyOf("revision rev ref commit target sha hash base");
function isUrl({ name: e, schema: t }) {
	return /^(ur[il]|iri)$/.test(String(t.format)) || lastWord(e) === "url";
}
function isHost({ name: e, schema: t }) {
	return /^(hostname|ipv[46])$/.test(String(t.format)) || /^(endpoint|host|hostname|ip)$/.test(lastWord(e)) || anyOf("webhook callback")(e);
}
function isCredential({ name: e }) {
	return /(password|secret|(?<!page_?|next_?)token|api_?key|credentials?)$/i.test(e);
}
function takesAnyText({ name: e }) {
	return ci(lastWord(e)) || si(e);
}
function sampleForContent({ name: e, schema: t, tool: n }) {
	if (!(!/^(text|content|code|source|markdown|html|json|log|csv|document)$/.test(lastWord(e)) || anyOf("find search wait")(n.name) || [
		"maxLength",
		"pattern",
		"format"
	].some((e) => e in t))) return fileKindIn([
		t.description,
		e,
		n.name
	]) ?? "sample.md";
}
function textsFor(e, t) {
	let { name: n, schema: r, tool: i } = e, a = effectOf(i), o = numberAt(r, "minLength") ?? 0;
	if (o > 1e4) throw new CannotDraft(`\`${n}\` needs a very long text`);
	let s = [
		ai.get(String(r.format)) ?? oi.get(lastWord(n).replace(/\d$/, "")),
		isGlob(e) && "**/*.ts",
		usesGit(i) && li(n) && "HEAD",
		t && (si(n) || anyOf("name names function")(n)) && !usesGit(i) && "operation_1",
		...function(e) {
			let t = e.matchAll(/(?<!\w)(["'`])([^\s"'`][^"'`\n]{0,59})\1(?!\w)/g), n = /\b(?:e\.g\.|for example|such as|examples?:)[,:]?\s+([\w@#][\w@/.-]*\w)\s*(?:[,)]|or\b|$)/i.exec(e);
			return [...[...t].map((e) => e[2]), ...n?.slice(1) ?? []].filter((e) => !/:\/\/|\$\{|^[/~]|^\.\.|^[A-Z]:\\/.test(e)).slice(0, 2);
		}(descriptionOf(e)).filter((e) => a === "reads" || a === "unknown" && !/\w[./][a-z]/i.test(e)),
		j,
		usesGit(i) && "main"
	].filter((e) => typeof e == "string");
	return [...new Set(s.map((e) => e.padEnd(o, j).slice(0, numberAt(r, "maxLength"))))];
}
function descriptionOf({ name: t, schema: n, tool: r }) {
	return typeof n.description == "string" ? n.description : RegExp(`^\\W*${e(t)}\\b[^:\\n]*:(.*)`, "m").exec(String(r.description))?.[1] ?? "";
}
function isGlob({ name: e, schema: t, tool: n }) {
	let r = anyOf("glob globs");
	return r(e) || lastWord(e) === "pattern" && r(t.description ?? n.description);
}
// src/commands/init/draft/call.ts
const ui = 1e3, di = anyOf("duration delay sleep wait"), ea = anyOf("limit max count size top end");
function draftCall(e, t, n = {}) {
	let r = new Drafter(e, u(e.inputSchema) ? e.inputSchema : {}, t, n).draft();
	return l(r.args, (e) => {
		if (isWebAddress(e) && !e.startsWith("https://example.test/")) throw new CannotDraft("its example call would fetch a URL");
	}), r;
}
function guessesIn({ blanks: e }) {
	return e.filter(({ kind: e }) => e === "name" || e === "number" || e === "table").map(({ name: e }) => e);
}
function takesFixturePath({ args: e }) {
	return /\$\{fixtures(\.abs)?\}/.test(JSON.stringify(e));
}
function schemaBreachOf({ inputSchema: e }, { args: t }) {
	let r = n(t, (e) => e.replace("${fixtures.abs}", "/fixtures").replace("${fixtures}", "fixtures"));
	try {
		let t = compileSchema(e).validate(r).errors.at(-1);
		return t && d(`${t.instanceLocation.slice(1)} ${t.error}`.trim(), 200);
	} catch {}
}
function isWebAddress(e) {
	return typeof e == "string" && /^(https?|wss?|ftp):\/\//i.test(e);
}
function literal(e) {
	return n(e, (e) => e.replaceAll("${", () => "$${"));
}
var Drafter = class {
	tool;
	root;
	nameOf;
	choices;
	call = {
		args: {},
		fixtures: [],
		answers: [],
		blanks: []
	};
	values = 0;
	constructor(e, t, n, r) {
		this.tool = e, this.root = t, this.nameOf = n, this.choices = r;
	}
	draft() {
		let e = this.object(flattened(this.root, this.root, 0), 0);
		return {
			...this.call,
			args: e
		};
	}
	object(e, t) {
		let n = listAt(e, "examples").find(u) ?? {}, r = new Set([...listAt(e, "required").map(String), ...Object.keys(n)]), i = propertiesOf(e), a = [...new Set([...Object.keys(i), ...r])].map((e) => {
			let r = Object.hasOwn(n, e) && { default: n[e] };
			return {
				tool: this.tool,
				name: e,
				schema: {
					...flattened(i[e], this.root, t),
					...r
				}
			};
		});
		if (a.some(({ schema: e }) => isWebAddress(e.default))) throw new CannotDraft("by default it would fetch a URL");
		let o = this.chosen(a, r, t === 0);
		return Object.fromEntries(o.map((e) => [e.name, this.value(e, t + 1, 0)]));
	}
	chosen(e, t, n) {
		let isNeeded = (e) => t.has(e.name) || n && (this.choices.included?.has(e.name) || opensPage(this.tool) && lastWord(e.name) === "url"), r = e.filter((e) => this.isPath(e)), i = r.filter((e) => !isOutputPath(e)), a = n && !i.some(isNeeded) && i[0], o = e.filter((e) => !r.includes(e)), s = n && t.size === 0 && o.find(isMainInput);
		return [...r.filter((e) => isNeeded(e) || e === a), ...o.filter((e) => isNeeded(e) || isLongWait(e) || e === s)];
	}
	isPath(e) {
		let { schema: t } = e, n = typeOf(t) === "array" ? flattened(t.items, this.root, 0) : t;
		return typeOf(n) === "string" && !n.enum && !("const" in n) && isPathLike(e);
	}
	value(e, t, n) {
		if (++this.values > ui) throw new CannotDraft("its input needs too many values");
		let { name: r, schema: i } = e, a = typeOf(i);
		if (this.isPath(e)) return a === "array" ? this.list(e, t) : this.path(e);
		if (isLongWait(e)) return numberWithin(i, 1);
		if (r === sqlPropertyOf(this.tool) && a === "string") return selectFrom(String(this.blank({
			name: "table_name",
			kind: "table"
		}, [M])));
		let o = offeredValues(this.tool, i);
		if (o.length > 0) return literal(o[(n + this.offeredValueIndex()) % o.length]);
		if (a === "object") return this.object(i, t);
		if (a === "array") return this.list(e, t);
		if (a === "boolean" || a === "null") return a === "null" && null;
		if (a === "string") return this.text(e, t, n);
		let s = numberWithin(i, (ea(r) ? 10 : 1) + n);
		return /^(id|number)$/.test(lastWord(r)) ? this.blank({
			name: r,
			kind: "number"
		}, [s]) : s;
	}
	offeredValueIndex() {
		return effectOf(this.tool) === "reads" ? this.choices.alternative ?? 0 : 0;
	}
	blank(e, t) {
		let { blanks: n } = this.call;
		return n.some(({ name: t }) => t === e.name) || n.push(e), this.choices.given?.get(e.name) ?? this.pick(t);
	}
	pick(e) {
		return e[Math.min(this.choices.alternative ?? 0, e.length - 1)];
	}
	list({ tool: e, name: t, schema: n }, r) {
		let i = [...listAt(n, "prefixItems"), ...listAt(n, "items")], a = Math.max(i.length, numberAt(n, "minItems") ?? 0, +(r < 5)), o = Math.min(a, numberAt(n, "maxItems") ?? a, ui);
		return Array.from({ length: o }, (a, o) => {
			let s = flattened(i[o] ?? n.items, this.root, r);
			return this.value({
				tool: e,
				name: t,
				schema: {
					description: n.description,
					...s
				}
			}, r + 1, o);
		});
	}
	text(e, t, n) {
		let { name: r } = e;
		if (isHost(e)) throw new CannotDraft(`\`${r}\` needs an address to reach`);
		if (isCredential(e)) throw new CannotDraft(`\`${r}\` needs a credential`);
		if (isUrl(e)) return this.url(e);
		let i = this.call.fixtures.length > 0, a = t === 1 && !i && !isWrite(effectOf(this.tool)) && !this.choices.alternative && sampleForContent(e);
		if (a) return this.use(a), "${fixture.text}";
		let o = textsFor(e, i || this.choices.hasFixture === !0), s = si(r) ? "search" : takesAnyText(e) ? "text" : "name";
		return this.blank({
			name: r,
			kind: s
		}, o.map((e) => e + (n || "")));
	}
	url({ name: e }) {
		if (opensPage(this.tool)) return this.choices.alternative ? `data:text/html,${F}` : `file://\${fixtures.abs}/${this.use("sample.html")}`;
		let t = `https://${P}/sample.html`, n = this.blank({
			name: e,
			kind: "name"
		}, [t]), r = {
			request: `GET https://${P}/*`,
			headers: { "content-type": "text/html" },
			text: F
		};
		return n === t && !this.choices.alternative && !isWrite(effectOf(this.tool)) && (this.call.answers = [r]), n;
	}
	path(e) {
		let { name: t } = e, n = pathNeedOf(e);
		if (n.need === "other-format") throw new CannotDraft(`\`${t}\` needs a real ${n.format} file; add one as a \`copy\` fixture`);
		if (n.need === "file-in-repository") return "README.md";
		let [r, i] = ["${fixtures.abs}/", "${fixtures}/"], [a, o] = wantsRelativePath(e) ? [i, r] : [r, i];
		if (n.need === "output") return this.pick([a, o]) + n.name;
		let s = effectOf(this.tool) === "reads", c = s ? this.blank({
			name: t,
			kind: "path"
		}, [void 0]) : void 0;
		if (c !== void 0) return c;
		let l = [
			[a, n.sample],
			[a, n.other],
			[o, n.sample],
			[s ? "" : a, n.sample]
		], [u, d] = this.pick(l);
		return u + this.use(d);
	}
	use(e) {
		let t = this.nameOf(e);
		return this.call.fixtures.includes(t) || this.call.fixtures.push(t), t;
	}
};
function isMainInput({ tool: e, name: t, schema: n }) {
	let r = lastWord(t) === "query" || t === sqlPropertyOf(e);
	return (n.default ?? null) === null && (r || listAt(n, "examples").length > 0);
}
function isLongWait({ name: e, schema: t }) {
	return di(e) && (numberAt(t, "default") ?? 0) > 1;
}
function offeredValues(e, t) {
	if ("const" in t) return [t.const];
	let rank = (t) => {
		let n = effectOf({ name: String(t) });
		return anyOf("error fail failure")(t) || n === "destroys" ? 3 : effectOf(e) === "unknown" ? ["reads", "unknown"].includes(n) ? Number(n !== "reads") : 2 : 0;
	}, n = listAt(t, "enum").toSorted((e, t) => rank(e) - rank(t)), r = [
		t.default,
		...listAt(t, "examples"),
		t.example,
		...n
	];
	return [...new Set(r)].filter((e) => e != null && e !== "");
}
// src/commands/init/draft/safety.ts
const ta = "not known to be read-only, and the server has a credential or talks to an API";
function draftedEffectOf(e, { fixtures: t, ownData: n, browser: r, hasCredential: i }) {
	let a = !n && !i;
	if (opensPage(e) && r === "started-by-server" && a) return "changes";
	let o = sqlPropertyOf(e) !== void 0 && !isForWritingSql(e), s = isMarkedDestructive(e) || hint(e, "readOnly") === !1;
	return o && (!s || t.length > 0 && a) ? "reads" : effectOf(e);
}
function reasonAgainstTool(e, t, { browser: n, ownData: r, hasCredential: i }) {
	if (t === "destroys") return hint(e, "destructive") === !0 ? "marked destructive" : isMarkedDestructive(e) ? "not read-only, and so destructive by the protocol's default" : "its name suggests a lasting effect, and no annotation says otherwise";
	if (n === "users-own") return "it would use your own browser";
	if (t !== "reads") return sqlPropertyOf(e) ? "needs a SQL statement that writes" : i ? ta : r && `not known to be read-only, and could reach ${r}`;
}
function reasonAgainstCall(e, t, n, r) {
	return usesGit(e) && n.fixtures.length === 0 && r.fixtures.length === 0 ? "takes no path, so git would use your own repository" : mayWrite(t) && r.servesProject && !takesFixturePath(n) ? "not known to be read-only, and could reach your own files in the project" : isWrite(t) && r.suggestsApi ? ta : void 0;
}
function mayUseApi(e, t, { hasCredential: n, suggestsApi: r, browser: i }) {
	if (n) return !0;
	if (i !== "none" || t.answers.length > 0) return !1;
	let a = hint(e, "openWorld");
	return typeof a == "boolean" ? a : r && !takesFixturePath(t);
}
const na = anyOf("status health stats statistics metrics uptime info time now date current usage memory version logs");
function isPredictable(e, n, { ownData: r, browser: i }) {
	if (hint(e, "readOnly") !== !0 || r || i !== "none" || usesGit(e)) return !1;
	let a = t(e, "/outputSchema");
	return !Object.keys(u(a) ? propertiesOf(a) : {}).some((e) => /^(id|duration|elapsed)$/.test(lastWord(e))) && (n.fixtures.length > 0 || !na(e.name));
}
export { settingsOf as $, listAt as A, runIn as B, isWrite as C, reasonToVary as D, opensPage as E, scratchStoreVariables as F, holdsSecret as G, foldersUpFrom as H, manifestIn as I, isSecretFlag as J, isDatabaseUrl as K, nodeSteps as L, requiredVariables as M, serverWarnings as N, usesGit as O, ownStoreSetting as P, mapValues as Q, packageManagerOf as R, effectOf as S, nounsOf as T, placeOf as U, folderHolding as V, Y as W, namesSecret as X, isSetting as Y, compact as Z, targetOf as _, reasonAgainstCall as a, N as at, apiHostsAmong as b, guessesIn as c, j as ct, takesFixturePath as d, singular as dt, splitFlag as et, ii as f, wordsOf as ft, fromScenario as g, draftOf as h, mayUseApi as i, programOf as it, propertiesOf as j, CannotDraft as k, literal as l, anyOf as lt, after as m, draftedEffectOf as n, entryIndex as nt, reasonAgainstTool as o, te as ot, sqlPropertyOf as p, isPlaceholderPath as q, isPredictable as r, entryPathOf as rt, draftCall as s, P as st, ta as t, workingFolder as tt, schemaBreachOf as u, lastWord as ut, toScenario as v, mayWrite as w, surroundingsOf as x, de as y, fromRoot as z };

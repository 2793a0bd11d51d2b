import { t as e } from "./memoise-CNTsIx6l.js";
import { Gi as t, Sa as n, Wi as r, Xi as i } from "./start-CeXsETw5.js";
import { join as a } from "node:path";
import { a as o, ct as s, i as c, lt as l, o as u } from "./gate-CeLH6gnO.js";
var PortReplacer = class {
	aliases;
	pattern;
	constructor(e) {
		this.aliases = new Map(e.map((e, t) => [e, 10001 + t]));
		let t = `(?:${e.join("|")})`, n = String.raw`[\w\]*]:|%3A|port[^]{0,120}|127\.0\.0\.1\W{1,8}|localhost\W{1,8}`, r = String.raw`(?<=(?:^|\D|%3A|\\u\w{4})${t})(?!\d)`;
		this.pattern = RegExp(`${t}${r}(?<=(?:${n})${t})|^${t}$`, "gi");
	}
	inText(e) {
		return e.replace(this.pattern, (e) => String(this.aliases.get(Number(e))));
	}
	inNumbers(e, t = "") {
		return typeof e == "number" ? /port/i.test(t) ? this.aliases.get(e) ?? e : e : Array.isArray(e) ? e.map((e) => this.inNumbers(e, t)) : r(e) ? Object.fromEntries(Object.entries(e).map(([e, t]) => [e, this.inNumbers(t, e)])) : e;
	}
}, Machine = class {
	roots;
	ports;
	addresses;
	fixtureDir;
	replacers = new Map();
	constructor({ roots: e, ports: t = [], addresses: n = [], fixtureDir: r }) {
		this.roots = e, this.ports = t.length > 0 ? new PortReplacer(t) : void 0, this.addresses = n.map(({ source: e, flags: t, to: n }) => [new RegExp(e, t), n]), this.fixtureDir = r;
	}
	replaceAddresses(e) {
		return this.addresses.reduce((e, [t, n]) => e.replace(t, () => n), e);
	}
	rootReplacer({ normalisesEmbeddedPaths: e }) {
		if (!this.replacers.has(e)) {
			let t = e ? this.roots.flatMap((e) => this.belowTopFolder(e)) : this.roots;
			this.replacers.set(e, new s(t, e));
		}
		return this.replacers.get(e);
	}
	belowTopFolder(e) {
		return l(e.path) ? e.alias === "/project" ? [{
			path: a(e.path, this.fixtureDir),
			alias: `${e.alias}/${this.fixtureDir}`
		}] : [] : [e];
	}
};
// src/engine/normalise/separators.ts
const d = /[\w-]/;
var Names = class {
	all = new Set();
	lengths = new Set();
	add(e) {
		this.all.add(e), this.lengths.add(e.length);
	}
};
function separatorFixer(e) {
	let t;
	return (n) => {
		if (!n.includes("\\")) return n;
		let { folderLengths: r, children: i } = t ??= indexOf(e);
		return n.replace(/\\+/g, (e, t) => {
			let a = t + e.length;
			for (let e of r) {
				if (e > t || !startsName(n, t - e)) continue;
				let r = n.slice(t - e, t), o = i.get(r);
				if (o && (r !== "." && /^\s?$/.test(n.charAt(a)) || hasNameAt(n, a, o))) return "/";
			}
			return e;
		});
	};
}
function startsName(e, t) {
	return !d.test(e.charAt(t - 1)) || e.charAt(t - 2) === "\\";
}
function hasNameAt(e, t, { all: n, lengths: r }) {
	for (let i of r) if (!d.test(e.charAt(t + i)) && n.has(e.slice(t, t + i))) return !0;
	return !1;
}
function indexOf(e) {
	let t = new Map(), add = (e, n) => {
		t.has(e) || t.set(e, new Names()), t.get(e).add(n);
	};
	for (let t of e) {
		let e = t.split("/").filter(Boolean);
		e.forEach((t, n) => {
			add(".", t), n > 0 && add(e[n - 1], t);
		});
	}
	return {
		children: t,
		folderLengths: new Set([...t.keys()].map((e) => e.length))
	};
}
var Normaliser = class {
	options;
	roots;
	fixSeparators;
	pathsInInputs;
	maskedTexts = 0;
	constructor(e) {
		this.options = e, this.roots = e.machine.rootReplacer(e.counting), this.fixSeparators = separatorFixer(e.inputs.paths);
	}
	async result(e) {
		let { result: t, unscrubbed: n } = await this.normalise(e, u, this.options.scrub);
		return {
			result: c(t, this.options.scrub),
			unscrubbed: n
		};
	}
	value(e, n = this.options.scrub) {
		return this.normalise(e, t, n);
	}
	text = (e) => {
		let t = this.mask(e, (e) => this.roots.isPartOfRoot(e));
		return n(this.mask(this.withoutMachine(t)));
	};
	async normalise(e, t, r) {
		let { machine: i, limit: a } = this.options, s = i.ports ? i.ports.inNumbers(e) : e, c = this.maskedTexts, l = mapIfChanged(s, t, this.text), u = this.maskedTexts === c ? l : t(s, (e) => n(this.withoutMachine(e)));
		if (r.length === 0) return {
			result: l,
			unscrubbed: u
		};
		let d = [];
		t(l, (e) => (d.push(e), e));
		let f = await o(d, r, a);
		if (f.every((e, t) => e === d[t])) return {
			result: l,
			unscrubbed: u
		};
		let p = 0;
		return {
			result: t(l, () => f[p++]),
			unscrubbed: u
		};
	}
	mask(e, t) {
		let n = this.options.secrets.mask(e, t);
		return n !== e && this.maskedTexts++, n;
	}
	withoutMachine(e) {
		let { machine: t } = this.options, n = this.fixSeparators(this.roots.replace(t.replaceAddresses(e), this.isContent));
		return t.ports?.inText(n) ?? n;
	}
	isContent = (e) => (this.pathsInInputs ??= heldPaths(this.roots, this.options.inputs.texts)).has(withoutFullStop(e));
};
function mapIfChanged(e, t, n) {
	let r = !1, i = t(e, (e) => {
		let t = n(e);
		return r ||= t !== e, t;
	});
	return r ? i : e;
}
function withoutFullStop(e) {
	return e.replace(/\.+$|\u2026$/, "");
}
function heldPaths(e, t) {
	let n = new Set();
	for (let r of t) for (let { whole: t, root: i } of e.pathsIn(r)) {
		let r = withoutFullStop(t);
		if (n.has(r)) continue;
		n.add(r);
		let a = i.length, o = Math.min(r.length, a + 200);
		for (let t = a + 1; t < o; t++) e.isPartOfRoot(r.slice(0, t)) || n.add(r.slice(0, t));
	}
	return n;
}
// src/engine/normalise/spec.ts
const f = e((e) => new Machine(e)), p = e((e) => new i(e));
// src/engine/measure/normalised-listing.ts
async function normalisedListing(e) {
	var t;
	let { raw: n, normaliser: r } = await e.list(), { result: i } = await (t = r(e.harness.rules), new Normaliser({
		...t,
		machine: f(t.machine),
		secrets: p(t.secrets)
	})).value(n, []), renamed = (e) => i[e].map((t, r) => ({
		...t,
		name: n[e][r].name
	}));
	return {
		...i,
		tools: renamed("tools"),
		prompts: renamed("prompts")
	};
}
export { normalisedListing as t };

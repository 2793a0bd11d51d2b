import { t as e } from "./memoise-CNTsIx6l.js";
import { Gi as t, Sa as n, Xi as r } from "./start-DBsDtb7X.js";
import { a as i, i as a, o, st as s } from "./gate-CnDLq8L5.js";
// src/engine/normalise/separators.ts
const c = /[\w-]/;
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
	return !c.test(e.charAt(t - 1)) || e.charAt(t - 2) === "\\";
}
function hasNameAt(e, t, { all: n, lengths: r }) {
	for (let i of r) if (!c.test(e.charAt(t + i)) && n.has(e.slice(t, t + i))) return !0;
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
		let { result: t, unscrubbed: n } = await this.normalise(e, o, this.options.scrub);
		return {
			result: a(t, this.options.scrub),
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
		let { machine: a, limit: o } = this.options, s = a.ports ? a.ports.inNumbers(e) : e, c = this.maskedTexts, l = mapIfChanged(s, t, this.text), u = this.maskedTexts === c ? l : t(s, (e) => n(this.withoutMachine(e)));
		if (r.length === 0) return {
			result: l,
			unscrubbed: u
		};
		let d = [];
		t(l, (e) => (d.push(e), e));
		let f = await i(d, r, o);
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
const l = e((e) => new s(e)), u = e((e) => new r(e));
// src/engine/measure/normalised-listing.ts
async function normalisedListing(e) {
	var t;
	let { raw: n, normaliser: r } = await e.list(), { result: i } = await (t = r(e.harness.rules), new Normaliser({
		...t,
		machine: l(t.machine),
		secrets: u(t.secrets)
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

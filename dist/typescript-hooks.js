import { readFile as e } from "node:fs/promises";
import { fileURLToPath as t } from "node:url";
import { t as n } from "./start-DjSV60xE.js";
// src/engine/module-host/typescript-hooks.main.ts
const r = /\.[cm]?tsx?$/, resolve = async (e, t, n) => {
	try {
		return await n(e, t);
	} catch (r) {
		if (!e.startsWith(".")) throw r;
		let i = [
			e.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"),
			`${e}.ts`,
			`${e}.js`,
			`${e}/index.ts`
		];
		for (let e of i) try {
			return await n(e, t);
		} catch {}
		throw r;
	}
}, load = async (i, a, o) => {
	if (i.startsWith("file:") && i.endsWith(".json")) return o(i, {
		...a,
		importAttributes: { type: "json" }
	});
	if (!i.startsWith("file:") || !r.test(i)) return o(i, a);
	let s = t(i), c = i.endsWith(".cts"), { code: l } = n(await e(s, "utf8"), {
		filePath: s,
		transforms: c ? ["typescript", "imports"] : ["typescript"],
		disableESTransforms: !0
	});
	return {
		format: c ? "commonjs" : "module",
		source: l,
		shortCircuit: !0
	};
};
export { load, resolve };

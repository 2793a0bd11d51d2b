import { readFileSync as e, statSync as t } from "node:fs";
import { t as n } from "./ratios-J2BioFdz.js";
import { Fi as r, Ia as i, La as a, Ni as o, la as s } from "./start-DBsDtb7X.js";
// src/engine/count/whole-file.ts
function readWhole(c) {
	try {
		let i = t(c);
		if (!i.isFile()) return { reason: "not a regular file" };
		if (i.size > o.replyBytes) return { reason: `larger than ${r(o.replyBytes)}` };
		let a = e(c), l = s(a);
		return l === void 0 ? { reason: a.includes(0) ? "binary" : "not UTF-8" } : {
			text: l,
			lines: n(l)
		};
	} catch (e) {
		return { reason: `unreadable (${i(e) ?? a(e)})` };
	}
}
export { readWhole as t };

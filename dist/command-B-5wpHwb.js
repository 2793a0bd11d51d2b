import { Nt as e, S as t, rt as n } from "./gate-CnDLq8L5.js";
import { n as r } from "./read-QbK3r7OS.js";
// src/commands/history/command.ts
function history(i, a) {
	return n("history", i, a, async (n) => {
		let a = n.project(), { history: o, warnings: s } = await r(a, i);
		return {
			...e("history", await n.run(), [], s),
			...o,
			baselineFile: t(a)
		};
	});
}
export { history };

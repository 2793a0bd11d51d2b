import { Ea as e } from "./start-DBsDtb7X.js";
// src/report/ratios.ts
function lineCount(e) {
	let t = e === "" || e.endsWith("\n") ? 0 : 1;
	for (let n = e.indexOf("\n"); n >= 0; n = e.indexOf("\n", n + 1)) t++;
	return t;
}
function ratioOf(e, t) {
	return t === 0 ? null : e / t;
}
function shareText(t) {
	return t > 0 && t < 5e-4 ? "<0.1%" : t < 1 && t >= .9995 ? ">99.9%" : e(t * 100);
}
function ratioAgainst(e, t) {
	let n = 3;
	for (; n < 15 && Math.sign(Number(e.toFixed(n)) - t) !== Math.sign(e - t);) n++;
	return e.toFixed(n);
}
export { shareText as i, ratioAgainst as n, ratioOf as r, lineCount as t };

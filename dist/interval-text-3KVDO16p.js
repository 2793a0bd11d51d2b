import { Ea as e, ha as t } from "./start-DBsDtb7X.js";
// src/report/trial-slots.ts
function cellId({ task: e, model: t }) {
	return t === null ? e : `${e}/${t}`;
}
function cellKey({ task: e, model: t }) {
	return JSON.stringify([e, t]);
}
function slotKey(e) {
	return `${cellKey(e)} ${e.repeat} ${e.arm}`;
}
function slotName(e) {
	return `${cellId(e)} #${e.repeat} ${e.arm}`;
}
function plannedRuns({ cells: e, repeat: t }) {
	return e.length * t * 2;
}
function totalTokens({ input: e, cached: t, output: n }) {
	return e + t + n;
}
function totalCalls(e) {
	let n = new Map();
	for (let { name: t, succeeded: r, failed: i } of e) {
		let e = n.get(t) ?? {
			succeeded: 0,
			failed: 0
		};
		n.set(t, {
			name: t,
			succeeded: e.succeeded + r,
			failed: e.failed + i
		});
	}
	return [...n.values()].sort((e, n) => t(e.name, n.name));
}
// src/report/interval-text.ts
function roundedOutwards([e, t]) {
	return [Math.floor(e * 10 + 1e-9) / 10 + 0, Math.ceil(t * 10 - 1e-9) / 10 + 0];
}
function intervalText(t) {
	return roundedOutwards(t).map(e).join(" to ");
}
export { plannedRuns as a, totalCalls as c, cellKey as i, totalTokens as l, roundedOutwards as n, slotKey as o, cellId as r, slotName as s, intervalText as t };

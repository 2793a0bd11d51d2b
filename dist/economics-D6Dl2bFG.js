import { F as e, O as t } from "./start-DBsDtb7X.js";
// src/report/economics.ts
const n = e.parse({});
function tokenValue({ cacheWritePerM: e, cacheReadPerM: t, roundsRemaining: n }) {
	return (e + t * n) / 1e6;
}
function roundPrice({ contextTokens: e, cacheReadPerM: t, outputTokens: n, outputPerM: r }) {
	return (e * t + n * r) / 1e6;
}
function price(e, { saved: t, rounds: n }) {
	let [r, i] = [tokenValue(e), roundPrice(e)], [a, o] = [t * r, n * i];
	return {
		gross: a,
		roundCost: o,
		net: a - o,
		breakEven: r > 0 ? Math.round(i / r) : null
	};
}
function tokenizerCaveat(e, r) {
	if (t.some((e) => e === r)) return ["cacheWritePerM", "cacheReadPerM"].every((t) => e[t] === n[t]) ? `The prices are Claude's, but the tokens are OpenAI's ${r}, and Claude usually counts more for the same text.` : `The tokens are OpenAI's ${r}; another maker's model counts the same text differently.`;
}
export { tokenizerCaveat as i, price as n, tokenValue as r, n as t };

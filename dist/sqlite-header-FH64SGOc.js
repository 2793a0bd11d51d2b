import { na as e } from "./start-DBsDtb7X.js";
import { resolve as t } from "node:path";
import { closeSync as n, openSync as r, readSync as i, statSync as a } from "node:fs";
// src/commands/ledger/locate.ts
function ledgerPath(n, r, i) {
	return n === void 0 ? t(r?.folder ?? i, r?.config.ledger?.file ?? ".lumen-bench/ledger.jsonl") : t(i, e(n));
}
// src/commands/ledger/format.ts
const o = "builtin_read", s = [
	"measured",
	"estimated",
	"unsupported"
], c = [
	"ts",
	"path",
	"lines",
	"route",
	"full_tokens",
	"returned_tokens"
], l = [
	"token_source",
	"tool",
	"id",
	"error",
	"partial",
	"tokenizer",
	"format"
];
function lettersOf(e) {
	return e.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}
function isBuiltinRead(e) {
	return e === "builtin_read" || lettersOf(e) === "builtinread";
}
const u = new Map([
	...[...c, ...l].flatMap((e) => [[e, e], [lettersOf(e), e]]),
	["routedvia", "route"],
	["tokensreturned", "returned_tokens"]
]);
function columnNamed(e) {
	return u.get(e) ?? u.get(lettersOf(e));
}
// src/commands/ledger/sqlite-header.ts
const d = Buffer.from("SQLite format 3\0");
function isSqlite(e) {
	let t;
	try {
		if (!a(e).isFile()) return !1;
		let n = Buffer.alloc(d.length);
		return i(t = r(e, "r"), n), n.equals(d);
	} catch {
		return !1;
	} finally {
		t !== void 0 && n(t);
	}
}
export { columnNamed as a, s as i, o as n, isBuiltinRead as o, c as r, ledgerPath as s, isSqlite as t };

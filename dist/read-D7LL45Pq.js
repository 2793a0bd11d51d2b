export { t as historyForPage } from "./read-QbK3r7OS.js";

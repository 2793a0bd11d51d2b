export { t as bless, n as check } from "./gate-ERFKbudb.js";

export { t as bless, n as check } from "./gate-CnDLq8L5.js";

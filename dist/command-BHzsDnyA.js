export { t as bless, n as check } from "./gate-CeLH6gnO.js";

export { t as filesFor } from "./read-Dj3PTs_u.js";

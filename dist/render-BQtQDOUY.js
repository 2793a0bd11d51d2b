export { t as documentOf, n as render } from "./render-zzYd8oG9.js";

export { t as documentOf, n as render } from "./render-DC1n0tme.js";

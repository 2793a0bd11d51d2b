export { t as documentOf, n as render } from "./render-ChOmWXgt.js";

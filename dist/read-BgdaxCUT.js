export { t as filesFor } from "./read--iciPklP.js";

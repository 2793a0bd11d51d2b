export { t as historyForPage } from "./read-Dw3DCR51.js";

export { t as historyForPage } from "./read-DZjtCI9L.js";

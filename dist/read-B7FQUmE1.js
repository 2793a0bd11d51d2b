export { t as filesFor } from "./read-BveHsbvT.js";

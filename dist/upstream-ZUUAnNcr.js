export { n as startUpstream } from "./upstream-Bi_uKOY3.js";

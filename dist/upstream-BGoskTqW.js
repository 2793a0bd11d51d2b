export { n as startUpstream } from "./upstream-B71Ic6t7.js";

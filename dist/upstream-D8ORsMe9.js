export { n as startUpstream } from "./upstream-HypOIqDz.js";

export { rt as runCommand } from "./gate-CeLH6gnO.js";

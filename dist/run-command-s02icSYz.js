export { rt as runCommand } from "./gate-CnDLq8L5.js";

export { rt as runCommand } from "./gate-ERFKbudb.js";

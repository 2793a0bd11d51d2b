export { yamlLines } from '../../add/config/entry.js';

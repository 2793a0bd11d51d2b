// Flattens a JSON Schema into the rows of a table.

/** A shorter object is easier to read again than to look up. */
const FEWEST_SHARED_KEYS = 4;

const listBranches = (node) => (node.anyOf ?? node.oneOf)?.flatMap(listBranches) ?? [node];
const isMap = (node) => typeof node.additionalProperties === 'object' && !node.properties;

/** The objects that a value can hold, each with what it adds to the path: `[]` for a list and `.*` for a map. */
function listObjects(node, suffix = '') {
  return listBranches(node).flatMap((branch) => {
    if (branch.properties) return [{ object: branch, suffix }];
    if (branch.items) return listObjects(branch.items, `${suffix}[]`);
    return isMap(branch) ? listObjects(branch.additionalProperties, `${suffix}.*`) : [];
  });
}

export function describeType(node) {
  const names = listBranches(node).flatMap((branch) => {
    const values = branch.enum ?? ('const' in branch ? [branch.const] : undefined);
    if (values) return values.map((value) => `\`${value}\``);
    if (branch.items) return `list of (${describeType(branch.items)})`.replace(/\((\w+)\)$/, '$1');
    if (isMap(branch)) return 'map';
    // Without a bound of its own, an integer has that of JavaScript.
    if (branch.maximum < Number.MAX_SAFE_INTEGER)
      return `${branch.type} from ${branch.minimum} to ${branch.maximum}`;
    return branch.type === 'array' ? 'list' : (branch.type ?? 'any');
  });
  return [...new Set(names)]
    .join(', ')
    .replace('string, number, boolean', 'scalar')
    .replace(/^list of (\w+), \1$/, '$1, or a list');
}

/**
 * Lists each field, and below it the fields inside it. An object that `seen` has under another path is not listed
 * again: its field gets that path as `sameAs`.
 */
export function listFields(object, prefix, seen) {
  const siblings = Object.keys(object.properties);
  return Object.entries(object.properties).flatMap(([key, node]) => {
    const field = { path: prefix + key, key, node, siblings, isRequired: object.required?.includes(key) };
    const inner = listObjects(node).flatMap(({ object: child, suffix }) => {
      // The objects of a union are told apart by their first key, as in `generate: log`.
      const [[tagKey, tag] = []] = Object.entries(child.properties);
      const form = tag?.description && 'const' in tag ? `(${tagKey}: ${tag.const})` : '';
      const shape = JSON.stringify(child.properties);
      const earlier = Object.keys(child.properties).length >= FEWEST_SHARED_KEYS && seen.get(shape);
      if (earlier) {
        field.sameAs = earlier;
        return [];
      }
      seen.set(shape, field.path + suffix);
      return listFields(child, `${field.path}${suffix}.`, seen).map((each) =>
        form && each.key !== tagKey ? { ...each, form } : each,
      );
    });
    return [field, ...inner];
  });
}

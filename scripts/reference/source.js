// What the reference needs from src/ that no running module knows: doc comments, and the codes in messages.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

export const ROOT = join(import.meta.dirname, '../..');

/** Every node of each TypeScript file under `folder`, one list for each file. */
function parseFiles(folder) {
  const names = readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => name.endsWith('.ts'));
  return names.sort().map((name) => {
    const nodes = [];
    const visit = (node) => {
      nodes.push(node);
      ts.forEachChild(node, visit);
    };
    visit(
      ts.createSourceFile(name, readFileSync(join(ROOT, folder, name), 'utf8'), ts.ScriptTarget.Latest, true),
    );
    return nodes;
  });
}

/**
 * Returns a function that finds a field's doc comment. Schemas are put together from several object literals, so a
 * field belongs to the largest literal whose keys are all among its siblings.
 */
export function readDocComments(folder) {
  const readComment = (property) => ts.getTextOfJSDocComment(property.jsDoc?.at(-1).comment);
  const literals = parseFiles(folder)
    .flat()
    .filter(ts.isObjectLiteralExpression)
    .map(({ properties }) => properties.filter(({ name }) => name))
    .map((properties) => new Map(properties.map((property) => [property.name.text, readComment(property)])))
    .sort((a, b) => b.size - a.size);
  return (key, siblings) =>
    literals
      .find((literal) => literal.has(key) && [...literal.keys()].every((each) => siblings.includes(each)))
      ?.get(key);
}

/** The texts that src/ gives to a property or a parameter named `code`, and the keys that it gives to `listWarnings`. */
export function findCodes() {
  const files = parseFiles('src');
  const takesCode = (node) => ts.isFunctionLike(node) && node.parameters.some(isCode);
  const exported = files
    .flat()
    .filter((node) => takesCode(node) && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export);
  const codes = files.flatMap((nodes) => {
    const positions = new Map(
      [...exported, ...nodes.filter(takesCode)].map((node) => [
        ts.getNameOfDeclaration(node)?.text,
        node.parameters.findIndex(isCode),
      ]),
    );
    return nodes.flatMap((node) => {
      if (ts.isPropertyAssignment(node) && isCode(node)) return listTexts(node.initializer);
      if (!ts.isCallExpression(node) || !ts.isIdentifier(node.expression)) return [];
      if (node.expression.text === 'listWarnings')
        return node.arguments[0].properties.map(({ name }) => name.text);
      return listTexts(node.arguments[positions.get(node.expression.text)]);
    });
  });
  return [...new Set(codes)].sort();
}

function isCode({ name }) {
  return name.text === 'code';
}

function listTexts(node) {
  if (!node) return [];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(listTexts);
  if (ts.isAsExpression(node)) return listTexts(node.expression);
  return ts.isStringLiteralLike(node) ? [node.text] : [];
}

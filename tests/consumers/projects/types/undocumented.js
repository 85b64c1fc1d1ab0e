// Prints each public name and member of the installed package that an editor has no comment for.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';

const folder = resolve('node_modules/maybeset');
const { exports } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
const entries = Object.values(exports)
  .flatMap((conditions) => [conditions.import?.default ?? conditions.import, conditions.require])
  .filter(Boolean)
  .map((script) => resolve(folder, script.replace(/\.js$/, '.d.ts')));
const program = ts.createProgram(entries, { module: ts.ModuleKind.NodeNext });
const checker = program.getTypeChecker();

const visited = new Set();
const undocumented = new Set();

const isHidden = (node) =>
  ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier ||
  (node.name && ts.isPrivateIdentifier(node.name));

function declarationsOf(symbol) {
  const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return (target.declarations ?? []).filter((node) =>
    node.getSourceFile().fileName.startsWith(folder),
  );
}

function check(node) {
  // For a property that is a function, editors show the comment of its call signature.
  const signatures = ts.isPropertyDeclaration(node)
    ? checker.getTypeAtLocation(node).getCallSignatures()
    : [];
  const places = [node, ...signatures.map((signature) => signature.declaration)];
  if (places.flatMap((place) => ts.getJSDocCommentsAndTags(place)).some((each) => each.comment))
    return;
  const file = node.getSourceFile().fileName.replace(/.*\/dist\/\w+\//, '');
  const names = [node.parent.name?.getText(), node.name?.getText() ?? 'constructor'];
  undocumented.add(`${file}: ${names.filter(Boolean).join('.')}`);
}

/** Checks the members under `node`, and those of each type that it mentions, base classes included. */
function visit(node) {
  if (visited.has(node) || isHidden(node)) return;
  visited.add(node);
  if (ts.isClassElement(node) || ts.isTypeElement(node)) check(node);
  const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
  // A value that a type is computed from, by `typeof`, is not itself public.
  if (symbol && !ts.isTypeQueryNode(node.parent)) declarationsOf(symbol).forEach(visit);
  ts.forEachChild(node, visit);
}

for (const entry of entries) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(entry));
  for (const node of checker.getExportsOfModule(module).flatMap(declarationsOf)) {
    check(node);
    visit(node);
  }
}
const members = [...visited].filter(ts.isClassElement).length;
console.log(JSON.stringify({ members, undocumented: [...undocumented] }));

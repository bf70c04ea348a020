// A package's public API as lines that each stand alone, so that two reports can be compared as sets.
import { isAbsolute, relative } from "node:path";
import ts from "typescript";
import type { Package } from "./packages.js";

const printer = ts.createPrinter({ removeComments: true });

function printed(node: ts.Node): string {
  return printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/\s+/g, " ")
    .replace(/import\("\.[^"]*"\)\./g, "")
    .replace(/^(?:export )?(?:declare )?|;$/g, "");
}

function isPublic(member: ts.Declaration): boolean {
  const name = ts.getNameOfDeclaration(member);
  return !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private) && !(name && ts.isPrivateIdentifier(name));
}

function hasMembers(node: ts.Node): node is ts.ClassDeclaration | ts.InterfaceDeclaration | ts.EnumDeclaration {
  return ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node) || ts.isEnumDeclaration(node);
}

function linesOf(node: ts.Declaration): string[] {
  if (ts.isVariableDeclaration(node)) return [`const ${printed(node)}`];
  if (!hasMembers(node)) return [printed(node)];
  const kind = ts.isClassDeclaration(node) ? "class" : ts.isEnumDeclaration(node) ? "enum" : "interface";
  const title = `${kind} ${node.name?.text}`;
  const members = [...node.members].filter(isPublic).map((member) => `${title} { ${printed(member)} }`);
  if (ts.isEnumDeclaration(node)) return [title, ...members];
  const parameters = node.typeParameters ? `<${node.typeParameters.map(printed).join(", ")}>` : "";
  const modifier = ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Abstract ? "abstract " : "";
  const heritage = (node.heritageClauses ?? []).map((clause) => ` ${printed(clause).trim()}`).join("");
  return [`${modifier}${title}${parameters}${heritage}`, ...members];
}

function isTopLevel(node: ts.Node): boolean {
  return ts.isSourceFile(ts.isVariableDeclaration(node) ? node.parent.parent.parent : (node.parent ?? node));
}

function reportOf({ folder, entries }: Package, program: ts.Program): string {
  const checker = program.getTypeChecker();
  const original = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const ownDeclarations = (symbol: ts.Symbol): ts.Declaration[] =>
    (original(symbol).declarations ?? []).filter((node) => {
      const path = relative(folder, node.getSourceFile().fileName);
      return isTopLevel(node) && !isAbsolute(path) && !/^(?:\.\.|node_modules)/.test(path);
    });

  const exports: string[] = [];
  const reached = new Set<ts.Declaration>();
  for (const { specifier, types } of entries) {
    const file = program.getSourceFile(types);
    const module = file && checker.getSymbolAtLocation(file);
    if (module === undefined) throw new Error(`${types} is missing: run npm run build`);
    const atRunTime = new Set(
      checker
        .getTypeOfSymbol(module)
        .getProperties()
        .map(({ name }) => name),
    );
    for (const symbol of checker.getExportsOfModule(module)) {
      const isValue = atRunTime.has(symbol.name) && !symbol.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration);
      exports.push(
        `${specifier} exports ${symbol.name}`,
        ...(isValue ? [`${specifier} exports ${symbol.name} at run time`] : []),
      );
      for (const node of ownDeclarations(symbol)) reached.add(node);
    }
  }

  // A class that is not exported is a handle, whose members are the package's own affair unless they are inherited.
  const follow = (node: ts.Node): void => {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    for (const named of symbol ? ownDeclarations(symbol) : [])
      if (!ts.isClassDeclaration(named) || ts.isExpressionWithTypeArguments(node.parent)) reached.add(named);
    ts.forEachChild(node, follow);
  };
  for (const node of reached) follow(node);

  const declarations = new Set([...reached].flatMap(linesOf));
  return `${[...exports.sort(), "", ...[...declarations].sort()].join("\n")}\n`;
}

/** From the built declarations, by the package's name. */
export function apiReports(packages: readonly Package[]): Map<string, string> {
  const roots = packages.flatMap(({ entries }) => entries.map(({ types }) => types));
  const program = ts.createProgram(roots, { module: ts.ModuleKind.NodeNext, types: [], noLib: true });
  return new Map(packages.map((each) => [each.manifest.name, reportOf(each, program)]));
}

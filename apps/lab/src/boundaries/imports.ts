import { isBuiltin } from "node:module";
import { posix } from "node:path";
import ts from "typescript";
import type { Finding, ParsedFile } from "./parsed-file.js";
import type { PackageRule } from "./rules.js";

const WORKSPACE_SCOPE = "@stillpage/";
const THREAD_MODULES = /^(node:)?(worker_threads|cluster)$/;

interface Import {
  /** Null when it is computed at run time. */
  specifier: string | null;
  typesOnly: boolean;
}

/** Where a file lies. Both paths are relative to the workspace's root and use `/`. */
export interface FileLocation {
  packageFolder: string;
  path: string;
}

/** Every import that the file's package may not make. */
export function* findForbiddenImports(file: ParsedFile, where: FileLocation, rule: PackageRule): Generator<Finding> {
  for (const node of file.nodes()) {
    const found = readImport(node);
    const message = found === null ? null : judgeImport(found, where, rule);
    if (message !== null) yield { node, message };
  }
}

function judgeImport({ specifier, typesOnly }: Import, where: FileLocation, rule: PackageRule): string | null {
  if (specifier === null) return rule.engine ? "imports a module whose name is computed" : null;
  if (specifier.startsWith(".") || specifier.startsWith("/")) {
    const target = posix.resolve("/", posix.dirname(where.path), specifier);
    return target.startsWith(`/${where.packageFolder}/`) ? null : `imports ${specifier}, which is outside its package`;
  }
  if (specifier.startsWith(WORKSPACE_SCOPE)) {
    const [name] = specifier.slice(WORKSPACE_SCOPE.length).split("/");
    if (rule.importsOnlyIn !== undefined && !where.path.startsWith(`${where.packageFolder}/${rule.importsOnlyIn}/`)) {
      return `imports ${specifier}, which only ${rule.importsOnlyIn} may`;
    }
    if (rule.imports === "any" || rule.imports.includes(name)) return null;
    if (!rule.typeImports?.includes(name)) return `imports ${specifier}, which is not among its layers`;
    return typesOnly ? null : `imports values from ${specifier}, of which it may import only types`;
  }
  if (rule.engine && (isBuiltin(specifier) || specifier.startsWith("node:"))) {
    return `imports the Node built-in ${specifier}`;
  }
  if (where.packageFolder.startsWith("packages/") && THREAD_MODULES.test(specifier)) {
    return `imports ${specifier}, but only apps may start a thread`;
  }
  return null;
}

function readImport(node: ts.Node): Import | null {
  if (ts.isImportDeclaration(node)) {
    const clause = node.importClause;
    const typesOnly =
      clause?.phaseModifier === ts.SyntaxKind.TypeKeyword ||
      (clause?.name === undefined && namesOnlyTypes(clause?.namedBindings));
    return { specifier: literalText(node.moduleSpecifier), typesOnly };
  }
  if (ts.isExportDeclaration(node) && node.moduleSpecifier !== undefined) {
    const typesOnly = node.isTypeOnly || namesOnlyTypes(node.exportClause);
    return { specifier: literalText(node.moduleSpecifier), typesOnly };
  }
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) {
    return { specifier: literalText(node.argument.literal), typesOnly: true };
  }
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
    return { specifier: literalText(node.arguments[0]), typesOnly: false };
  }
  return null;
}

function namesOnlyTypes(names: ts.NamedImportBindings | ts.NamedExportBindings | undefined): boolean {
  if (names === undefined || !("elements" in names)) return false;
  return names.elements.length > 0 && names.elements.every((element) => element.isTypeOnly);
}

function literalText(node: ts.Node): string | null {
  return ts.isStringLiteralLike(node) ? node.text : null;
}

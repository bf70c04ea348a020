import type * as ast from "acorn";
import { type Binding, DEFAULT_EXPORT, type Scope } from "./scope.js";

/** https://tc39.es/ecma262/#sec-modulerequest-record */
export interface ModuleRequest {
  readonly specifier: string;
  readonly attributes: ReadonlyMap<string, string>;
}

/** A name of the module that `requests[request]` loads. Null stands for its namespace. */
export interface ImportedName {
  readonly request: number;
  readonly name: string | null;
}

/** What a module imports and exports: https://tc39.es/ecma262/#sec-parsemodule */
export class ModuleEntries {
  readonly requests: ModuleRequest[] = [];
  /** By the slot that receives each. */
  readonly imports = new Map<number, ImportedName>();
  /** The slot of each exported name. */
  readonly localExports = new Map<string, number>();
  readonly indirectExports = new Map<string, ImportedName>();
  readonly starExports: number[] = [];

  constructor(body: ast.Program["body"], scope: Scope) {
    const slotOf = (name: string): number => (scope.bindings.get(name) as Binding).slot;
    const locals: [exported: string, local: string][] = [];
    for (const node of body) {
      if (node.type === "ImportDeclaration") {
        const request = this.request(node.source, node.attributes);
        for (const specifier of node.specifiers)
          this.imports.set(slotOf(specifier.local.name), { request, name: importedName(specifier) });
      } else if (node.type === "ExportAllDeclaration") {
        const request = this.request(node.source, node.attributes);
        if (node.exported) this.indirectExports.set(nameOf(node.exported), { request, name: null });
        else this.starExports.push(request);
      } else if (node.type === "ExportDefaultDeclaration") {
        const declared = node.declaration.type.endsWith("Declaration") ? (node.declaration as ast.Function).id : null;
        locals.push(["default", declared?.name ?? DEFAULT_EXPORT]);
      } else if (node.type === "ExportNamedDeclaration" && node.source) {
        const request = this.request(node.source, node.attributes);
        for (const { local, exported } of node.specifiers)
          this.indirectExports.set(nameOf(exported), { request, name: nameOf(local) });
      } else if (node.type === "ExportNamedDeclaration") {
        for (const { local, exported } of node.specifiers) locals.push([nameOf(exported), nameOf(local)]);
        for (const name of declaredNames(node.declaration)) locals.push([name, name]);
      }
    }
    for (const [exported, local] of locals) {
      const imported = this.imports.get(slotOf(local));
      if (imported === undefined) this.localExports.set(exported, slotOf(local));
      else this.indirectExports.set(exported, imported);
    }
  }

  private request(source: ast.Literal, attributes: ast.ImportAttribute[]): number {
    const pairs = attributes.map(({ key, value }): [string, string] => [nameOf(key), String(value.value)]);
    return this.requests.push({ specifier: String(source.value), attributes: new Map(pairs) }) - 1;
  }
}

function nameOf(node: ast.Identifier | ast.Literal): string {
  return node.type === "Identifier" ? node.name : String(node.value);
}

function importedName(specifier: ast.ImportDeclaration["specifiers"][number]): string | null {
  if (specifier.type === "ImportSpecifier") return nameOf(specifier.imported);
  return specifier.type === "ImportDefaultSpecifier" ? "default" : null;
}

function declaredNames(declaration: ast.Declaration | null | undefined): string[] {
  if (!declaration) return [];
  if (declaration.type !== "VariableDeclaration") return [declaration.id.name];
  const names: string[] = [];
  const pending: (ast.Pattern | null)[] = declaration.declarations.map(({ id }) => id);
  for (const node of pending) {
    if (node?.type === "Identifier") names.push(node.name);
    else if (node?.type === "AssignmentPattern") pending.push(node.left);
    else if (node?.type === "RestElement") pending.push(node.argument);
    else if (node?.type === "ArrayPattern") for (const element of node.elements) pending.push(element);
    else if (node?.type === "ObjectPattern")
      for (const item of node.properties) pending.push(item.type === "Property" ? item.value : item);
  }
  return names;
}

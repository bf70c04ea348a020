import ts from "typescript";

/** A place in a file where a rule is broken. */
export interface Finding {
  node: ts.Node;
  message: string;
}

/** One file, parsed and bound on its own: every name that it does not declare or import is a global. */
export class ParsedFile {
  private readonly source: ts.SourceFile;
  private readonly checker: ts.TypeChecker;

  constructor(text: string) {
    // Bundles are read as TypeScript too, because in JavaScript files the compiler declares `require` and `module`.
    const name = "file.mts";
    const options: ts.CompilerOptions = { noLib: true, noResolve: true, types: [] };
    this.source = ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true);
    const host = { ...ts.createCompilerHost(options), getSourceFile: (): ts.SourceFile => this.source };
    this.checker = ts.createProgram([name], options, host).getTypeChecker();
  }

  *nodes(): Generator<ts.Node> {
    const pending: ts.Node[] = [this.source];
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      yield node;
      ts.forEachChild(node, (child) => void pending.push(child));
    }
  }

  /** Whether `node` reads or writes a global at run time. */
  isGlobalReference(node: ts.Node): node is ts.Identifier {
    if (!ts.isIdentifier(node) || !isValueReference(node)) return false;
    const symbol = this.checker.resolveName(node.text, node, ts.SymbolFlags.Value | ts.SymbolFlags.Alias, false);
    // `declare const process` creates nothing, so the name still means the host's.
    return (symbol?.declarations ?? []).every(isAmbient);
  }

  lineOf(node: ts.Node): number {
    return this.source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
  }
}

function isAmbient(declaration: ts.Declaration): boolean {
  return (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Ambient) !== 0;
}

function isValueReference(node: ts.Identifier): boolean {
  const { parent } = node;
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  const roles = parent as { name?: ts.Node; propertyName?: ts.Node; label?: ts.Node };
  if (roles.name === node || roles.propertyName === node || roles.label === node) return false;
  return ts.findAncestor(parent, isType) === undefined;
}

function isType(node: ts.Node): boolean {
  return ts.isInterfaceDeclaration(node) || ts.isPartOfTypeNode(node);
}

import type * as ast from "acorn";
import { Resolver, Use } from "./resolver.js";
import {
  ACTIVE_FUNCTION,
  BindingKind,
  type ClassElement,
  DEFAULT_EXPORT,
  elementBindingName,
  NEW_TARGET,
  notes,
  OuterDeclarations,
  Outline,
  Scope,
  Storage,
  THIS,
  Unit,
  UnitKind,
} from "./scope.js";
import type { Source, StackGauge } from "./source.js";
import { hasUseStrict, isDirectEval, operandsOf } from "./syntax.js";

/** Host stack for one level of the tree, here or in code generation, whichever takes more. */
const LEVEL_BYTES = 960;

/** Builds the scopes of a whole program and decides where each variable lives. */
export function analyzeProgram(
  program: ast.Program,
  kind: UnitKind,
  source: Source,
  parent: Scope | null,
  gauge: StackGauge,
): Unit {
  const strict = kind === UnitKind.Module || parent?.unit.strict === true || hasUseStrict(program.body);
  const unit = new Unit(kind, source, parent, strict);
  unit.body = program.body;
  if (kind === UnitKind.Script || !strict) unit.outer = new OuterDeclarations();
  else unit.scope.holdsVars = true;
  const analyzer = new Analyzer(unit.scope, strict, gauge);
  analyzer.all(program.body);
  analyzer.resolver.finish();
  if (kind === UnitKind.Module) for (const binding of unit.scope.bindings.values()) binding.capture();
  return unit;
}

/** As `analyzeProgram`, for one function. */
export function analyzeFunction(
  node: ast.Function,
  { kind, parent, ownName }: Pick<Outline, "kind" | "parent" | "ownName">,
  strict: boolean,
  gauge: StackGauge,
): Unit {
  const analyzer = new Analyzer(parent, strict, gauge);
  const unit = analyzer.function(node, kind, ownName);
  analyzer.resolver.finish();
  return unit;
}

class Analyzer {
  readonly resolver = new Resolver();
  private inLoop = false;
  /** The gauge's reading where the current function starts. */
  private stackBase = 0;

  constructor(
    private scope: Scope,
    private strict: boolean,
    private readonly gauge: StackGauge,
  ) {}

  all(nodes: readonly (ast.AnyNode | null)[]): void {
    for (const node of nodes) this.visit(node);
  }

  function(node: ast.Function, kind: UnitKind, ownName: string | null = null): Unit {
    const body = node.body.type === "BlockStatement" ? node.body.body : node.body;
    const strict = this.strict || (Array.isArray(body) && hasUseStrict(body));
    const unit = new Unit(kind, this.scope.unit.source, this.scope, strict, ownName);
    notes(node).unit = unit;
    if (!unit.isConstructor) {
      const form =
        kind === UnitKind.Method
          ? "method"
          : node.type === "FunctionDeclaration" && node.id
            ? "declaration"
            : "expression";
      unit.outline = new Outline(form, kind, node.start, node.end, this.scope, ownName);
    }
    unit.params = node.params;
    unit.body = body;
    unit.isAsync = node.async;
    unit.isGenerator = node.generator;
    unit.hasSimpleParameters = node.params.every(({ type }) => type === "Identifier");
    return this.inUnit(unit, () => {
      if (kind === UnitKind.DerivedConstructor) this.read(THIS);
      for (const parameter of node.params) this.pattern(parameter, BindingKind.Parameter);
      if (!unit.hasSimpleParameters) {
        unit.bodyScope = this.openScope(node.body);
        unit.bodyScope.holdsVars = true;
      }
      if (Array.isArray(body)) this.all(body);
      else this.visit(body);
    });
  }

  private inUnit(unit: Unit, walk: () => void): Unit {
    const { scope, inLoop, strict, stackBase } = this;
    unit.scope.holdsVars = true;
    this.scope = unit.scope;
    this.inLoop = false;
    this.strict = unit.strict;
    this.stackBase = this.gauge.used;
    this.descend();
    walk();
    this.gauge.leave(LEVEL_BYTES);
    this.scope = scope;
    this.inLoop = inLoop;
    this.strict = strict;
    this.stackBase = stackBase;
    return unit;
  }

  private descend(): void {
    const { unit } = this.scope;
    this.gauge.enter(LEVEL_BYTES);
    unit.stackBytes = Math.max(unit.stackBytes, this.gauge.used - this.stackBase);
  }

  private visit(node: ast.AnyNode | null | undefined): void {
    if (node === null || node === undefined) return;
    const { type } = node;
    if (type === "Identifier") {
      this.read(node.name);
    } else if (type !== "Literal") {
      const { scope, inLoop } = this;
      const { used } = this.gauge;
      this.descend();
      if (!this.expression(node) && !this.statement(node)) this.moduleItem(node);
      this.gauge.used = used;
      this.scope = scope;
      this.inLoop = inLoop;
    }
  }

  private expression(node: ast.AnyNode): boolean {
    switch (node.type) {
      case "MemberExpression":
        this.member(node, Use.Peek);
        break;
      case "CallExpression":
        this.call(node);
        break;
      case "BinaryExpression":
      case "LogicalExpression":
        this.all(operandsOf(node));
        break;
      case "AssignmentExpression":
        this.pattern(node.left, null);
        this.visit(node.right);
        break;
      case "ThisExpression":
        this.read(THIS);
        break;
      case "UpdateExpression":
        this.pattern(node.argument as ast.Pattern, null);
        break;
      case "UnaryExpression":
        if (node.operator === "delete" && node.argument.type === "MemberExpression")
          this.member(node.argument, Use.Read);
        else this.visit(node.argument);
        break;
      case "ConditionalExpression":
        this.visit(node.test);
        this.visit(node.consequent);
        this.visit(node.alternate);
        break;
      case "FunctionExpression":
        this.function(node, UnitKind.Function, node.id?.name ?? null);
        break;
      case "ArrowFunctionExpression":
        this.function(node, UnitKind.Arrow);
        break;
      case "ObjectExpression":
        this.all(node.properties);
        break;
      case "Property":
        if (node.computed) this.visit(node.key);
        if (node.method || node.kind !== "init") this.function(node.value as ast.Function, UnitKind.Method);
        else this.visit(node.value);
        break;
      case "ArrayExpression":
        this.all(node.elements);
        break;
      case "SequenceExpression":
      case "TemplateLiteral":
        this.all(node.expressions);
        break;
      case "NewExpression":
        this.visit(node.callee);
        this.all(node.arguments);
        break;
      case "SpreadElement":
      case "AwaitExpression":
      case "YieldExpression":
        if (node.type === "AwaitExpression") this.noteAwait();
        this.visit(node.argument);
        break;
      case "ChainExpression":
      case "ExpressionStatement":
        this.visit(node.expression);
        break;
      case "TaggedTemplateExpression":
        this.visit(node.tag);
        this.visit(node.quasi);
        break;
      case "ClassExpression":
        this.class(node);
        break;
      case "Super":
        this.scope.unit.thisUnit.usesSuper = true;
        this.read(THIS);
        this.read(ACTIVE_FUNCTION);
        break;
      case "PrivateIdentifier":
        this.read(`#${node.name}`);
        break;
      case "MetaProperty":
        if (node.meta.name === "new") this.read(NEW_TARGET);
        break;
      case "ImportExpression":
        this.visit(node.source);
        this.visit(node.options);
        break;
      default:
        return false;
    }
    return true;
  }

  private statement(node: ast.AnyNode): boolean {
    switch (node.type) {
      case "BlockStatement":
        if (node.body.some(declaresLexically)) this.openScope(node);
        this.all(node.body);
        break;
      case "VariableDeclaration":
        this.variables(node);
        break;
      case "IfStatement":
        this.conditionalChain(node);
        break;
      case "ReturnStatement":
      case "ThrowStatement":
        this.visit(node.argument);
        break;
      case "FunctionDeclaration":
        this.functionDeclaration(node as ast.FunctionDeclaration);
        break;
      case "ClassDeclaration":
        this.declare(node.id?.name ?? DEFAULT_EXPORT, BindingKind.Let, node.start);
        this.class(node);
        break;
      case "ForStatement":
        this.openLoop(node);
        this.all([node.init ?? null, node.test ?? null, node.update ?? null, node.body]);
        break;
      case "ForInStatement":
      case "ForOfStatement":
        if (node.type === "ForOfStatement" && node.await) this.noteAwait();
        this.openLoop(node);
        if (node.left.type === "VariableDeclaration") this.variables(node.left, true);
        else this.pattern(node.left, null);
        this.all([node.right, node.body]);
        break;
      case "WhileStatement":
      case "DoWhileStatement":
        this.inLoop = true;
        this.all([node.test, node.body]);
        break;
      case "SwitchStatement":
        this.visit(node.discriminant);
        this.openScope(node).isSwitch = true;
        for (const { test, consequent } of node.cases) this.all([test ?? null, ...consequent]);
        break;
      case "TryStatement":
        this.all([node.block, node.handler ?? null, node.finalizer ?? null]);
        break;
      case "CatchClause":
        this.openScope(node);
        if (node.param)
          this.pattern(node.param, node.param.type === "Identifier" ? BindingKind.CatchParameter : BindingKind.Let);
        this.visit(node.body);
        break;
      case "LabeledStatement":
        this.visit(node.body);
        break;
      case "WithStatement":
        this.visit(node.object);
        this.openScope(node).makeDynamic();
        this.scope.isWith = true;
        this.visit(node.body);
        break;
      case "StaticBlock":
        this.openScope(node).holdsVars = true;
        this.all(node.body);
        break;
      default:
        return false;
    }
    return true;
  }

  private moduleItem(node: ast.AnyNode): void {
    if (node.type === "ImportDeclaration") {
      for (const { local, type } of node.specifiers) {
        this.scope.declare(local.name, type === "ImportNamespaceSpecifier" ? BindingKind.Const : BindingKind.Import);
      }
    } else if (node.type === "ExportNamedDeclaration") {
      this.visit(node.declaration);
    } else if (node.type === "ExportDefaultDeclaration") {
      if (!node.declaration.type.endsWith("Declaration")) this.scope.declare(DEFAULT_EXPORT, BindingKind.Let);
      this.visit(node.declaration);
    }
  }

  private read(name: string, use: Use = Use.Read): void {
    this.resolver.use(name, this.scope, use);
  }

  private noteAwait(): void {
    this.scope.unit.isAsync = true;
  }

  /** `visit` closes it. */
  private openScope(node: ast.Node): Scope {
    const { unit, storage } = this.scope;
    this.scope = new Scope(this.scope, unit, this.inLoop ? new Storage(storage, unit) : storage);
    notes(node).scope = this.scope;
    return this.scope;
  }

  private openLoop(node: ast.Node): void {
    this.inLoop = true;
    this.descend();
    this.openScope(node);
  }

  private member(node: ast.MemberExpression, use: Use): void {
    if (node.object.type === "Identifier") this.read(node.object.name, use);
    else this.visit(node.object);
    if (node.computed || node.property.type === "PrivateIdentifier") this.visit(node.property);
  }

  private call(node: ast.CallExpression): void {
    const { callee } = node;
    let isApply = false;
    if (callee.type === "MemberExpression") {
      isApply = !callee.computed && (callee.property as ast.Identifier).name === "apply";
      this.member(callee, Use.Read);
    } else {
      if (callee.type === "Super") this.read(NEW_TARGET);
      else if (isDirectEval(node)) this.resolver.directEval(this.scope);
      this.visit(callee);
    }
    node.arguments.forEach((argument, index) => {
      if (isApply && index === 1 && argument.type === "Identifier") this.read(argument.name, Use.Peek);
      else this.visit(argument);
    });
  }

  private conditionalChain(first: ast.IfStatement): void {
    let node: ast.Statement | null | undefined = first;
    for (; node?.type === "IfStatement"; node = node.alternate) {
      node.consequent = inBlockIfFunction(node.consequent);
      node.alternate &&= inBlockIfFunction(node.alternate);
      this.visit(node.test);
      this.visit(node.consequent);
    }
    this.visit(node);
  }

  private variables(node: ast.VariableDeclaration, isLoopTarget = false): void {
    const kind = node.kind === "var" ? BindingKind.Var : node.kind === "let" ? BindingKind.Let : BindingKind.Const;
    if (node.kind === "await using") this.noteAwait();
    if (node.kind.endsWith("using")) this.scope.hasUsing = true;
    for (const { id, init } of node.declarations) {
      this.pattern(id, kind, Boolean(init) || isLoopTarget);
      this.visit(init);
    }
  }

  /** Declares the names of a binding pattern or, with no `kind`, notes the targets of an assignment. */
  private pattern(node: ast.Pattern, kind: BindingKind | null, isAssigned = true): void {
    if (node.type === "Identifier") {
      if (kind === null) this.resolver.use(node.name, this.scope, node.start);
      else this.declare(node.name, kind, isAssigned ? node.start : -1);
      return;
    }
    this.descend();
    if (node.type === "MemberExpression") {
      this.member(node, Use.Read);
    } else if (node.type === "AssignmentPattern") {
      this.pattern(node.left, kind);
      this.visit(node.right);
    } else if (node.type === "RestElement") {
      this.pattern(node.argument, kind);
    } else if (node.type === "ArrayPattern") {
      for (const element of node.elements) if (element !== null) this.pattern(element, kind);
    } else if (node.type !== "ObjectPattern") {
      this.visit(node);
    } else {
      for (const property of node.properties) {
        if (property.type === "Property" && property.computed) this.visit(property.key);
        this.pattern(property.type === "Property" ? property.value : property, kind);
      }
    }
    this.gauge.leave(LEVEL_BYTES);
  }

  private declare(name: string, kind: BindingKind, assignedAt: number): void {
    const { scope } = this;
    const { unit } = scope;
    if (kind === BindingKind.Var) {
      if (unit.outer !== null) unit.outer.vars.add(name);
      else scope.varScope()?.declare(name, kind);
      if (assignedAt >= 0) this.resolver.use(name, scope, assignedAt);
    } else if (unit.kind === UnitKind.Script && scope === unit.scope) {
      unit.outer?.lexicals.set(name, kind === BindingKind.Const);
    } else {
      scope.declare(name, kind);
    }
  }

  private functionDeclaration(node: ast.FunctionDeclaration): void {
    const { scope } = this;
    const name = node.id?.name ?? DEFAULT_EXPORT;
    scope.functions ??= [];
    scope.functions.push(node);
    if (scope.holdsVars) {
      this.declare(name, BindingKind.Var, node.start);
    } else if (scope === scope.unit.scope) {
      scope.unit.outer?.functions.add(name);
    } else {
      scope.declare(name, BindingKind.BlockFunction);
      if (!this.strict && !node.async && !node.generator) this.resolver.blockFunction(node, scope);
    }
    this.function(node, UnitKind.Function);
  }

  private class(node: ast.Class): void {
    const { scope: outer, strict } = this;
    const scope = this.openScope(node);
    const elements = node.body.body;
    this.strict = true;
    if (node.id) scope.declare(node.id.name, BindingKind.Const);
    this.visit(node.superClass);

    const kind = node.superClass ? UnitKind.DerivedConstructor : UnitKind.BaseConstructor;
    let constructorUnit: Unit | null = null;
    // Private names are visible in the body but not in the heritage.
    const body = this.openScope(node.body);
    for (const element of elements) {
      if (element.type === "StaticBlock") continue;
      const isMethod = element.type === "MethodDefinition";
      if (element.key.type === "PrivateIdentifier") body.declare(`#${element.key.name}`, BindingKind.Var);
      else if (element.computed) this.visit(element.key);
      if (isMethod ? element.key.type === "PrivateIdentifier" : element.computed) {
        body.declare(elementBindingName(element), BindingKind.Var).capture();
      }
      if (isMethod && element.kind === "constructor") constructorUnit = this.function(element.value, kind);
      else if (isMethod) this.function(element.value, UnitKind.Method);
    }
    if (constructorUnit === null) {
      constructorUnit = this.inUnit(new Unit(kind, scope.unit.source, body, true), () => {
        if (node.superClass) for (const name of [THIS, NEW_TARGET, ACTIVE_FUNCTION]) this.read(name);
      });
      constructorUnit.isDefaultConstructor = true;
    }
    const annotations = notes(node);
    annotations.unit = constructorUnit;
    annotations.instanceInitializer = this.initializer(elements, false);
    annotations.staticInitializer = this.initializer(elements, true);
    constructorUnit.hasInitializer = annotations.instanceInitializer !== undefined;
    this.scope = outer;
    this.strict = strict;
  }

  private initializer(all: ClassElement[], isStatic: boolean): Unit | undefined {
    const own = all.filter((element) => (element.type === "StaticBlock" || element.static) === isStatic);
    const methods = own.filter(
      (element) => element.type === "MethodDefinition" && element.key.type === "PrivateIdentifier",
    );
    const elements = [...methods, ...own.filter(({ type }) => type !== "MethodDefinition")];
    if (elements.length === 0) return undefined;
    const unit = new Unit(UnitKind.Initializer, this.scope.unit.source, this.scope, true);
    unit.elements = elements;
    return this.inUnit(unit, () => {
      for (const element of elements) {
        if (element.type === "StaticBlock") this.visit(element);
        else if (element.key.type === "PrivateIdentifier") this.visit(element.key);
        if (element.type === "PropertyDefinition") this.visit(element.value);
      }
    });
  }
}

function declaresLexically(node: ast.Statement): boolean {
  if (node.type === "VariableDeclaration") return node.kind !== "var";
  return node.type === "FunctionDeclaration" || node.type === "ClassDeclaration" || node.type === "LabeledStatement";
}

/** https://tc39.es/ecma262/#sec-functiondeclarations-in-ifstatement-statement-clauses */
function inBlockIfFunction(node: ast.Statement): ast.Statement {
  return node.type === "FunctionDeclaration"
    ? { type: "BlockStatement", start: node.start, end: node.end, body: [node] }
    : node;
}

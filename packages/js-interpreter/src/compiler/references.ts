import type * as ast from "acorn";
import { stringKey } from "../runtime/index.js";
import { type Builder, type Label, type Operand, UNDEFINED } from "./builder.js";
import { emitOperand, emitValue } from "./expressions.js";
import { ABSENT, Op } from "./opcodes.js";
import { ACTIVE_FUNCTION } from "./scope.js";
import { readHidden, readThis, Variable } from "./variables.js";

/** https://tc39.es/ecma262/#sec-reference-record-specification-type, with its parts already evaluated. */
export interface Reference {
  /** Returns where the value is: `dst` if one is given and the reference has no register of its own. */
  get(dst?: number): number;
  set(value: Operand): void;
  delete(dst: number): void;
}

export class Member implements Reference {
  /** The `this` of a call through the reference. */
  readonly receiver: number;
  private readonly object: number;
  private key: Operand = ABSENT;
  /** Set when the key is a constant that is not an index. */
  private readonly name: string | null = null;

  /** @param end The parts must keep their values up to this offset. */
  constructor(
    private readonly b: Builder,
    private readonly node: ast.MemberExpression,
    end: number,
  ) {
    const { object, property } = node;
    this.receiver = object.type === "Super" ? readThis(b) : b.preserve(emitValue(b, object), object.end, end);
    this.object = this.receiver;
    if (node.optional) b.jumpIf(true, b.chainExit as Label, Op.IfNullish, this.object);
    if (property.type === "PrivateIdentifier") {
      this.key = readHidden(b, `#${property.name}`);
    } else if (!node.computed) {
      this.name = (property as ast.Identifier).name;
    } else if (
      property.type === "Literal" &&
      typeof property.value === "string" &&
      stringKey(property.value) === property.value
    ) {
      this.name = property.value;
    } else {
      this.key = b.preserve(emitOperand(b, property), property.end, end);
    }
    if (object.type === "Super") {
      this.object = b.temporary();
      b.emit(Op.GetSuperBase, this.object, readHidden(b, ACTIVE_FUNCTION));
    }
  }

  /** For a reference that is read and then written, whose key must be converted only once. */
  convertKey(): void {
    const { b } = this;
    if (this.key < 0 || !this.node.computed) return;
    const key = b.temporary();
    b.at(this.node.property.start);
    b.emit(Op.ToKey, key, this.key, this.object);
    this.key = key;
  }

  get(dst: number = ABSENT): number {
    const register = dst === ABSENT ? this.b.temporary() : dst;
    this.access(register, this.name === "length" ? Op.GetLength : Op.GetNamed, Op.GetKeyed, Op.GetPrivate, Op.GetSuper);
    return register;
  }

  set(value: Operand): void {
    this.access(value, Op.SetNamed, Op.SetKeyed, Op.SetPrivate, Op.SetSuper);
  }

  delete(dst: number): void {
    const { b } = this;
    b.at(this.node.property.start);
    if (this.node.object.type === "Super") b.throwError("ReferenceError", "Unsupported reference to 'super'");
    else b.emit(Op.Delete, dst, this.object, this.keyOperand());
  }

  private keyOperand(): Operand {
    return this.name === null ? this.key : this.b.literal(this.name);
  }

  private access(operand: Operand, named: Op, keyed: Op, hidden: Op, inherited: Op): void {
    const { b, node, object } = this;
    b.at(node.computed ? node.object.end : node.property.start);
    if (node.object.type === "Super") b.emit(inherited, operand, object, this.keyOperand(), this.receiver);
    else if (this.name !== null) b.emit(named, operand, object, b.constant(this.name));
    else b.emit(node.property.type === "PrivateIdentifier" ? hidden : keyed, operand, object, this.key);
  }
}

/** What can be assigned to. Sloppy code may also try it on a call, which throws. */
export type SimpleTarget = ast.Identifier | ast.MemberExpression | ast.CallExpression;

export function isSimpleTarget(node: ast.AnyNode): node is SimpleTarget {
  return node.type === "Identifier" || node.type === "MemberExpression" || node.type === "CallExpression";
}

export function emitReference(b: Builder, node: SimpleTarget, end: number): Variable | Member {
  if (node.type === "Identifier") return new Variable(b, node.name, node.start).locate();
  if (node.type === "MemberExpression") return new Member(b, node, end);
  emitValue(b, node);
  b.throwError("ReferenceError", "Invalid left-hand side in assignment");
  // What the caller emits with it is never reached.
  return new Variable(b, "", node.start).locate();
}

/** The `this` of a call of a plain name: undefined unless `with` supplied the function. */
export function implicitThis(b: Builder, variable: Variable): Operand {
  if (!variable.isDynamic) return UNDEFINED;
  b.emit(Op.ImplicitThis, variable.base, variable.base);
  return variable.base;
}

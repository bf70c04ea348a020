import type * as ast from "acorn";
import { type Builder, Label, type Operand, UNDEFINED } from "./builder.js";
import { emitRegion } from "./control.js";
import { emitInto, emitNamedInto } from "./expressions.js";
import { emitPropertyKey } from "./literals.js";
import { Op } from "./opcodes.js";
import { emitReference, isSimpleTarget } from "./references.js";
import { literalKey } from "./syntax.js";
import { initializeName } from "./variables.js";

/**
 * Binds one element of a pattern, with its default. The target is evaluated first, and then `fetch` puts the value
 * in the register it is given.
 *
 * @param initializes True for `let`, `const` and parameters; false for `var` and assignment.
 */
export function emitElement(
  b: Builder,
  element: ast.Pattern,
  initializes: boolean,
  fetch: (dst: number) => void,
): void {
  const { top } = b;
  const target = element.type === "AssignmentPattern" ? element.left : element;
  const reference = isSimpleTarget(target) && !initializes ? emitReference(b, target, element.end) : null;
  const value = b.temporary();
  fetch(value);
  if (element.type === "AssignmentPattern") emitDefault(b, element, value);
  if (reference !== null) reference.set(value);
  else if (target.type === "Identifier") initializeName(b, target.name, value);
  else emitDestructuring(b, target, value, initializes, null);
  b.top = top;
}

export function emitDefault(b: Builder, { left, right, start }: ast.AssignmentPattern, value: number): void {
  const present = new Label();
  b.jumpIf(false, present, Op.IfUndefined, value);
  if (left.type === "Identifier" && left.start === start) emitNamedInto(b, right, left.name, value);
  else emitInto(b, right, value);
  b.bind(present);
}

/** @param subject How errors name the value. */
export function emitDestructuring(
  b: Builder,
  pattern: ast.Pattern,
  value: number,
  initializes: boolean,
  subject: string | null,
): void {
  const { top } = b;
  b.at(pattern.start, subject);
  if (pattern.type === "ObjectPattern") emitObjectPattern(b, pattern, value, initializes);
  else emitArrayPattern(b, pattern as ast.ArrayPattern, value, initializes);
  b.top = top;
}

function emitObjectPattern(b: Builder, { properties }: ast.ObjectPattern, object: number, initializes: boolean): void {
  const [first] = properties;
  const firstKey = first?.type === "Property" && !first.computed ? literalKey(first.key) : undefined;
  b.emit(Op.RequireCoercible, object, b.constant(firstKey));
  const hasRest = properties.at(-1)?.type === "RestElement";
  const taken = hasRest ? b.temporary() : UNDEFINED;
  if (hasRest) b.emit(Op.NewArray, taken, 0);
  for (const property of properties) {
    const { top } = b;
    if (property.type === "RestElement") {
      emitElement(b, property.argument, initializes, (dst) => {
        b.emit(Op.NewObject, dst, b.constant([]), 0);
        b.emit(Op.CopyProperties, dst, object, taken);
      });
    } else {
      const key = emitPropertyKey(b, property);
      if (hasRest) b.emit(Op.AppendElement, taken, key);
      emitElement(b, property.value, initializes, (dst) => emitPropertyRead(b, property, object, key, dst));
    }
    b.top = top;
  }
}

function emitPropertyRead(
  b: Builder,
  property: ast.AssignmentProperty,
  object: number,
  key: Operand,
  dst: number,
): void {
  b.at(property.start);
  if (property.computed || typeof literalKey(property.key) === "number") b.emit(Op.GetKeyed, dst, object, key);
  else b.emit(Op.GetNamed, dst, object, ~key);
}

function emitArrayPattern(b: Builder, { elements }: ast.ArrayPattern, iterable: number, initializes: boolean): void {
  const iterator = b.pair();
  const scratch = b.temporary();
  const step = (dst: number): void => {
    const next = new Label();
    b.emit(Op.IteratorStep, dst, iterator, next, next);
    b.bind(next);
  };
  const done = new Label();
  b.emit(Op.GetIterator, iterator, iterable);
  emitRegion(b, {
    body: () => {
      for (const element of elements) {
        if (element === null) b.emit(Op.IteratorSkip, iterator, scratch);
        else if (element.type !== "RestElement") emitElement(b, element, initializes, step);
        else emitElement(b, element.argument, initializes, (dst) => b.emit(Op.IteratorRest, dst, iterator, scratch));
      }
      b.emit(Op.Jump, done);
      return false;
    },
    finalize: () => b.emit(Op.IteratorClose, iterator),
    onThrow: (exception) => b.emit(Op.IteratorAbort, iterator, exception),
  });
  b.bind(done);
  b.emit(Op.IteratorClose, iterator);
}

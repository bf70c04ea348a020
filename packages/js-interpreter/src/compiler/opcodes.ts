/**
 * An instruction is a word holding its opcode (low byte) and its length, followed by its operands.
 *
 * In the comments `dst` is a register to write and other names are registers to read, except that `x?` is a register
 * or, when negative, the constant `~x`; `$x` indexes the constants; `#x` is a plain number; `@x` is a jump target;
 * and `cache` indexes the routine's inline caches.
 *
 * The dispatch loop has fast paths for the opcodes up to `Return`. Each opcode's full meaning is in its handler.
 */
export const enum Op {
  /** dst, source */
  Move,
  /** dst, $value */
  Load,
  /** dst, scope, #slot, $name (or ABSENT) */
  GetScoped,
  /** value?, scope, #slot, $name */
  SetScoped,
  /** dst, #depth, #slot, $name */
  GetOuter,
  /** value?, #depth, #slot, $name */
  SetOuter,
  /** dst, parent, #size */
  NewScope,
  /** dst, $name, cache, #orUndefined */
  GetGlobal,
  /** dst, object, $name, cache */
  GetNamed,
  /** dst, object, $name, cache */
  GetLength,
  /** value?, object, $name, cache */
  SetNamed,
  /** dst, object, key? */
  GetKeyed,
  /** value?, object, key? */
  SetKeyed,
  /** dst, left?, right? */
  Add,
  /** dst, left, right?: all from here to ShiftRightUnsigned */
  Subtract,
  Multiply,
  Divide,
  Remainder,
  BitAnd,
  BitOr,
  BitXor,
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  /** dst, source, #delta */
  Increment,
  /** dst (the old value), variable, #delta */
  PostIncrement,
  /** dst, value */
  Not,
  /** @target */
  Jump,
  /** value, @yes, @no: all from here to IfNullish */
  IfTruthy,
  IfUndefined,
  IfNull,
  IfNullish,
  /** left, right?, @yes, @no: all from here to IfGreaterOrEqual */
  IfStrictEqual,
  IfEqual,
  IfLess,
  IfLessOrEqual,
  IfGreater,
  IfGreaterOrEqual,
  /** value, #TypeTag, @yes, @no */
  IfTypeOf,
  /** value, $table, @default */
  Switch,
  /** dst, iterator, @more, @done. An iterator takes two registers. */
  IteratorStep,
  /** dst, #child, scope */
  Closure,
  /** dst, #count, ...values? */
  NewArray,
  /** dst, $keys, cache, #count, ...values? */
  NewObject,
  CoerceThis,
  /** dst, callee, this?, #count, ...arguments? */
  Call,
  /** dst, callee, newTarget, #count, ...arguments? */
  Construct,
  /** value?. A coroutine also suspends with it, and is resumed with a value in that register. */
  Return,

  /** dst, left, right? */
  Exponentiate,
  In,
  InstanceOf,
  /** dst, string?, value? */
  AppendString,
  /** dst, value: all from here to ToObject */
  Negate,
  Plus,
  BitNot,
  TypeOf,
  ToObject,
  /** dst, key, object? (which must not be nullish) */
  ToKey,
  /** value, $firstKey */
  RequireCoercible,
  /** dst, object, key? */
  Delete,

  /** scope */
  CopyScope,
  /** dst, cell, $name */
  GetImport,
  /** value?, $name, cache */
  SetGlobal,
  /** value?, $name */
  InitializeGlobal,
  /** value, $name */
  SetHoistedGlobal,
  /** value, $name, #deletable */
  DefineGlobalFunction,
  /** dst, $name */
  DeleteGlobal,
  /** $declarations, #deletable */
  DeclareGlobals,
  /** dst */
  NewVariableObject,
  /** object, $name */
  DeclareVariable,
  /** object, $name, #isWith, @found */
  IfHasBinding,
  /** dst, object, $name */
  GetBinding,
  /** value?, object, $name */
  SetBinding,
  /** dst, base */
  ImplicitThis,
  /** dst */
  GetCallee,
  GetNewTarget,
  /** dst, scope, $slots (or ABSENT when unmapped) */
  NewArguments,
  /** dst, #start */
  NewRest,

  /** dst, callee, this?, array */
  CallSpread,
  /** dst, callee, newTarget, array */
  ConstructSpread,
  /** dst, callee (then this, then the array), scope, $scope */
  CallEval,
  /** dst, $pattern, $flags */
  NewRegExp,
  /** dst, $strings */
  GetTemplate,
  /** array, value? */
  AppendElement,
  /** array */
  AppendHole,
  /** array, iterable */
  AppendSpread,
  /** value?, object, $name, cache */
  DefineNamed,
  /** value?, object, key? */
  DefineKeyed,
  /** function, object, key?, #MethodFlags */
  DefineMethod,
  /** object, prototype */
  SetLiteralPrototype,
  /** object, source, excluded? (an array of keys, or undefined) */
  CopyProperties,
  /** function, key? */
  SetFunctionName,
  /** function, object */
  SetHome,

  /** constructor, prototype (written), parent (or ABSENT) */
  NewClass,
  /** constructor, initializer */
  SetInitializer,
  /** object, constructor */
  RunInitializer,
  /** value */
  CheckThis,
  /** value */
  CheckThisUnbound,
  /** dst, value, this */
  DerivedResult,
  /** dst, function */
  GetSuperConstructor,
  GetSuperBase,
  /** dst, base, key?, this */
  GetSuper,
  /** value?, base, key?, this */
  SetSuper,
  /** dst, $description */
  NewPrivateName,
  /** dst, object, name */
  GetPrivate,
  HasPrivate,
  /** value?, object, name */
  SetPrivate,
  /** value?, object, name, #MethodFlags (or ABSENT for a field) */
  DefinePrivate,
  CompletePrivateAccessor,

  /** value */
  Throw,
  /** exception */
  Rethrow,
  /** dst, exception */
  Catch,
  /** $kind, $message */
  ThrowError,
  /** dst (the return address), @finalizer */
  EnterFinalizer,
  /** address */
  LeaveFinalizer,

  /** iterator, iterable */
  GetIterator,
  GetAsyncIterator,
  /** iterator, iterable, #isAsync. Always a full record. */
  GetDelegate,
  /** iterator, scratch */
  IteratorSkip,
  /** iterator */
  IteratorClose,
  /** iterator, exception */
  IteratorAbort,
  /** dst, iterator, scratch */
  IteratorRest,
  /** dst, iterator: calls `next` with no argument */
  IteratorNext,
  /** dst, iterator, @missing: calls `return` with no argument */
  IteratorReturn,
  /** dst, iterator, sent (then its ResumeMode), @missing */
  Delegate,
  /** value */
  RequireIterResult,
  /** dst, object */
  ForInStart,
  /** dst, enumerator, @more, @done */
  ForInStep,

  /** dst */
  StartGenerator,
  StartAsync,
  /** dst, value */
  Await,
  /** dst, result: the next yield hands on this result object as it is */
  PassResult,
  /** dst, value, #ResumeMode (Next or Throw) */
  Finish,

  /** dst */
  NewDisposer,
  /** disposer, value, #isAsync */
  AddResource,
  /** disposer, exception */
  DisposerFailed,
  /** dst (a value to await), disposer, @done */
  DisposerStep,

  /** dst, specifier, options? */
  Import,
  /** dst */
  ImportMeta,
}

export const OPCODE_MASK = 0xff;
export const LENGTH_SHIFT = 8;

/** An optional operand that is absent. */
export const ABSENT = -1;

export const enum Register {
  This,
  /** The scope that the function closes over. */
  Outer,
  FirstParameter,
}

export const enum TypeTag {
  Undefined,
  Object,
  Function,
  String,
  Number,
  Boolean,
  Symbol,
  BigInt,
}

export const TYPE_NAMES: readonly string[] = [
  "undefined",
  "object",
  "function",
  "string",
  "number",
  "boolean",
  "symbol",
  "bigint",
];

export const enum MethodFlags {
  None = 0,
  Getter = 1,
  Setter = 2,
  Enumerable = 4,
  /** The key was computed, so the function has no name yet. */
  Unnamed = 8,
}

export const enum ResumeMode {
  Next,
  Throw,
  Return,
}

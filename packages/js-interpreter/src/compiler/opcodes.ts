/**
 * An instruction is a word holding its opcode (low byte) and its length, followed by its operands.
 *
 * In the comments `dst` is a register to write and other names are registers to read, except that `x?` is a register
 * or, when negative, the constant `~x`; `$x` indexes the constants; `#x` is a plain number; and `@x` is a jump
 * target. An instruction that may call a script puts the result in its first operand.
 *
 * The dispatch loop has fast paths for the opcodes up to `Jump`, and relies on their order. Each opcode's full meaning is in its handler.
 */
export const enum Op {
  /** dst, object, $name */
  GetNamed,
  GetLength,
  /** dst, source */
  Move,
  /** dst, $value */
  Load,
  /** dst, scope, #slot, $name (or ABSENT when there is no dead zone to check) */
  GetScoped,
  /** dst, $name, #orUndefined */
  GetGlobal,
  /** dst, #depth, #slot, $name */
  GetOuter,
  /** value, @yes, @no: all from here to IfNullish */
  IfTruthy,
  IfUndefined,
  IfNull,
  IfLooselyNull,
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
  /** dst, callee, this (negative for undefined), #count, ...arguments? */
  Call,
  /** dst, callee, newTarget, #count, ...arguments? */
  Construct,
  /** value?. A coroutine also suspends with it, and is resumed with a value in that register. */
  Return,
  /** value?, object, $name */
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
  BitAnd,
  BitOr,
  BitXor,
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  /** unused, variable, #delta */
  Increment,
  /** dst (the old value), variable, #delta */
  PostIncrement,
  /** this */
  CoerceThis,
  CheckThis,
  /** value, $firstKey */
  RequireCoercible,
  /** value?, scope, #slot, $name */
  SetScoped,
  /** value?, #depth, #slot, $name */
  SetOuter,
  /** dst, parent, #size */
  NewScope,
  /** dst, value */
  Not,
  /** dst, iterator, @more, @done. An iterator takes two registers. */
  IteratorStep,
  /** value, $table, @default */
  Switch,
  /** dst */
  GetCallee,
  /** @target */
  Jump,

  /** dst, left, right? */
  Remainder,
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
  /** dst, object, key? */
  Delete,

  /** scope */
  CopyScope,
  /** dst, cell, $name */
  GetImport,
  /** value?, $name */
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
  /** dst, #child, scope */
  Closure,
  /** dst, #count, ...values? */
  NewArray,
  /** dst, $keys, #count, ...values? */
  NewObject,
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
  /** value?, object, $name */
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

  /** Never emitted. They stand in for their namesakes where an object has [[IsHTMLDDA]]. The branches come last. */
  DdaNot,
  DdaIfTruthy,
  DdaIfLooselyNull,
  DdaIfEqual,
  DdaIfTypeOf,
}

export const enum Word {
  OpcodeMask = 0xff,
  LengthShift = 8,
}

export const enum Sentinel {
  Absent = -1,
}

/** An optional operand that is absent. The dispatch loop names the enum, which the bundler inlines. */
export const ABSENT: number = Sentinel.Absent;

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

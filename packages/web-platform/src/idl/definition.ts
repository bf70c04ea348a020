// A binding is data: https://webidl.spec.whatwg.org/#idl-interfaces. `installer.ts` turns it into script objects.
import type { JSObject, Member, Primitive, Tracer, Value } from "@stillpage/js-interpreter";
import type { Interface } from "./interface.js";
import type { IdlType } from "./types.js";

/** Anything that `toScript` converts: a script value, an object with a binding, an array, or a plain dictionary. */
export type HostValue = Value | object;

type Converted<Types extends readonly IdlType<unknown>[]> = {
  [K in keyof Types]: Types[K] extends IdlType<infer T> ? T : never;
};

export type Getter<Self> = (self: Self) => HostValue;

export interface AttributeSpec<Self> {
  readonly get: Getter<Self>;
  readonly set?: (self: Self, value: Value) => void;
  /** `get` runs once for each wrapper. */
  readonly sameObject?: boolean;
  /** `get` gives an array or null. Scripts see it frozen, and the same one while its items stay the same. */
  readonly frozenArray?: boolean;
  /** An assignment goes to this property of the attribute's value. */
  readonly putForwards?: string;
  /** An assignment shadows the attribute with an own property. */
  readonly replaceable?: boolean;
}

export interface Operation<Self> {
  readonly args: readonly IdlType<unknown>[];
  readonly run: (self: Self, ...args: never[]) => unknown;
  /** A failure, also of a conversion, is a rejected promise. */
  readonly returnsPromise?: boolean;
}

/** What a mixin or a partial interface can add. */
export interface MemberSpec<Self> {
  readonly attributes?: Readonly<Record<string, Getter<Self> | AttributeSpec<Self>>>;
  readonly operations?: Readonly<Record<string, Operation<Self>>>;
  readonly statics?: Readonly<Record<string, Operation<void>>>;
  readonly constants?: Readonly<Record<string, Primitive>>;
  /** Rows that go on the prototype as they are. */
  readonly members?: readonly Member[];
  /** The same, on the interface object. */
  readonly staticMembers?: readonly Member[];
  readonly unscopables?: readonly string[];
}

/** https://webidl.spec.whatwg.org/#idl-indexed-properties */
export interface IndexedProperties<Self> {
  length(self: Self): number;
  get(self: Self, index: number): HostValue;
  set?(self: Self, index: number, value: Value): void;
  /** Adds `forEach`, `entries`, `keys` and `values`. */
  readonly iterable?: boolean;
}

/** https://webidl.spec.whatwg.org/#idl-named-properties */
export interface NamedProperties<Self> {
  /** Undefined when the name is not supported. */
  get(self: Self, name: string): HostValue;
  names(self: Self): Iterable<string>;
  set?(self: Self, name: string, value: Value): void;
  delete?(self: Self, name: string): void;
  readonly overrideBuiltins?: boolean;
  readonly unenumerable?: boolean;
}

/** `successor` takes over from an object when `commit` is called, which is only if the whole clone succeeds. */
export interface Transfer {
  readonly successor: object;
  commit(): void;
}

export interface InterfaceSpec<Self> extends MemberSpec<Self> {
  readonly construct?: Operation<void>;
  /** Stands in for the constructor of this interface and of all that inherit from it, as [HTMLConstructor] does. */
  readonly constructSubclass?: (iface: Interface, newTarget: JSObject) => JSObject;
  /** Getters that each instance has as its own: https://webidl.spec.whatwg.org/#LegacyUnforgeable */
  readonly unforgeables?: Readonly<Record<string, Getter<Self>>>;
  readonly indexed?: IndexedProperties<Self>;
  readonly named?: NamedProperties<Self>;
  /** Makes it a pair iterable. Called at each step of an iteration, so it should not copy. */
  readonly pairs?: (self: Self) => readonly (readonly [HostValue, HostValue])[];
  /** Gives it the iteration methods of a setlike interface. */
  readonly setEntries?: (self: Self) => ReadonlySet<HostValue>;
  /** A new object for a structured clone: https://html.spec.whatwg.org/multipage/structured-data.html#serializable */
  readonly copy?: (self: Self) => object;
  /** https://html.spec.whatwg.org/multipage/structured-data.html#transferable. Null if it cannot be moved now. */
  readonly transfer?: (self: Self) => Transfer | null;
  /** Reports to the heap walk the script values that `self` holds, and its size. */
  readonly trace?: (self: Self, tracer: Tracer) => void;
}

export type HostClass<Self> = abstract new (...args: never[]) => Self;

/** What must be known of an interface before anything touches it. */
export interface InterfaceHeader<Self> {
  readonly name: string;
  readonly inherits?: string;
  /** Instances of this class, and of its subclasses that have no binding of their own, are wrapped as this interface. */
  readonly impl?: HostClass<Self>;
  /** The HTML elements that are wrapped as this interface; SVG elements are written "svg:circle". */
  readonly tags?: readonly string[];
  /** Names the interface for an instance of `impl`, where one class serves several. */
  readonly select?: (self: Self) => string;
  /** Its members go on its instance: https://webidl.spec.whatwg.org/#Global */
  readonly isGlobal?: boolean;
  /** Windows do not have it. `workers/exposure.ts` lists those that both have. */
  readonly isWorkerOnly?: boolean;
  /** Other global names of the interface object. */
  readonly aliases?: readonly string[];
  /** https://webidl.spec.whatwg.org/#legacy-factory-functions */
  readonly factories?: Readonly<Record<string, Operation<void>>>;
}

export interface InterfaceBinding {
  readonly header: InterfaceHeader<object>;
  readonly describe: () => InterfaceSpec<object>;
}

export interface PartialBinding {
  readonly targets: readonly string[];
  readonly describe: () => MemberSpec<object>;
}

export type Binding = InterfaceBinding | PartialBinding;

/** `describe` runs when a page first touches the interface, so that importing a binding costs nearly nothing. */
export function defineInterface<Self extends object>(
  header: InterfaceHeader<Self>,
  describe: () => InterfaceSpec<NoInfer<Self>> = () => ({}),
): Binding {
  // The installer's brand check is what makes this cast hold.
  return { header, describe } as unknown as InterfaceBinding;
}

/** The targets of a partial that both windows and workers have. */
export const GLOBAL_SCOPES: readonly string[] = ["Window", "WorkerGlobalScope"];

/** A mixin or a partial interface: adds members to each interface named. */
export function definePartial<Self extends object>(
  targets: readonly string[],
  describe: () => MemberSpec<Self>,
): Binding {
  return { targets, describe } as unknown as PartialBinding;
}

/** A writable attribute. */
export function attribute<Self, T>(
  type: IdlType<T>,
  get: Getter<Self>,
  set: (self: Self, value: T) => void,
): AttributeSpec<Self> {
  return { get, set: (self, value) => set(self, type.convert(value)) };
}

/** A writable attribute that is no more than a field of its object. */
export function fieldAttribute<Self, Name extends keyof Self>(
  type: IdlType<Self[Name]>,
  name: Name,
): AttributeSpec<Self> {
  return attribute(
    type,
    (self) => self[name] as HostValue,
    (self, value) => {
      self[name] = value;
    },
  );
}

export function sameObject<Self>(get: Getter<Self>, putForwards?: string): AttributeSpec<Self> {
  return { get, sameObject: true, putForwards };
}

export function replaceable<Self>(get: Getter<Self>): AttributeSpec<Self> {
  return { get, replaceable: true };
}

/** What `run` returns goes through `toScript`: make sure that an operation with no result returns nothing. */
export function operation<Self, const Types extends readonly IdlType<unknown>[]>(
  args: Types,
  run: (self: Self, ...args: Converted<Types>) => unknown,
): Operation<Self> {
  return { args, run } as unknown as Operation<Self>;
}

/** `run` returns a script promise, or the value to resolve one with. */
export function promiseOperation<Self, const Types extends readonly IdlType<unknown>[]>(
  args: Types,
  run: (self: Self, ...args: Converted<Types>) => unknown,
): Operation<Self> {
  return { ...operation(args, run), returnsPromise: true };
}

/** A constructor, a legacy factory function or a static operation. */
export function staticOperation<const Types extends readonly IdlType<unknown>[]>(
  args: Types,
  run: (...args: Converted<Types>) => unknown,
): Operation<void> {
  return operation<void, Types>(args, (_, ...converted) => run(...converted));
}

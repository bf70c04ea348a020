// https://webidl.spec.whatwg.org/#interface-object
import {
  Attr,
  errorClass,
  expose,
  type Global,
  Intrinsic,
  installMembers,
  type JSObject,
  lazy,
  type Member,
  NativeFunction,
  once,
  type Tracer,
  toStringTag,
  typeError,
  type Value,
} from "@stillpage/js-interpreter";
import { createInterfacePrototype } from "../window/absent-members.js";
import type {
  IndexedProperties,
  InterfaceBinding,
  InterfaceSpec,
  MemberSpec,
  NamedProperties,
  Operation,
  PartialBinding,
} from "./definition.js";
import { prototypeRows, staticRows, unforgeableDefiner, unscopablesRow } from "./installer.js";
import { createInvoker, requiredCount, withDomErrors } from "./invocation.js";
import { pairIterableRows, setlikeRows, valueIterableRows } from "./iterables.js";
import { associate } from "./to-script.js";
import { IndexedWrapper, NamedWrapper, OrdinaryWrapper, type Wrapper } from "./wrapper.js";

/** One interface, for every global. Each table is built when some page first needs it. */
export class Interface {
  readonly name: string;
  /** From the base interface down to this one, so that a brand check is one comparison. */
  readonly ancestry: readonly Interface[];
  readonly depth: number;
  readonly prototype: Intrinsic;
  readonly object: Intrinsic;
  // Own or inherited. They are set with the first wrapper, which is when they are first needed.
  indexed: IndexedProperties<object> | undefined;
  named: NamedProperties<object> | undefined;
  names: ReadonlySet<string> = NO_NAMES;
  private unforgeables: readonly ((instance: JSObject) => void)[] = [];
  // Kept, because the interpreter shares a table between globals only if it is given the same list.
  private identityRows: readonly Member[] | undefined;
  private statics: readonly Member[] | undefined;

  readonly spec: () => InterfaceSpec<object>;
  /** What goes on the prototype, or on the instance of a global interface. */
  readonly rows: () => readonly Member[];
  private readonly parts: () => readonly MemberSpec<object>[];

  constructor(
    private readonly binding: InterfaceBinding,
    readonly parent: Interface | null,
    partials: readonly PartialBinding[],
  ) {
    this.name = binding.header.name;
    this.ancestry = [...(parent?.ancestry ?? []), this];
    this.depth = this.ancestry.length - 1;
    this.spec = once(binding.describe);
    this.parts = once(() => [this.spec(), ...partials.map((partial) => partial.describe())]);
    this.rows = once(() => this.buildRows());
    this.prototype = new Intrinsic((global) => this.createPrototype(global));
    this.object = new Intrinsic((global) => this.createInterfaceObject(global));
  }

  createWrapper(impl: object, prototype: JSObject): Wrapper {
    if (this.names === NO_NAMES) this.resolveInheritance();
    if (this.named !== undefined) return new NamedWrapper(prototype, this, impl);
    if (this.indexed !== undefined) return new IndexedWrapper(prototype, this, impl);
    const wrapper = new OrdinaryWrapper(prototype, this, impl);
    for (const define of this.unforgeables) define(wrapper);
    return wrapper;
  }

  trace(impl: object, tracer: Tracer): void {
    for (const iface of this.ancestry) iface.spec().trace?.(impl, tracer);
  }

  /** The properties that this interface gives a window. */
  globalRows(): Member[] {
    const { aliases = [], factories = {}, isWorkerOnly } = this.binding.header;
    if (isWorkerOnly) return [];
    return [
      ...[this.name, ...aliases].map((name) => expose(name, this.object)),
      ...Object.entries(factories).map(([name, factory]) =>
        lazy(name, (global) => this.createConstructor(global, name, factory)),
      ),
    ];
  }

  private resolveInheritance(): void {
    if (this.parent?.names === NO_NAMES) this.parent.resolveInheritance();
    const own = Object.entries(this.spec().unforgeables ?? {}).map(([name, get]) =>
      unforgeableDefiner(this, name, get),
    );
    this.unforgeables = [...(this.parent?.unforgeables ?? []), ...own];
    this.names = new Set(this.ancestry.map((iface) => iface.name));
    this.indexed = this.spec().indexed ?? this.parent?.indexed;
    this.named = this.spec().named ?? this.parent?.named;
  }

  private buildRows(): Member[] {
    const { indexed, pairs, setEntries } = this.spec();
    const parts = this.parts();
    const unscopables = parts.flatMap((part) => part.unscopables ?? []);
    return [
      ...parts.flatMap((part) => prototypeRows(this, part)),
      ...(indexed === undefined ? [] : valueIterableRows(indexed.iterable === true)),
      ...(pairs === undefined ? [] : pairIterableRows(this, pairs)),
      ...(setEntries === undefined ? [] : setlikeRows(this, setEntries)),
      ...(unscopables.length === 0 ? [] : [unscopablesRow(unscopables)]),
    ];
  }

  private createPrototype(global: Global): JSObject {
    const inherited = this.name === "DOMException" ? errorClass("Error").prototype : this.parent?.prototype;
    const prototype = createInterfacePrototype(this.name, inherited?.of(global) ?? global.objectPrototype);
    if (!this.binding.header.isGlobal) installMembers(prototype, this.rows(), global);
    this.identityRows ??= [expose("constructor", this.object), toStringTag(this.name)];
    return installMembers(prototype, this.identityRows, global);
  }

  private createInterfaceObject(global: Global): JSObject {
    const object = this.createConstructor(global, this.name, this.spec().construct);
    if (this.parent !== null) object.setPrototypeOf(this.parent.object.of(global));
    this.statics ??= this.parts().flatMap((part) => staticRows(this.name, part));
    return installMembers(object, this.statics, global);
  }

  private createConstructor(global: Global, name: string, operation: Operation<void> | undefined): JSObject {
    const prefix = `Failed to construct '${name}': `;
    const invoke = operation && createInvoker(operation, prefix);
    const refuse = (): never => {
      throw typeError(`${prefix}${invoke ? "Please use the 'new' operator." : "Illegal constructor"}`);
    };
    const construct = (args: Value[], newTarget: JSObject): JSObject => {
      const inherited = invoke ? undefined : this.ancestry.find((iface) => iface.spec().constructSubclass);
      const constructed = withDomErrors(() => inherited?.spec().constructSubclass?.(this, newTarget), prefix);
      if (constructed !== undefined) return constructed;
      const impl = (invoke ?? refuse)(undefined, args) as object;
      return associate(impl, this.createWrapper(impl, this.prototype.forNewTarget(newTarget)));
    };
    const created = new NativeFunction(global, name, operation ? requiredCount(operation) : 0, refuse, construct);
    return installMembers(created, [expose("prototype", this.prototype, Attr.None)], global);
  }
}

const NO_NAMES: ReadonlySet<string> = new Set();

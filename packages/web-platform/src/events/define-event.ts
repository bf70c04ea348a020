import { Event, type EventInit } from "@stillpage/dom-events";
import { Node } from "@stillpage/html-parser";
import { once, type Tracer } from "@stillpage/js-interpreter";
import { traceNode } from "../dom/metering.js";
import {
  type Binding,
  currentScope,
  defineInterface,
  type HostValue,
  type IdlType,
  type InterfaceSpec,
  idl,
  staticOperation,
} from "../idl/index.js";

export type Fields = Readonly<Record<string, IdlType<unknown>>>;

/** An event that only carries what its init dictionary gave it. */
export abstract class DataEvent<Data> extends Event {
  constructor(
    type: string,
    public data: EventInit & Partial<Data> = {},
  ) {
    super(type, data);
  }
}

export interface EventSpec<Self> extends InterfaceSpec<Self> {
  /** Members of the init dictionary. Each is also a read-only attribute, unless `attributes` has one of its name. */
  readonly fields?: Fields;
  /** Members of the init dictionary that are no attributes of this interface. */
  readonly initOnly?: Fields;
  /** Turns the converted dictionary into what the class takes. */
  readonly prepare?: (init: Record<string, unknown>) => object;
}

export interface EventInterface {
  readonly name: string;
  readonly binding: Binding;
  /** Inherited members included. */
  readonly dictionary: () => Fields;
  readonly create: (type: string, init?: object) => Event;
}

export const flag = (): IdlType<boolean> => idl.optional(idl.boolean, false);
export const text = (): IdlType<string> => idl.optional(idl.DOMString, "");
export const number = (type: IdlType<number>, fallback = 0): IdlType<number> => idl.optional(type, fallback);
export const anything = (): IdlType<unknown> => idl.optional(idl.any, null);

export function maybe<T extends object>(interfaceName: string): IdlType<T | null> {
  return idl.optional(idl.nullable(idl.implementing<T>(interfaceName)), null);
}

export function traceHeld(value: unknown, tracer: Tracer): void {
  if (value instanceof Node) traceNode(value, tracer);
  else tracer.visit(value);
}

function storedField(event: Event, name: string): HostValue {
  return ((event instanceof DataEvent ? event.data : event) as Record<string, HostValue>)[name];
}

function fieldGetter(name: string, type: IdlType<unknown>): (event: Event) => HostValue {
  return (event) => {
    const value = storedField(event, name);
    return value === undefined && type.arity === "optional" ? (type.convert(undefined) as HostValue) : value;
  };
}

/** One table gives an event interface its constructor, its attributes and its place in the heap walk. */
export function defineEvent<Self extends Event>(
  name: string,
  parent: EventInterface | null,
  impl: new (type: string, init?: never) => Self,
  describe: () => EventSpec<NoInfer<Self>> = () => ({}),
): EventInterface {
  const spec = once(describe);
  const dictionary = once((): Fields => ({ ...parent?.dictionary(), ...spec().fields, ...spec().initOnly }));
  const create = (type: string, init: object = {}): Event => {
    const event = new impl(type, init as never);
    const scope = currentScope();
    // A time stamp is a read of the clock, which a script may wait on.
    scope.group.loop.tick();
    event.timeStamp = scope.now;
    return event;
  };
  const binding = defineInterface({ name, inherits: parent?.name, impl }, () => {
    const { fields = {}, attributes, prepare = (init) => init, trace } = spec();
    const getters = Object.entries(fields).map(([field, type]) => [field, fieldGetter(field, type)]);
    return {
      construct: staticOperation([idl.DOMString, idl.dictionary(dictionary())], (type, init) =>
        create(type, prepare(init)),
      ),
      ...spec(),
      attributes: { ...Object.fromEntries(getters), ...attributes },
      trace: (event, tracer) => {
        for (const field of Object.keys(fields)) traceHeld(storedField(event, field), tracer);
        trace?.(event, tracer);
      },
    };
  });
  return { name, binding, dictionary, create };
}

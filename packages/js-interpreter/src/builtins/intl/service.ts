import {
  accessor,
  type BuiltinClass,
  createFunction,
  defineClass,
  incompatibleReceiver,
  type JSObject,
  type Member,
  method,
  toStringTag,
  type Value,
} from "../../runtime/index.js";
import {
  askHost,
  canonicalLocales,
  fromHost,
  HostBacked,
  type HostOptions,
  isBacked,
  type OptionTable,
  readOptions,
  withDefaultLocale,
} from "./bridge.js";

export const CREATE_STEPS = 30_000;

/** Converts a call's arguments, asks the host, and returns data for `fromHost`. */
export type HostMethod<Host> = (host: Host, args: Value[]) => unknown;

/** One of the `Intl` constructors that take locales and options. */
export interface Service<Host> {
  readonly name: string;
  readonly length?: number;
  /** The first three services can be called without `new`. */
  readonly isCallable?: true;
  readonly coercesOptions?: true;
  readonly options: OptionTable;
  create(locales: string[], options: HostOptions): Host;
  supportedLocales(locales: string[], options: HostOptions): string[];
  members(): Member[];
}

export function thisBacked<Host>(value: Value, brand: string, memberName: string): HostBacked<Host> {
  if (isBacked<Host>(value, brand)) return value;
  throw incompatibleReceiver(`Intl.${brand}.prototype.${memberName}`, value);
}

export function hostMethod<Host>(service: Service<Host>, name: string, length: number, run: HostMethod<Host>): Member {
  return method(name, length, (thisValue, args) =>
    fromHost(run(thisBacked<Host>(thisValue, service.name, name).host, args)),
  );
}

/** A getter for a function that is tied to its object, such as `compare`. */
export function boundMethod<Host>(service: Service<Host>, name: string, length: number, run: HostMethod<Host>): Member {
  return accessor(name, (thisValue) => {
    const backed = thisBacked<Host>(thisValue, service.name, name);
    backed.bound ??= createFunction("", length, (_, args) => fromHost(run(backed.host, args)), backed);
    return backed.bound;
  });
}

export function defineService<Host extends { resolvedOptions(): object }>(service: Service<Host>): BuiltinClass {
  const instantiate = (args: Value[], prototype: JSObject): JSObject => {
    const locales = withDefaultLocale(canonicalLocales(args[0]));
    const options = readOptions(args[1], service.options, service.coercesOptions === true);
    const host = askHost(() => service.create(locales, options), CREATE_STEPS);
    return new HostBacked(prototype, service.name, host);
  };
  const builtin: BuiltinClass = defineClass(() => ({
    name: service.name,
    length: service.length ?? 0,
    call: service.isCallable && ((_, args) => instantiate(args, builtin.prototype.of())),
    construct: (args, newTarget) => instantiate(args, builtin.prototype.forNewTarget(newTarget)),
    statics: [
      method("supportedLocalesOf", 1, (_, args) => {
        const locales = canonicalLocales(args[0]);
        const options = readOptions(args[1], { localeMatcher: "string" }, true);
        return fromHost(askHost(() => service.supportedLocales(locales, options), CREATE_STEPS));
      }),
    ],
    members: [
      hostMethod(service, "resolvedOptions", 0, (host) => askHost(() => host.resolvedOptions(), CREATE_STEPS / 4)),
      ...service.members(),
      toStringTag(`Intl.${service.name}`),
    ],
  }));
  return builtin;
}

import type { ProtocolMapping } from "devtools-protocol/types/protocol-mapping.js";
import type { Call } from "../interface/adapter.js";
import { DriverError } from "../interface/errors.js";
import { untilAborted } from "../waiting.js";
import type { CdpEvent, CdpLink } from "./link.js";
import type { PageMethod } from "./methods.js";

export type { Protocol } from "devtools-protocol";

type Commands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events;

export type Send<Method extends keyof Commands = PageMethod> = <M extends Method>(
  method: M,
  params?: Commands[M]["paramsType"][0],
) => Promise<Commands[M]["returnType"]>;

export type EventHandlers = { readonly [E in keyof Events]?: (params: Events[E][0]) => void };

/** The only way to a link. With a `call`, each message waits on the policy, and a cancel abandons the reply. */
export function sender<Method extends keyof Commands>(
  link: CdpLink,
  allowed: readonly Method[],
  call?: Pick<Call, "check" | "signal">,
): Send<Method> {
  return async (method, params) => {
    if (!allowed.includes(method))
      throw new DriverError("internal", `${method} is not a method that the driver may send.`, { nothingSent: true });
    call?.check();
    const reply = link.call(method, params ?? {}) as Promise<never>;
    return call === undefined ? reply : untilAborted(reply, call.signal);
  };
}

export function dispatch({ method, params = {} }: CdpEvent, handlers: EventHandlers): void {
  if (Object.hasOwn(handlers, method)) (handlers[method as keyof Events] as (params: object) => void)(params);
}

import type { PageRecord } from "@stillpage/page";
import type { ProtocolMapping } from "devtools-protocol/types/protocol-mapping.js";
import type { Session } from "../connection/session.js";

export type { Protocol } from "devtools-protocol";

/** A request as the `Stillpage` domain lists it. `requestId` is the one that the `Network` domain uses. */
export interface TabRecord extends Omit<PageRecord, "id"> {
  readonly requestId: string;
}

interface Commands extends ProtocolMapping.Commands {
  "Stillpage.getRecords": { paramsType: []; returnType: { records: TabRecord[] } };
}

interface Events extends ProtocolMapping.Events {
  "Stillpage.recordHeld": [{ record: TabRecord }];
}

export type Method = keyof Commands;
export type Params<M extends Method> = NonNullable<Commands[M]["paramsType"][0]>;
export type Result<M extends Method> = Commands[M]["returnType"];
export type Handler<M extends Method> = (session: Session, params: Params<M>) => Result<M> | Promise<Result<M>>;

/** There is no fallback: an absent method answers -32601, so a client never builds on a false success. */
export type Domain<Name extends string> = { readonly [M in Method & `${Name}.${string}`]?: Handler<M> };

export type EventName = keyof Events;
export type EventParams<E extends EventName> = Events[E][0];

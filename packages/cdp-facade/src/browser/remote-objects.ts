// A Realm's descriptions of script values, in the protocol's words.
import type { RemoteException, RemoteValue, StackFrame } from "@stillpage/page";
import { ProtocolError } from "../protocol/errors.js";
import type { Protocol } from "../protocol/types.js";
import type { ContextInfo, RealmRun } from "./realm-run.js";
import type { Tab } from "./tab.js";

function liveContext(tab: Tab, number: number): ContextInfo {
  const context = tab.run.contexts.get(number);
  if (context?.frame.tab !== tab) throw new ProtocolError("Cannot find context with specified id");
  return context;
}

/** The main frame's own when no id is given. */
export function contextById(tab: Tab, contextId: number | undefined): ContextInfo {
  if (contextId !== undefined) return liveContext(tab, tab.run.ids.context(contextId));
  return mainContext(tab, tab.mainFrame.number);
}

export function mainContext(tab: Tab, frame: number): ContextInfo {
  const context = [...tab.run.contexts.values()].find((each) => each.frame.number === frame && each.world === "");
  return liveContext(tab, context?.number ?? -1);
}

export function objectById(tab: Tab, objectId: string): { context: ContextInfo; handle: number } {
  const { context, handle } = tab.run.ids.object(objectId);
  return { context: liveContext(tab, context), handle };
}

export function describeContext(
  run: RealmRun,
  { number, frame, world }: ContextInfo,
): Protocol.Runtime.ExecutionContextDescription {
  const id = run.ids.contextId(number);
  const isDefault = world === "";
  const auxData = { frameId: frame.id, isDefault, type: isDefault ? "default" : "isolated" };
  return { id, uniqueId: `${frame.tab.id}.${id}`, origin: frame.description.securityOrigin, name: world, auxData };
}

export function remoteObject(
  run: RealmRun,
  context: number,
  { type, subtype, className, value, unserializableValue, description, handle, preview }: RemoteValue,
): Protocol.Runtime.RemoteObject {
  return {
    type,
    subtype,
    className,
    value,
    unserializableValue,
    description,
    objectId: handle === undefined ? undefined : run.ids.objectId(context, handle),
    preview: preview && { type, subtype, description, overflow: preview.overflow, properties: [...preview.properties] },
  };
}

/** The protocol counts lines and columns from 0. */
export function stackTrace(frames: readonly StackFrame[]): Protocol.Runtime.StackTrace {
  return {
    callFrames: frames.map(({ functionName, url, line, column }) => ({
      functionName,
      url,
      scriptId: "",
      lineNumber: line - 1,
      columnNumber: column - 1,
    })),
  };
}

export function exceptionDetails(
  run: RealmRun,
  context: number,
  { value, error, stack }: RemoteException,
): Protocol.Runtime.ExceptionDetails {
  return {
    exceptionId: value.handle ?? 0,
    text: "Uncaught",
    lineNumber: (error.line ?? 1) - 1,
    columnNumber: (error.column ?? 1) - 1,
    url: error.url,
    stackTrace: stack.length > 0 ? stackTrace(stack) : undefined,
    exception: remoteObject(run, context, value),
    executionContextId: run.ids.contextId(context),
  };
}

import type { CallArgument, InspectCommand, RemoteValue, ResultOptions } from "@stillpage/page";
import type { ContextInfo } from "../browser/realm-run.js";
import { contextById, describeContext, exceptionDetails, objectById, remoteObject } from "../browser/remote-objects.js";
import type { Tab } from "../browser/tab.js";
import type { Session } from "../connection/session.js";
import { invalidParams, refuseIfSet } from "../protocol/errors.js";
import type { Domain, Protocol } from "../protocol/types.js";

type ScriptParams = Partial<Protocol.Runtime.EvaluateRequest>;

function resultOptions({
  returnByValue,
  awaitPromise,
  generatePreview,
  objectGroup,
  throwOnSideEffect,
  serializationOptions,
}: ScriptParams): ResultOptions {
  refuseIfSet({ throwOnSideEffect, serializationOptions });
  return { byValue: returnByValue, awaitPromise, preview: generatePreview, group: objectGroup };
}

/** A unique id is the tab's id, a dot and the plain id. */
function contextOf(tab: Tab, id: number | undefined, uniqueId: string | undefined): ContextInfo {
  return contextById(tab, uniqueId === undefined ? id : Number(uniqueId.replace(`${tab.id}.`, "")));
}

async function runScript(
  { run }: Tab,
  context: ContextInfo,
  command: InspectCommand,
): Promise<Protocol.Runtime.EvaluateResponse> {
  const { value, exception } = await run.inspect(command, context.frame);
  return {
    result: remoteObject(run, context.number, exception?.value ?? (value as RemoteValue)),
    exceptionDetails: exception && exceptionDetails(run, context.number, exception),
  };
}

function callArgument(tab: Tab, { objectId, unserializableValue, value }: Protocol.Runtime.CallArgument): CallArgument {
  if (objectId !== undefined) return { handle: objectById(tab, objectId).handle };
  return unserializableValue === undefined ? { json: JSON.stringify(value) } : { literal: unserializableValue };
}

function contextsOf(tab: Tab): ContextInfo[] {
  return [...tab.run.contexts.values()].filter(({ frame }) => frame.tab === tab);
}

/** Sends what the current document said before the session subscribed. */
export function replayMessages(session: Session, subscription: "Runtime" | "Log"): void {
  for (const message of session.tab.messages) if (message.subscription === subscription) message.send(session);
}

export const runtime: Domain<"Runtime"> = {
  "Runtime.enable": (session) => {
    if (!session.subscribe("Runtime")) return;
    const { tab } = session;
    for (const context of contextsOf(tab))
      session.emit("Runtime.executionContextCreated", { context: describeContext(tab.run, context) });
    replayMessages(session, "Runtime");
  },
  "Runtime.disable": (session) => session.unsubscribe("Runtime"),

  "Runtime.runIfWaitingForDebugger": (session) => {
    session.holdsTab = false;
    session.target?.resume();
  },

  "Runtime.evaluate": ({ tab }, params) => {
    const { expression: source, contextId, uniqueContextId, includeCommandLineAPI, replMode, timeout } = params;
    refuseIfSet({ includeCommandLineAPI, replMode, timeout });
    const context = contextOf(tab, contextId, uniqueContextId);
    return runScript(tab, context, { op: "evaluate", context: context.number, source, ...resultOptions(params) });
  },

  "Runtime.callFunctionOn": ({ tab }, params) => {
    const { functionDeclaration: source, objectId, executionContextId, uniqueContextId } = params;
    if ([objectId, executionContextId, uniqueContextId].filter((each) => each !== undefined).length !== 1) {
      throw invalidParams("give exactly one of objectId, executionContextId and uniqueContextId");
    }
    const receiver = objectId === undefined ? undefined : objectById(tab, objectId);
    const context = receiver?.context ?? contextOf(tab, executionContextId, uniqueContextId);
    const args = (params.arguments ?? []).map((argument) => callArgument(tab, argument));
    return runScript(tab, context, {
      op: "call",
      source,
      context: context.number,
      receiver: receiver?.handle,
      args,
      ...resultOptions(params),
    });
  },

  "Runtime.awaitPromise": ({ tab }, params) => {
    const { context, handle } = objectById(tab, params.promiseObjectId);
    return runScript(tab, context, { op: "await", handle, ...resultOptions(params) });
  },

  "Runtime.getProperties": async (
    { tab },
    { objectId, ownProperties, accessorPropertiesOnly, nonIndexedPropertiesOnly, generatePreview },
  ) => {
    const { run } = tab;
    const { context, handle } = objectById(tab, objectId);
    const { properties = [], exception } = await run.inspect({
      op: "properties",
      handle,
      inherited: !ownProperties,
      preview: generatePreview,
    });
    const remote = (value: RemoteValue | undefined): Protocol.Runtime.RemoteObject | undefined =>
      value && remoteObject(run, context.number, value);
    const result = properties
      .filter(
        ({ name, value }) =>
          !(accessorPropertiesOnly && value !== undefined) && !(nonIndexedPropertiesOnly && /^\d+$/.test(name)),
      )
      .map((each) => ({
        ...each,
        value: remote(each.value),
        get: remote(each.get),
        set: remote(each.set),
        symbol: remote(each.symbol),
      }));
    return { result, exceptionDetails: exception && exceptionDetails(run, context.number, exception) };
  },

  "Runtime.releaseObject": async ({ tab }, { objectId }) => {
    await tab.run.inspect({ op: "release", handle: objectById(tab, objectId).handle });
  },
  "Runtime.releaseObjectGroup": ({ tab }, { objectGroup }) =>
    tab.run.instruct({ op: "releaseGroup", group: objectGroup }),

  "Runtime.discardConsoleEntries": ({ tab }) => {
    tab.messages = tab.messages.filter(({ subscription }) => subscription !== "Runtime");
    tab.run.instruct({ op: "releaseGroup", group: "console" });
  },

  "Runtime.addBinding": (session, { name, executionContextId, executionContextName: world }) => {
    const { tab } = session;
    const inWorld = contextsOf(tab).filter((context) => world === undefined || context.world === world);
    const contexts = executionContextId === undefined ? inWorld : [contextById(tab, executionContextId)];
    session.bindingNames.add(name);
    if (executionContextId === undefined) {
      session.bindings = [...session.bindings, { name, world }];
      tab.applySetup();
    }
    for (const { number } of contexts) tab.run.instruct({ op: "addBinding", context: number, name });
  },

  // As in Chromium, the function stays in the documents that have it, and its calls are no longer reported.
  "Runtime.removeBinding": (session, { name }) => {
    session.bindingNames.delete(name);
    session.bindings = session.bindings.filter((binding) => binding.name !== name);
    session.tab.applySetup();
  },
};

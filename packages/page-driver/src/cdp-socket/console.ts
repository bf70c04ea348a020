// A tab's console, from the Runtime domain's events.
import type { EventHandlers, Protocol } from "../cdp/send.js";
import type { ConsoleLevel } from "../interface/commands.js";
import type { ConsoleEntry } from "../interface/results.js";

const LEVELS: Readonly<Record<string, ConsoleLevel>> = {
  error: "error",
  assert: "error",
  warning: "warning",
  debug: "debug",
};

function textOf({
  value,
  unserializableValue,
  description,
  type,
  subtype,
  preview,
}: Protocol.Runtime.RemoteObject): string {
  if (subtype === "error") return description?.replace(/\n\s+at .*/s, "") ?? "Error";
  if (value !== undefined) return String(value);
  if (preview === undefined || (subtype !== undefined && subtype !== "array"))
    return unserializableValue ?? description ?? type;
  const parts = preview.properties.map((each) => (subtype === "array" ? each.value : `${each.name}: ${each.value}`));
  const list = [...parts, ...(preview.overflow ? ["…"] : [])].join(", ");
  return subtype === "array" ? `[${list}]` : `{${list}}`;
}

function locationOf(place?: { url?: string; lineNumber: number; columnNumber: number }): string | undefined {
  return place?.url ? `${place.url}:${place.lineNumber + 1}:${place.columnNumber + 1}` : undefined;
}

/** `report` is given the origin of the script's document. */
export function consoleHandlers(report: (entry: ConsoleEntry, origin: string) => void): EventHandlers {
  const origins = new Map<number | undefined, string>();
  return {
    "Runtime.executionContextCreated": ({ context }) => origins.set(context.id, context.origin),
    "Runtime.executionContextDestroyed": ({ executionContextId }) => origins.delete(executionContextId),
    "Runtime.executionContextsCleared": () => origins.clear(),
    "Runtime.consoleAPICalled": ({ type, args, stackTrace, executionContextId }) =>
      report(
        {
          level: LEVELS[type] ?? "info",
          text: args.map(textOf).join(" "),
          location: locationOf(stackTrace?.callFrames[0]),
        },
        origins.get(executionContextId) ?? "null",
      ),
    "Runtime.exceptionThrown": ({ exceptionDetails: details }) => {
      const text = details.exception === undefined ? details.text : `Uncaught ${textOf(details.exception)}`;
      const location = locationOf(details) ?? locationOf(details.stackTrace?.callFrames[0]);
      report({ level: "error", text, location }, origins.get(details.executionContextId) ?? "null");
    },
  };
}

// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#simple-dialogs
import { definePartial, idl, operation } from "../idl/index.js";
import { sandboxStops } from "../navigation/sandbox.js";
import type { Dialog, DialogAnswer } from "../protocol/outputs.js";
import type { Window } from "./window.js";

export function ask(window: Window, dialog: Dialog): DialogAnswer {
  const { group, isActive, frame } = window;
  if (sandboxStops(window, "modals", `A call of ${dialog.kind}()`)) return { accept: false };
  if (frame.isBeingLeft && dialog.kind !== "beforeunload") {
    group.reporter.note(`A call of ${dialog.kind}() was blocked, as the page is being left: ${dialog.message}`);
    return { accept: false };
  }
  if (!isActive || !group.reporter.admits("dialogs")) return { accept: false };
  return group.embedder.askDialog({ ...dialog, message: group.reporter.clip(dialog.message) }, frame);
}

export const dialogBinding = definePartial<Window>(["Window"], () => {
  const text = idl.optional(idl.DOMString, "");
  return {
    operations: {
      alert: operation(
        [idl.variadic(idl.DOMString)],
        (window, [message = ""]) => void ask(window, { kind: "alert", message }),
      ),
      confirm: operation([text], (window, message) => ask(window, { kind: "confirm", message }).accept),
      prompt: operation([text, text], (window, message, defaultText) => {
        const answer = ask(window, { kind: "prompt", message, defaultText: window.group.reporter.clip(defaultText) });
        return answer.accept ? (answer.text ?? defaultText) : null;
      }),
      print: operation([], (window) => window.group.reporter.note("The page asked to be printed; nothing was.")),
    },
  };
});

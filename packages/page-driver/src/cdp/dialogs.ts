import type { Call, DialogAnswer } from "../interface/adapter.js";
import { originOf } from "../policy/origins.js";
import type { Protocol } from "./send.js";

/** The words of a document outside the grant are not passed on. */
export function answerFor(
  { type, message, url, defaultPrompt }: Protocol.Page.JavascriptDialogOpeningEvent,
  call: Pick<Call, "answerDialog" | "mayRead">,
): Protocol.Page.HandleJavaScriptDialogRequest {
  const isGranted = url.startsWith("about:") || call.mayRead(originOf(url));
  const answer: DialogAnswer = call.answerDialog({
    type,
    message: isGranted ? message : "(from a page outside the grant)",
  });
  return { accept: answer.accept, promptText: answer.text ?? defaultPrompt };
}

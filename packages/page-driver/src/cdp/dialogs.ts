import type { Call, DialogAnswer } from "../interface/adapter.js";
import { originOf } from "../policy/origins.js";
import type { Protocol } from "./send.js";

/** The words of a document outside the grant are not passed on, nor those of a blank frame, whose origin is not told. */
export function answerFor(
  { type, message, url, defaultPrompt }: Protocol.Page.JavascriptDialogOpeningEvent,
  call: Pick<Call, "answerDialog" | "mayRead">,
): Protocol.Page.HandleJavaScriptDialogRequest {
  const isGranted = call.mayRead(originOf(url));
  const answer: DialogAnswer = call.answerDialog({
    type,
    message: isGranted ? message : "(not shown: it may be from outside the grant)",
  });
  return { accept: answer.accept, promptText: answer.text ?? defaultPrompt };
}

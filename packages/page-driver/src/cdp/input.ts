import { keyStroke } from "../browser/keys.js";
import type { Point } from "../interface/adapter.js";
import type { Send } from "./send.js";

export const CONTROL = 2;
export const META = 4;
const SHIFT = 8;

export async function moveMouse(send: Send, point: Point): Promise<void> {
  await send("Input.dispatchMouseEvent", { type: "mouseMoved", ...point });
}

export async function click(send: Send, point: Point, count: number, modifiers = 0): Promise<void> {
  for (let clickCount = 1; clickCount <= count; clickCount++) {
    const event = { ...point, button: "left", clickCount, modifiers } as const;
    // A background tab sits on a move for 5 s, unless a press comes behind it.
    await Promise.all([
      clickCount === 1 && moveMouse(send, point),
      send("Input.dispatchMouseEvent", { type: "mousePressed", buttons: 1, ...event }),
    ]);
    await send("Input.dispatchMouseEvent", { type: "mouseReleased", buttons: 0, ...event });
  }
}

export async function press(send: Send, ...names: readonly string[]): Promise<void> {
  for (const { key, code, keyCode, text, shift } of names.map(keyStroke)) {
    const event = { key, code, windowsVirtualKeyCode: keyCode, modifiers: shift ? SHIFT : 0 };
    await send("Input.dispatchKeyEvent", { type: text === "" ? "rawKeyDown" : "keyDown", text, ...event });
    await send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
  }
}

export async function replaceText(send: Send, text: string): Promise<void> {
  const event = { key: "a", code: "KeyA", windowsVirtualKeyCode: 65, modifiers: CONTROL };
  // The command is named because Control+A means something else on a Mac.
  await send("Input.dispatchKeyEvent", { type: "rawKeyDown", commands: ["selectAll"], ...event });
  await send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
  if (text === "") await press(send, "Delete");
  else await send("Input.insertText", { text });
}

import type { Tab } from "../browser/tab.js";
import { requirePage } from "../connection/session.js";
import { invalidParams, refuseIfSet } from "../protocol/errors.js";
import type { Domain } from "../protocol/types.js";

const MODIFIER_BITS = ["Alt", "Control", "Meta", "Shift"] as const;
const POINTER_ACTIONS = { mouseMoved: "move", mousePressed: "down", mouseReleased: "up" } as const;
const KEY_ACTIONS = { keyDown: "down", rawKeyDown: "down", keyUp: "up", char: "character" } as const;

function device(tab: Tab, bits: number): { tab: number; modifiers: (typeof MODIFIER_BITS)[number][] } {
  return { tab: tab.mainFrame.number, modifiers: MODIFIER_BITS.filter((_, bit) => bits & (1 << bit)) };
}

export const input: Domain<"Input"> = {
  "Input.dispatchMouseEvent": (
    { tab },
    { type, x, y, button = "none", clickCount = 0, modifiers = 0, deltaX, deltaY, pointerType },
  ) => {
    refuseIfSet({ "pointerType: pen": pointerType === "pen" });
    const place = { ...device(tab, modifiers), x, y };
    if (type === "mouseWheel") {
      if (deltaX === undefined || deltaY === undefined)
        throw invalidParams("'deltaX' and 'deltaY' are expected for mouseWheel event");
      return tab.run.perform({ type: "wheel", ...place, deltaX, deltaY });
    }
    if (type === "mouseMoved") return tab.run.perform({ type: "pointer", action: "move", ...place });
    if (button === "none") throw invalidParams(`${type} needs a button`);
    return tab.run.perform({ type: "pointer", action: POINTER_ACTIONS[type], ...place, button, clickCount });
  },

  "Input.dispatchKeyEvent": (
    { tab },
    { type, modifiers = 0, text = "", key = text, code = "", windowsVirtualKeyCode = 0, location, isKeypad, commands },
  ) => {
    refuseIfSet({ commands });
    const fields = {
      key,
      code,
      keyCode: windowsVirtualKeyCode,
      text: type === "rawKeyDown" ? "" : text,
      location: isKeypad ? 3 : location,
    };
    return tab.run.perform({ type: "key", action: KEY_ACTIONS[type], ...device(tab, modifiers), key: fields });
  },

  // Playwright sends this around each move with a button down. No native drag ever starts: such a move is refused.
  "Input.setInterceptDrags": requirePage,

  "Input.insertText": ({ tab }, { text }) => tab.run.perform({ type: "text", tab: tab.mainFrame.number, text }),
};

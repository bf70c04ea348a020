import { fromProtocolDrag } from "../browser/drag-data.js";
import type { Tab } from "../browser/tab.js";
import { requirePage } from "../connection/session.js";
import { invalidParams, refuseIfSet } from "../protocol/errors.js";
import type { Domain } from "../protocol/types.js";

const MODIFIER_BITS = ["Alt", "Control", "Meta", "Shift"] as const;
const CONTROL_OR_META = 0b110;
const POINTER_ACTIONS = { mouseMoved: "move", mousePressed: "down", mouseReleased: "up" } as const;
const DRAG_ACTIONS = { dragEnter: "move", dragOver: "move", drop: "drop", dragCancel: "cancel" } as const;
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
    if (type === "mouseMoved") {
      const interceptsDrag = [...tab.sessions].some(({ subscriptions }) => subscriptions.has("drags"));
      return tab.run.perform({ type: "pointer", action: "move", ...place, interceptsDrag });
    }
    if (button === "none") throw invalidParams(`${type} needs a button`);
    return tab.run.perform({ type: "pointer", action: POINTER_ACTIONS[type], ...place, button, clickCount });
  },

  "Input.dispatchKeyEvent": (
    { tab },
    { type, modifiers = 0, text = "", key = text, code = "", windowsVirtualKeyCode = 0, location, isKeypad, commands },
  ) => {
    // Control+A and Meta+A select all by themselves, so a client that names the command asks for nothing more.
    const selectsAll = key.toLowerCase() === "a" && (modifiers & CONTROL_OR_META) !== 0;
    refuseIfSet({ commands: commands?.filter((command) => !(selectsAll && command === "selectAll")) });
    const fields = {
      key,
      code,
      keyCode: windowsVirtualKeyCode,
      text: type === "rawKeyDown" ? "" : text,
      location: isKeypad ? 3 : location,
    };
    return tab.run.perform({ type: "key", action: KEY_ACTIONS[type], ...device(tab, modifiers), key: fields });
  },

  "Input.setInterceptDrags": (session, { enabled }) => {
    requirePage(session);
    if (enabled) session.subscribe("drags");
    else session.unsubscribe("drags");
  },

  "Input.dispatchDragEvent": ({ tab }, { type, x, y, data, modifiers = 0 }) => {
    refuseIfSet({ "data.files": data.files });
    const step = { action: DRAG_ACTIONS[type], x, y, data: fromProtocolDrag(data) };
    return tab.run.perform({ type: "drag", ...device(tab, modifiers), ...step });
  },

  "Input.insertText": ({ tab }, { text }) => tab.run.perform({ type: "text", tab: tab.mainFrame.number, text }),
};

// https://drafts.csswg.org/cssom-view/#extensions-to-the-window-interface. The screen is the tab's viewport.
import { defineInterface, definePartial, replaceable } from "../idl/index.js";
import type { Window } from "../window/window.js";

const COLOR_DEPTH = 24;

export class Screen {
  constructor(readonly window: Window) {}
}

function screenSize({ frame }: Window): { readonly width: number; readonly height: number } {
  return frame.tab.device.screen ?? frame.tab.device.viewport;
}

export const screenBindings = [
  defineInterface({ name: "Screen", impl: Screen }, () => ({
    attributes: {
      availWidth: ({ window }) => screenSize(window).width,
      availHeight: ({ window }) => screenSize(window).height,
      width: ({ window }) => screenSize(window).width,
      height: ({ window }) => screenSize(window).height,
      colorDepth: () => COLOR_DEPTH,
      pixelDepth: () => COLOR_DEPTH,
    },
  })),
  definePartial<Window>(["Window"], () => {
    const origin = replaceable(() => 0);
    return {
      attributes: {
        screen: { get: (window) => new Screen(window), sameObject: true, replaceable: true },
        innerWidth: replaceable((window) => Math.floor(window.styles.viewport.width)),
        innerHeight: replaceable((window) => Math.floor(window.styles.viewport.height)),
        outerWidth: replaceable((window) => screenSize(window).width),
        outerHeight: replaceable((window) => screenSize(window).height),
        screenX: origin,
        screenY: origin,
        screenLeft: origin,
        screenTop: origin,
        devicePixelRatio: replaceable(() => 1),
      },
    };
  }),
];

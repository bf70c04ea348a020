// What a page can learn of its browser and screen: https://html.spec.whatwg.org/multipage/system-state.html#the-navigator-object
import { defineInterface, definePartial, operation, sameObject } from "../idl/index.js";
import type { Window } from "./window.js";

export class Navigator {
  constructor(readonly window: Window) {}
}

/** There is no display, so the screen is the top frame's viewport. */
class Screen {
  constructor(readonly window: Window) {}
}

const COLOR_DEPTH = 24;

export const navigatorBindings = [
  defineInterface({ name: "Navigator", impl: Navigator }, () => ({
    attributes: {
      userAgent: ({ window }) => window.group.settings.userAgent,
      appVersion: ({ window }) => window.group.settings.userAgent.replace(/^Mozilla\//, ""),
      language: ({ window }) => window.group.settings.locale,
      languages: sameObject(({ window }) => [window.group.settings.locale]),
      // The specification fixes these for every browser.
      appCodeName: () => "Mozilla",
      appName: () => "Netscape",
      product: () => "Gecko",
      productSub: () => "20030107",
      vendorSub: () => "",
      vendor: () => "",
      platform: () => "",
      onLine: () => true,
      cookieEnabled: () => true,
      pdfViewerEnabled: () => false,
      hardwareConcurrency: () => 1,
      maxTouchPoints: () => 0,
      webdriver: () => true,
    },
    operations: { javaEnabled: operation([], () => false) },
  })),
  defineInterface({ name: "Screen", impl: Screen }, () => {
    const width = ({ window }: Screen): number => window.group.settings.viewport.width;
    const height = ({ window }: Screen): number => window.group.settings.viewport.height;
    return {
      attributes: {
        width,
        height,
        availWidth: width,
        availHeight: height,
        colorDepth: () => COLOR_DEPTH,
        pixelDepth: () => COLOR_DEPTH,
      },
    };
  }),
  definePartial<Window>(["Window"], () => ({
    attributes: {
      navigator: sameObject((window) => new Navigator(window)),
      screen: { get: (window) => new Screen(window), sameObject: true, replaceable: true },
    },
  })),
];

// What a page can learn of its browser: https://html.spec.whatwg.org/multipage/system-state.html#the-navigator-object
import { defineInterface, definePartial, operation, sameObject } from "../idl/index.js";
import type { Window } from "./window.js";

export class Navigator {
  constructor(readonly window: Window) {}
}

function languagesOf({ frame, group }: Window): readonly string[] {
  return frame.tab.device.languages ?? [group.regional.locale];
}

export const navigatorBindings = [
  defineInterface({ name: "Navigator", impl: Navigator }, () => ({
    attributes: {
      userAgent: ({ window }) => window.frame.tab.device.userAgent,
      appVersion: ({ window }) => window.frame.tab.device.userAgent.replace(/^Mozilla\//, ""),
      language: ({ window }) => languagesOf(window)[0],
      languages: sameObject(({ window }) => languagesOf(window)),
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
  definePartial<Window>(["Window"], () => ({
    attributes: {
      navigator: sameObject((window) => new Navigator(window)),
    },
  })),
];

// What a page can learn of its browser: https://html.spec.whatwg.org/multipage/system-state.html#the-navigator-object
import { defineInterface, definePartial, operation, sameObject } from "../idl/index.js";
import type { Window } from "./window.js";

export class Navigator {
  constructor(readonly window: Window) {}
}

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
  definePartial<Window>(["Window"], () => ({
    attributes: {
      navigator: sameObject((window) => new Navigator(window)),
    },
  })),
];

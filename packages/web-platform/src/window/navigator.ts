// What a page can learn of its browser: https://html.spec.whatwg.org/multipage/system-state.html#the-navigator-object

import {
  type AttributeSpec,
  defineInterface,
  definePartial,
  type Getter,
  GLOBAL_SCOPES,
  operation,
  replaceable,
  sameObject,
} from "../idl/index.js";
import { userActivationBindings } from "../navigation/user-activation.js";
import type { GlobalScope } from "./global-scope.js";
import { pluginBindings } from "./plugins.js";
import type { Window } from "./window.js";

export class Navigator {
  constructor(readonly window: Window) {}
}

class WorkerNavigator extends Navigator {}

function languagesOf({ frame, group }: Window): readonly string[] {
  return frame.tab.device.languages ?? [group.regional.locale];
}

/** All that a worker's navigator has. */
function sharedAttributes(): Record<string, Getter<Navigator> | AttributeSpec<Navigator>> {
  return {
    userAgent: ({ window }) => window.frame.tab.device.userAgent,
    appVersion: ({ window }) => window.frame.tab.device.userAgent.replace(/^Mozilla\//, ""),
    language: ({ window }) => languagesOf(window)[0],
    languages: sameObject(({ window }) => languagesOf(window)),
    // The specification fixes these three for every browser.
    appCodeName: () => "Mozilla",
    appName: () => "Netscape",
    product: () => "Gecko",
    platform: () => "",
    onLine: () => true,
    hardwareConcurrency: () => 1,
  };
}

export const navigatorBindings = [
  ...userActivationBindings,
  ...pluginBindings,
  defineInterface({ name: "Navigator", impl: Navigator }, () => ({
    attributes: {
      ...sharedAttributes(),
      productSub: () => "20030107",
      vendorSub: () => "",
      vendor: () => "",
      cookieEnabled: () => true,
      pdfViewerEnabled: () => false,
      maxTouchPoints: () => 0,
      webdriver: () => true,
    },
    operations: { javaEnabled: operation([], () => false) },
  })),
  defineInterface({ name: "WorkerNavigator", impl: WorkerNavigator, isWorkerOnly: true }, () => ({
    attributes: sharedAttributes(),
  })),
  definePartial<GlobalScope>(GLOBAL_SCOPES, () => ({
    attributes: {
      navigator: sameObject((scope) =>
        scope === scope.window ? scope.window.navigator : new WorkerNavigator(scope.window),
      ),
    },
  })),
  definePartial<Window>(["Window"], () => ({
    attributes: { clientInformation: replaceable(({ navigator }) => navigator) },
  })),
];

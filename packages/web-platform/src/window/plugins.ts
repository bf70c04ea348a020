// https://html.spec.whatwg.org/multipage/system-state.html#pdf-viewing-support. With no PDF viewer both lists are empty.
import { defineInterface, definePartial, type InterfaceSpec, idl, operation, sameObject } from "../idl/index.js";
import type { Navigator } from "./navigator.js";

class PluginArray {}
class MimeTypeArray {}

function emptyList(operations: InterfaceSpec<object>["operations"] = {}): InterfaceSpec<object> {
  return {
    attributes: { length: () => 0 },
    operations: {
      item: operation([idl.unsignedLong], () => null),
      namedItem: operation([idl.DOMString], () => null),
      ...operations,
    },
    indexed: { length: () => 0, get: () => undefined },
  };
}

export const pluginBindings = [
  defineInterface({ name: "PluginArray", impl: PluginArray }, () => emptyList({ refresh: operation([], () => {}) })),
  defineInterface({ name: "MimeTypeArray", impl: MimeTypeArray }, () => emptyList()),
  definePartial<Navigator>(["Navigator"], () => ({
    attributes: { plugins: sameObject(() => new PluginArray()), mimeTypes: sameObject(() => new MimeTypeArray()) },
  })),
];

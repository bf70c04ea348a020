// Between the registries that scripts see and the choice of one that a node carries.
import { type Document, DomError, type Node, type RegistryChoice, registryChoice } from "@stillpage/html-parser";
import type { Value } from "@stillpage/js-interpreter";
import { windowOf } from "../dom/node-data.js";
import { type IdlType, idl } from "../idl/index.js";
import type { CustomElementRegistry } from "./registry.js";

export const registryType: IdlType<CustomElementRegistry> = {
  convert: (value: Value) => idl.implementing<CustomElementRegistry>("CustomElementRegistry").convert(value),
};

export function registryFor(document: Document, choice: RegistryChoice): CustomElementRegistry | null {
  return choice === "global" ? (windowOf(document)?.customElements ?? null) : (choice as CustomElementRegistry | null);
}

export function registryOf(node: Node): CustomElementRegistry | null {
  return registryFor(node.document, registryChoice(node));
}

/** What a script's `customElementRegistry` option means for a new node of `document`. */
export function chosenRegistry(document: Document, given: CustomElementRegistry | null): RegistryChoice;
export function chosenRegistry(document: Document, given?: CustomElementRegistry | null): RegistryChoice | undefined;
export function chosenRegistry(document: Document, given?: CustomElementRegistry | null): RegistryChoice | undefined {
  if (!given || given.isScoped) return given;
  if (given === registryOf(document)) return "global";
  throw new DomError("NotSupportedError", "The global registry of one document cannot be used in another.");
}

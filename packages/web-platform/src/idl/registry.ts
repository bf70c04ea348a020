import { Element, Namespace } from "@stillpage/html-parser";
import { type Member, once } from "@stillpage/js-interpreter";
import type { Binding, InterfaceBinding, InterfaceHeader, PartialBinding } from "./definition.js";
import { Interface } from "./interface.js";

/** All the interfaces of the platform. It holds nothing of any page, so one serves every Realm. */
export class Registry {
  private readonly bindings = new Map<string, InterfaceBinding>();
  private readonly partials = new Map<string, PartialBinding[]>();
  private readonly byClass = new Map<unknown, InterfaceHeader<object>>();
  private readonly byTag = new Map<string, string>();
  private readonly interfaces = new Map<string, Interface>();

  constructor(bindings: readonly Binding[]) {
    for (const binding of bindings) {
      if ("header" in binding) this.addInterface(binding);
      else for (const name of binding.targets) this.partials.set(name, [...(this.partials.get(name) ?? []), binding]);
    }
  }

  /** The interface objects, as lazy properties of a window. */
  readonly globalRows = once((): readonly Member[] =>
    [...this.bindings.keys()].flatMap((name) => this.get(name).globalRows()),
  );

  get(name: string): Interface {
    let iface = this.interfaces.get(name);
    if (iface === undefined) {
      const binding = this.bindings.get(name);
      if (binding === undefined) throw new Error(`No binding defines the interface ${name}`);
      const { inherits } = binding.header;
      iface = new Interface(binding, inherits === undefined ? null : this.get(inherits), this.partials.get(name) ?? []);
      this.interfaces.set(name, iface);
    }
    return iface;
  }

  /** The name of a built-in HTML element's interface. */
  interfaceOfTag(htmlTag: string): string | undefined {
    return htmlTag.includes(":") ? undefined : this.byTag.get(htmlTag);
  }

  interfaceFor(impl: object): Interface {
    const tagged = impl instanceof Element ? this.byTag.get(tagOf(impl)) : undefined;
    if (tagged !== undefined) return this.get(tagged);
    for (let type = impl.constructor; type !== null; type = Object.getPrototypeOf(type)) {
      const header = this.byClass.get(type);
      if (header !== undefined) return this.get(header.select?.(impl) ?? header.name);
    }
    throw new Error(`No binding wraps a ${impl.constructor.name}`);
  }

  private addInterface(binding: InterfaceBinding): void {
    const { name, impl, tags = [] } = binding.header;
    if (this.bindings.has(name)) throw new Error(`Two bindings define the interface ${name}`);
    this.bindings.set(name, binding);
    if (impl !== undefined) this.byClass.set(impl, binding.header);
    for (const tag of tags) this.byTag.set(tag, name);
  }
}

function tagOf({ htmlTag, namespace, localName }: Element): string {
  if (namespace === Namespace.svg) return `svg:${localName}`;
  return htmlTag.includes(":") ? "" : htmlTag;
}

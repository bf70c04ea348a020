// https://html.spec.whatwg.org/multipage/webstorage.html#the-storage-interface
import { fire } from "@stillpage/dom-events";
import { DomError } from "@stillpage/html-parser";
import { chargeBytes } from "@stillpage/js-interpreter";
import { chargeVisits } from "../dom/metering.js";
import { StorageEvent } from "../events/platform-events.js";
import { defineInterface, definePartial, idl, operation, sameObject } from "../idl/index.js";
import type { Window } from "../window/window.js";
import type { StorageArea, StorageKind } from "./shelves.js";

const EVENT_BYTES = 240;

export class Storage {
  private readonly area: StorageArea;

  constructor(
    private readonly window: Window,
    private readonly kind: StorageKind,
  ) {
    this.area = window.group.storage.area(window.origin, kind);
  }

  get items(): ReadonlyMap<string, string> {
    return this.area.items;
  }

  key(index: number): string | null {
    chargeVisits(this.items.size);
    return [...this.items.keys()][index] ?? null;
  }

  /** Null removes the key. */
  write(key: string, value: string | null): void {
    const { area } = this;
    const old = area.items.get(key) ?? null;
    if (old === value) return;
    const sizeOf = (text: string | null): number => (text === null ? 0 : key.length + text.length);
    const length = area.length - sizeOf(old) + sizeOf(value);
    if (length > area.length && length > this.window.group.settings.limits.max_storage_length) {
      throw new DomError("QuotaExceededError", `Setting the value of '${key}' exceeded the quota.`);
    }
    area.length = length;
    if (value === null) area.items.delete(key);
    else area.items.set(key, value);
    this.announce(key, old, value);
  }

  clear(): void {
    if (this.items.size === 0) return;
    this.area.items.clear();
    this.area.length = 0;
    this.announce(null, null, null);
  }

  private announce(key: string | null, oldValue: string | null, value: string | null): void {
    const { origin, group, frame } = this.window;
    if (!origin.isOpaque)
      group.embedder.emit({ type: "storage", frame: frame.id, origin: origin.serialized, area: this.kind, key, value });
    this.broadcast(key, oldValue, value);
  }

  /** https://html.spec.whatwg.org/multipage/webstorage.html#concept-storage-broadcast, within one Realm. */
  private broadcast(key: string | null, oldValue: string | null, newValue: string | null): void {
    const { origin, group, frame, url } = this.window;
    chargeVisits(group.frames.size);
    for (const other of group.frames.values()) {
      if (other === frame || !other.hasWindow || (this.kind === "session" && other.tab !== frame.tab)) continue;
      const { window } = other;
      if (!window.origin.equals(origin)) continue;
      chargeBytes(EVENT_BYTES);
      const fields = { key, oldValue, newValue, url, storageArea: storageOf(window, this.kind) };
      window.queueTask(() => fire(window, new StorageEvent("storage", fields)), [key, oldValue, newValue]);
    }
  }
}

function storageOf(window: Window, kind: StorageKind): Storage {
  window.storages[kind] ??= new Storage(window, kind);
  return window.storages[kind];
}

export const storageBindings = [
  defineInterface({ name: "Storage", impl: Storage }, () => ({
    attributes: { length: (storage) => storage.items.size },
    operations: {
      key: operation([idl.unsignedLong], (storage, index) => storage.key(index)),
      getItem: operation([idl.DOMString], (storage, key) => storage.items.get(key) ?? null),
      setItem: operation([idl.DOMString, idl.DOMString], (storage, key, value) => storage.write(key, value)),
      removeItem: operation([idl.DOMString], (storage, key) => storage.write(key, null)),
      clear: operation([], (storage) => storage.clear()),
    },
    named: {
      get: (storage, key) => storage.items.get(key),
      names: (storage) => storage.items.keys(),
      set: (storage, key, value) => storage.write(key, idl.DOMString.convert(value)),
      delete: (storage, key) => storage.write(key, null),
    },
  })),
  definePartial<Window>(["Window"], () => ({
    attributes: {
      localStorage: sameObject((window) => storageOf(window, "local")),
      sessionStorage: sameObject((window) => storageOf(window, "session")),
    },
  })),
];

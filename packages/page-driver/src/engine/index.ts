import { type Deflate, decodeImage, encodePng, type PageReader } from "@stillpage/page";
import type { TabHost } from "../interface/adapter.js";
import { DriverError } from "../interface/errors.js";
import type { Clock, ImageCodec } from "../interface/host.js";
import { formatSnapshot } from "../snapshot/standalone.js";
import { systemClock } from "../system-clock.js";
import { EngineTab, type EngineTabOptions } from "./tab.js";
import { treeOf } from "./tree.js";

export type { EngineSession, SessionHooks } from "./session.js";

export interface EngineHostOptions extends Omit<EngineTabOptions, "clock"> {
  readonly clock?: Clock;
}

/** Tabs that run in this process, each in a session that `createSession` makes with the hooks among its options. */
export function createEngineHost({ clock = systemClock, ...options }: EngineHostOptions): TabHost {
  return {
    capabilities: {
      adapter: "engine",
      input: "trusted",
      screenshots: true,
      requests: "held",
      console: true,
      dialogs: true,
      upload: options.readUpload !== undefined,
      secrets: true,
      html: true,
    },
    async open(url, call) {
      const tab = new EngineTab({ ...options, clock });
      await tab.during(call, () => tab.navigate(url));
      return tab;
    },
  };
}

/** The whole snapshot of a page that no driver is driving. */
export function snapshotOf(reader: PageReader): string {
  return formatSnapshot(treeOf(reader));
}

/** Reads PNG and JPEG, and writes PNG, with the engine's own code. `deflate` may be a faster compressor. */
export function pngCodec(deflate?: Deflate): ImageCodec {
  return {
    lossy: false,
    decode({ bytes }) {
      const bitmap = decodeImage(bytes);
      if (bitmap === null) throw new DriverError("screenshot_refused", "The browser's image cannot be decoded.");
      return bitmap;
    },
    encode({ width, height, data }) {
      const pixels = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
      return { mimeType: "image/png", bytes: encodePng({ width, height, data: pixels }, deflate) };
    },
  };
}

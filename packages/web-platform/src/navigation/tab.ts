import { fire } from "@stillpage/dom-events";
import type { Viewport } from "../group/embedder.js";
import type { Frame } from "./frame.js";

/** What a tab tells its pages of the device. A protocol client may change it at any time. */
export interface Device {
  readonly viewport: Viewport;
  /** The viewport when absent. */
  readonly screen?: Viewport;
  readonly userAgent: string;
  /** `navigator.languages`. The Realm's locale when absent. */
  readonly languages?: readonly string[];
  readonly mediaType?: "screen" | "print";
  /** Such as `[["prefers-color-scheme", "dark"]]`. */
  readonly mediaFeatures?: readonly (readonly [name: string, value: string])[];
}

/** https://html.spec.whatwg.org/multipage/document-sequences.html#top-level-traversable */
export class Tab {
  constructor(
    readonly top: Frame,
    public device: Device,
    /** The frame whose script opened this tab. */
    public opener: Frame | null,
  ) {}

  setDevice(device: Device): void {
    const { width, height } = this.device.viewport;
    const isResized = width !== device.viewport.width || height !== device.viewport.height;
    this.device = device;
    for (const frame of this.top.group.frames.values()) {
      if (frame.tab !== this || !frame.hasWindow) continue;
      const { window } = frame;
      window.presentation.deviceChanged();
      window.queueTask(() => {
        if (isResized && frame === this.top) fire(window, "resize");
        window.presentation.reportMediaChanges();
      });
    }
  }
}

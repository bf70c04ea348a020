// Standard members that pages commonly reach for and we lack. They stay absent: a prototype only takes note of the miss.
import { splitOnWhitespace } from "@stillpage/html-parser";
import { createObject, ExoticObject, type JSObject, type Key, once, type Value } from "@stillpage/js-interpreter";
import { environmentOf } from "../idl/world.js";

/** By interface: what a report puts before a name, and the names. Those that only analytics probe are left out. */
const MEMBERS: Readonly<Record<string, readonly [prefix: string, names: string]>> = {
  Navigator: [
    "navigator.",
    `clipboard geolocation mediaDevices permissions serviceWorker share storage credentials locks mediaSession wakeLock
    bluetooth usb hid serial gpu xr getGamepads requestMIDIAccess requestMediaKeySystemAccess registerProtocolHandler`,
  ],
  Crypto: ["crypto.", "subtle"],
  Performance: ["performance.", "navigation"],
  Screen: ["screen.", "orientation"],
  Document: ["document.", "startViewTransition exitFullscreen fullscreenEnabled requestStorageAccess exitPointerLock"],
  Element: ["element.", "requestFullscreen requestPointerLock computedStyleMap attributeStyleMap setHTML"],
  Location: ["location.", "ancestorOrigins"],
  CSSImportRule: ["CSSImportRule.", "styleSheet"],
  CSSKeyframesRule: ["CSSKeyframesRule.", "cssRules appendRule deleteRule findRule"],
  DataTransferItem: ["DataTransferItem.", "webkitGetAsEntry getAsFileSystemHandle"],
  HTMLTrackElement: ["track.", "track"],
  HTMLCanvasElement: ["canvas.", "captureStream transferControlToOffscreen"],
  HTMLMediaElement: [
    "media.",
    "textTracks addTextTrack buffered played seekable requestPictureInPicture requestVideoFrameCallback",
  ],
  SVGElement: [
    "svg.",
    "points preserveAspectRatio isPointInStroke getIntersectionList getStartPositionOfChar beginElement pauseAnimations",
  ],
  WorkerGlobalScope: [
    "",
    "WebAssembly Atomics indexedDB caches OffscreenCanvas createImageBitmap CompressionStream DecompressionStream",
  ],
};

export const absentMembers = once(
  (): ReadonlyMap<string, readonly string[]> =>
    new Map(Object.entries(MEMBERS).map(([iface, [, names]]) => [iface, splitOnWhitespace(names)])),
);

const allNames = once(() => new Set<Key>([...absentMembers().values()].flat()));

/** An object on a prototype chain that hears of the searches which end with nothing. */
export abstract class MissWatcher extends ExoticObject {
  protected abstract noteMiss(key: string): void;

  override has(key: Key): boolean {
    const isFound = super.has(key);
    if (!isFound && typeof key === "string") this.noteMiss(key);
    return isFound;
  }

  override getFor(key: Key, receiver: Value): Value {
    const value = super.getFor(key, receiver);
    if (value === undefined && typeof key === "string") this.noteMiss(key);
    return value;
  }
}

class WatchedPrototype extends MissWatcher {
  constructor(
    parent: JSObject,
    private readonly iface: string,
  ) {
    super(parent);
  }

  override intercepts(key: Key): boolean {
    return allNames().has(key);
  }

  protected noteMiss(key: string): void {
    const { scope, world } = environmentOf();
    if (world.isMain && absentMembers().get(this.iface)?.includes(key))
      scope.group.reporter.unsupported(MEMBERS[this.iface][0] + key);
  }
}

/** An empty prototype object for an interface. */
export function createInterfacePrototype(iface: string, parent: JSObject): JSObject {
  return iface in MEMBERS ? new WatchedPrototype(parent, iface) : createObject(parent);
}

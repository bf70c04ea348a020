/** What one workspace package may import and use. docs/architecture.md gives the reasons. */
export interface PackageRule {
  /** Engine packages run unchanged on Node, workerd and in a browser, and give the same outputs for the same inputs. */
  engine: boolean;
  /** The workspace packages that it may import. */
  imports: readonly string[] | "any";
  /** The workspace packages of which it may import types only. */
  typeImports?: readonly string[];
  /** The one folder whose files may import them. */
  importsOnlyIn?: string;
}

const BELOW_WEB_PLATFORM = ["html-parser", "js-interpreter", "dom-events", "layout"];

/** Keyed by folder. A package that is missing here fails the check, so adding one forces the decision. */
export const PACKAGE_RULES: Readonly<Record<string, PackageRule>> = {
  "packages/html-parser": { engine: true, imports: [] },
  "packages/js-interpreter": { engine: true, imports: [] },
  "packages/dom-events": { engine: true, imports: ["html-parser"] },
  "packages/layout": { engine: true, imports: ["html-parser", "dom-events"] },
  "packages/raster-vga": { engine: true, imports: [], typeImports: ["layout"] },
  "packages/web-platform": { engine: true, imports: BELOW_WEB_PLATFORM },
  "packages/page": { engine: true, imports: [...BELOW_WEB_PLATFORM, "raster-vga", "web-platform"] },
  "packages/cdp-facade": { engine: true, imports: ["page"] },
  "packages/host-egress": { engine: false, imports: ["page"] },
  "packages/page-driver": { engine: false, imports: ["page"], importsOnlyIn: "src/engine" },
  "apps/cli": { engine: false, imports: "any" },
  "apps/lab": { engine: false, imports: "any" },
  "apps/native-examples": { engine: false, imports: "any" },
  "apps/release": { engine: false, imports: [] },
  "apps/edge-worker": { engine: false, imports: ["page", "cdp-facade", "host-egress"] },
  "apps/extension": { engine: false, imports: ["page-driver"] },
};

/** The deterministic part of ECMAScript's globals, `Intl`, and those of config/engine-globals.d.ts. */
export const ENGINE_GLOBALS: ReadonlySet<string> = new Set(
  `undefined NaN Infinity arguments isFinite isNaN parseFloat parseInt escape unescape
   decodeURI decodeURIComponent encodeURI encodeURIComponent
   Object Array Boolean Number BigInt String Symbol RegExp Date Math JSON Reflect Proxy Promise
   Map Set WeakMap WeakSet
   Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError
   ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
   Float32Array Float64Array BigInt64Array BigUint64Array
   Intl URL URLSearchParams TextEncoder TextDecoder`.split(/\s+/),
);

const FORBIDDEN_GLOBALS: Readonly<Record<string, readonly string[]>> = {
  "reads a real clock": ["performance", "Temporal"],
  "reads entropy": ["crypto"],
  "starts a timer": ["setTimeout", "setInterval", "setImmediate", "queueMicrotask", "requestAnimationFrame"],
  "uses threads": ["Worker", "SharedWorker", "SharedArrayBuffer", "Atomics", "MessageChannel"],
  "runs code on the host": ["eval", "Function", "WebAssembly"],
  "depends on the host's garbage collector": ["WeakRef", "FinalizationRegistry"],
};

/** Why the engine may not use a global that is not in {@link ENGINE_GLOBALS}. */
export function whyForbidden(global: string): string {
  const entry = Object.entries(FORBIDDEN_GLOBALS).find(([, names]) => names.includes(global));
  return entry?.[0] ?? "is a global that not every host has";
}

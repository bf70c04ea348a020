import { animationBindings } from "./animations/index.js";
import { canvasBindings } from "./canvas/index.js";
import { cssomBindings } from "./cssom/index.js";
import { customElementBindings } from "./custom-elements/index.js";
import { domBindings } from "./dom/index.js";
import { traversalBindings } from "./dom/traversal.js";
import { xmlSerializerBinding } from "./dom/xml-serializer.js";
import { eventBindings } from "./events/index.js";
import { fetchBindings } from "./fetch/index.js";
import { fontBindings } from "./fonts/index.js";
import { geometryBindings } from "./geometry/index.js";
import { htmlBindings } from "./html/index.js";
import { domExceptionBinding } from "./idl/dom-exception.js";
import type { Binding } from "./idl/index.js";
import { loadingBindings } from "./loading/index.js";
import { locationBinding } from "./navigation/location.js";
import { historyBinding } from "./navigation/session-history.js";
import { observerBindings } from "./observers/index.js";
import { rangeBindings } from "./ranges/index.js";
import { storageBindings } from "./storage/storage.js";
import { streamBindings } from "./streams/index.js";
import { svgBindings } from "./svg/index.js";
import { windowBindings } from "./window/index.js";
import { workerBindings } from "./workers/index.js";
import { xpathBindings } from "./xpath/index.js";

/** Every interface that a page can see. What is not here is absent, so that feature detection works. */
export function allBindings(): Binding[] {
  return [
    domExceptionBinding,
    ...eventBindings,
    ...domBindings,
    ...htmlBindings,
    ...svgBindings(),
    ...customElementBindings,
    ...windowBindings,
    locationBinding,
    historyBinding,
    ...storageBindings,
    ...loadingBindings,
    ...cssomBindings,
    ...geometryBindings,
    ...fontBindings,
    ...rangeBindings,
    ...traversalBindings,
    ...xpathBindings,
    xmlSerializerBinding,
    ...observerBindings,
    ...fetchBindings,
    ...animationBindings,
    ...canvasBindings,
    ...streamBindings,
    ...workerBindings,
  ];
}

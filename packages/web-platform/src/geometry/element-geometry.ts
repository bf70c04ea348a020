// https://drafts.csswg.org/cssom-view/#extension-to-the-element-interface
import { retarget } from "@stillpage/dom-events";
import type { Element, TreeScope } from "@stillpage/html-parser";
import { checkVisibility, elementsAt, hitTest, type Metrics } from "@stillpage/layout";
import { windowOf } from "../dom/node-data.js";
import { definePartial, type Getter, idl, operation } from "../idl/index.js";
import { DomRectList, toDomRect } from "./dom-rect.js";
import { layoutFor } from "./measure.js";

function client(name: keyof Metrics): Getter<Element> {
  return (element) => layoutFor(element)?.clientMetrics(element)[name] ?? 0;
}

function offset(name: keyof Metrics): Getter<Element> {
  return (element) => layoutFor(element)?.offsetMetrics(element)[name] ?? 0;
}

function elementFromPoint(scope: TreeScope, x: number, y: number): Element | null {
  const layout = layoutFor(scope);
  const hit = layout === null ? null : hitTest(layout, x, y);
  return hit === null ? null : (retarget(hit.text?.parentElement ?? hit.element, scope) as Element);
}

function elementsFromPoint(scope: TreeScope, x: number, y: number): Element[] {
  const layout = layoutFor(scope);
  const elements = layout === null ? [] : elementsAt(layout, x, y);
  return [...new Set(elements.map((element) => retarget(element, scope) as Element))];
}

export const elementGeometryBindings = [
  definePartial<Element>(["Element"], () => {
    const flag = idl.optional(idl.boolean);
    const options = { checkOpacity: flag, checkVisibilityCSS: flag, opacityProperty: flag, visibilityProperty: flag };
    return {
      attributes: {
        clientTop: client("top"),
        clientLeft: client("left"),
        clientWidth: client("width"),
        clientHeight: client("height"),
      },
      operations: {
        getClientRects: operation([], (element) => new DomRectList(layoutFor(element)?.clientRects(element) ?? [])),
        getBoundingClientRect: operation([], (element) => toDomRect(layoutFor(element)?.boundingRect(element) ?? null)),
        checkVisibility: operation([idl.dictionary(options)], (element, asked) => {
          const presentation = layoutFor(element) && windowOf(element)?.presentation;
          const opacity = asked.checkOpacity || asked.opacityProperty;
          const visibility = asked.checkVisibilityCSS || asked.visibilityProperty;
          return (
            presentation?.readStyles((styles) => checkVisibility(styles, element, { opacity, visibility })) ?? false
          );
        }),
      },
    };
  }),
  definePartial<Element>(["HTMLElement"], () => ({
    attributes: {
      offsetParent: (element) => layoutFor(element)?.offsetMetrics(element).parent ?? null,
      offsetTop: offset("top"),
      offsetLeft: offset("left"),
      offsetWidth: offset("width"),
      offsetHeight: offset("height"),
    },
  })),
  definePartial<TreeScope>(["Document", "ShadowRoot"], () => ({
    operations: {
      elementFromPoint: operation([idl.double, idl.double], elementFromPoint),
      elementsFromPoint: operation([idl.double, idl.double], elementsFromPoint),
    },
  })),
];

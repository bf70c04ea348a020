// https://drafts.csswg.org/cssom/#dom-documentorshadowroot-adoptedstylesheets
import { DomError, type TreeScope } from "@stillpage/html-parser";
import {
  createArray,
  createObject,
  type Descriptor,
  type JSObject,
  JSProxy,
  type Key,
  listFromArrayLike,
  type Tracer,
} from "@stillpage/js-interpreter";
import { chargeVisits, traceNode } from "../dom/metering.js";
import { windowOf } from "../dom/node-data.js";
import { attribute, definePartial, idl, toScript, unwrap, withDomErrors } from "../idl/index.js";
import { environmentOf } from "../idl/world.js";
import type { ScriptSheet } from "./style-sheet.js";

function adoptable(scope: TreeScope, view: ScriptSheet): ScriptSheet {
  if (view.sheet.owner !== null) throw new DomError("NotAllowedError", "Can't adopt non-constructed stylesheets.");
  if (view.window.document === scope.document) return view;
  throw new DomError("NotAllowedError", "Sharing constructed stylesheets in multiple documents is not allowed");
}

const sheetType = idl.implementing<ScriptSheet>("CSSStyleSheet");

/** https://webidl.spec.whatwg.org/#idl-observable-array: an array whose changes take effect. */
class AdoptedArray extends JSProxy {
  constructor(
    private readonly scope: TreeScope,
    views: readonly unknown[],
  ) {
    super(createArray(views.map(toScript)), createObject(null));
  }

  override defineOwnProperty(key: Key, descriptor: Descriptor): boolean {
    if (typeof key === "number") withDomErrors(() => adoptable(this.scope, sheetType.convert(descriptor.value)));
    return super.defineOwnProperty(key, descriptor) && this.apply();
  }

  override delete(key: Key): boolean {
    return super.delete(key) && this.apply();
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    traceNode(this.scope, tracer);
  }

  private apply(): true {
    const views = listFromArrayLike(this.target).flatMap((value) => unwrap<ScriptSheet>(value, "CSSStyleSheet") ?? []);
    environmentOf().world.wrappers.set(adopt(this.scope, views), this);
    return true;
  }
}

function adopt(scope: TreeScope, views: readonly ScriptSheet[]): object {
  chargeVisits(views.length);
  const sheets = views.map((view) => adoptable(scope, view).sheet);
  windowOf(scope)?.styles.sheets.adopt(scope, sheets);
  return sheets;
}

function adoptedArray(scope: TreeScope): JSObject {
  const sheets = windowOf(scope)?.styles.sheets.adoptedBy(scope) ?? [];
  const { wrappers } = environmentOf().world;
  const array =
    wrappers.get(sheets) ??
    new AdoptedArray(
      scope,
      sheets.map((sheet) => sheet.scriptData),
    );
  wrappers.set(sheets, array);
  return array;
}

export const adoptedSheetsBinding = definePartial<TreeScope>(["Document", "ShadowRoot"], () => ({
  attributes: { adoptedStyleSheets: attribute(idl.sequence(sheetType), adoptedArray, adopt) },
}));

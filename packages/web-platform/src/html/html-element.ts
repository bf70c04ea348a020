// https://html.spec.whatwg.org/multipage/dom.html#htmlelement

import {
  blur,
  click,
  editableState,
  focus,
  hidePopover,
  isContentEditable,
  isDraggable,
  keywordOf,
  popoverType,
  showPopover,
  tabIndex,
  togglePopover,
} from "@stillpage/dom-events";
import { DomError, type Element, splitOnWhitespace } from "@stillpage/html-parser";
import { isNullish, isObject, type Value } from "@stillpage/js-interpreter";
import { constructHtmlElement } from "../custom-elements/construction.js";
import { chargeDepth } from "../events/listeners.js";
import { layoutFor } from "../geometry/measure.js";
import { attribute, defineInterface, definePartial, idl, operation, sameObject } from "../idl/index.js";
import { Dataset } from "./dataset.js";
import { ariaReferences, contentReferences } from "./element-references.js";
import { enumerated, nullable, type Reflected, reflect, writesThrough } from "./reflect.js";
import { renderedText, setInnerText, setOuterText } from "./rendered-text.js";

const PLAIN_TAGS = `abbr acronym address article aside b basefont bdi bdo big center cite code dd dfn dt em figcaption
  figure footer header hgroup i kbd main mark nav nobr noembed noframes noscript plaintext rb rp rt rtc ruby s samp
  search section small strike strong sub summary sup tt u var wbr`;

const ARIA_PROPERTIES = `Atomic AutoComplete BrailleLabel BrailleRoleDescription Busy Checked ColCount ColIndex
  ColIndexText ColSpan Current Description Disabled Expanded HasPopup Hidden Invalid KeyShortcuts Label Level Live
  Modal MultiLine MultiSelectable Orientation Placeholder PosInSet Pressed ReadOnly Relevant Required RoleDescription
  RowCount RowIndex RowIndexText RowSpan Selected SetSize Sort ValueMax ValueMin ValueNow ValueText`;

/** https://w3c.github.io/aria/#ARIAMixin. `bind` is given the name of each content attribute. */
export function ariaAttributes<Member>(bind: (name: string) => Member): Record<string, Member> {
  const entries = splitOnWhitespace(ARIA_PROPERTIES).map((name) => [`aria${name}`, bind(`aria-${name.toLowerCase()}`)]);
  return { role: bind("role"), ...Object.fromEntries(entries) };
}

/** A yes-or-no attribute that descendants inherit, and that is "yes" at the root. */
function inheritedFlag(name: string, yes: string, no: string): Reflected {
  const get = (element: Element): boolean => {
    for (let current: Element | null = element; current !== null; current = current.parentElement) {
      const keyword = keywordOf(current.attribute(name), [yes, no, ""]);
      if (keyword !== null) return keyword !== no;
    }
    return true;
  };
  return attribute(idl.boolean, get, (element, value) => element.setAttribute(name, value ? yes : no));
}

function setHidden(element: Element, value: Value): void {
  const keyword = typeof value === "string" ? keywordOf(value, ["until-found"]) : null;
  if (keyword === null) element.toggleAttribute("hidden", Boolean(value));
  else element.setAttribute("hidden", keyword);
}

function setContentEditable(element: Element, value: string): void {
  const keyword = keywordOf(value, ["true", "false", "plaintext-only", "inherit"]);
  if (keyword === null) throw new DomError("SyntaxError", `'${value}' is not true, false, plaintext-only or inherit.`);
  if (keyword === "inherit") element.removeAttribute("contenteditable");
  else element.setAttribute("contenteditable", keyword);
}

export const htmlElementBindings = [
  defineInterface<Element>({ name: "HTMLElement", inherits: "Element", tags: splitOnWhitespace(PLAIN_TAGS) }, () => {
    const source = idl.optional(idl.implementing<Element>("HTMLElement"));
    const toggleOptions = idl.dictionary({ force: idl.optional(idl.boolean), source });
    return {
      constructSubclass: constructHtmlElement,
      attributes: {
        ...reflect({ string: "title lang accessKey", boolean: "inert" }),
        dir: enumerated("dir", "ltr rtl auto"),
        inputMode: enumerated("inputmode", "none text tel url email numeric decimal search"),
        enterKeyHint: enumerated("enterkeyhint", "enter done go next previous search send"),
        autocapitalize: enumerated("autocapitalize", "none off sentences on words characters", "", "sentences"),
        translate: inheritedFlag("translate", "yes", "no"),
        spellcheck: inheritedFlag("spellcheck", "true", "false"),
        draggable: attribute(idl.boolean, isDraggable, (element, value) =>
          element.setAttribute("draggable", `${value}`),
        ),
        hidden: attribute(
          idl.any,
          (element) => keywordOf(element.attribute("hidden"), ["until-found"]) ?? element.hasAttribute("hidden"),
          setHidden,
        ),
        contentEditable: attribute(idl.DOMString, editableState, setContentEditable),
        isContentEditable,
        popover: nullable("popover", popoverType),
        innerText: attribute(idl.nullToEmptyString, renderedText, setInnerText),
        outerText: attribute(idl.nullToEmptyString, renderedText, setOuterText),
      },
      operations: {
        click: operation([], (element) => {
          chargeDepth(element);
          click(element);
        }),
        showPopover: operation([idl.dictionary({ source })], (element, options) =>
          showPopover(element, options.source),
        ),
        hidePopover: operation([], (element) => hidePopover(element)),
        togglePopover: operation([idl.optional(idl.any)], (element, given) => {
          if (!isObject(given) && !isNullish(given)) return togglePopover(element, Boolean(given));
          const options = toggleOptions.convert(given);
          return togglePopover(element, options.force, options.source);
        }),
      },
    };
  }),
  defineInterface<Element>({ name: "HTMLUnknownElement", inherits: "HTMLElement" }),
  // https://html.spec.whatwg.org/multipage/dom.html#htmlorsvgelement
  definePartial<Element>(["HTMLElement", "SVGElement", "MathMLElement"], () => {
    const flag = idl.optional(idl.boolean);
    return {
      attributes: {
        ...reflect({ string: "nonce", boolean: "autofocus" }),
        dataset: sameObject((element) => new Dataset(element)),
        tabIndex: writesThrough("tabindex", tabIndex, idl.long),
      },
      operations: {
        focus: operation([idl.dictionary({ preventScroll: flag, focusVisible: flag })], (element, options) => {
          // Focus needs styles and scrolls, so it is charged as a measurement.
          layoutFor(element);
          focus(element, options);
        }),
        blur: operation([], (element) => blur(element)),
      },
    };
  }),
  definePartial<Element>(["Element"], () => ({
    attributes: { ...ariaAttributes(nullable), ...ariaReferences(contentReferences) },
  })),
];

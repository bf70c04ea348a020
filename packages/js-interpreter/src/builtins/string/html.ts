import { chargeSteps, chargeString, type Member, method, toStringValue } from "../../runtime/index.js";
import { buildText, thisText } from "./text.js";

const QUOTE_ENTITY = "&quot;";

/** https://tc39.es/ecma262/#sec-createhtml */
function htmlMethod(name: string, tag: string, attribute?: string): Member {
  return method(name, attribute === undefined ? 0 : 1, (thisValue, args) => {
    const text = thisText(thisValue, name);
    return buildText((out) => {
      out.append(`<${tag}`);
      if (attribute !== undefined) {
        const value = toStringValue(args[0]);
        chargeSteps(value.length * 4);
        chargeString(value.length * QUOTE_ENTITY.length);
        out.append(` ${attribute}="${value.replace(/"/g, QUOTE_ENTITY)}"`);
      }
      out.append(`>${text}</${tag}>`);
    });
  });
}

export function htmlMethods(): Member[] {
  return [
    htmlMethod("anchor", "a", "name"),
    htmlMethod("big", "big"),
    htmlMethod("blink", "blink"),
    htmlMethod("bold", "b"),
    htmlMethod("fixed", "tt"),
    htmlMethod("fontcolor", "font", "color"),
    htmlMethod("fontsize", "font", "size"),
    htmlMethod("italics", "i"),
    htmlMethod("link", "a", "href"),
    htmlMethod("small", "small"),
    htmlMethod("strike", "strike"),
    htmlMethod("sub", "sub"),
    htmlMethod("sup", "sup"),
  ];
}

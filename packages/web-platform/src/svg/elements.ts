// https://svgwg.org/svg2-draft/types.html
import { type Attribute, type Element, findAncestor, Namespace, splitOnWhitespace } from "@stillpage/html-parser";
import { traceNode } from "../dom/metering.js";
import { attribute, type Binding, defineInterface, definePartial, idl, sameObject } from "../idl/index.js";

/** Each entry is an interface, its parent and its elements, with "SVG" and "Element" left off the names. */
const HIERARCHY = `Graphics: | Geometry:Graphics | TextContent:Graphics | TextPositioning:TextContent | Gradient:
  | SVG:Graphics svg | G:Graphics g | A:Graphics a | Defs:Graphics defs | Use:Graphics use | Image:Graphics image
  | Switch:Graphics switch | Symbol:Graphics symbol | ForeignObject:Graphics foreignObject | Path:Geometry path
  | Rect:Geometry rect | Circle:Geometry circle | Ellipse:Geometry ellipse | Line:Geometry line
  | Polyline:Geometry polyline | Polygon:Geometry polygon | Text:TextPositioning text | TSpan:TextPositioning tspan
  | TextPath:TextContent textPath | LinearGradient:Gradient linearGradient | RadialGradient:Gradient radialGradient
  | Stop: stop | Pattern: pattern | Marker: marker | Mask: mask | ClipPath: clipPath | Filter: filter | Title: title
  | Desc: desc | Metadata: metadata | Script: script | Style: style | View: view`;

export const interfaceName = (kind: string): string => `SVG${kind}Element`;

/** Nothing is animated here, so both of its values are the attribute's. */
class AnimatedString {
  constructor(
    readonly element: Element,
    private readonly name: string,
  ) {}

  get value(): string {
    return this.find()?.value ?? "";
  }

  set value(value: string) {
    this.element.setAttribute(this.name, value, this.find()?.namespace ?? null);
  }

  private find(): Attribute | null {
    const { element, name } = this;
    return element.findAttribute(name) ?? (name === "href" ? element.findAttribute(name, Namespace.xlink) : null);
  }
}

function ownerSvg(element: Element): Element | null {
  const owner = findAncestor(
    element,
    ({ localName, namespace }) => namespace !== Namespace.svg || localName === "svg" || localName === "foreignObject",
  );
  return owner?.localName === "svg" ? owner : null;
}

function elementInterface(entry: string): Binding {
  const [names, ...tags] = splitOnWhitespace(entry);
  const [kind, parent] = names.split(":");
  return defineInterface({
    name: interfaceName(kind),
    inherits: interfaceName(parent),
    tags: tags.map((tag) => `svg:${tag}`),
  });
}

export function elementBindings(): Binding[] {
  const linking = ["A", "Use", "Image", "Script", "TextPath", "Gradient", "Pattern", "Filter"].map(interfaceName);
  return [
    defineInterface<Element>({ name: "SVGElement", inherits: "Element" }, () => ({
      attributes: {
        className: sameObject((element) => new AnimatedString(element, "class")),
        ownerSVGElement: ownerSvg,
        viewportElement: ownerSvg,
      },
    })),
    ...HIERARCHY.split("|").map(elementInterface),
    definePartial<Element>(linking, () => ({
      attributes: { href: sameObject((element) => new AnimatedString(element, "href")) },
    })),
    definePartial<Element>(["SVGAElement"], () => ({
      attributes: { target: sameObject((element) => new AnimatedString(element, "target")) },
    })),
    defineInterface({ name: "SVGAnimatedString", impl: AnimatedString }, () => ({
      attributes: {
        baseVal: attribute(
          idl.DOMString,
          ({ value }) => value,
          (text, value) => {
            text.value = value;
          },
        ),
        animVal: ({ value }) => value,
      },
      trace: ({ element }, tracer) => traceNode(element, tracer),
    })),
  ];
}

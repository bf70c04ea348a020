// https://dom.spec.whatwg.org/#xpath
import { DomError, type Node, NodeType } from "@stillpage/html-parser";
import { call, isCallable, isNullish, type JSObject, type Tracer, type Value } from "@stillpage/js-interpreter";
import { traceNode } from "../dom/metering.js";
import { conversionError, defineInterface, definePartial, idl, operation, staticOperation } from "../idl/index.js";
import { environmentOf, homeOfCallback } from "../idl/world.js";
import { evaluateXPath } from "./evaluate.js";
import { type Expression, parseXPath } from "./parser.js";
import { isNodeSet, toBoolean, toNodeSet, toNumber, toText, type XPathValue } from "./values.js";

const Type = {
  ANY_TYPE: 0,
  NUMBER_TYPE: 1,
  STRING_TYPE: 2,
  BOOLEAN_TYPE: 3,
  UNORDERED_NODE_ITERATOR_TYPE: 4,
  ORDERED_NODE_ITERATOR_TYPE: 5,
  UNORDERED_NODE_SNAPSHOT_TYPE: 6,
  ORDERED_NODE_SNAPSHOT_TYPE: 7,
  ANY_UNORDERED_NODE_TYPE: 8,
  FIRST_ORDERED_NODE_TYPE: 9,
} as const;
const ITERATORS = [Type.UNORDERED_NODE_ITERATOR_TYPE, Type.ORDERED_NODE_ITERATOR_TYPE];
const SNAPSHOTS = [Type.UNORDERED_NODE_SNAPSHOT_TYPE, Type.ORDERED_NODE_SNAPSHOT_TYPE];
const SINGLES = [Type.ANY_UNORDERED_NODE_TYPE, Type.FIRST_ORDERED_NODE_TYPE];
const BYTES_PER_SOURCE_CHARACTER = 40;

function naturalType(value: XPathValue): number {
  if (isNodeSet(value)) return Type.UNORDERED_NODE_ITERATOR_TYPE;
  return { number: Type.NUMBER_TYPE, string: Type.STRING_TYPE }[typeof value as string] ?? Type.BOOLEAN_TYPE;
}

class XPathResult {
  readonly type: number;
  private readonly value: XPathValue;
  private readonly version: number;
  private nextIndex = 0;

  constructor(
    value: XPathValue,
    wanted: number,
    private readonly context: Node,
  ) {
    if (wanted > Type.FIRST_ORDERED_NODE_TYPE)
      throw new DomError("NotSupportedError", `${wanted} is not a result type.`);
    this.type = wanted === Type.ANY_TYPE ? naturalType(value) : wanted;
    this.value = ([toNumber, toText, toBoolean][this.type - Type.NUMBER_TYPE] ?? toNodeSet)(value);
    this.version = context.document.family.version;
  }

  get isStale(): boolean {
    return ITERATORS.some((type) => type === this.type) && this.version !== this.context.document.family.version;
  }

  as(...types: number[]): XPathValue {
    if (!types.includes(this.type)) throw conversionError("The result is of another type.");
    return this.value;
  }

  iterate(): Node | null {
    const nodes = toNodeSet(this.as(...ITERATORS));
    if (this.isStale)
      throw new DomError("InvalidStateError", "The document has changed since the result was returned.");
    return nodes[this.nextIndex++] ?? null;
  }

  trace(tracer: Tracer): void {
    if (isNodeSet(this.value)) for (const node of this.value) traceNode(node, tracer);
    tracer.visit(this.value);
  }
}

class XPathExpression {
  private readonly parsed: Expression;

  constructor(
    private readonly source: string,
    resolver: JSObject | null,
  ) {
    this.parsed = parseXPath(source, (prefix) => resolver && lookUp(resolver, prefix));
  }

  evaluate(context: Node, type: number): XPathResult {
    if (context.nodeType === NodeType.fragment || context.nodeType === NodeType.doctype) {
      throw new DomError("NotSupportedError", "The node is not a valid context for XPath.");
    }
    return new XPathResult(evaluateXPath(this.parsed, context), type, context);
  }

  trace(tracer: Tracer): void {
    tracer.bytes(this.source.length * BYTES_PER_SOURCE_CHARACTER);
  }
}

/** An exception is reported, and leaves the prefix unresolved. */
function lookUp(resolver: JSObject, prefix: string): string | null {
  const namespace = environmentOf(homeOfCallback(resolver)).scope.runScript(() => {
    const method = isCallable(resolver as Value) ? resolver : resolver.get("lookupNamespaceURI");
    const result = call(method, method === resolver ? undefined : resolver, [prefix]);
    return isNullish(result) ? null : idl.DOMString.convert(result);
  });
  return typeof namespace === "string" ? namespace : null;
}

/** It has no state: its methods are those that a document has too. */
class XPathEvaluator {}

export const xpathBindings = [
  defineInterface({ name: "XPathResult", impl: XPathResult }, () => ({
    constants: Type,
    attributes: {
      resultType: (result) => result.type,
      numberValue: (result) => result.as(Type.NUMBER_TYPE),
      stringValue: (result) => result.as(Type.STRING_TYPE),
      booleanValue: (result) => result.as(Type.BOOLEAN_TYPE),
      singleNodeValue: (result) => toNodeSet(result.as(...SINGLES))[0] ?? null,
      snapshotLength: (result) => toNodeSet(result.as(...SNAPSHOTS)).length,
      invalidIteratorState: (result) => result.isStale,
    },
    operations: {
      iterateNext: operation([], (result) => result.iterate()),
      snapshotItem: operation([idl.unsignedLong], (result, index) => toNodeSet(result.as(...SNAPSHOTS))[index] ?? null),
    },
  })),
  defineInterface({ name: "XPathExpression", impl: XPathExpression }, () => ({
    operations: {
      evaluate: operation([idl.node, idl.optional(idl.unsignedShort, 0)], (expression, node, type) =>
        expression.evaluate(node, type),
      ),
    },
  })),
  defineInterface({ name: "XPathEvaluator", impl: XPathEvaluator }, () => ({
    construct: staticOperation([], () => new XPathEvaluator()),
  })),
  definePartial(["Document", "XPathEvaluator"], () => {
    const resolver = idl.optional(idl.nullable(idl.object), null);
    return {
      operations: {
        createExpression: operation(
          [idl.DOMString, resolver],
          (_, source, given) => new XPathExpression(source, given),
        ),
        createNSResolver: operation([idl.node], (_, node) => node),
        evaluate: operation(
          [idl.DOMString, idl.node, resolver, idl.optional(idl.unsignedShort, 0)],
          (_, source, node, given, type) => new XPathExpression(source, given).evaluate(node, type),
        ),
      },
    };
  }),
];

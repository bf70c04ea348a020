import { Attr, asciiLowercase, type Node, NodeType, ProcessingInstruction } from "@stillpage/html-parser";
import { nested } from "@stillpage/js-interpreter";
import { chargeVisits } from "../dom/metering.js";
import { AXES, isReverse, parentOf } from "./axes.js";
import { FUNCTIONS, namesOf } from "./functions.js";
import type { Expression, Step } from "./parser.js";
import { type Context, isNodeSet, stringValue, toBoolean, toNodeSet, toNumber, type XPathValue } from "./values.js";

/** Evaluating one part of an expression, in visits. */
const VISITS_PER_OPERATION = 5;

const ON_NUMBERS: Record<string, (a: number, b: number) => number | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  div: (a, b) => a / b,
  mod: (a, b) => a % b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

function compareAtoms(operator: string, a: XPathValue, b: XPathValue): boolean {
  chargeVisits(1);
  if (operator !== "=" && operator !== "!=") return ON_NUMBERS[operator](toNumber(a), toNumber(b)) === true;
  const types = [typeof a, typeof b];
  const convert = types.includes("boolean") ? toBoolean : types.includes("number") ? toNumber : String;
  return (convert(a) === convert(b)) === (operator === "=");
}

/** https://www.w3.org/TR/1999/REC-xpath-19991116/#booleans: a node set compares as any one of its nodes. */
function compare(operator: string, a: XPathValue, b: XPathValue): boolean {
  const atoms = (value: XPathValue, other: XPathValue): XPathValue[] => {
    if (!isNodeSet(value)) return [value];
    return typeof other === "boolean" ? [toBoolean(value)] : value.map(stringValue);
  };
  const right = atoms(b, a);
  return atoms(a, b).some((left) => right.some((each) => compareAtoms(operator, left, each)));
}

function passes(node: Node, { axis, test }: Step): boolean {
  switch (test.kind) {
    case "node":
      return true;
    case "text":
      return node.isText();
    case "comment":
      return node.nodeType === NodeType.comment;
    case "processing-instruction":
      return node instanceof ProcessingInstruction && (test.target ?? node.target) === node.target;
    case "name": {
      if (axis !== "attribute" && !node.isElement()) return false;
      const { localName, namespace } = namesOf(node);
      if (test.localName === "*") return test.namespace === null || test.namespace === namespace;
      // https://html.spec.whatwg.org/multipage/infrastructure.html#interactions-with-xpath-and-xslt
      const element = node instanceof Attr ? node.ownerElement : node;
      const isHtml = element?.isElement() === true && element.isHtmlInHtmlDocument;
      const inNamespace = test.namespace === namespace || (isHtml && element === node && test.namespace === null);
      return inNamespace && localName === (isHtml ? asciiLowercase(test.localName) : test.localName);
    }
  }
}

/** One evaluation, during which the tree stays as it is. */
class Evaluation {
  private order: Map<Node, number> | null = null;

  constructor(private readonly root: Node) {}

  value(expression: Expression, context: Context): XPathValue {
    chargeVisits(VISITS_PER_OPERATION);
    return expression.kind === "constant" ? expression.value : nested(() => this.compute(expression, context));
  }

  private compute(expression: Exclude<Expression, { kind: "constant" }>, context: Context): XPathValue {
    switch (expression.kind) {
      case "negation":
        return -toNumber(this.value(expression.operand, context));
      case "chain":
        return expression.rest.reduce(
          (left, [operator, right]) => this.apply(operator, left, () => this.value(right, context)),
          this.value(expression.first, context),
        );
      case "call": {
        const args = expression.args.map((each) => this.value(each, context));
        return FUNCTIONS.get(expression.name)?.[2](args, context) ?? false;
      }
      case "filter":
        return this.filter(toNodeSet(this.value(expression.source, context)), expression.predicates);
      case "path": {
        const { from, steps } = expression;
        const start =
          typeof from === "string"
            ? [from === "root" ? this.root : context.node]
            : toNodeSet(this.value(from, context));
        return steps.reduce((nodes, step) => this.step(nodes, step), start);
      }
    }
  }

  private apply(operator: string, left: XPathValue, right: () => XPathValue): XPathValue {
    if (operator === "or") return toBoolean(left) || toBoolean(right());
    if (operator === "and") return toBoolean(left) && toBoolean(right());
    if (operator === "|") return this.inOrder(new Set([...toNodeSet(left), ...toNodeSet(right())]));
    return /[=<>]/.test(operator)
      ? compare(operator, left, right())
      : ON_NUMBERS[operator](toNumber(left), toNumber(right()));
  }

  private step(contexts: readonly Node[], step: Step): readonly Node[] {
    const found = new Set<Node>();
    for (const context of contexts) {
      const candidates = AXES[step.axis](context);
      chargeVisits(candidates.length + 1);
      const selected = this.filter(
        candidates.filter((node) => passes(node, step)),
        step.predicates,
      );
      if (contexts.length === 1) return isReverse(step.axis) ? selected.toReversed() : selected;
      for (const node of selected) found.add(node);
    }
    return this.inOrder(found);
  }

  private filter(candidates: readonly Node[], predicates: readonly Expression[]): readonly Node[] {
    return predicates.reduce(
      (nodes, predicate) =>
        nodes.filter((node, index) => {
          const value = this.value(predicate, { node, position: index + 1, size: nodes.length });
          return typeof value === "number" ? value === index + 1 : toBoolean(value);
        }),
      candidates,
    );
  }

  private inOrder(nodes: ReadonlySet<Node>): Node[] {
    if (nodes.size < 2) return [...nodes];
    chargeVisits(nodes.size * Math.ceil(Math.log2(nodes.size)));
    const ranked = [...nodes].map((node) => ({ node, rank: this.rankOf(node) }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ node }) => node);
  }

  /** Attributes come between their element and the next node. */
  private rankOf(node: Node): number {
    if (node instanceof Attr && node.ownerElement !== null) {
      const { attributes } = node.ownerElement;
      return this.rankOf(node.ownerElement) + (attributes.indexOf(node.attribute) + 1) / (attributes.length + 1);
    }
    if (this.order === null) {
      this.order = new Map(AXES["descendant-or-self"](this.root).map((each, index) => [each, index]));
      chargeVisits(this.order.size);
    }
    return this.order.get(node) ?? -1;
  }
}

export function evaluateXPath(expression: Expression, node: Node): XPathValue {
  const root = (parentOf(node) ?? node).root();
  return new Evaluation(root).value(expression, { node, position: 1, size: 1 });
}

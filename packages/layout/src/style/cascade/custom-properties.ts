// https://drafts.csswg.org/css-variables/#cycles and https://drafts.css-houdini.org/css-properties-values-api/
import { absolutize } from "../../css/absolutize.js";
import { parseComponents } from "../../css/components.js";
import type { Declaration } from "../../css/declarations.js";
import { matchSyntax } from "../../css/grammar.js";
import type { PropertyRule } from "../../css/rules.js";
import { serializeValue } from "../../css/serialize.js";
import type { LengthContext } from "../../css/units.js";
import { substitute } from "../../css/variables.js";
import type { ComputedStyle, VariableScope } from "../computed-style.js";

export type Registrations = ReadonlyMap<string, PropertyRule>;

/** References are followed by recursion, so a longer chain is taken as invalid. */
const MAX_REFERENCE_DEPTH = 128;
/** A look-up walks the scopes, so longer chains of them are merged. */
const MAX_SCOPE_DEPTH = 12;

function findInherited(innermost: VariableScope | null, name: string): string | null | undefined {
  for (let scope = innermost; scope !== null; scope = scope.outer) {
    const value = scope.own.get(name);
    if (value !== undefined) return value;
  }
  return undefined;
}

/** A custom property's computed value: null if it has none. */
export function variableOf(style: ComputedStyle, name: string, registrations: Registrations): string | null {
  const registration = registrations.get(name);
  const value =
    registration?.inherits === false
      ? style.localVariables.get(name)
      : findInherited(style.inheritance.variables, name);
  return value === undefined ? (registration?.initial ?? null) : value;
}

function extendScope(outer: VariableScope | null, own: Map<string, string | null>): VariableScope {
  if (outer === null || outer.depth < MAX_SCOPE_DEPTH) return { own, outer, depth: (outer?.depth ?? 0) + 1 };
  // The outermost scope usually holds a whole theme, and is not copied. Nor is any that dwarfs those inside it.
  let scope = outer;
  for (; scope.outer !== null && scope.own.size <= 2 * own.size + MAX_SCOPE_DEPTH; scope = scope.outer) {
    for (const [name, value] of scope.own) if (!own.has(name)) own.set(name, value);
  }
  return { own, outer: scope, depth: scope.depth + 1 };
}

/** Computes the custom properties that one element declares. */
export class VariableResolver {
  /** Whether a value came from a property of the parent that is not inherited. */
  readsParent = false;
  isOverLimit = false;
  private readonly resolved = new Map<string, string | null>();
  private readonly path: string[] = [];
  private readonly cyclic = new Set<string>();

  constructor(
    private readonly declared: ReadonlyMap<string, Declaration>,
    private readonly parent: ComputedStyle,
    private readonly registrations: Registrations,
    private readonly lengths: LengthContext,
  ) {}

  readonly lookUp = (name: string): string | null => {
    const declaration = this.declared.get(name);
    if (declaration === undefined) return this.unset(name);
    const known = this.resolved.get(name);
    if (known !== undefined) return known;
    const start = this.path.indexOf(name);
    if (start !== -1 || this.path.length === MAX_REFERENCE_DEPTH) {
      this.isOverLimit ||= start === -1;
      for (const member of this.path.slice(start)) this.cyclic.add(member);
      return null;
    }
    this.path.push(name);
    const value = this.compute(declaration);
    this.path.pop();
    this.resolved.set(name, value);
    return value;
  };

  /** The element's inherited scope, and its variables that are not inherited. */
  finish(): [inherited: VariableScope | null, local: Map<string, string | null>] {
    const inherited = new Map<string, string | null>();
    const local = new Map<string, string | null>();
    for (const name of this.declared.keys()) {
      const value = this.lookUp(name);
      if (value !== this.unset(name))
        (this.registrations.get(name)?.inherits === false ? local : inherited).set(name, value);
    }
    const outer = this.parent.inheritance.variables;
    return [inherited.size === 0 ? outer : extendScope(outer, inherited), local];
  }

  private unset(name: string): string | null {
    const registration = this.registrations.get(name);
    return registration?.inherits === false ? registration.initial : variableOf(this.parent, name, this.registrations);
  }

  private compute({ name, keyword, template }: Declaration): string | null {
    const registration = this.registrations.get(name);
    if (keyword === "initial") return registration?.initial ?? null;
    if (keyword === "inherit") {
      this.readsParent ||= registration?.inherits === false;
      return variableOf(this.parent, name, this.registrations);
    }
    if (template === null) return this.unset(name);
    const substituted = substitute(template, this);
    const text = this.cyclic.has(name) ? null : substituted;
    if (!registration?.syntax) return text;
    const value = matchSyntax(registration.syntax, parseComponents(text ?? "") ?? []);
    return value === null ? this.unset(name) : serializeValue(absolutize(value, this.lengths, null));
  }
}

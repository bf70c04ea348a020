// https://drafts.csswg.org/cssom/#the-cssstyledeclaration-interface
import { type Declaration, DeclarationBlock, longhandsOf, parseProperty } from "./declarations.js";
import { aliases, canonicalName, longhands } from "./properties.js";
import { serializeIdentifier, serializeValue } from "./serialize.js";
import { findShorthand, shorthandNames, shorthandsOf } from "./shorthands/table.js";

/** Every property that can be set, legacy names included. */
export function supportedProperties(): string[] {
  return [...longhands().keys(), ...shorthandNames(), ...aliases().keys()];
}

/** Where a `DeclarationList` keeps its declarations: an element's `style` attribute, or a rule. */
export interface DeclarationOwner {
  read(): DeclarationBlock;
  write(block: DeclarationBlock): void;
}

/** Reads and edits declarations by name. An invalid name or value changes nothing, as in a browser. */
export class DeclarationList {
  constructor(private readonly owner: DeclarationOwner) {}

  get cssText(): string {
    return serializeDeclarations(this.owner.read().declarations);
  }

  set cssText(text: string) {
    this.owner.write(new DeclarationBlock(text, this.owner.read().context));
  }

  /** The longhands and custom properties that are set. */
  names(): readonly string[] {
    return this.owner.read().declarations.map((declaration) => declaration.name);
  }

  getPropertyValue(name: string): string {
    const members = this.members(name);
    return members === null ? "" : valueText(canonicalName(name), members);
  }

  getPropertyPriority(name: string): "important" | "" {
    return this.members(name)?.every((member) => member.isImportant) ? "important" : "";
  }

  setProperty(name: string, value: string, priority = ""): void {
    if (value === "") return void this.removeProperty(name);
    if (!/^(?:important)?$/i.test(priority)) return;
    const { declarations, context } = this.owner.read();
    const added = parseProperty(name, value, priority !== "", context);
    if (added === null) return;

    const updated = [...declarations];
    for (const declaration of added) {
      const index = updated.findIndex((each) => each.name === declaration.name);
      const mustMove = index !== -1 && updated.some((later, at) => at > index && mayOverlap(later, declaration));
      if (mustMove) updated.splice(index, 1);
      updated[index === -1 || mustMove ? updated.length : index] = declaration;
    }
    const isSame = (each: Declaration, index: number): boolean => isSameDeclaration(each, declarations[index]);
    if (!updated.every(isSame)) this.owner.write(new DeclarationBlock(updated, context));
  }

  /** Gives the value that the property had. */
  removeProperty(name: string): string {
    const value = this.getPropertyValue(name);
    const { declarations, context } = this.owner.read();
    const removed = longhandsOf(canonicalName(name));
    const kept = declarations.filter((declaration) => !removed.includes(declaration.name));
    if (kept.length < declarations.length) this.owner.write(new DeclarationBlock(kept, context));
    return value;
  }

  private members(name: string): Declaration[] | null {
    const { declarations } = this.owner.read();
    const members = longhandsOf(canonicalName(name)).map((each) => declarations.find((found) => found.name === each));
    return members.length > 0 && members.every((member) => member !== undefined) ? members : null;
  }
}

/** Whether one is logical and the other physical, and both could stand for the same property. */
function mayOverlap({ property: a }: Declaration, { property: b }: Declaration): boolean {
  if (a === null || b === null || (a.physicalPattern === null) === (b.physicalPattern === null)) return false;
  const [pattern, physical] = a.physicalPattern === null ? [b.physicalPattern ?? "", a] : [a.physicalPattern, b];
  return a.syntax === b.syntax && physical.name.startsWith(pattern.split("*")[0]);
}

function isSameDeclaration(a: Declaration, b: Declaration | undefined): boolean {
  return a === b || (a.name === b?.name && a.isImportant === b.isImportant && sourceText(a) === sourceText(b));
}

function sourceText({ value, template }: Declaration): string {
  return template?.text ?? serializeValue(value ?? []);
}

/** https://drafts.csswg.org/cssom/#serialize-a-css-value. `members` are the longhands of the property `name`. */
function valueText(name: string, members: readonly Declaration[]): string {
  const [first] = members;
  if (members.some((member) => member.isImportant !== first.isImportant)) return "";
  if (members.some((member) => member.template !== null)) {
    return members.every((member) => member.template === first.template) && first.writtenName === name
      ? sourceText(first)
      : "";
  }
  if (first.name === name || members.every((member) => member.keyword !== "" && member.keyword === first.keyword)) {
    return sourceText(first);
  }
  // These two mark the longhands that were left out with `initial`.
  const allowsInitial = name === "background" || name === "mask";
  if (members.some(({ keyword }) => keyword !== "" && !(allowsInitial && keyword === "initial"))) return "";
  return findShorthand(name)?.serialize(members.map((member) => member.value ?? [])) ?? "";
}

/** https://drafts.csswg.org/cssom/#serialize-a-css-declaration-block */
export function serializeDeclarations(declarations: readonly Declaration[]): string {
  return declarationTexts(declarations)
    .map(({ name, value, important }) => `${name}: ${value}${important ? " !important" : ""};`)
    .join(" ");
}

/** Longhands are gathered into shorthands where they can be. */
export function declarationTexts(
  declarations: readonly Declaration[],
): { name: string; value: string; important: boolean }[] {
  const remaining = new Map(declarations.map((declaration) => [declaration.name, declaration]));
  const texts = [];
  for (const declaration of remaining.values()) {
    const [name, value] = takeWidestForm(declaration, remaining);
    texts.push({ name, value, important: declaration.isImportant });
  }
  return texts;
}

function takeWidestForm(declaration: Declaration, remaining: Map<string, Declaration>): [name: string, text: string] {
  if (declaration.property === null) return [serializeIdentifier(declaration.name), sourceText(declaration)];
  for (const name of remaining.size > 1 ? shorthandsOf(declaration.name) : []) {
    const names = longhandsOf(name);
    if (names.length > remaining.size || !names.every((each) => remaining.has(each))) continue;
    const text = valueText(
      name,
      names.map((each) => remaining.get(each) as Declaration),
    );
    if (text === "") continue;
    for (const each of names) remaining.delete(each);
    return [name, text];
  }
  remaining.delete(declaration.name);
  return [declaration.name, valueText(declaration.name, [declaration])];
}

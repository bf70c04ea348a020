export { Token } from "./css/token-types.js";
export { CssTokens } from "./css/tokens.js";
export { DomError, type DomErrorName } from "./dom-error.js";
export { joinBytes } from "./encoding/bytes.js";
export {
  createDecoder,
  type DecodedDocument,
  decodeDocument,
  decodeText,
  encodingName,
  type StreamDecoder,
} from "./encoding/decode.js";
export { encodeText, outputEncoding, percentDecode, percentEncode } from "./encoding/encode.js";
export type { ElementFactory } from "./parse/custom-elements.js";
export { DocumentParser, isScript, parseDocument, parseInto } from "./parse/document-parser.js";
export { type FragmentOptions, parseFragment } from "./parse/fragment-parser.js";
export { type PreloadTag, scanForPreloads } from "./parse/preload-scanner.js";
export { parseXmlFragment, parseXmlInto, XmlDocumentParser } from "./parse/xml-documents.js";
export { isXmlName } from "./parse/xml-scanner.js";
export type * from "./selectors/ast.js";
export { type ElementState, isLink, type MatchWatcher, NO_STATE, SelectorMatcher } from "./selectors/matcher.js";
export { parseSelectors, parseSelectorTokens, type SelectorOptions } from "./selectors/parser.js";
export { querySelector, querySelectorAll, SelectorQuery } from "./selectors/query.js";
export { isVoidElement, type SerializeOptions, serializeChildren, serializeNode } from "./serialize/html.js";
export * from "./strings.js";
export { type AncestorSearch, enclosingTag, searchAncestors } from "./tree/ancestor-search.js";
export { Attr, Attribute } from "./tree/attribute.js";
export { CdataSection, CharacterData, Comment, ProcessingInstruction, Text } from "./tree/character-data.js";
export { cloneNode } from "./tree/clone.js";
export { Document, DocumentFamily, type DocumentMode, type DocumentOptions, DocumentType } from "./tree/document.js";
export { Element, type SourcePosition } from "./tree/element.js";
export { noteLimit } from "./tree/fixed-limits.js";
export { attachShadow, DocumentFragment, ShadowRoot, type ShadowRootInit } from "./tree/fragment.js";
export { type Direction, directionOf, languageOf } from "./tree/language.js";
export * from "./tree/mutation.js";
export * from "./tree/names.js";
export { Namespace } from "./tree/namespaces.js";
export { Node, NodeType, ParentNode, type TreeScope } from "./tree/node.js";
export type { ChildrenChange, TreeObserver } from "./tree/observer.js";
export * from "./tree/references.js";
export { chooseRegistry, type RegistryChoice, registryChoice } from "./tree/registries.js";
export {
  assignedNodes,
  assignedSlot,
  assignSlot,
  flatChildren,
  flatParent,
  flatParentElement,
  slotName,
} from "./tree/slots.js";
export * from "./tree/text-content.js";
export * from "./tree/traversal.js";
export { ensureInsertable } from "./tree/validity.js";
export { hrefOf, parseUrl, resolveUrl } from "./url.js";

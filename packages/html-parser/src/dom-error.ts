/** https://webidl.spec.whatwg.org/#dfn-error-names-table */
export type DomErrorName =
  | "AbortError"
  | "DataCloneError"
  | "EncodingError"
  | "HierarchyRequestError"
  | "IndexSizeError"
  | "InUseAttributeError"
  | "InvalidAccessError"
  | "InvalidCharacterError"
  | "InvalidModificationError"
  | "InvalidNodeTypeError"
  | "InvalidStateError"
  | "NamespaceError"
  | "NetworkError"
  | "NoModificationAllowedError"
  | "NotAllowedError"
  | "NotFoundError"
  | "NotSupportedError"
  | "QuotaExceededError"
  | "SecurityError"
  | "SyntaxError"
  | "TimeoutError"
  | "TypeMismatchError"
  | "WrongDocumentError";

/** A failure that a specification names. Script bindings turn it into a `DOMException`, or a `TypeError`. */
export class DomError extends Error {
  constructor(
    override readonly name: DomErrorName | "TypeError",
    message: string,
  ) {
    super(message);
  }
}

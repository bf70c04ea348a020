// https://webidl.spec.whatwg.org/#idl-DOMException
import { defineInterface, staticOperation } from "./definition.js";
import { idl } from "./types.js";

export class DomException {
  constructor(
    readonly message: string,
    readonly name: string,
  ) {}
}

/** By legacy code, from 1: the constant, and the name that has that code. */
const CODES: readonly (readonly [constant: string, name?: string])[] = [
  ["INDEX_SIZE_ERR", "IndexSizeError"],
  ["DOMSTRING_SIZE_ERR"],
  ["HIERARCHY_REQUEST_ERR", "HierarchyRequestError"],
  ["WRONG_DOCUMENT_ERR", "WrongDocumentError"],
  ["INVALID_CHARACTER_ERR", "InvalidCharacterError"],
  ["NO_DATA_ALLOWED_ERR"],
  ["NO_MODIFICATION_ALLOWED_ERR", "NoModificationAllowedError"],
  ["NOT_FOUND_ERR", "NotFoundError"],
  ["NOT_SUPPORTED_ERR", "NotSupportedError"],
  ["INUSE_ATTRIBUTE_ERR", "InUseAttributeError"],
  ["INVALID_STATE_ERR", "InvalidStateError"],
  ["SYNTAX_ERR", "SyntaxError"],
  ["INVALID_MODIFICATION_ERR", "InvalidModificationError"],
  ["NAMESPACE_ERR", "NamespaceError"],
  ["INVALID_ACCESS_ERR", "InvalidAccessError"],
  ["VALIDATION_ERR"],
  ["TYPE_MISMATCH_ERR", "TypeMismatchError"],
  ["SECURITY_ERR", "SecurityError"],
  ["NETWORK_ERR", "NetworkError"],
  ["ABORT_ERR", "AbortError"],
  ["URL_MISMATCH_ERR", "URLMismatchError"],
  ["QUOTA_EXCEEDED_ERR", "QuotaExceededError"],
  ["TIMEOUT_ERR", "TimeoutError"],
  ["INVALID_NODE_TYPE_ERR", "InvalidNodeTypeError"],
  ["DATA_CLONE_ERR", "DataCloneError"],
];

export const domExceptionBinding = defineInterface({ name: "DOMException", impl: DomException }, () => ({
  construct: staticOperation(
    [idl.optional(idl.DOMString, ""), idl.optional(idl.DOMString, "Error")],
    (message, name) => new DomException(message, name),
  ),
  copy: ({ message, name }) => new DomException(message, name),
  constants: Object.fromEntries(CODES.map(([constant], index) => [constant, index + 1])),
  attributes: {
    name: (exception) => exception.name,
    message: (exception) => exception.message,
    code: (exception) => CODES.findIndex(([, name]) => name === exception.name) + 1,
  },
}));

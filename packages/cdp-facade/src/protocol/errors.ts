/** https://www.jsonrpc.org/specification#error_object */
export const ErrorCode = {
  parse: -32700,
  invalidRequest: -32600,
  notImplemented: -32601,
  invalidParams: -32602,
  internal: -32603,
  failed: -32000,
  noSession: -32001,
} as const;

export class ProtocolError extends Error {
  constructor(
    message: string,
    readonly code: number = ErrorCode.failed,
  ) {
    super(message);
  }
}

export function invalidParams(message: string): ProtocolError {
  return new ProtocolError(`Invalid parameters: ${message}`, ErrorCode.invalidParams);
}

/** Refuses each of these parameters that asks for anything. To accept one and ignore it would be a false success. */
export function refuseIfSet(params: Readonly<Record<string, unknown>>): void {
  for (const [name, value] of Object.entries(params)) {
    if (Array.isArray(value) ? value.length > 0 : value) throw invalidParams(`Stillpage cannot honour ${name}`);
  }
}

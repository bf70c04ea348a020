/** The browser's refusal of one call. */
export class CdpError extends Error {
  override readonly name = "CdpError";

  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export interface CdpEvent {
  readonly method: string;
  readonly params?: object;
}

/** A connection to one target. It rejects with a CdpError for the browser's refusal, and a DriverError for its own. */
export interface CdpLink {
  call(method: string, params: object): Promise<unknown>;
}

const METHOD_NOT_FOUND = -32601;

/** For `catch`: gives null for a refusal that `accepts` takes, and throws anything else on. */
export function ignoring(accepts: (error: CdpError) => boolean = () => true): (error: unknown) => null {
  return (error) => {
    if (error instanceof CdpError && accepts(error)) return null;
    throw error;
  };
}

export function isUnknownMethod({ code }: CdpError): boolean {
  return code === METHOD_NOT_FOUND;
}

/** The protocol has one code for nearly everything, so only the wording tells. */
export function isNodeGone({ message }: CdpError): boolean {
  return /no node (?:found for|with) given|could not find node|detached from document|does not belong to/i.test(
    message,
  );
}

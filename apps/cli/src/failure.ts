export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;

/** Something that the user can mend. It is printed as one line. */
export class Failure extends Error {
  constructor(
    /** For programs that read the JSON output. */
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function usageError(message: string): Failure {
  return new Failure("usage", message);
}

/** The libraries check their options, and a complaint about one is a complaint about the command line. */
export function checkingUsage<T>(flag: string, build: () => T): T {
  try {
    return build();
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError) throw usageError(`${flag}: ${error.message}`);
    throw error;
  }
}

/** For an error whose message names the file and its fault already. */
export function asFileFailure(error: Error): never {
  throw new Failure("file", error.message);
}

/** `advice` is for a port that is in use. */
export function listenFailure(
  { code = "", message }: NodeJS.ErrnoException,
  host: string,
  port: number,
  advice: string,
): Failure {
  const faults: Readonly<Record<string, string>> = {
    EADDRINUSE: `the port is in use (${advice})`,
    EACCES: "permission was denied",
    EADDRNOTAVAIL: "this machine has no such address",
    ENOTFOUND: "the host name is not known",
  };
  return new Failure("listen", `cannot listen on ${host} port ${port}: ${faults[code] ?? message}`);
}

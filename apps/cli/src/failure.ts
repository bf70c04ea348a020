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

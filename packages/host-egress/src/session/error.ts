/** A command could not be carried out. The session stays usable, on the page that it had. */
export class SessionError extends Error {
  override readonly name = "SessionError";

  constructor(
    /** An EgressError's code, an action's, or one of `url`, `not-html`, `no-page`, `no-entry`, `not-held`, `stayed`. */
    readonly code: string,
    message: string,
    /** The URL that could not be loaded; after a redirect, the hop's. */
    readonly url?: string,
  ) {
    super(message);
  }
}

/** How messages get to a client. The embedder owns it. */
export interface Transport {
  send(message: string): void;
  /** Called when the facade ends the connection: its page was closed, or the client sent `Browser.close`. */
  close?(): void;
}

import type { HopDecision } from "@stillpage/page";
import type { Session } from "../connection/session.js";
import { ErrorCode, ProtocolError } from "../protocol/errors.js";
import type { Protocol } from "../protocol/types.js";

/** `*` is any text, `?` any character, and a backslash escapes. Backtracks only to the latest star, so it is never slow. */
function matchesPattern(pattern: string, text: string): boolean {
  const tokens = pattern.match(/\\?[\s\S]/g) ?? [];
  let [token, at, star, resumeAt] = [0, 0, -1, 0];
  while (at < text.length) {
    if (tokens[token] === "*") [star, resumeAt] = [token++, at];
    else if (tokens[token] === "?" || tokens[token]?.at(-1) === text[at]) [token, at] = [token + 1, at + 1];
    else if (star < 0) return false;
    else [token, at] = [star + 1, ++resumeAt];
  }
  return tokens.slice(token).every((rest) => rest === "*");
}

/** The requests that one session has paused with the Fetch domain. */
export class Interceptor {
  patterns: readonly Protocol.Fetch.RequestPattern[] = [];
  handlesAuth = false;
  private readonly challenged = new Map<string, (answer: Protocol.Fetch.AuthChallengeResponse) => void>();
  private readonly paused = new Map<string, (decision: HopDecision) => void>();

  constructor(private readonly session: Session) {}

  wants(url: string, type: Protocol.Network.ResourceType): boolean {
    return this.patterns.some(
      ({ urlPattern = "*", resourceType = type }) => resourceType === type && matchesPattern(urlPattern, url),
    );
  }

  pause(event: Omit<Protocol.Fetch.RequestPausedEvent, "requestId">): Promise<HopDecision> {
    const requestId = `interception-${this.session.browser.newId()}`;
    const decision = new Promise<HopDecision>((resolve) => this.paused.set(requestId, resolve));
    this.session.emit("Fetch.requestPaused", { requestId, ...event });
    return decision;
  }

  decide(requestId: string, decision: HopDecision): void {
    const resolve = this.paused.get(requestId);
    if (resolve === undefined) throw new ProtocolError("Invalid InterceptionId.", ErrorCode.invalidParams);
    this.paused.delete(requestId);
    resolve(decision);
  }

  challenge(event: Protocol.Fetch.AuthRequiredEvent): Promise<Protocol.Fetch.AuthChallengeResponse> {
    return new Promise((resolve) => {
      this.challenged.set(event.requestId, resolve);
      this.session.emit("Fetch.authRequired", event);
    });
  }

  answerChallenge(requestId: string, answer: Protocol.Fetch.AuthChallengeResponse): void {
    const resolve = this.challenged.get(requestId);
    if (resolve === undefined) throw new ProtocolError("Invalid InterceptionId.", ErrorCode.invalidParams);
    this.challenged.delete(requestId);
    resolve(answer);
  }

  /** What is still paused goes on to the host, which judges it like any other request. */
  close(): void {
    for (const requestId of [...this.paused.keys()]) this.decide(requestId, { action: "continue" });
    for (const requestId of [...this.challenged.keys()]) this.answerChallenge(requestId, { response: "Default" });
  }
}

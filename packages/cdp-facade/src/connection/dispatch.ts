// From a client's message to a handler, and from its result back to the client.
import { ActionError, InspectFailure } from "@stillpage/page";
import { handlers } from "../domains/index.js";
import { ErrorCode, invalidParams, ProtocolError } from "../protocol/errors.js";
import { PARAMETER_TYPES } from "../protocol/parameter-types.generated.js";
import { validate } from "../protocol/validate.js";
import type { Connection } from "./connection.js";

interface Request {
  readonly id: number;
  readonly method: string;
  readonly params?: unknown;
  readonly sessionId?: string;
}

/** These never wait for a page that is blocked in a dialog or a synchronous request, since they are how it gets free. */
const NEVER_WAIT =
  /^(?:Browser|Fetch|Network|Schema|Stillpage|Storage|Target)\.|^Page\.(?:close|handleJavaScriptDialog|navigate|reload)/;

function describeError(error: unknown): { code: number; message: string } {
  if (error instanceof ProtocolError) return { code: error.code, message: error.message };
  if (error instanceof InspectFailure || error instanceof ActionError)
    return { code: ErrorCode.failed, message: error.message };
  return {
    code: ErrorCode.internal,
    message: `A fault in Stillpage: ${error instanceof Error ? error.message : String(error)}`,
  };
}

function parse(text: string): Partial<Request> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    throw new ProtocolError("Message must be valid JSON", ErrorCode.parse);
  }
}

function run(connection: Connection, { id, method, params = {}, sessionId }: Partial<Request>): unknown {
  if (!Number.isInteger(id))
    throw new ProtocolError("Message must have integer 'id' property", ErrorCode.invalidRequest);
  if (typeof method !== "string")
    throw new ProtocolError("Message must have string 'method' property", ErrorCode.invalidRequest);
  const session = sessionId === undefined || sessionId === "" ? connection.root : connection.sessions.get(sessionId);
  if (session === undefined) throw new ProtocolError("Session with given id not found.", ErrorCode.noSession);
  const handler = handlers.get(method);
  // Not Chromium's "wasn't found", which Puppeteer takes for success.
  if (handler === undefined) throw new ProtocolError(`${method} is not implemented`, ErrorCode.notImplemented);
  if (params === null) throw invalidParams("params must be an object");
  validate(params, PARAMETER_TYPES[method], "params");

  const call = (): unknown => handler(session, params);
  return session.target === null || NEVER_WAIT.test(method) ? call() : session.target.whenFree(call);
}

/** A handler that waits does not hold up the next, and one that does not wait is answered before the next begins. */
export function dispatch(connection: Connection, text: string): void {
  let request: Partial<Request> = {};
  const respond = (result: unknown, error?: object): void => {
    const { id, sessionId } = request;
    connection.send({
      id: Number.isInteger(id) ? id : undefined,
      result,
      error,
      sessionId: typeof sessionId === "string" ? sessionId : undefined,
    });
  };
  const succeed = (result: unknown): void => respond(result ?? {});
  const fail = (error: unknown): void => respond(undefined, describeError(error));
  try {
    connection.releaseEvents();
    request = parse(text);
    const result = run(connection, request);
    if (result instanceof Promise)
      result
        .then(succeed)
        .catch(fail)
        .finally(() => connection.releaseEvents());
    else succeed(result);
  } catch (error) {
    fail(error);
  }
}

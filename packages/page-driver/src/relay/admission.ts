const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;

/** R1: why a WebSocket upgrade is refused, or null. A web page can choose neither header. */
export function admissionRefusal(
  headers: { readonly host?: string; readonly origin?: string },
  extensionId: string,
): string | null {
  if (!LOOPBACK_HOST.test(headers.host ?? "")) return "the Host header must be 127.0.0.1 or localhost";
  return headers.origin === `chrome-extension://${extensionId}` ? null : "only the Stillpage extension may connect";
}

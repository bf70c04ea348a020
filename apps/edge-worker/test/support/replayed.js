// Runs on each host. It gives all that can be read of a replayed page, as JSON text.
import { replaySession } from "@stillpage/host-egress";
import { encodeBase64 } from "@stillpage/page";

export function replayed(journalText) {
  const { page, report } = replaySession(JSON.parse(journalText));
  return JSON.stringify({ report, html: page.html, png: encodeBase64(page.screenshot().bytes) });
}

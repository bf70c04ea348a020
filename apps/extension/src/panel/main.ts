// The side panel. It holds no state: it shows the worker's, and passes on what the person asks.
import { type GrantCapability, whyNotPersonal } from "@stillpage/page-driver";
import { PANEL_PORT, type PanelRequest, type PanelUpdate } from "../messages.js";
import { patternOf } from "../site-access.js";
import { byId, setText } from "./dom.js";
import { render, renderTimes } from "./render.js";

const RECONNECT_MS = 250;
const TICK_MS = 1000;

let port: chrome.runtime.Port | undefined;

function showProblem(text: string): void {
  setText(byId("problem"), text);
}

/** Chrome stops an idle worker at will, and connecting starts it again. */
function connected(): chrome.runtime.Port {
  if (port !== undefined) return port;
  port = chrome.runtime.connect({ name: PANEL_PORT });
  port.onMessage.addListener((update: PanelUpdate) =>
    "state" in update ? render(update.state, send) : showProblem(update.problem),
  );
  port.onDisconnect.addListener(() => {
    port = undefined;
    setTimeout(connected, RECONNECT_MS);
  });
  return port;
}

function send(request: PanelRequest): void {
  showProblem("");
  try {
    connected().postMessage(request);
  } catch {
    showProblem("The extension was restarting, so that did nothing. Try again.");
  }
}

function field(id: string): HTMLInputElement {
  return byId<HTMLInputElement>(id);
}

function onSubmit(id: string, submit: () => unknown): void {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}

async function grant(): Promise<void> {
  const origins = [...new Set(field("origins").value.match(/[^\s,]+/g))];
  const durationMs = Number(field("minutes").value) * 60_000;
  const capability = field("capability").value as GrantCapability;
  const reason = whyNotPersonal(origins, durationMs);
  if (reason !== null) return showProblem(reason);
  // X1. Chrome shows its prompt only inside the person's click, so nothing may be awaited before this.
  const refusal = await chrome.permissions.request({ origins: origins.map(patternOf) }).then(
    (isGiven) => (isGiven ? null : "Chrome was not allowed to reach these sites, so nothing was granted."),
    (error: Error) => `Chrome cannot give access to these sites: ${error.message}`,
  );
  if (refusal !== null) return showProblem(refusal);
  send({ type: "grant", origins, capability, durationMs });
  field("origins").value = "";
}

onSubmit("grant-form", grant);
onSubmit("pair-form", () => {
  send({ type: "pair", token: field("token").value.trim(), port: Number(field("port").value) });
  field("token").value = "";
});
byId("unpair").addEventListener("click", () => send({ type: "unpair" }));
byId("stop").addEventListener("click", () => send({ type: "stop" }));
byId("pause").addEventListener("click", ({ detail }) => {
  const isHalted = ["paused", "stopped"].includes(document.body.dataset.control ?? "");
  // The second half of a double click on Pause must not resume.
  if (!isHalted || detail <= 1) send({ type: isHalted ? "resume" : "pause" });
});
for (const name of ["advanced", "fallback"] as const)
  field(name).addEventListener("change", () => send({ type: "switch", name, on: field(name).checked }));
setInterval(renderTimes, TICK_MS);
connected();

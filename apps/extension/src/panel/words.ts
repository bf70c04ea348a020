import type { PanelState } from "../messages.js";

export const CONNECTION: Readonly<Record<PanelState["connection"]["status"], string>> = {
  unpaired: "Not paired. Run “stillpage pair” and paste the token here.",
  connecting: "Connecting…",
  connected: "Connected.",
  offline: "Paired, but no server answers. Your agent starts it with “stillpage mcp --backend extension”.",
  wrong_token: "The server has another token. Run “stillpage pair” and paste it again.",
  occupied: "The server is busy with another browser.",
  wrong_version: "The server is of another version. Update both.",
  bad_frame: "What answers on this port is not understood.",
};

/** A word for the state, and a sentence that explains it. */
export function statusOf({ control, reason, connection, grants, running, approvals }: PanelState): [string, string] {
  if (control === "stopped") return ["Stopped", "The agent can do nothing, and its tabs are yours now."];
  if (reason === "takeover") return ["Paused", "You clicked or typed in an agent’s tab. Resume when you are done."];
  if (reason === "unreadable") return ["Paused", "The stored settings could not be read. Pair again, then resume."];
  if (control === "paused") return ["Paused", "The agent can do nothing until you resume."];
  if (connection.status !== "connected") return ["Offline", "No agent is connected."];
  if (approvals.length > 0) return ["Asking", "The agent is waiting for your answer."];
  if (running.length > 0)
    return ["Working", running.map(({ action, host }) => (host === "" ? action : `${action} on ${host}`)).join(", ")];
  return ["Ready", grants.length > 0 ? "Nothing is running." : "The agent can reach no site until you grant one."];
}

export function timeLeft(ms: number): string {
  if (ms < 60_000) return `${Math.max(Math.ceil(ms / 1000), 0)} s left`;
  const minutes = Math.round(ms / 60_000);
  const parts = [minutes >= 60 && `${Math.floor(minutes / 60)} h`, minutes % 60 > 0 && `${minutes % 60} min`];
  return `${parts.filter(Boolean).join(" ")} left`;
}

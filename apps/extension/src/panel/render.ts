import type { PanelRequest, PanelState } from "../messages.js";
import { button, byId, element, fillList, setText } from "./dom.js";
import { CONNECTION, statusOf, timeLeft } from "./words.js";

type Send = (request: PanelRequest) => void;

/** A card can appear or move up under a click that was meant for something else. */
const ARMING_MS = 500;

let arming: ReturnType<typeof setTimeout> | undefined;

function approvalCard({ id, text }: PanelState["approvals"][number], send: Send): HTMLElement {
  const [question, ...details] = text.split("\n");
  const allow = button(
    "Allow once",
    `Allow once: ${question}`,
    () => send({ type: "answer", id, allow: true }),
    "main",
  );
  const deny = button("Deny", `Deny: ${question}`, () => send({ type: "answer", id, allow: false }));
  const lines = details.map((line) => element("p", "detail", line));
  return element("li", "card", element("p", "question", question), ...lines, element("div", "buttons", deny, allow));
}

function renderApprovals(cards: PanelState["approvals"], send: Send): void {
  const list = byId("approvals");
  const ids = cards.map(({ id }) => id).join();
  if (list.dataset.ids === ids) return;
  list.dataset.ids = ids;
  fillList(list, cards, (card) => approvalCard(card, send));
  const lock = (isLocked: boolean): void => {
    for (const allow of list.querySelectorAll("button.main")) allow.toggleAttribute("disabled", isLocked);
  };
  lock(true);
  clearTimeout(arming);
  arming = setTimeout(lock, ARMING_MS, false);
  if (cards.length > 0) scrollTo(0, 0);
}

function grantRow({ id, origins, capability, expiresAt }: PanelState["grants"][number], send: Send): HTMLElement {
  const left = element("span", "left");
  left.dataset.until = String(expiresAt);
  const terms = element("p", "quiet", capability === "act" ? "Read and act" : "Read only", " · ", left);
  const revoke = button("Revoke", `Revoke ${origins.join(", ")}`, () => send({ type: "revoke", id }));
  return element("li", "row", element("div", "", ...origins.map((origin) => element("p", "", origin)), terms), revoke);
}

async function showTab(id: number): Promise<void> {
  const tab = await chrome.tabs.update(id, { active: true });
  if (tab !== undefined) await chrome.windows.update(tab.windowId, { focused: true });
}

function tabRow({ id, title, host }: PanelState["tabs"][number]): HTMLElement {
  const name = title || host || "A page outside the grant";
  const about = element("div", "", element("p", "clipped", name), element("p", "quiet", host));
  const show = button("Show", `Show ${name}`, () => showTab(id));
  return element("li", "row", about, show);
}

function outcomeRow({ time, agent, action, host, code }: PanelState["timeline"][number]): HTMLElement {
  const who = [new Date(time).toLocaleTimeString(), agent, host].filter(Boolean).join(" · ");
  const result = element("span", code === "ok" ? "code" : "code failed", code);
  return element("li", "outcome", element("span", "", action), result, element("p", "quiet", who));
}

export function renderTimes(): void {
  for (const left of document.querySelectorAll<HTMLElement>("[data-until]"))
    setText(left, timeLeft(Number(left.dataset.until) - Date.now()));
}

function renderConnection({ status, port }: PanelState["connection"]): void {
  const section = byId("connection");
  if (section.dataset.status === undefined) byId<HTMLInputElement>("port").value = String(port);
  section.dataset.status = status;
  setText(byId("connection-status"), status === "connected" ? `Connected on port ${port}.` : CONNECTION[status]);
  byId("pair-form").hidden = status === "connected";
  byId("unpair").hidden = status === "unpaired";
}

export function render(state: PanelState, send: Send): void {
  const [word, sentence] = statusOf(state);
  document.body.dataset.status = word.toLowerCase();
  document.body.dataset.control = state.control;
  setText(byId("status"), word);
  setText(byId("explanation"), sentence);
  setText(byId("pause"), state.control === "active" ? "Pause" : "Resume");
  renderConnection(state.connection);
  renderApprovals(state.approvals, send);
  fillList(byId("grants"), state.grants, (grant) => grantRow(grant, send));
  fillList(byId("tabs"), state.tabs, tabRow);
  fillList(byId("timeline"), state.timeline, outcomeRow);
  renderTimes();
  byId("switches").hidden = state.switches === null;
  for (const [name, on] of Object.entries(state.switches ?? {})) byId<HTMLInputElement>(name).checked = on;
}

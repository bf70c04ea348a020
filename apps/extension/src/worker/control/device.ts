import {
  type Action,
  Authority,
  type Command,
  createDriver,
  failureOf,
  type PageDriver,
  parseCommand,
  type Result,
  systemClock,
} from "@stillpage/page-driver";
import { isPairingToken } from "@stillpage/page-driver/relay";
import type { PanelRequest, PanelState, PanelUpdate, PauseReason, Switches } from "../../messages.js";
import { heldPatterns, patternOf } from "../../site-access.js";
import type { Backend, BackendContext } from "../backends/backend.js";
import { jpegCodec } from "../codec.js";
import { setBadge } from "../tabs/badge.js";
import { ChromeTabHost } from "../tabs/host.js";
import { OwnInput } from "../tabs/own-input.js";
import { hostOf } from "../tabs/tab.js";
import { Activity } from "./activity.js";
import { Approvals } from "./approvals.js";
import { Connection } from "./connection.js";
import { AGENT, Grants } from "./grants.js";
import {
  FIRST_SESSION,
  isPort,
  load,
  type Settings,
  saveSession,
  saveSettings,
  UNREADABLE_SETTINGS,
} from "./stored.js";

export interface Panels {
  readonly isOpen: boolean;
  send(update: PanelUpdate): void;
}

/** The person's side of the driver: what they allow, what they see, and what is kept of it. */
export class Device {
  readonly #authority = new Authority(systemClock);
  readonly #grants = new Grants(this.#authority);
  readonly #ownInput = new OwnInput(systemClock);
  readonly #activity = new Activity(systemClock, () => this.show());
  readonly #approvals: Approvals;
  readonly #backend: Backend;
  readonly #host: ChromeTabHost;
  readonly #driver: PageDriver;
  readonly #connection: Connection;
  #settings = UNREADABLE_SETTINGS;
  #session = FIRST_SESSION;

  constructor(
    createBackend: (context: BackendContext) => Backend,
    private readonly panels: Panels,
  ) {
    const authority = this.#authority;
    this.#approvals = new Approvals(
      () => panels.isOpen,
      () => this.show(),
    );
    this.#backend = createBackend({
      switches: () => this.#switches,
      turnOff: () => this.#switch("advanced", false),
      ownInput: this.#ownInput,
    });
    this.#host = new ChromeTabHost(this.#backend, () => this.#keepSession());
    const approver = this.#approvals.ask;
    const driver = createDriver({ host: this.#host, authority, agent: AGENT, codec: jpegCodec, approver });
    this.#driver = driver;
    this.#connection = new Connection({
      authority,
      onStatus: () => this.show(),
      driver: {
        get capabilities() {
          return driver.capabilities;
        },
        run: (command, signal) => this.#run(command, signal),
      },
    });
  }

  /** Takes up where the last worker left off. Call it before anything else. Its tabs become the person's. */
  async restore(): Promise<void> {
    const { settings, session } = await load();
    this.#settings = settings;
    this.#session = session;
    if (settings.control !== "active") this.#authority[settings.control === "paused" ? "pause" : "stop"]();
    for (const grant of session.grants) this.#authority.grant(grant);
    await Promise.all([this.#backend.clearLeftovers?.(session.tabs), ...session.tabs.map((id) => setBadge(id, false))]);
    await this.#grants.giveBack(await heldPatterns());
    this.#authority.subscribe(() => this.#keepSession());
    this.#keepSession();
    await this.#connection.pair(settings.token, settings.port);
  }

  /** Throws an Error whose message is for the person. */
  async handle(request: PanelRequest): Promise<void> {
    switch (request.type) {
      case "pair":
        if (!isPairingToken(request.token)) throw new Error("A token is the 64 characters that stillpage pair prints.");
        if (!isPort(request.port)) throw new Error("A port is a whole number from 1 to 65535.");
        return this.#pair(request.token, request.port);
      case "unpair":
        return this.#pair(null, this.#settings.port);
      case "grant":
        return this.#grants.make(request.origins, request.capability, request.durationMs);
      case "revoke":
        return this.#authority.revoke(request.id);
      case "answer":
        return this.#approvals.answer(request.id, request.allow);
      case "switch":
        return this.#switch(request.name, request.on);
      case "pause":
      case "resume":
      case "stop":
        return this.#control(request.type, null);
    }
  }

  /** X5. False if the tab is not an agent's. */
  noticeInput(tabId: number, at: number): boolean {
    if (!this.#host.owns(tabId)) return false;
    if (this.#authority.state === "active" && !this.#ownInput.explains(tabId, at)) this.#control("pause", "takeover");
    return true;
  }

  panelsClosed(): void {
    this.#approvals.denyAll();
  }

  siteAccessChanged(): Promise<void> {
    return this.#grants.revokeWithoutAccess();
  }

  wake(): void {
    this.#connection.retry();
  }

  show(): void {
    if (!this.panels.isOpen) return;
    const state: PanelState = {
      connection: { status: this.#connection.status, port: this.#settings.port },
      control: this.#authority.state,
      reason: this.#settings.reason,
      grants: this.#grants.live,
      tabs: this.#host.tabs.map(({ id, shown }) => ({ id, ...shown })),
      running: this.#activity.running,
      timeline: this.#activity.timeline,
      approvals: this.#approvals.cards,
      switches: this.#backend.hasSwitches ? this.#switches : null,
    };
    this.panels.send({ state });
  }

  get #switches(): Switches {
    return { advanced: this.#session.advanced, fallback: this.#settings.fallback };
  }

  async #run<A extends Action>(command: Command<A> & { action: A }, signal?: AbortSignal): Promise<Result<A>> {
    let parsed: Command;
    try {
      // First, so that no words of the agent's own reach the timeline.
      parsed = parseCommand(command);
      await this.#grants.revokeWithoutAccess();
    } catch (error) {
      return this.#activity.follow({ agent: AGENT, action: "command", host: "" }, Promise.resolve(failureOf(error)));
    }
    const [work, tab] = this.#host.trace(() => this.#driver.run<A>(command, signal));
    const host = "url" in parsed ? hostOf(parsed.url) : (tab?.shown.host ?? "");
    return (await this.#activity.follow(
      { agent: AGENT, action: parsed.action, host },
      work as Promise<Result>,
    )) as Result<A>;
  }

  #control(action: "pause" | "resume" | "stop", reason: PauseReason | null): void {
    this.#authority[action]();
    this.#keepSettings({ control: this.#authority.state, reason });
  }

  async #pair(token: string | null, port: number): Promise<void> {
    const paired = this.#connection.pair(token, port);
    this.#keepSettings({ token, port });
    await paired;
  }

  #switch(name: keyof Switches, on: boolean): void {
    if (name === "fallback") this.#keepSettings({ fallback: on });
    else this.#keepSession(on);
    this.#backend.switchesChanged?.();
    this.#connection.announce();
  }

  #keepSettings(changes: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...changes };
    this.#report(saveSettings(this.#settings));
    this.show();
  }

  #keepSession(advanced = this.#session.advanced): void {
    const before = this.#session;
    this.#session = { advanced, grants: this.#grants.live, tabs: this.#host.tabs.map(({ id }) => id) };
    if (JSON.stringify(this.#session) !== JSON.stringify(before)) {
      this.#report(saveSession(this.#session));
      void this.#grants.giveBack(before.grants.flatMap(({ origins }) => origins.map(patternOf)));
    }
    this.show();
  }

  #report(saving: Promise<void>): void {
    saving.catch(() => this.panels.send({ problem: "That holds for now, but Chrome could not store it." }));
  }
}

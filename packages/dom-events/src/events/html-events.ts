import type { Element } from "@stillpage/html-parser";
import type { FormEntry } from "../forms/entries.js";
import { Event } from "./event.js";
import type { InitOf } from "./ui-events.js";

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#the-submitevent-interface */
export class SubmitEvent extends Event {
  readonly submitter: Element | null;

  constructor(type: string, init: InitOf<SubmitEvent> = {}) {
    super(type, init);
    this.submitter = init.submitter ?? null;
  }
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#the-formdataevent-interface */
export class FormDataEvent extends Event {
  /** Listeners change what is sent by changing this list in place. */
  readonly entries: FormEntry[];

  constructor(type: string, init: InitOf<FormDataEvent> = {}) {
    super(type, init);
    this.entries = init.entries ?? [];
  }
}

/** https://html.spec.whatwg.org/multipage/interaction.html#the-toggleevent-interface */
export class ToggleEvent extends Event {
  readonly oldState: string;
  readonly newState: string;
  readonly source: Element | null;

  constructor(type: string, init: InitOf<ToggleEvent> = {}) {
    super(type, init);
    this.oldState = init.oldState ?? "";
    this.newState = init.newState ?? "";
    this.source = init.source ?? null;
  }
}

/** https://html.spec.whatwg.org/multipage/interaction.html#the-commandevent-interface */
export class CommandEvent extends Event {
  readonly command: string;
  readonly source: Element | null;

  constructor(type: string, init: InitOf<CommandEvent> = {}) {
    super(type, init);
    this.command = init.command ?? "";
    this.source = init.source ?? null;
  }
}

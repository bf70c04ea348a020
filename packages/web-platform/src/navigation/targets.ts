// Links, forms and `window.open`: which frame each is for, and the record that it leaves.
import type { FormRecord, LinkRecord } from "@stillpage/dom-events";
import { describeElement } from "@stillpage/dom-events";
import { asciiLowercase, resolveUrl, splitOnWhitespace } from "@stillpage/html-parser";
import { oweSteps } from "@stillpage/js-interpreter";
import type { Window } from "../window/window.js";
import type { Frame } from "./frame.js";
import type { Navigation } from "./navigator.js";
import { sandboxStops } from "./sandbox.js";

/** https://html.spec.whatwg.org/multipage/document-sequences.html#the-rules-for-choosing-a-navigable. Null is a new tab. */
export function chooseFrame({ frame, group }: Window, name: string): Frame | null {
  switch (asciiLowercase(name)) {
    case "":
    case "_self":
      return frame;
    case "_parent":
      return frame.parent ?? frame;
    case "_top":
      return frame.top;
    case "_blank":
      return null;
    default:
      return [frame, ...frame.childFrames(), ...group.frames.values()].find((each) => each.name === name) ?? null;
  }
}

/** A tab that can script its opener. Null when there is no debugger to show it, or no room. */
export function openTab({ frame, group, isActive, sandbox }: Window, name: string): Frame | null {
  if (!group.settings.inspect || !isActive || sandbox.includes("popups") || !group.hasRoomForFrame()) return null;
  const top = frame.createFrame(null);
  top.name = name.startsWith("_") ? "" : name;
  top.ensureWindow();
  return top;
}

/** With no target, the new tab is a record and no more. A form keeps its kind there, so that hosts hold it like any other. */
export function navigateTarget(window: Window, target: Frame | null, navigation: Navigation): void {
  if (target !== null) {
    target.navigator.navigate(window, navigation);
  } else if (/^(?:about|javascript|data|blob):/.test(navigation.url)) {
    window.group.reporter.note(
      `The page opened a new tab whose URL starts with ${navigation.url.split(":", 1)[0]}:, and it is not shown.`,
    );
  } else if (!sandboxStops(window, "popups", `A new tab at ${navigation.url}`)) {
    window.fetcher.start({ kind: "popup", mode: "navigate", destination: "document", ...navigation, newTab: true });
  }
}

function frameFor(window: Window, { target, noopener }: LinkRecord | FormRecord): Frame | null {
  return chooseFrame(window, target) ?? (noopener ? null : openTab(window, target));
}

export function followLink(window: Window, link: LinkRecord): void {
  const { element, url } = link;
  const referrerPolicy = link.noreferrer ? "no-referrer" : (element.attribute("referrerpolicy") ?? "");
  const navigation = { url, cause: "link", referrerPolicy } as const;
  sendPings(window, link);
  if (link.download === null) {
    navigateTarget(window, link.newTab ? null : frameFor(window, link), navigation);
  } else if (/^(?:data|blob):/.test(url)) {
    window.group.reporter.note(
      `The page offered a download that it made itself, "${link.download}", which was not saved.`,
    );
  } else if (!sandboxStops(window, "downloads", `The download of ${url}`)) {
    window.fetcher.start({ ...navigation, kind: "download", mode: "navigate", destination: "document" });
  }
}

/** https://html.spec.whatwg.org/multipage/links.html#hyperlink-auditing */
function sendPings(window: Window, { element, url: target }: LinkRecord): void {
  for (const address of splitOnWhitespace(element.attribute("ping") ?? "")) {
    const url = resolveUrl(window.document, address)?.href;
    if (!url?.startsWith("http")) continue;
    const headers = [
      ["Content-Type", "text/ping"],
      ["Ping-To", target],
    ] as const;
    const body = new TextEncoder().encode("PING");
    window.fetcher.start({
      kind: "fetch",
      destination: "ping",
      cause: "link",
      method: "POST",
      url,
      headers,
      body,
      referrer: "",
    });
  }
}

/** For the record, which has been built by the time that it is planned. */
const SUBMISSION_STEPS = 10_000;
const STEPS_PER_FIELD = 500;

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#plan-to-navigate */
export class FormPlanner {
  private readonly planned = new Map<FormRecord["form"], FormRecord>();

  constructor(private readonly window: Window) {}

  /**
   * Of one task's submissions of a form, and of its navigations of a frame, only the last is made. As in Chromium,
   * `submit()` to several targets reaches them all.
   */
  plan(record: FormRecord): void {
    const { window } = this;
    oweSteps(
      SUBMISSION_STEPS + record.fields.length * STEPS_PER_FIELD + record.url.length + (record.body?.length ?? 0),
    );
    const subject = `The submission of ${describeElement(record.form)}`;
    if (sandboxStops(window, "forms", subject)) return;
    const navigator = chooseFrame(window, record.target)?.navigator;
    if (navigator !== undefined) navigator.plannedForm = record;
    this.planned.set(record.form, record);
    window.queueTask(() => {
      const latest = this.planned.get(record.form);
      const isDue = navigator === undefined || navigator.plannedForm === record;
      if (isDue && navigator !== undefined) navigator.plannedForm = null;
      if (latest === record) this.planned.delete(record.form);
      else if (latest === undefined || latest.submitter !== null || latest.target === record.target) return;
      if (isDue) navigateTarget(window, frameFor(window, record), formNavigation(record));
      else window.group.reporter.note(`${subject} was cancelled by a later navigation of the page's own.`);
    });
  }
}

function formNavigation(record: FormRecord): Navigation {
  const { url, method, body, enctype, encoding, contentType, submitter } = record;
  return {
    kind: "form",
    cause: "form",
    url,
    method,
    body,
    headers: body !== null && contentType ? [["Content-Type", contentType]] : [],
    referrerPolicy: record.noreferrer ? "no-referrer" : "",
    form: {
      enctype,
      encoding,
      fields: record.fields.map(([name, value]) => [name, typeof value === "string" ? value : value.name]),
      submitter: submitter === null ? null : describeElement(submitter),
    },
  };
}

// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-location-interface

import { DomError, resolveUrl } from "@stillpage/html-parser";
import {
  accessor,
  createObject,
  currentGlobal,
  installMembers,
  type JSObject,
  method,
  type Value,
} from "@stillpage/js-interpreter";
import { type AttributeSpec, attribute, defineInterface, idl, operation, withDomErrors } from "../idl/index.js";
import { entryWindow, incumbentWindow } from "../idl/world.js";
import type { Window } from "../window/window.js";
import type { Frame } from "./frame.js";

type UrlPart = "protocol" | "host" | "hostname" | "port" | "pathname" | "search";

/** https://html.spec.whatwg.org/multipage/nav-history-apis.html#location-object-navigate */
export function navigateByScript(frame: Frame, address: string, history: "push" | "replace" | "reload"): undefined {
  const source = incumbentWindow();
  const url = resolveUrl(entryWindow().document, address);
  if (url === null) throw new DomError("SyntaxError", `'${address}' is not a valid URL.`);
  const replaces = history === "push" && frame.window.loader.readyState !== "complete";
  frame.navigator.navigate(source, { url: url.href, cause: "script", history: replaces ? "replace" : history });
}

/** What another origin may do with a frame's location: send it elsewhere. */
export function crossOriginLocation(frame: Frame): JSObject {
  const navigate = (history: "push" | "replace", [address]: Value[]): undefined =>
    withDomErrors(() => navigateByScript(frame, idl.USVString.convert(address), history));
  const refuse = (): never =>
    withDomErrors(() => {
      throw new DomError("SecurityError", "Blocked a frame from reading the location of a cross-origin frame.");
    });
  const rows = [
    ...["origin", "protocol", "host", "hostname", "port", "pathname", "search", "hash"].map((name) =>
      accessor(name, refuse, refuse),
    ),
    accessor("href", refuse, (_, args) => navigate("push", args)),
    method("replace", 1, (_, args) => navigate("replace", args)),
  ];
  return installMembers(createObject(null), rows, currentGlobal());
}

export class Location {
  constructor(private readonly window: Window) {}

  get url(): URL {
    return new URL(this.window.document.url);
  }

  navigate(address: string, history: "push" | "replace" | "reload" = "push"): void {
    if (this.window.isActive) navigateByScript(this.window.frame, address, history);
  }
}

function urlPart(part: UrlPart): AttributeSpec<Location> {
  return attribute(
    idl.USVString,
    (location) => location.url[part],
    (location, value) => {
      const { url } = location;
      url[part] = value;
      location.navigate(url.href);
    },
  );
}

function setHash(location: Location, value: string): void {
  const { url } = location;
  const oldHash = url.hash;
  url.hash = value.startsWith("#") ? value : `#${value}`;
  if (url.hash !== oldHash) location.navigate(url.href);
}

export const locationBinding = defineInterface({ name: "Location", impl: Location }, () => ({
  attributes: {
    href: attribute(
      idl.USVString,
      (location) => location.url.href,
      (location, address) => location.navigate(address),
    ),
    origin: (location) => location.url.origin,
    protocol: urlPart("protocol"),
    host: urlPart("host"),
    hostname: urlPart("hostname"),
    port: urlPart("port"),
    pathname: urlPart("pathname"),
    search: urlPart("search"),
    hash: attribute(idl.USVString, (location) => location.url.hash, setHash),
  },
  operations: {
    assign: operation([idl.USVString], (location, address) => location.navigate(address)),
    replace: operation([idl.USVString], (location, address) => location.navigate(address, "replace")),
    reload: operation([], (location) => location.navigate(location.url.href, "reload")),
    toString: operation([], (location: Location) => location.url.href),
  },
}));

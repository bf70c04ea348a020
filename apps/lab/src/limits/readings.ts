import { readFileSync } from "node:fs";
import type { PageReport } from "@stillpage/page";
import { imageSize } from "@stillpage/raster-vga";
import { HEADING, LINK, type LimitCase } from "./case.js";
import type { Run } from "./run-command.js";

/** One way to read a page with the command. */
export interface Reading {
  args(url: string, picture: string): string[];
  /** What is wrong with what the command gave. */
  faults(run: Run, limitCase: LimitCase, picture: string): string[];
}

export function limitsNamed({ errors }: PageReport): string[] {
  return [...new Set(errors.flatMap(({ limit }) => limit ?? []))].sort();
}

function lacks(what: string, output: string, ...texts: (string | undefined)[]): string[] {
  return texts.flatMap((text) => (text === undefined || output.includes(text) ? [] : `${what} lacks "${text}"`));
}

function reportFaults(report: PageReport, { limits = [], shows, throws = [] }: LimitCase): string[] {
  const named = limitsNamed(report);
  const thrown = report.errors.find(({ limit, name }) => limit === undefined && !throws.includes(name));
  return [
    ...lacks("the text", report.text, HEADING, shows),
    ...lacks("the Markdown", report.markdown, HEADING),
    ...lacks("the first link", report.links[0]?.text ?? "", LINK),
    ...limits.filter((limit) => !named.includes(limit)).map((limit) => `${limit} is not named`),
    ...named.filter((limit) => !limits.includes(limit)).map((limit) => `${limit} was not expected`),
    ...(thrown ? [`${thrown.name}: ${thrown.message.slice(0, 100)}`] : []),
  ];
}

const read = (format: string) => (url: string) => ["read", url, "--format", format];

export const READINGS: Readonly<Record<string, Reading>> = {
  json: { args: read("json"), faults: ({ stdout }, limitCase) => reportFaults(JSON.parse(stdout), limitCase) },
  html: { args: read("html"), faults: ({ stdout }) => lacks("it", stdout, HEADING) },
  snapshot: { args: read("snapshot"), faults: ({ stdout }) => lacks("it", stdout, HEADING, LINK) },
  screenshot: {
    args: (url, picture) => ["screenshot", url, "--full-page", "--output", picture],
    faults: ({ stderr }, { pictureLimits = [] }, picture) => [
      ...(imageSize(readFileSync(picture)) ? [] : ["it is no picture"]),
      ...lacks("stderr", stderr, ...pictureLimits),
    ],
  },
};

// Each case is a title, the body of an async function, and what Chromium gives for it.
import { describe, expect, test } from "vitest";
import { runHosted } from "../network/host.js";
import { ANIMATIONS } from "./cases/animations.js";
import { DOCUMENTS } from "./cases/documents.js";
import { GRAPHICS } from "./cases/graphics.js";
import { PERFORMANCE } from "./cases/performance.js";
import { STREAMS } from "./cases/streams.js";
import { WORKERS } from "./cases/workers.js";
import { FILES, program } from "./program.js";

describe.each(Object.entries({ WORKERS, STREAMS, ANIMATIONS, GRAPHICS, PERFORMANCE, DOCUMENTS }))("%s", (_, cases) => {
  test.each(cases)("%s", (_title, body, expected) => {
    const { page } = runHosted(`${program(body)}.then(console.log)`, FILES, 5000);
    expect(page.errors.filter(({ name }) => name === "InternalError")).toEqual([]);
    expect(page.console.map(({ text }) => JSON.parse(text))).toEqual([expected]);
  });
});

// Each case's `expected` is what Chromium did with the same page and the same input.
// They share one file because loading the engine costs more than running them all.
import { describe, expect, test } from "vitest";
import activation from "./cases/activation.js";
import customElements from "./cases/custom-elements.js";
import events from "./cases/events.js";
import focus from "./cases/focus.js";
import forms from "./cases/forms.js";
import input from "./cases/input.js";
import interfaces from "./cases/interfaces.js";
import keyboard from "./cases/keyboard.js";
import listeners from "./cases/listeners.js";
import moves from "./cases/moves.js";
import ranges from "./cases/ranges.js";
import reported from "./cases/reported.js";
import scripting from "./cases/scripting.js";
import selectMarkup from "./cases/select-markup.js";
import shadowTrees from "./cases/shadow-trees.js";
import xml from "./cases/xml.js";
import xmlDocuments from "./cases/xml-documents.js";
import { play } from "./tab.js";

describe.each(
  Object.entries({
    activation,
    customElements,
    events,
    focus,
    forms,
    input,
    interfaces,
    keyboard,
    listeners,
    moves,
    ranges,
    reported,
    scripting,
    selectMarkup,
    shadowTrees,
    xml,
    xmlDocuments,
  }),
)("%s", (_, cases) => {
  test.each(Object.entries(cases))("%s", (name, spec) => {
    expect(play(name, spec)).toEqual(spec.expected);
  });
});

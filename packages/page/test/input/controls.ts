// Form controls, where Chromium's answer is the only one written down or a page is likely to lean on it.

const read = (html, observe) => ({ html, observe });

function keys(html, pressed, observe) {
  const act = (tab) => {
    tab.focus("#t");
    for (const key of pressed) {
      tab.press(key);
      tab.read(() => log(label(document.activeElement), document.activeElement.value));
    }
  };
  return { html, act, observe };
}

export default {
  "a picker takes a gesture, and uses it up": {
    html: `<input id="t"><input id="r" readonly><select id="s" hidden></select><button id="b">Go</button>`,
    script() {
      const show = (id) => attempt(() => $(id).showPicker()) ?? "shown";
      log(show("t"));
      $("b").onclick = () => log(show("r"), show("s"), show("t"), show("t"));
    },
    act: (tab) => tab.click("#b"),
  },
  "an input that becomes a submit button as it is clicked": read(
    `<form id="f" onsubmit="log('submit'); return false"><input onclick="type = 'submit'"><input type="checkbox" onclick="type = 'submit'"></form>`,
    () => [...$("f")].map((input) => input.click()).length,
  ),
  "select fires for each change of a caret": {
    html: `<input id="t" value="abc">`,
    script: () => trace(document, "select"),
    act(tab) {
      tab.read(() => {
        $("t").selectionStart = 1;
        $("t").selectionStart = 2;
      });
    },
  },
  "values that are put in their plain form": read(`<input id="t">`, () => [
    ...[
      ["color", "crimson"],
      ["color", "rgb(1 2 3 / 50%)"],
      ["color", "nonsense"],
      ["datetime-local", "2024-01-02 03:04:05.600"],
    ].map(([type, value]) => Object.assign($("t"), { type, value }).value),
    ...[" Shipping  WORK tel", "work name", "nope", "OFF"].map(
      (autocomplete) => Object.assign($("t"), { autocomplete }).autocomplete,
    ),
  ]),
  "a number with its point and no fraction yet": keys(`<input id="t" type="number">`, ["1", ".", "5"]),
  "hard wrapping and the direction of a value": read(
    `<form id="f"><textarea name="a" wrap="hard" cols="7">hello world</textarea><input name="b" dirname="d" dir="auto" value="שלום"></form>`,
    () => [...new FormData($("f"))],
  ),
  "a form remembers a name": read(
    `<form id="f"><input id="i" name="old"><input name="r"><input name="r"></form>`,
    () => {
      const [form, input] = [$("f"), $("f").old];
      input.name = "new";
      const kept = [form.old === input, form.elements.old, form.r === $("f").r];
      input.remove();
      return [...kept, form.old];
    },
  ),
  "options in wrappers and nested groups": read(`<select id="s"><optgroup id="g" disabled></optgroup></select>`, () => {
    const inside = (tag) => $("g").appendChild(document.createElement(tag)).appendChild(new Option(tag));
    const options = [inside("div"), inside("optgroup")];
    return [[...$("s").options].map(({ text }) => text), options[0].matches(":disabled")];
  }),
  "the button of a select does not submit its form": keys(
    `<form onsubmit="log(label(event.submitter)); return false"><input id="t"><select><button id="s"></button></select><button id="b"></button></form>`,
    ["Enter"],
  ),
  "Tab comes back to the radio button that it left": keys(
    `<input id="t"><input type="radio" name="r" id="a"><input type="radio" name="r" id="b"><input id="z">`,
    ["Tab", "Tab", "Shift+Tab"],
  ),
  "Tab passes over a checked radio button that is disabled": keys(
    `<input id="t"><input type="radio" name="r" checked disabled><input type="radio" name="r" id="b">`,
    ["Tab"],
  ),
};

// Drag and drop, from the pointer's own moves.

const STYLE =
  "<style>body{margin:0}body>*{display:block;margin:0;height:40px;width:200px;box-sizing:border-box}</style>";

function script() {
  const data = ({ dataTransfer: each }) =>
    `${each.effectAllowed} ${each.dropEffect} [${[...each.types].sort()}] ${each.getData("text").replace(location.origin, "")}`;
  const detail = (e) => `${e.clientY} ${e.button}/${e.buttons} ${label(e.relatedTarget)} ${e.cancelable}`;
  trace(document, "dragstart drag dragenter dragover dragleave drop dragend", (e) => `${detail(e)} ${data(e)}`);
  // Chromium moves its mouse anew after an edit, at a time of its own.
  if (!document.querySelector("input, [contenteditable]"))
    trace(
      document,
      "pointercancel pointerup pointerout pointerover mouseout mouseover mouseup mousemove click",
      detail,
    );
  trace(document, "beforeinput input change", (e) => `${e.inputType} ${e.data}`);
}

const card = (start = "event.dataTransfer.setData('text', 'hi')") =>
  `<p id="a" draggable="true" ondragstart="${start}"><b id="inner">Card</b></p>`;
const zone = (over = "event.preventDefault()") =>
  `<p id="z" ondragover="${over}" ondrop="event.preventDefault()"></p><p id="rest"></p>`;

function drag(
  html,
  path = [
    [10, 20],
    [10, 50],
    [10, 55],
  ],
  observe = undefined,
) {
  return {
    html: STYLE + html,
    script,
    act(tab) {
      tab.moveTo(10, 8);
      tab.read(() => void seen.splice(0));
      tab.mouse("down");
      for (const step of path) {
        if (typeof step === "string") tab.press(step);
        else tab.moveTo(...step);
      }
      tab.mouse("up");
      tab.moveTo(10, 100);
    },
    observe,
  };
}

export default {
  "a drop": drag(card() + zone()),
  "a move too short to be a drag": drag(card() + zone(), [[12, 10]]),
  "a drag of four pixels": drag(card() + zone(), [[14, 8]]),
  "one long move": drag(card() + zone(), [[10, 50]]),
  "a target that does not accept": drag(card() + zone("")),
  "leaving the target": drag(card() + zone(), [
    [10, 20],
    [10, 50],
    [10, 55],
    [10, 90],
    [10, 95],
  ]),
  "a cancelled start": drag(card("event.preventDefault()") + zone()),
  "an effect that is not allowed": drag(
    card("event.dataTransfer.effectAllowed = 'copy'") +
      zone("event.preventDefault(); event.dataTransfer.dropEffect = 'move'"),
  ),
  "the default effect": drag(card("event.dataTransfer.effectAllowed = 'linkMove'") + zone()),
  "a cancelled mousedown": drag(`<p draggable="true" onmousedown="event.preventDefault()">Card</p>${zone()}`),
  "a cancelled pointerdown": drag(`<p draggable="true" onpointerdown="event.preventDefault()">Card</p>${zone()}`),
  "a link": drag(`<a id="a" href="/to">Link</a>${zone()}`),
  "a link that is not draggable": drag(`<a id="a" href="/to" draggable="false">Link</a>${zone()}`),
  "a source that is removed": drag(card() + zone("event.preventDefault(); a.remove()")),
  "data is closed after its event": drag(
    card(
      "window.kept = event.dataTransfer; kept.setData('Text', 'hi'); kept.setData('x/y', '1'); kept.setDragImage(this, 0, 0)",
    ) +
      zone("event.preventDefault(); event.dataTransfer.setData('text', 'late'); log(event.dataTransfer.items.length)"),
    undefined,
    () => [kept.types, kept.getData("text"), kept.items.length],
  ),
  "text into a field": drag(`${card()}<input id="z"><p id="rest"></p>`, undefined, () => [
    $("z").value,
    $("z").selectionStart,
    label(document.activeElement),
  ]),
  "text into an editable region": drag(
    `${card()}<p id="z" contenteditable></p><p id="rest"></p>`,
    undefined,
    () => $("z").innerHTML,
  ),
};

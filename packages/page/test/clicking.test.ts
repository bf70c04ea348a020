import { describe, expect, test } from "vitest";
import { hosted, logged, open } from "./support.js";

const DELETE_FORM = `<form action="/projects/42/delete" method="post">
  <label><input type="checkbox" name="confirm"> Yes, delete this project</label>
  <button>Delete project</button>
</form>`;
const LOG_CLICKS = `<script>addEventListener("click", (event) => console.log(event.target.id))</script>`;

test("the delete form ends as one held record", () => {
  const realm = open(DELETE_FORM);
  realm.click("label");
  realm.click("button");
  expect(realm.page().records).toEqual([
    {
      id: 1,
      kind: "form",
      destination: "document",
      state: "held",
      method: "POST",
      url: "https://app.test/projects/42/delete",
      enctype: "application/x-www-form-urlencoded",
      encoding: "UTF-8",
      fields: [["confirm", "on"]],
      submitter: "<button>",
    },
  ]);
});

describe("a click is refused", () => {
  test.each([
    ["<button id=t hidden>x</button>", "it is hidden"],
    ["<details><summary>s</summary><button id=t>x</button></details>", "it is hidden"],
    ["<button id=t style='visibility:hidden'>x</button>", "it is hidden"],
    ["<select><option id=t>x</select>", "an option is chosen with select"],
    ["<map name=m><area id=t href=/x></map>", "no image uses its map"],
    ["<img usemap=#m width=9 height=9><map name=m><area id=t coords=20,20,30,30></map>", "no part of its shape"],
    ["<div id=t></div>", "it has no size"],
    ["<div id=t><button style='float:left'>x</button></div>", "it has no size"],
    ["<button id=t disabled>x</button>", "it is disabled"],
    ["<button id=t style='position:fixed;left:-99px'>x</button>", "it is outside the viewport"],
    ["<button id=t style='pointer-events:none'>x</button>", "it has pointer-events: none"],
    [
      "<button id=t>x</button><div id=veil style='position:fixed;inset:0;opacity:0'></div>",
      'it is covered by <div id="veil">',
    ],
    ["<button id=t>x</button><dialog id=d></dialog><script>d.showModal()</script>", 'covered by <dialog id="d">'],
    ["<button id=t>x</button><iframe id=f style='position:fixed;inset:0'></iframe>", 'covered by <iframe id="f">'],
    ["<label><input id=t><a id=a href=#x style='position:fixed;inset:0'></a></label>", 'covered by <a id="a">'],
    ["<div style='height:0;overflow:hidden'><button id=t>x</button></div>", "it is clipped"],
    ["<div style='clip-path:circle(0)'><button id=t>x</button></div>", "it is clipped"],
    ["<button id=t style='backface-visibility:hidden;transform:rotateY(180deg)'>x</button>", "turned out of sight"],
    ["<svg><foreignObject width=99 height=99><button id=t>x</button></svg>", "inside an SVG foreignObject"],
    [
      "<button id=t>x</button><svg style='position:fixed;inset:0;pointer-events:none'><foreignObject width=99 height=99><p style='height:99px;margin:0;pointer-events:auto'></p></svg>",
      "covered by <foreignObject>",
    ],
  ])("on %s", (html, reason) => {
    const realm = open(html + LOG_CLICKS);
    expect(() => realm.click("#t")).toThrow(reason);
    expect(logged(realm)).toEqual([]);
  });

  test("on a selector that is invalid or matches nothing", () => {
    expect(() => open("").click("a >")).toThrow(expect.objectContaining({ code: "invalid_selector" }));
    expect(() => open("").click("a")).toThrow(
      expect.objectContaining({ code: "not_found", message: 'No element matches "a"' }),
    );
  });
});

describe("a click reaches", () => {
  test.each([
    ["far below", "<div style='height:5000px'></div><button id=t>x</button>"],
    [
      "inside a scroller",
      "<div style='height:50px;overflow:auto'><div style='height:900px'></div><button id=t>x</button></div>",
    ],
    [
      "from under a fixed footer",
      "<div style='height:900px'></div><button id=t>x</button><div style='height:900px'></div><div style='position:fixed;inset:auto 0 0;height:200px'></div>",
    ],
    ["a link that wraps", "<p style='width:80px'>aaaaaaa <a id=t href=#>bb cc</a></p>"],
    ["through a transform", "<button id=t style='transform:translate(300px,200px) rotate(30deg)'>x</button>"],
    [
      "into a frame that is scaled and turned",
      `<iframe style="width:600px;margin:200px;transform:scale(.5) rotate(90deg)" srcdoc="<button id=t style='margin-left:400px' onclick='console.log(id)'>x</button>"></iframe>`,
    ],
    [
      "an area of an image map, beside one that covers its middle",
      "<p style='height:900px'></p><img usemap=#m width=99 height=99 src='data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=='><map name=m><area shape=circle coords=50,50,40><area id=t shape=default></map>",
    ],
    ["a link with no box of its own", "<a id=t href=# style='display:contents'>x</a>"],
    [
      "past a cover clipped to nothing",
      "<button id=t>x</button><p style='position:fixed;inset:-20px;clip-path:circle(0)'>",
    ],
  ])("%s", (_, html) => {
    const realm = open(html + LOG_CLICKS);
    realm.click("#t");
    expect(logged(realm)).toEqual(["t"]);
  });

  test("a link that holds only a float", () => {
    const realm = open(`<a id=t href=#><b id=inner style="float:left">x</b></a>${LOG_CLICKS}`);
    realm.click("#t");
    expect(logged(realm)).toEqual(["inner"]);
  });

  test("into a frame, where keys then go", () => {
    const page = hosted("<div style='height:2000px'></div><iframe src=f.html></iframe>");
    page.answer("f.html", `<div style='height:400px'></div><input id=t oninput="console.log(value)">${LOG_CLICKS}`);
    page.realm.click("#t");
    page.realm.press("a");
    expect(logged(page.realm)).toEqual(["t", "a"]);
  });
});

test("a press and a release on different elements click what holds both, and say so", () => {
  const realm = open(`<div id=outer><button id=t onmousedown="hidden = true">x</button><p>y</div>${LOG_CLICKS}`);
  realm.click("#t");
  expect([logged(realm), realm.page().notes.length]).toEqual([["outer"], 1]);
});

test("the areas of an image map are among the links", () => {
  const realm = open(`<img usemap=#m alt=Map><map name=m><area href=/n alt=North><area alt=Sea></map>`);
  expect(realm.page().links).toEqual([{ href: "https://app.test/n", text: "North" }]);
});

test("a wheel event can be cancelled only if some listener is not passive, and has a legacy name", () => {
  const realm = open(`<p id=a style="height: 3000px"></p><script>
    var seen = [], listener = (event) => seen.push(event.type + " " + event.cancelable);
    addEventListener("wheel", listener);
  </script>`);
  const turn = () => realm.apply({ type: "wheel", x: 50, y: 50, deltaX: 0, deltaY: 10 });
  turn();
  realm.evaluate(`a.addEventListener("mousewheel", listener)`);
  turn();
  expect(realm.evaluate("seen")).toEqual(["wheel false", "mousewheel true", "wheel true"]);
});

test("a wheel over a frame scrolls the page once the frame is at its end", () => {
  const realm = open(`<iframe srcdoc="<body style='margin: 0; height: 180px'>"></iframe><p style="height: 3000px">`);
  const turn = () => {
    realm.apply({ type: "wheel", x: 50, y: 50, deltaX: 0, deltaY: 40 });
    return realm.evaluate("[frames[0].scrollY, scrollY]");
  };
  expect([turn(), turn()]).toEqual([
    [30, 0],
    [30, 40],
  ]);
});

test("an area far down a tall image is scrolled to", () => {
  const realm = open(`<img usemap=#m width=90 height=5000><map name=m><area href=/n coords=0,1500,9,1520></map>`);
  realm.click("area");
  expect(realm.page().records.map(({ url }) => url)).toEqual(["https://app.test/n"]);
});

test.each([
  ["<select autofocus><option>a</select>", "Space", "<select> opens no list here"],
  ["<select autofocus><option>a</select>", "Enter", "<select> opens no list here"],
  ["<select autofocus><option>a</select>", "Alt+ArrowDown", "<select> opens no list here"],
  ["<p>Text", "F5", "The key did not reload the page"],
  ["<p>Text", "Meta+r", "The key did not reload the page"],
  ["<p>Text", "Alt+ArrowLeft", "The key did not go back"],
  ["<button accesskey=k disabled>Go</button>", "Alt+k", "<button> is disabled, so its access key did nothing"],
])("in %s, %s says why it did nothing", (html, key, note) => {
  const realm = open(html);
  realm.press(key);
  expect(realm.page().notes).toEqual([expect.stringContaining(note)]);
});

test("a window's shortcut that the page takes for itself needs no note", () => {
  const realm = open(`<body onkeydown="return false">`);
  realm.press("Control+s");
  expect(realm.page().notes).toEqual([]);
});

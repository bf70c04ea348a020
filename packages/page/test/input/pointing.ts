// Clicks that begin and end apart, image maps, the wheel, and the controls that a pointer or arrow keys work.

const STYLE = "<style>body{margin:0}p{margin:0;height:40px}</style>";
const MAP = `<img id="i" usemap="#m" width="200" height="100" style="border:5px solid"
  src="data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==">
  <map name="m"><area id="r" coords="50,50,0,0" href="#r"><area id="c" shape="circle" coords="100,25,20" href="#c">
  <area id="p" shape="poly" coords="150,0 200,0 200,50" href="#p"><area id="n" coords="0,60,20,80"></map>`;

function apart(html) {
  return {
    html: STYLE + html,
    script: () => trace(document, "mouseup click auxclick"),
    act(tab) {
      tab.moveTo(10, 10);
      tab.mouse("down");
      tab.moveTo(10, 50);
      tab.mouse("up");
    },
  };
}

function inPlace(handler) {
  return {
    html: `${STYLE}<div id="o" style="height:80px"><p id="a" ${handler}></p></div>`,
    script: () => trace(document, "mouseup click"),
    act(tab) {
      tab.moveTo(10, 10);
      tab.mouse("down");
      tab.mouse("up");
    },
  };
}

function keys(html, ...pressed) {
  return {
    html,
    script: () => trace(document, "input change search", (e) => e.target.value),
    act(tab) {
      tab.focus("#t");
      tab.press(...pressed);
    },
    observe: () => [$("t").value, label(document.activeElement)],
  };
}

function serverSideMap(act) {
  return {
    html: `${STYLE}<p></p><a id="a" href="#m"><img id="i" ismap width="200" height="100" style="border:5px solid;padding:3px"></a>`,
    act,
    observe: () => location.hash,
  };
}

export default {
  "a server-side image map": serverSideMap((tab) => tab.click([30, 70])),
  "the border of a server-side image map": serverSideMap((tab) => tab.click([2, 70])),
  "a script's click on a server-side image map": serverSideMap((tab) => tab.read(() => $("i").click())),
  "a press and a release on siblings": apart(`<div id="o"><p id="a"></p><p id="b"></p></div>`),
  "from a child to its parent": apart(`<div id="o" style="height:80px"><p id="a"></p></div>`),
  "from a button to the text after it": apart(`<div id="o"><p><button id="a">Go on</button></p><p id="b"></p></div>`),
  "from a disabled button": apart(`<div id="o"><p><button disabled>Go on</button></p><p id="b"></p></div>`),
  "the pressed element is removed": apart(
    `<div id="o"><p onmousedown="this.remove()"></p><p id="b"></p><p id="c"></p></div>`,
  ),
  "the pressed element is removed, and the mouse is still": inPlace(`onmousedown="this.remove()"`),
  "the pressed element is put back at the press": inPlace(`onmousedown="o.append(this)"`),
  "the pressed element is put back at the release": inPlace(`onmouseup="o.append(this)"`),
  "the pressed element is hidden": apart(
    `<div id="o"><p onmousedown="hidden = true"></p><p id="b"></p><p id="c"></p></div>`,
  ),
  "the page moves under a still mouse": {
    html: `${STYLE}<p id="a" onclick="setTimeout(() => { hidden = true })"></p><p id="b"></p>`,
    script: () => trace(document, "mousemove mouseover mouseout mouseenter mouseleave pointerover"),
    act: (tab) => tab.click([10, 10]),
    observe: () => new Promise((resolve) => setTimeout(() => resolve($("b").matches(":hover")), 100)),
  },
  "the focused element is hidden": {
    html: `<button id="a" onclick="hidden = true">Go</button>`,
    script: () => trace(document, "blur focusout"),
    act: (tab) => tab.click("#a"),
    observe: () => new Promise((resolve) => setTimeout(() => resolve(label(document.activeElement)), 100)),
  },
  "the areas of an image map": {
    html: STYLE + MAP,
    script: () => trace(document, "click mouseover focus"),
    act(tab) {
      for (const point of [
        [52, 52],
        [20, 20],
        [110, 35],
        [195, 15],
        [160, 50],
        [10, 70],
      ])
        tab.click(point);
    },
    observe: () => [location.hash, label(document.elementFromPoint(20, 20))],
  },
  "the wheel": {
    html: `${STYLE}<div id="s" style="height:80px;overflow:auto"><p id="a" style="height:900px"></p></div>`,
    script() {
      trace(document, "wheel", (e) => [e.deltaY, e.deltaMode, e.wheelDelta, e.which, e.button]);
      $("a").addEventListener("mousewheel", (e) => log(e.type));
    },
    act(tab) {
      tab.moveTo(10, 10);
      tab.wheel(0, 30);
    },
  },
  "arrows in a date": keys(
    `<input id="t" type="date" value="2024-01-31">`,
    "ArrowDown",
    "ArrowRight",
    "ArrowUp",
    "ArrowRight",
    "ArrowUp",
  ),
  "arrows in a time": keys(
    `<input id="t" type="time" value="11:59">`,
    "ArrowUp",
    "ArrowRight",
    "ArrowUp",
    "ArrowRight",
    "ArrowUp",
  ),
  "Escape and Enter in a search field": keys(`<input id="t" type="search">`, "a", "Enter", "Escape"),
  "undo in a field": keys(`<input id="t" value="x">`, "End", "a", "b", "Control+z", "Control+Shift+z"),
  "cut and paste in a field": keys(`<input id="t" value="xy">`, "Control+a", "Control+x", "Control+v", "Control+v"),
};

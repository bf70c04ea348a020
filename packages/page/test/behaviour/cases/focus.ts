// Focus across frames and scopes.

export default {
  "tab-goes-through-a-frame": {
    html: `<input id="a"><iframe id="f" srcdoc="<input id=x><input id=y>"></iframe><input id="z">`,
    act(tab) {
      tab.focus("#a");
      for (let count = 0; count < 3; count++) {
        tab.press("Tab");
        tab.read(() => log(label(document.activeElement), label($("f").contentDocument.activeElement)));
      }
    },
    expected: {
      log: [
        ["f", "x"],
        ["f", "y"],
        ["z", "body"],
      ],
    },
  },
  "tab-follows-slots-popovers-scrollers-and-reading-flow": {
    html: `<input id="start">
      <div><template shadowrootmode="open"><slot name="late" tabindex="2"></slot><slot tabindex="1"></slot></template>
        <input id="late" slot="late"><input id="early"></div>
      <button id="opener" popovertarget="menu">Open</button>
      <div id="scroller" style="height:20px;overflow:auto"><p style="height:99px">long</p></div>
      <div style="height:20px;overflow:auto"><p style="height:99px"><input id="scrolled"></p></div>
      <div style="display:flex;flex-direction:row-reverse;reading-flow:flex-visual">
        <input id="right" tabindex="1"><input id="left"><input id="first" style="reading-order:-1"></div>
      <div id="menu" popover><input id="item"></div>`,
    act(tab) {
      tab.read(() => $("opener").click());
      tab.focus("#start");
      for (let count = 0; count < 9; count++) {
        tab.press("Tab");
        tab.read(() => log(label(document.activeElement)));
      }
    },
    expected: { log: ["early", "late", "opener", "item", "scroller", "scrolled", "first", "left", "right"] },
  },
  "tab-leaves-a-negative-index-in-tree-order": {
    html: `<input id="a" tabindex="2"><input id="out" tabindex="-1"><input id="b" tabindex="1"><input id="c">`,
    act(tab) {
      for (const key of ["Tab", "Shift+Tab"]) {
        tab.focus("#out");
        tab.press(key);
        tab.read(() => log(label(document.activeElement)));
      }
    },
    expected: { log: ["b", "a"] },
  },
  "a-script-focuses-into-a-frame": {
    html: `<input id="a"><iframe id="f" srcdoc="<input id=x>"></iframe>`,
    act(tab) {
      tab.focus("#a");
      tab.read(() => {
        trace($("f").contentDocument, "focus change blur");
        $("f").contentDocument.getElementById("x").focus();
      });
      tab.press("k");
      tab.click("#a");
    },
    observe: () => [$("a").value, $("f").contentDocument.getElementById("x").value],
    expected: { log: ["focus x", "change x", "blur x"], observed: ["", "k"] },
  },
};

// Focus across frames.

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

// moveBefore.

export default {
  "a-move-keeps-focus-popovers-and-frames": {
    html: `<div id="from"><div id="box"><input id="field"><iframe id="frame"></iframe><div id="tip" popover="manual"></div></div></div><div id="to"></div>`,
    script() {
      $("tip").showPopover();
      $("field").focus();
      const inner = $("frame").contentDocument;
      const observer = new MutationObserver(() => {});
      observer.observe(document.body, { childList: true, subtree: true });
      $("to").moveBefore($("box"), null);
      log(label(document.activeElement), $("frame").contentDocument === inner, $("tip").matches(":popover-open"));
      log($("from").matches(":focus-within"), $("to").matches(":focus-within"));
      log(observer.takeRecords().map((each) => [label(each.target), each.addedNodes.length, each.removedNodes.length]));
    },
    expected: {
      log: [
        ["field", true, true],
        [false, true],
        [
          ["from", 0, 1],
          ["to", 1, 0],
        ],
      ],
    },
  },
  "a-move-stays-in-one-tree": {
    html: `<div id="a"><p id="b"></p></div>`,
    script() {
      const detached = document.createElement("p");
      for (const [parent, node, child] of [
        [$("a"), detached, null],
        [detached, $("b"), null],
        [$("b"), $("a"), null],
        [document, document.doctype, null],
        [$("a"), $("b"), $("a")],
        [$("a"), $("b"), $("b")],
      ])
        log(attempt(() => parent.moveBefore(node, child)) ?? "moved");
    },
    expected: {
      log: [
        "throws HierarchyRequestError",
        "throws HierarchyRequestError",
        "throws HierarchyRequestError",
        "throws HierarchyRequestError",
        "throws NotFoundError",
        "moved",
      ],
    },
  },
  "a-custom-element-hears-of-a-move": {
    html: `<div id="a"><x-old></x-old><x-new></x-new></div><div id="b"></div>`,
    script() {
      class Old extends HTMLElement {
        connectedCallback() {
          log(`connected ${label(this)}`);
        }
        disconnectedCallback() {
          log(`disconnected ${label(this)}`);
        }
      }
      customElements.define("x-old", Old);
      customElements.define(
        "x-new",
        class extends Old {
          connectedMoveCallback() {
            log(`moved ${label(this)}`);
          }
        },
      );
      $("b").moveBefore($("a"), null);
    },
    expected: { log: ["connected x-old", "connected x-new", "disconnected x-old", "connected x-old", "moved x-new"] },
  },
};

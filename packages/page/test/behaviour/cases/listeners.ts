// What a listener sees, and in which global.

export default {
  "is-trusted-is-each-events-own": {
    script() {
      const getter = (event) => Object.getOwnPropertyDescriptor(event, "isTrusted").get;
      log(
        JSON.stringify(new MouseEvent("a")),
        getter(new Event("a")) === getter(new Event("b")),
        "isTrusted" in Event.prototype,
      );
      log(attempt(() => Object.defineProperty(new Event("a"), "isTrusted", { value: true })));
    },
    expected: { log: [['{"isTrusted":false}', true, false], "throws TypeError"] },
  },
  "a-listener-has-its-own-windows-event": {
    html: `<iframe id="frame"></iframe>`,
    script() {
      const other = $("frame").contentWindow;
      const element = other.document.createElement("p");
      element.addEventListener("a", (event) => log(window.event === event, other.event === undefined));
      element.dispatchEvent(new Event("a"));
      document.body.append(element);
      $("frame").remove();
      element.addEventListener("b", () => log("outlives the frame that made its target"));
      element.dispatchEvent(new Event("b"));
    },
    expected: { log: [[true, true], "outlives the frame that made its target"] },
  },
  "the-events-of-a-nested-form-stop-at-the-outer-one": {
    html: `<form id="outer"><input id="field"></form>`,
    script() {
      const inner = $("outer").appendChild(document.createElement("form"));
      for (const node of [inner, $("outer"), window]) {
        for (const capture of [true, false])
          node.addEventListener("reset", () => log(`${label(node)} ${capture}`), capture);
      }
      inner.reset();
      $("field").dispatchEvent(new Event("reset", { bubbles: true }));
    },
    expected: { log: ["window true", "outer true", "form true", "form false", "window true", "outer true"] },
  },
  "time-stamps-move-on": {
    script() {
      const first = new Event("a").timeStamp;
      while (new Event("a").timeStamp === first);
      log(first > 0);
    },
    expected: { log: [true] },
  },
  "touch-events-can-be-made-with-no-touch-screen": {
    html: `<p id="a"></p>`,
    script() {
      const touch = new Touch({ identifier: 7, target: $("a"), clientX: 1.5 });
      const event = new TouchEvent("touchstart", { touches: [touch], shiftKey: true });
      log(
        event.touches.length,
        event.touches[0] === touch,
        event.touches.item(1),
        event.changedTouches.length,
        event.shiftKey,
      );
      log(
        touch.identifier,
        label(touch.target),
        touch.clientX,
        touch.force,
        event instanceof UIEvent,
        Object.is(event.touches, event.touches),
      );
      log(
        "ontouchstart" in window,
        attempt(() => document.createEvent("TouchEvent")),
        attempt(() => new Touch({ identifier: 1 })),
      );
    },
    expected: {
      log: [
        [1, true, null, 0, true],
        [7, "a", 1.5, 0, true, true],
        [false, "throws NotSupportedError", "throws TypeError"],
      ],
    },
  },
  "prefixed-handlers-are-of-their-own-types": {
    html: `<p id="a" onwebkittransitionend="log(event.type)"></p>`,
    script() {
      for (const type of ["transitionend", "webkitTransitionEnd"]) $("a").dispatchEvent(new Event(type));
      log(typeof $("a").onwebkittransitionend, $("a").ontransitionend, $("a").onmousewheel);
    },
    expected: { log: ["webkitTransitionEnd", ["function", null, null]] },
  },
};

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
  "prefixed-handlers-are-of-their-own-types": {
    html: `<p id="a" onwebkittransitionend="log(event.type)"></p>`,
    script() {
      for (const type of ["transitionend", "webkitTransitionEnd"]) $("a").dispatchEvent(new Event(type));
      log(typeof $("a").onwebkittransitionend, $("a").ontransitionend, $("a").onmousewheel);
    },
    expected: { log: ["webkitTransitionEnd", ["function", null, null]] },
  },
};

// Writing to documents, leaving them, and the errors and handlers of scripts.

export default {
  "open-gives-a-frame-the-writers-url-and-a-clean-slate": {
    html: `<iframe id="f"></iframe>`,
    script() {
      const inner = $("f").contentDocument;
      inner.addEventListener("x", () => log("old listener"));
      log(inner.compatMode, inner.open() === inner, inner.compatMode, inner.URL === document.URL, inner.readyState);
      inner.dispatchEvent(new Event("x"));
      inner.write("<!doctype html><p>one");
      inner.close();
      log(inner.compatMode, inner.body.innerHTML);
    },
    expected: {
      log: [
        ["BackCompat", true, "CSS1Compat", true, "loading"],
        ["CSS1Compat", "<p>one</p>"],
      ],
    },
  },
  "a-document-without-a-window-can-be-written": {
    script() {
      const inert = document.implementation.createHTMLDocument("old");
      inert.write("<p>one<script>log('ran')</");
      inert.write("script><p>two");
      inert.close();
      log(inert.title, inert.body.childElementCount);
      document.head.append(inert.scripts[0]);
      log(
        attempt(() => new Document().write("")),
        attempt(() => inert.open("a", "b", "c")),
      );
      log(
        Document.parseHTMLUnsafe("<p><template shadowrootmode=open>x</template>").body.firstChild.shadowRoot
          .textContent,
      );
    },
    expected: { log: [["", 2], ["throws InvalidStateError", "throws InvalidAccessError"], "x"] },
  },
  "a-frame-that-is-left-hears-of-it-in-order-and-cannot-be-reopened": {
    html: `<iframe id="f" src="/one"></iframe>`,
    async observe() {
      const inner = $("f").contentWindow;
      for (const type of ["beforeunload", "pagehide", "visibilitychange"]) {
        inner.addEventListener(type, () => log(type, inner.document.open().childNodes.length));
      }
      $("f").src = "/two";
      await new Promise((resolve) => setTimeout(resolve, 200));
    },
    expected: {
      log: [
        ["beforeunload", 2],
        ["pagehide", 2],
        ["visibilitychange", 2],
      ],
    },
  },
  "a-callbacks-error-goes-to-the-window-that-made-it": {
    html: `<iframe id="f"></iframe>`,
    script() {
      const inner = $("f").contentWindow;
      window.onerror = () => log("outer");
      inner.onerror = () => log("inner");
      document.addEventListener("x", new inner.Function("throw new Error('mine')"));
      document.dispatchEvent(new Event("x"));
    },
    expected: { log: ["inner"], console: ["uncaught Error: mine"] },
  },
  "markup-written-after-a-nested-blocking-script-is-kept": {
    html: `<script src="/outer.js"></script>`,
    files: {
      "/outer.js": `document.write("<script>document.write('<script src=/inner.js></scr' + 'ipt><i id=a></i>')</script><i id=b></i>")`,
      "/inner.js": `log(document.querySelectorAll("i").length)`,
    },
    script() {
      log([...document.querySelectorAll("i")].map(label));
    },
    expected: { log: [0, ["a", "b"]] },
  },
  "a-frames-location-is-resolved-against-the-script-that-sets-it": {
    html: `<iframe id="f" src="/deep/one" onload="onload = null; contentWindow.location.href = 'two'"></iframe>`,
    observe() {
      log($("f").contentWindow.location.pathname);
    },
    expected: { log: ["/two"] },
  },
  "what-is-put-on-a-new-frames-window-is-there-for-its-first-page": {
    files: { "/first": "<script>parent.log(window.given)</script>" },
    script() {
      const frame = Object.assign(document.createElement("iframe"), { src: "/first" });
      document.body.append(frame);
      frame.contentWindow.given = "kept";
      frame.contentWindow.onload = () => log("load", frame.contentWindow.location.pathname);
    },
    html: "<body>",
    expected: { log: ["kept", ["load", "/first"]] },
  },
  "which-scripts-run": {
    html: `<script for="window" event="onclick">log("click")</script><script for=" Window" event="onload()">log("load")</script>
      <script language="javascript ">log("language")</script><svg><script language="other">log("svg")</script></svg>`,
    script() {
      log(["classic", "module", "importmap", "text/javascript"].map(HTMLScriptElement.supports));
    },
    expected: { log: ["load", "svg", [true, true, true, false]] },
  },
  "a-frame-with-a-script-for-its-address-loads-once": {
    html: `<iframe src="javascript:false" onload="log('false')"></iframe>`,
    expected: { log: ["false"] },
  },
  "microtasks-wait-for-every-listener-of-a-scripts-error": {
    script() {
      addEventListener("error", () => queueMicrotask(() => log("microtask")));
      addEventListener("error", () => log("second"));
      throw new Error("thrown");
    },
    expected: { log: ["second", "microtask"], console: ["uncaught Error: thrown"] },
  },
  "stop-ends-parsing-and-ignores-later-writes": {
    html: `<iframe id="f" src="/stops"></iframe>`,
    files: { "/stops": "<p>read</p><script>stop(); document.write('written')</script><p>unread</p>" },
    observe() {
      log($("f").contentDocument.querySelector("p:last-of-type").textContent, $("f").contentDocument.readyState);
    },
    expected: { log: [["read", "complete"]] },
  },
  "a-rejection-handled-in-its-own-event-is-not-reported-again": {
    script() {
      addEventListener("unhandledrejection", (event) => {
        log(event.type);
        event.preventDefault();
        event.promise.catch(() => {});
      });
      addEventListener("rejectionhandled", (event) => log(event.type));
      Promise.reject(1);
    },
    expected: { log: ["unhandledrejection"] },
  },
  "prefixed-handlers-and-the-navigators-old-members": {
    html: `<p id="p" onwebkitanimationend="log(event.type)"></p>`,
    script() {
      $("p").dispatchEvent(new Event("webkitAnimationEnd"));
      log(clientInformation === navigator, navigator.plugins.namedItem("Flash"), typeof navigator.mimeTypes.length);
    },
    expected: { log: ["webkitAnimationEnd", [true, null, "number"]] },
  },
};

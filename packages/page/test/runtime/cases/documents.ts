export const DOCUMENTS = [
  [
    "a script that closes itself in SVG runs in its turn",
    `window.log = log;
    const f = show("<iframe></iframe>");
    f.srcdoc = '<svg><script href="data:text/javascript,parent.log.push(1)"/><script>parent.log.push(2)</script></svg><script>parent.log.push(3)</script>';
    await next(f, "load");
    return log;`,
    [1, 2, 3],
  ],
  [
    "a frame is unloaded just before it is removed",
    `for (const remove of [(f) => f.remove(), (f) => f.parentNode.removeChild(f), () => show(""), () => document.body.textContent = ""]) {
      const f = show("<iframe srcdoc=a></iframe>"), heard = [];
      await next(f, "load");
      for (const type of ["beforeunload", "pagehide", "visibilitychange", "unload"])
        f.contentWindow.addEventListener(type, () => heard.push(type + " " + f.isConnected));
      remove(f);
      log.push(heard.join());
    }
    return log;`,
    Array(4).fill("pagehide true,visibilitychange true,unload true"),
  ],
  [
    "a frame hears that its element was resized, and only then",
    `const f = show("<iframe srcdoc=a style='width: 300px'></iframe>");
    await next(f, "load");
    await frame();
    const inner = f.contentWindow, wide = inner.matchMedia("(min-width: 400px)");
    wide.onchange = (event) => log.push(event.matches);
    inner.onresize = () => log.push(inner.innerWidth);
    for (const style of [{ width: "500px" }, { color: "red" }, { height: "99px" }]) {
      await sleep(200);
      Object.assign(f.style, style);
    }
    await sleep(200);
    return log;`,
    [500, true, 500],
  ],
  [
    "a frame's resize comes before its parent's animation callbacks",
    `const f = show("<iframe srcdoc=a style='width: 300px'></iframe>");
    await next(f, "load");
    await sleep(200);
    f.contentWindow.onresize = () => log.push("resize");
    requestAnimationFrame(() => log.push("frame"));
    f.style.width = "500px";
    f.contentDocument.documentElement.getBoundingClientRect();
    await sleep(200);
    return log;`,
    ["resize", "frame"],
  ],
  [
    "a form's submission overtakes its frame's javascript: URL",
    `const f = Object.assign(document.createElement("iframe"), { name: "f", src: "javascript:false" });
    const form = show("<form target=f action=/lib/page.html></form>");
    document.body.append(f);
    form.submit();
    await next(f, "load");
    return f.contentWindow.location.pathname;`,
    "/lib/page.html",
  ],
  [
    "a change to storage is told to the origin's other windows",
    `const f = show("<iframe srcdoc=a></iframe>");
    await next(f, "load");
    const other = f.contentWindow;
    other.onstorage = (e) => log.push([e.key, e.oldValue, e.newValue, e.url === location.href, e.storageArea === other.localStorage]);
    onstorage = () => log.push("own");
    localStorage.a = 1; localStorage.a = 1; localStorage.a = 2; localStorage.clear();
    log.push("sync");
    await sleep(300);
    return log;`,
    ["sync", ["a", null, "1", true, true], ["a", "1", "2", true, true], [null, null, null, true, true]],
  ],
  [
    "a video that cannot play says so, and keeps its settings",
    `const v = show("<video src=/none.mp4 muted></video>");
    for (const type of ["loadstart", "error", "play", "volumechange", "ratechange"]) v.addEventListener(type, () => log.push(type));
    const before = [v.muted, v.volume, v.currentTime, v.playbackRate, v.error, v.videoWidth, v.seeking];
    await next(v, "error");
    v.volume = 0.5; v.playbackRate = 2; v.currentTime = 3;
    await sleep(50);
    return [before, log, v.error.code === MediaError.MEDIA_ERR_SRC_NOT_SUPPORTED, v.networkState, v.currentTime,
      v.currentSrc.endsWith("/none.mp4"), thrown(() => v.volume = 2), await rejected(v.play())];`,
    [
      [true, 1, 0, 1, null, 0, false],
      ["loadstart", "error", "volumechange", "ratechange"],
      true,
      3,
      3,
      true,
      "IndexSizeError",
      "NotSupportedError",
    ],
  ],
  [
    "each source of a video fails in turn",
    `const v = show("<video id=v><source id=a src=/a.mp4><source id=b src=/b.webm></video>");
    for (const type of ["loadstart", "error"]) v.addEventListener(type, (e) => log.push(type + " " + e.target.id), true);
    await next(b, "error");
    const made = new Audio("/a.mp3");
    await next(made, "error");
    return [log, v.error, v.networkState, new Audio().networkState, made.error.code];`,
    [["loadstart v", "error a", "error b"], null, 3, 0, 4],
  ],
  [
    "a hint closes only other hints, and a popover takes with it only what was shown from it",
    `show("<div id=a popover><p id=ah popover=hint></p><p id=aa popover></p></div><div id=h popover=hint><p id=ha popover></p></div><p id=g popover=hint>");
    for (const steps of ["a h", "-a", "a aa ah", "-aa", "h", "ha", "g", "h ha -h", "a ah aa"]) {
      for (const step of steps.split(" ")) window[step.replace("-", "")].togglePopover(step[0] !== "-");
      log.push([...document.querySelectorAll(":popover-open")].map(({ id }) => id).join());
    }
    return log;`,
    ["a,h", "h", "a,ah,aa", "a,ah", "a,h", "h,ha", "g", "", "a,aa"],
  ],
  [
    "composed ranges enter only the shadow trees that are named",
    `const root = show("<div>a<span></span>b</div>").children[0].attachShadow({ mode: "open" });
    root.innerHTML = "inner";
    const ranges = (options) => getSelection().getComposedRanges(options).map((r) => [r.startContainer.nodeName, r.startOffset, r.endOffset]);
    const none = ranges();
    getSelection().setBaseAndExtent(root.firstChild, 4, root.firstChild, 1);
    return [none, ranges(), ranges({ shadowRoots: [root] })];`,
    [[], [["DIV", 1, 2]], [["#text", 1, 4]]],
  ],
  [
    "a constructed sheet has no imports, and an SVG style has a sheet",
    `const sheet = new CSSStyleSheet();
    sheet.replaceSync("@import url(x); p { top: 0 }");
    return [thrown(() => sheet.insertRule("@import url(x)")), sheet.cssRules.length,
      show("<svg><style>a { top: 0 }</style></svg>").firstChild.sheet.cssRules.length];`,
    ["SyntaxError", 1, 1],
  ],
  [
    "what old pages do to their window is accepted, and changes no size",
    `const width = innerWidth;
    status = 5; moveTo(1, 1); moveBy(1, 1); resizeTo(9, 9); resizeBy(1, 1); captureEvents(); document.releaseEvents();
    return [status, innerWidth === width];`,
    ["5", true],
  ],
];

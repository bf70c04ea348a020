export const PERFORMANCE = [
  [
    "an observer gets a batch of the types that it asked for",
    `performance.mark("early", { startTime: 1 });
    const observer = new PerformanceObserver((list, self) => log.push([list.getEntries().map((e) => e.name), list.getEntriesByType("measure").length, self === observer]));
    observer.observe({ type: "mark", buffered: true }); observer.observe({ type: "measure" }); observer.observe({ type: "unknown" });
    performance.mark("late", { startTime: 9 }); performance.measure("span", { start: 2, end: 3 });
    log.push("sync");
    await sleep(200);
    performance.mark("taken");
    log.push(observer.takeRecords().length);
    observer.disconnect(); performance.mark("unseen");
    await sleep(50);
    return log;`,
    ["sync", [["early", "span", "late"], 1, true], 1],
  ],
  [
    "an observer checks its options",
    `const observer = new PerformanceObserver(() => {});
    return [[{}, { type: "mark", entryTypes: ["mark"] }, { entryTypes: ["mark"] }, { type: "mark" }].map((options) => thrown(() => observer.observe(options))),
      PerformanceObserver.supportedEntryTypes.includes("measure")];`,
    [["TypeError", "TypeError", "nothing", "InvalidModificationError"], true],
  ],
  [
    "the steps of loading are dated in order",
    `await sleep(0);
    const { timing } = performance, dates = ["navigationStart", "responseEnd", "domInteractive", "domContentLoadedEventEnd", "domComplete", "loadEventEnd"].map((name) => timing[name]);
    return [dates.every((date, index) => date >= (dates[index - 1] ?? 1)), Math.abs(dates[0] - performance.timeOrigin) < 2, timing.redirectStart,
      performance.measure("load", "navigationStart", "loadEventEnd").startTime, thrown(() => performance.measure("none", "redirectStart"))];`,
    [true, true, 0, 0, "InvalidAccessError"],
  ],
  [
    "a worker observes its own marks",
    `return data(spawn(\`new PerformanceObserver((list) => postMessage(list.getEntries()[0].name)).observe({ type: "mark" }); performance.mark("inside")\`));`,
    "inside",
  ],
];

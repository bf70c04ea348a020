export const WORKERS = [
  [
    "messages posted before the script has loaded arrive in order",
    `const w = new Worker("/lib/echo.js", { name: "n" });
    w.postMessage(1); w.postMessage(new Map([[1, 2]]));
    const first = await data(w), second = await data(w);
    return [first, second[0] instanceof Map, second instanceof Array];`,
    [[1, "n", "/lib/echo.js"], true, true],
  ],
  [
    "a worker has no document and none of its interfaces",
    `return data(spawn(\`postMessage([["window", "document", "Node", "DOMParser", "localStorage", "alert", "requestIdleCallback",
      "MutationObserver", "Image", "Navigator"].filter((name) => name in self), String(self), self === globalThis,
      self instanceof WorkerGlobalScope, String(navigator), typeof navigator.sendBeacon, "WorkerGlobalScope" in self])\`));`,
    [[], "[object DedicatedWorkerGlobalScope]", true, true, "[object WorkerNavigator]", "undefined", true],
  ],
  [
    "a window has none of a worker's interfaces",
    `return ["WorkerGlobalScope", "importScripts", "FileReaderSync", "WorkerNavigator"].filter((name) => name in self);`,
    [],
  ],
  ["importScripts runs each script at once", `return data(new Worker("/lib/imports.js"));`, [1, 2]],
  [
    "importScripts fails by name",
    `return data(spawn(\`postMessage(["http://[", location.origin + "/missing", location.origin + "/lib/page.html", "data:text/javascript,null.x"]
      .map((url) => { try { importScripts(url) } catch (error) { return error.name } }))\`));`,
    ["SyntaxError", "NetworkError", "NetworkError", "TypeError"],
  ],
  [
    "a module worker runs its entry once, and imports lazily",
    `const w = new Worker("/lib/entry.js", { type: "module" });
    w.postMessage(0);
    return data(w);`,
    [1, 1, true, "undefined"],
  ],
  [
    "a module worker has no importScripts",
    `return data(spawn(\`try { importScripts() } catch (error) { postMessage(error.name) }\`, { type: "module" }));`,
    "TypeError",
  ],
  ["a worker starts a worker", `return data(new Worker("/lib/parent.js"));`, ["nested", "", "/lib/echo.js"]],
  [
    "a blob's URL may be revoked at once, and a data URL has no origin",
    `const url = URL.createObjectURL(new Blob(["postMessage(origin === 'null')"]));
    const w = new Worker(url);
    URL.revokeObjectURL(url);
    return [await data(w), await data(new Worker("data:text/javascript,postMessage(origin)"))];`,
    [false, "null"],
  ],
  [
    "a script that cannot be had gives a plain error event",
    `const events = await Promise.all([new Worker("/missing.js"), spawn("a b", { type: "module" }),
      spawn(\`import "\${location.origin}/missing.js"\`, { type: "module" })].map((w) => next(w, "error")));
    return events.map((event) => event.constructor.name);`,
    ["Event", "Event", "Event"],
  ],
  [
    "the constructor checks its arguments",
    `return [thrown(() => new Worker("http://[")), thrown(() => new Worker("/a.js", { type: "x" })), thrown(() => new Worker("http://127.0.0.1:1/a.js"))];`,
    ["SyntaxError", "TypeError", "SecurityError"],
  ],
  [
    "an error goes to the worker, its object and then the window",
    `const w = spawn(\`onerror = (message, url, line) => { postMessage(typeof message + line) };\\nthrow new RangeError("no")\`);
    w.onmessage = ({ data }) => log.push(data);
    w.onerror = (event) => { log.push([event.message, event.lineno, event.error, event.cancelable]) };
    log.push((await next(window, "error")).message);
    return log;`,
    ["string2", ["Uncaught RangeError: no", 2, null, true], "Uncaught RangeError: no"],
  ],
  [
    "a handled error goes no further",
    `const w = spawn(\`onerror = () => true; setTimeout(() => postMessage("after")); null.x\`);
    w.onerror = () => log.push("heard");
    return [await data(w), log];`,
    ["after", []],
  ],
  [
    "close lets the task finish and drops the rest",
    `const w = spawn(\`setTimeout(() => postMessage("timer")); close(); postMessage("same task"); Promise.resolve().then(() => postMessage("microtask"))\`);
    w.onmessage = ({ data }) => log.push(data);
    await next(w); await sleep(300);
    return log;`,
    ["same task", "microtask"],
  ],
  [
    "terminate drops messages that are under way",
    `const w = spawn(\`postMessage(1); postMessage(2); setInterval(() => postMessage(3))\`);
    w.onmessage = ({ data }) => { log.push(data); w.terminate() };
    await next(w); await sleep(100);
    return log;`,
    [1],
  ],
  [
    "buffers and ports are transferred",
    `const w = spawn(\`onmessage = ({ data, ports: [port] }) => { port.onmessage = (e) =>
      port.postMessage([e.data, data.bytes[1], data.port === port, port instanceof MessagePort, data.bytes instanceof Uint8Array]) }\`);
    const { port1, port2 } = new MessageChannel(), bytes = new Uint8Array([1, 2]);
    port1.postMessage("waited");
    w.postMessage({ bytes, port: port2 }, [port2, bytes.buffer]);
    port1.start();
    return [bytes.length, thrown(() => w.postMessage(0, [port2])), await data(port1)];`,
    [0, "DataCloneError", ["waited", 2, true, true, true]],
  ],
  [
    "what cannot be cloned or transferred is refused, and nothing is lost",
    `const { port1, port2 } = new MessageChannel(), buffer = new ArrayBuffer(1);
    return [[() => {}, document.body, window, new URL("a:b"), port2].map((value) => thrown(() => port1.postMessage(value, [buffer]))),
      [[port1], [port2, port2], [new Blob()], [1]].map((list) => thrown(() => port1.postMessage(0, list))), buffer.byteLength];`,
    [
      ["DataCloneError", "DataCloneError", "DataCloneError", "DataCloneError", "DataCloneError"],
      ["DataCloneError", "DataCloneError", "DataCloneError", "TypeError"],
      1,
    ],
  ],
  [
    "platform objects are copied",
    `const file = new File(["ab"], "f.txt", { type: "a/b", lastModified: 5 }), transfer = new DataTransfer();
    transfer.items.add(file);
    const [a, b, list, rect, error] = structuredClone([file, file, transfer.files, new DOMRect(1, 2, 3, 4), new DOMException("m", "AbortError")]);
    return [a !== file, a === b, a.name, a.lastModified, await a.text(), list.length, list[0].name, String(rect), rect.right, error.code];`,
    [true, true, "f.txt", 5, "ab", 1, "f.txt", "[object DOMRect]", 4, 20],
  ],
  [
    "fetch, XHR, timers and files work in a worker",
    `return data(spawn(\`(async () => {
      const url = location.origin + "/data.json", xhr = new XMLHttpRequest();
      xhr.open("GET", url, false); xhr.responseType = "json"; xhr.responseType = "document"; xhr.send();
      await new Promise((done) => setTimeout(done, 5));
      postMessage([await (await fetch(url)).json(), xhr.response, xhr.responseXML, new FileReaderSync().readAsText(new Blob(["b"])),
        await fetch("relative").catch((error) => error.name), btoa("a"), typeof performance.now(), crypto.getRandomValues(new Uint8Array(2)).length]);
    })()\`));`,
    [{ a: "é" }, { a: "é" }, null, "b", "TypeError", "YQ==", "number", 2],
  ],
  [
    "a broadcast reaches every other open channel of its name",
    `const [a, b, closed, other] = ["x", "x", "x", "y"].map((name) => new BroadcastChannel(name));
    for (const [name, channel] of Object.entries({ a, b, closed, other })) channel.onmessage = (e) => log.push([name, e.data, e.origin === origin]);
    await data(spawn(\`const c = new BroadcastChannel("x"); c.onmessage = (e) => c.postMessage(e.data + 1); postMessage(0)\`));
    a.postMessage(1);
    closed.close();
    await next(a); await sleep(100);
    return [log, thrown(() => closed.postMessage(0))];`,
    [
      [
        ["b", 1, true],
        ["a", 2, true],
        ["b", 2, true],
      ],
      "InvalidStateError",
    ],
  ],
];

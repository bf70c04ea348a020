export const STREAMS = [
  [
    "a source is pulled only as far as its high-water mark",
    `let n = 0;
    const stream = new ReadableStream({ pull(c) { log.push(c.desiredSize); c.enqueue(++n) } }, new CountQueuingStrategy({ highWaterMark: 2 }));
    await sleep(0);
    return [[...log], await stream.getReader().read(), stream.locked, thrown(() => stream.getReader())];`,
    [[2, 1], { done: false, value: 1 }, true, "TypeError"],
  ],
  [
    "leaving a loop cancels the stream and unlocks it",
    `const stream = new ReadableStream({ pull: (c) => c.enqueue(1), cancel: () => { log.push("cancelled") } });
    for await (const chunk of stream) { log.push(chunk); break }
    return [log, stream.locked];`,
    [[1, "cancelled"], false],
  ],
  [
    "releasing a reader fails its reads and loses no chunk",
    `let source;
    const stream = new ReadableStream({ start(c) { source = c } }), reader = stream.getReader(), read = reader.read();
    reader.releaseLock();
    source.enqueue("a"); source.close();
    return [await rejected(read), await rejected(reader.closed), await collect(stream), thrown(() => source.enqueue("b"))];`,
    ["TypeError", "TypeError", ["a"], "TypeError"],
  ],
  [
    "a tee gives both branches everything, and cancels when both have",
    `const [a, b] = new Blob(["ab"]).stream().tee();
    const [first, second] = [await collect(a), await collect(b)];
    const [c, d] = new ReadableStream({ cancel: (reason) => { log.push(reason) } }).tee();
    await Promise.all([c.cancel(1), d.cancel(2)]);
    return [[...first[0]], [...second[0]], first[0].buffer === second[0].buffer, log];`,
    [[97, 98], [97, 98], false, [[1, 2]]],
  ],
  [
    "a writer shows backpressure, and writes one chunk at a time",
    `const writer = new WritableStream({ async write(chunk) { log.push("<" + chunk); await sleep(5); log.push(chunk + ">") },
      close() { log.push("close") } }, { highWaterMark: 3, size: (chunk) => chunk.length }).getWriter();
    writer.write("ab"); writer.write("cd");
    log.push(writer.desiredSize);
    await writer.ready;
    log.push("ready");
    await writer.close();
    return [log, await rejected(writer.write("e"))];`,
    [[-1, "<ab", "ab>", "<cd", "ready", "cd>", "close"], "TypeError"],
  ],
  [
    "aborting a writer signals its sink and fails what waits",
    `const writer = new WritableStream({ write: (_, { signal }) => next(signal, "abort").then(() => { log.push(signal.reason) }),
      abort(reason) { log.push("abort " + reason) } }).getWriter();
    const writes = [writer.write(1), writer.write(2)].map(rejected);
    await sleep(0);
    await writer.abort("stop");
    return [log, await Promise.all(writes), await rejected(writer.closed)];`,
    [["stop", "abort stop"], ["nothing", "stop"], "stop"],
  ],
  [
    "a pipe transforms, flushes and closes",
    `await new ReadableStream({ start(c) { c.enqueue("a"); c.enqueue("b"); c.close() } })
      .pipeThrough(new TransformStream({ transform: (chunk, c) => c.enqueue(chunk + chunk), flush: (c) => c.enqueue("end") }))
      .pipeTo(new WritableStream({ write(chunk) { log.push(chunk) }, close() { log.push("closed") } }));
    return log;`,
    ["aa", "bb", "end", "closed"],
  ],
  [
    "a pipe carries errors both ways, and obeys its signal",
    `const source = () => new ReadableStream({ pull: (c) => c.enqueue(1), cancel(reason) { log.push("cancel " + reason) } });
    const sink = (write) => new WritableStream({ write, abort(reason) { log.push("abort " + reason) } });
    const controller = new AbortController();
    return [await rejected(new ReadableStream({ pull() { throw "read" } }).pipeTo(sink())),
      await rejected(source().pipeTo(sink(() => { throw "write" }))),
      await rejected(source().pipeTo(sink(() => controller.abort("signal")), { signal: controller.signal })), log.sort()];`,
    ["read", "write", "signal", ["abort read", "abort signal", "cancel signal", "cancel write"]],
  ],
  [
    "text is decoded and encoded across chunks",
    `const of = (...chunks) => new ReadableStream({ start(c) { chunks.forEach((chunk) => c.enqueue(chunk)); c.close() } });
    return [await collect(of(new Uint8Array([97, 195]), new Uint8Array([169, 195])).pipeThrough(new TextDecoderStream())),
      (await collect(of("a\\ud83d", "\\ude00", "\\ud83d").pipeThrough(new TextEncoderStream()))).map((bytes) => [...bytes]),
      await rejected(collect(of("text").pipeThrough(new TextDecoderStream())))];`,
    [["a", "é", "�"], [[97], [240, 159, 152, 128], [239, 191, 189]], "TypeError"],
  ],
  [
    "a BYOB read fills the caller's buffer in whole elements",
    `const reader = new ReadableStream({ type: "bytes", pull(c) {
      log.push(c.byobRequest.view.length); c.byobRequest.view.set([1, 0, 2]); c.byobRequest.respond(3) } }).getReader({ mode: "byob" });
    const given = new Uint16Array(4), first = await reader.read(given);
    return [given.length, [...first.value], [...(await reader.read(new Uint8Array(8))).value], log];`,
    [0, [1], [2], [8]],
  ],
  [
    "a BYOB read waits for its minimum, and gets its view back at the end",
    `const reader = new Blob(["abc"]).stream().getReader({ mode: "byob" });
    const first = await reader.read(new Uint8Array(2), { min: 2 }), second = await reader.read(new DataView(new ArrayBuffer(4)));
    const last = await reader.read(new Uint8Array(4));
    return [[...first.value], second.value.byteLength, last.done, last.value.buffer.byteLength, thrown(() => new ReadableStream().getReader({ mode: "byob" }))];`,
    [[97, 98], 1, true, 4, "TypeError"],
  ],
  [
    "a response's body is a stream, which uses it up",
    `const response = await fetch("/data.json"), copy = response.clone();
    const text = await collect(response.body.pipeThrough(new TextDecoderStream()));
    await copy.text();
    return [text.join(""), response.bodyUsed, await rejected(response.text()), copy.body.locked, new Response().body];`,
    ['{"a":"é"}', true, "TypeError", true, null],
  ],
  [
    "a stream is a body, and is cloned by a tee",
    `const of = (chunk) => new ReadableStream({ start(c) { c.enqueue(chunk); c.close() } });
    const response = new Response(of(new Uint8Array([49]))), copy = response.clone();
    const locked = of(1);
    locked.getReader();
    return [await response.json(), await copy.text(), response.headers.get("content-type"),
      await rejected(new Response(of("text")).text()), thrown(() => new Response(locked))];`,
    [1, "1", null, "TypeError", "TypeError"],
  ],
  [
    "a request with a streamed body must say so",
    `const init = () => ({ method: "POST", body: new Blob(["a"]).stream() });
    const request = new Request("/", { ...init(), duplex: "half" }), heir = new Request(request);
    return [thrown(() => new Request("/", init())), request.bodyUsed, await heir.text(), heir.duplex];`,
    ["TypeError", true, "a", "half"],
  ],
  [
    "aborting a fetch errors its body",
    `const controller = new AbortController(), response = await fetch("/data.json", { signal: controller.signal });
    const reader = response.body.getReader();
    controller.abort();
    return rejected(reader.read());`,
    "AbortError",
  ],
  [
    "a worker has streams",
    `return data(spawn(\`new Response(new Blob(["a"]).stream().pipeThrough(new TransformStream())).text().then(postMessage)\`));`,
    "a",
  ],
];

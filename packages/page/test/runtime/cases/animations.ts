export const ANIMATIONS = [
  [
    "an animation is pending, runs and finishes, promise first",
    `const p = show("<p>"), a = p.animate({ opacity: [0, 1] }, { duration: 100, id: "in" });
    log.push([a.id, a.playState, a.pending, a.currentTime, a.startTime, p.getAnimations()[0] === a]);
    a.onfinish = (event) => log.push([event.constructor.name, event.currentTime]);
    a.finished.then((value) => log.push(value === a));
    await a.ready;
    log.push(a.pending);
    await next(a, "finish");
    return [log, a.playState, document.getAnimations().length];`,
    [[["in", "running", true, 0, null, true], false, true, ["AnimationPlaybackEvent", 100]], "finished", 0],
  ],
  [
    "a fill shows in styles and boxes until it is cancelled",
    `const p = show("<p style='width: 10px; opacity: 0'>"), read = () => [getComputedStyle(p).opacity, p.offsetWidth];
    const a = p.animate([{ opacity: 1, width: "50px" }], { duration: 50, fill: "forwards" }), cancelled = next(a, "cancel");
    log.push(read());
    await a.finished;
    log.push(read());
    a.cancel();
    return [log, read(), (await cancelled).currentTime, a.playState];`,
    [
      [
        ["0", 10],
        ["1", 50],
      ],
      ["0", 10],
      null,
      "idle",
    ],
  ],
  [
    "cancelling rejects the promises",
    `const a = show("<p>").animate(null, 1000), promises = [a.ready, a.finished];
    a.cancel();
    return [await Promise.all(promises.map(rejected)), a.finished !== promises[1], a.currentTime];`,
    [["AbortError", "AbortError"], true, null],
  ],
  [
    "seeking shows the value of that time",
    `const p = show("<p>"), a = p.animate({ marginLeft: ["0px", "100px"] }, { duration: 1000, delay: 100, iterations: 2.5, direction: "alternate", fill: "both" });
    a.pause();
    return [0, 350, 1350, 2100, 9000].map((time) => { a.currentTime = time;
      return [getComputedStyle(p).marginLeft, a.effect.getComputedTiming().currentIteration, a.playState] });`,
    [
      ["0px", 0, "paused"],
      ["25px", 0, "paused"],
      ["75px", 1, "paused"],
      ["0px", 2, "paused"],
      ["50px", 2, "paused"],
    ],
  ],
  [
    "it reverses, finishes and plays again",
    `const a = show("<p>").animate(null, 60);
    a.currentTime = 500; a.finish();
    log.push([a.playState, a.currentTime]);
    a.reverse();
    await a.finished;
    log.push([a.playbackRate, a.currentTime]);
    a.updatePlaybackRate(2); a.play();
    await a.finished;
    return [log, a.playbackRate, a.currentTime];`,
    [
      [
        ["finished", 60],
        [-1, 0],
      ],
      2,
      60,
    ],
  ],
  [
    "keyframes and timing are normalised",
    `const effect = new KeyframeEffect(null, { opacity: [0, 0.5, 1], cssFloat: "left", nonsense: 1, easing: ["ease-in"] }, { duration: 5, iterations: 2 });
    const listed = new KeyframeEffect(null, [{ top: "1px" }, { top: "bad" }, { offset: 0.5 }, {}]);
    return [effect.getKeyframes(), listed.getKeyframes(), effect.getComputedTiming(), listed.getTiming()];`,
    [
      [
        { offset: null, easing: "ease-in", composite: "auto", opacity: "0", computedOffset: 0 },
        { offset: null, easing: "ease-in", composite: "auto", opacity: "0.5", computedOffset: 0.5 },
        { offset: null, easing: "ease-in", composite: "auto", cssFloat: "left", opacity: "1", computedOffset: 1 },
      ],
      [
        { offset: null, easing: "linear", composite: "auto", top: "1px", computedOffset: 0 },
        { offset: null, easing: "linear", composite: "auto", computedOffset: 0.25 },
        { offset: 0.5, easing: "linear", composite: "auto", computedOffset: 0.5 },
        { offset: null, easing: "linear", composite: "auto", computedOffset: 1 },
      ],
      {
        delay: 0,
        direction: "normal",
        duration: 5,
        easing: "linear",
        endDelay: 0,
        fill: "none",
        iterationStart: 0,
        iterations: 2,
        activeDuration: 10,
        currentIteration: null,
        endTime: 10,
        localTime: null,
        progress: null,
      },
      {
        delay: 0,
        direction: "normal",
        duration: "auto",
        easing: "linear",
        endDelay: 0,
        fill: "auto",
        iterationStart: 0,
        iterations: 1,
      },
    ],
  ],
  [
    "bad arguments are refused",
    `const p = show("<p>");
    return [[null, -1], [null, { easing: "fast" }], [null, { iterations: NaN }], [[{ offset: 1 }, { offset: 0 }]], [1], [null, { pseudoElement: "x" }]]
      .map((args) => thrown(() => p.animate(...args))).concat(thrown(() => p.animate(null, Infinity).finish()));`,
    ["TypeError", "TypeError", "TypeError", "TypeError", "TypeError", "SyntaxError", "InvalidStateError"],
  ],
  [
    "a later fill replaces an earlier one, and styles can be committed",
    `const p = show("<p>"), options = { duration: 20, fill: "forwards" };
    const a = p.animate({ opacity: 0.2 }, options), b = p.animate({ opacity: 0.5 }, options);
    a.onfinish = () => log.push("finish");
    await next(a, "remove");
    b.commitStyles(); b.cancel();
    return [log, a.replaceState, p.style.cssText, p.getAnimations().length];`,
    [["finish"], "removed", "opacity: 0.5;", 0],
  ],
  [
    "a transition tells of each longhand that changes",
    `const p = show("<style>p { transition: padding 0.05s 0.02s, display 1s } .on { padding: 0 4px; color: red; display: flex }</style><p>");
    for (const step of ["run", "start", "end"]) document.addEventListener("transition" + step, (e) => log.push([step, e.propertyName, e.elapsedTime].join()));
    await frame();
    p.className = "on";
    log.push(getComputedStyle(p).paddingLeft);
    await Promise.all(p.getAnimations().map((a) => a.finished)); await frame();
    return [log, getComputedStyle(p).paddingLeft];`,
    [
      [
        "0px",
        "run,padding-left,0",
        "run,padding-right,0",
        "start,padding-left,0",
        "start,padding-right,0",
        "end,padding-left,0.05",
        "end,padding-right,0.05",
      ],
      "4px",
    ],
  ],
  [
    "a new element transitions only after a reflow",
    `show("<style>p { transition: opacity 0.03s }</style>");
    document.ontransitionend = (event) => log.push(event.target.id);
    for (const id of ["plain", "reflowed"]) {
      const p = document.body.appendChild(Object.assign(document.createElement("p"), { id }));
      if (id === "reflowed") p.offsetWidth;
      p.style.opacity = 0;
    }
    await next(document, "transitionend"); await sleep(100);
    return log;`,
    ["reflowed"],
  ],
  [
    "hiding an element cancels its transition, and showing it starts none",
    `const p = show("<div><p style='transition: all 30s'></div>").firstChild;
    for (const step of ["run", "cancel"]) p.addEventListener("transition" + step, (event) => log.push(step + " " + event.propertyName));
    await frame();
    p.style.opacity = 0;
    await next(p, "transitionrun");
    p.parentNode.hidden = true;
    await next(p, "transitioncancel");
    p.parentNode.hidden = false; p.style.opacity = 1;
    await frame(); await frame();
    return log;`,
    ["run opacity", "cancel opacity"],
  ],
  [
    "a sibling's state starts a transition",
    `const p = show("<style>p { transition: color 0.03s } :checked + p { color: red }</style><input type=checkbox><p>");
    const ended = next(p, "transitionend");
    await frame();
    p.previousSibling.click();
    return (await ended).propertyName;`,
    "color",
  ],
  [
    "a CSS animation starts, repeats and ends",
    `const p = show("<style>@keyframes k { to { opacity: 0.5 } }</style><p>");
    for (const step of ["start", "iteration", "end"]) p.addEventListener("animation" + step, (e) => log.push([step, e.animationName, e.elapsedTime].join()));
    p.style.animation = "k 0.8s 2 forwards, absent 1s";
    log.push(p.getAnimations().map((a) => [String(a), a.animationName]));
    await next(p, "animationend");
    return [log, getComputedStyle(p).opacity];`,
    [[[["[object CSSAnimation]", "k"]], "start,k,0", "iteration,k,0.8", "end,k,1.6"], "0.5"],
  ],
  [
    "a CSS animation is paused and cancelled by its style",
    `const p = show("<style>@keyframes k { to { opacity: 0 } }</style><p style='animation: k 10s -5s linear paused'>");
    await next(p, "animationstart");
    log.push(getComputedStyle(p).opacity, p.getAnimations()[0].playState);
    p.style.animation = "none";
    return [log, (await next(p, "animationcancel")).animationName];`,
    [["0.5", "paused"], "k"],
  ],
  [
    "a long transition shows where it is, though nothing listens",
    `const p = show("<p style='width: 0'>");
    getComputedStyle(p).width;
    p.style.cssText = "width: 100px; transition: width 100s -25s linear";
    return getComputedStyle(p).width;`,
    "25px",
  ],
  [
    "removing an element cancels what it ran",
    `const p = show("<p style='transition: opacity 30s'>"), ran = next(p, "transitionrun");
    await frame();
    p.style.opacity = 0;
    await ran;
    const finished = p.getAnimations()[0].finished;
    p.remove();
    return rejected(finished);`,
    "AbortError",
  ],
  [
    "an animation with no timeline stands still until it is given one",
    `const p = show("<p>a"), animation = new Animation(new KeyframeEffect(p, { opacity: [0, 1] }, 50), null);
    animation.play();
    await sleep(200);
    log.push(animation.timeline, animation.playState, animation.pending, animation.currentTime, getComputedStyle(p).opacity);
    animation.timeline = document.timeline;
    await animation.finished;
    return [...log, animation.currentTime, thrown(() => new Animation(null, {})), p.animate(null, { timeline: null }).timeline];`,
    [null, "running", true, 0, "0", 50, "TypeError", null],
  ],
  [
    "a property that an animation decides has no transition",
    `const p = show("<style>@keyframes wide { to { top: 9px } }</style><p style='transition: all 0.1s; top: 0; animation: wide 9s'>a");
    p.ontransitionend = (event) => log.push(event.propertyName);
    await p.animate({ opacity: [0, 0.5] }, { duration: 10, fill: "forwards" }).finished;
    await frame();
    Object.assign(p.style, { opacity: 0.2, top: "5px", color: "red" });
    await sleep(500);
    return log;`,
    ["color"],
  ],
];

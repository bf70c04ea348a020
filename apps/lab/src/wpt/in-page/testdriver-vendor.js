// Breaks WebDriver's commands into single moves, presses and releases, which the runner gives to either engine.
(() => {
  const tell = self.__wptTell;
  const waiting = new Map();
  let lastId = 0;

  self.__wptReply = (id, value, error) => {
    const { resolve, reject } = waiting.get(id);
    waiting.delete(id);
    if (error === null) resolve(value);
    else reject(new Error(error));
  };

  function ask(command) {
    return new Promise((resolve, reject) => {
      waiting.set(++lastId, { resolve, reject });
      tell(JSON.stringify({ ...command, id: lastId }));
    });
  }

  function toTop(view, x, y) {
    const owner = view.frameElement;
    if (!owner) return { x, y };
    const { left, top } = owner.getBoundingClientRect();
    const { paddingLeft, paddingTop } = view.parent.getComputedStyle(owner);
    const inset = (border, padding) => border + Number.parseFloat(padding);
    return toTop(
      view.parent,
      x + left + inset(owner.clientLeft, paddingLeft),
      y + top + inset(owner.clientTop, paddingTop),
    );
  }

  /** https://w3c.github.io/webdriver/#dfn-center-point */
  function centre(element) {
    const view = element.ownerDocument.defaultView;
    const [rect] = element.getClientRects();
    if (!rect) throw new Error("move target out of bounds: the element has no box");
    const middle = (start, end, size) => Math.floor((Math.max(0, start) + Math.min(size, end)) / 2);
    return toTop(view, middle(rect.left, rect.right, view.innerWidth), middle(rect.top, rect.bottom, view.innerHeight));
  }

  function pointOf({ origin = "viewport", x, y }, pointer, view) {
    if (origin === "viewport") return toTop(view, x, y);
    const from = origin === "pointer" ? pointer : centre(origin);
    return { x: from.x + x, y: from.y + y };
  }

  /** Where each kind of pointer is, from one sequence to the next. */
  const pointers = { mouse: { x: 0, y: 0 }, pen: { x: 0, y: 0 }, touch: { x: 0, y: 0 } };

  function perform(action, source, view) {
    const device = source.parameters?.pointerType ?? "mouse";
    const point = pointers[device];
    const { button = 0 } = action;
    switch (action.type) {
      case "keyDown":
      case "keyUp":
        return ask({ type: "key", action: action.type === "keyDown" ? "down" : "up", value: action.value });
      case "pointerMove":
        pointers[device] = pointOf(action, point, view);
        return ask({ type: "pointer", action: "move", device, ...pointers[device] });
      case "pointerDown": {
        const place = [point.x, point.y, button].join();
        source.clicks = source.lastPress === place ? source.clicks + 1 : 1;
        source.lastPress = place;
        return ask({ type: "pointer", action: "down", device, button, clickCount: source.clicks, ...point });
      }
      case "pointerUp":
        return ask({ type: "pointer", action: "up", device, button, clickCount: source.clicks ?? 1, ...point });
      case "scroll":
        return ask({ type: "wheel", deltaX: action.deltaX, deltaY: action.deltaY, ...pointOf(action, point, view) });
    }
  }

  async function actionSequence(sources, context) {
    const ticks = Math.max(0, ...sources.map(({ actions }) => actions.length));
    for (let tick = 0; tick < ticks; tick++) {
      let duration = 0;
      for (const source of sources) {
        const action = source.actions[tick];
        if (action === undefined) continue;
        await perform(action, source, context ?? self);
        duration = Math.max(duration, action.duration ?? 0);
      }
      if (duration > 0) await new Promise((resolve) => setTimeout(resolve, duration));
    }
  }

  async function click(element, { x, y }) {
    const point = toTop(element.ownerDocument.defaultView, x, y);
    pointers.mouse = point;
    for (const action of ["move", "down", "up"])
      await ask({ type: "pointer", action, device: "mouse", button: 0, clickCount: 1, ...point });
  }

  /** https://w3c.github.io/webdriver/#element-send-keys */
  async function sendKeys(element, keys) {
    if (element.getRootNode().activeElement !== element) {
      element.focus();
      if (typeof element.selectionStart === "number")
        element.setSelectionRange(element.value.length, element.value.length);
    }
    const held = new Set();
    // The null key lets go of the modifiers, as the end of the text does.
    for (const value of `${keys}\uE000`) {
      if (value === "\uE000") {
        for (const modifier of held) await ask({ type: "key", action: "up", value: modifier });
        held.clear();
        continue;
      }
      await ask({ type: "key", action: "down", value });
      if (/[\uE008-\uE00A\uE03D\uE050-\uE053]/.test(value)) held.add(value);
      else await ask({ type: "key", action: "up", value });
    }
  }

  const subjects = new Map();
  self.__wptSubject = (id) => subjects.get(id);

  function describe(element) {
    subjects.set(lastId + 1, element);
    return ask({ type: "describe" });
  }

  Object.assign(test_driver_internal, {
    in_automation: true,
    click,
    send_keys: sendKeys,
    action_sequence: actionSequence,
    get_computed_label: async (element) => (await describe(element)).name,
    get_computed_role: async (element) => (await describe(element)).role,
  });
})();

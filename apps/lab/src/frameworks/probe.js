// Runs in the page before its own scripts. `probe()` describes all that a step may have changed.
(() => {
  const EVENTS = "click dblclick keydown beforeinput input change submit focusin popstate hashchange close".split(" ");
  const STYLES = ["display", "color", "font-weight", "text-decoration-line"];
  const events = [];
  const nameOf = (node) => (node.id ? `#${node.id}` : (node.localName ?? "window"));
  for (const type of EVENTS) {
    const note = (event) =>
      events.push([type, nameOf(event.composedPath()[0]), event.key ?? event.inputType].join(" ").trim());
    addEventListener(type, note, true);
  }

  const flatChildren = (node) => {
    const assigned = node.localName === "slot" ? node.assignedNodes() : [];
    return assigned.length > 0 ? assigned : [...(node.shadowRoot ?? node).childNodes];
  };

  function describeElement(element, style) {
    const parts = [...element.attributes].map(({ name, value }) => `${name}=${JSON.stringify(value)}`).sort();
    if (element.matches("input, select")) parts.push(`.value=${JSON.stringify(element.value)}`);
    if (element.checked) parts.push(".checked");
    if (element.id) parts.push(`{${STYLES.map((name) => style.getPropertyValue(name)).join("; ")}}`);
    return `<${[element.localName, ...parts].join(" ")}>`;
  }

  function walk(parent, depth, rendered, into) {
    const visible = rendered && getComputedStyle(parent).visibility === "visible";
    for (const node of flatChildren(parent)) {
      if (node.nodeType === Node.TEXT_NODE) {
        if (visible) into.text += node.data;
        if (node.data.trim()) into.tree.push(" ".repeat(depth) + JSON.stringify(node.data));
      } else if (node.nodeType === Node.ELEMENT_NODE && node.localName !== "script") {
        const style = getComputedStyle(node);
        const gap = rendered && style.display !== "inline" ? " " : "";
        into.tree.push(" ".repeat(depth) + describeElement(node, style));
        into.text += gap;
        walk(node, depth + 1, rendered && style.display !== "none", into);
        into.text += gap;
      }
    }
    return into;
  }

  function describeFocus() {
    let focused = document.activeElement;
    while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    if (focused.type === "text") return `${nameOf(focused)} ${focused.selectionStart}-${focused.selectionEnd}`;
    return focused.isContentEditable ? `${nameOf(focused)} "${getSelection()}"` : nameOf(focused);
  }

  window.probe = () => {
    const { text, tree } = walk(document.body, 0, true, { text: "", tree: [] });
    return {
      text: text.replace(/\s+/g, " ").trim(),
      busy: Boolean(document.getAnimations?.().length || document.querySelector("[aria-busy=true]")),
      lines: [
        `url ${location.href.slice(location.origin.length)}`,
        `title ${document.title}`,
        `focus ${describeFocus()}`,
        // biome-ignore lint/performance/useDomNodeTextContent: it is what agents read
        ...document.body.innerText.split("\n").map((line) => `innerText ${line}`),
        ...tree,
        ...events.map((event) => `event ${event}`),
      ],
    };
  };
})();

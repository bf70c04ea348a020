// Evaluated in Chromium, on one case. Its value is the case's answers, a line each: "INDEX LABEL QUESTION: ANSWER".
(() => {
  const elements = [...document.querySelectorAll("*")];
  const words = (element, name) => element.getAttribute(name)?.split(/\s+/).filter(Boolean) ?? [];
  const label = (element) => `${elements.indexOf(element)} ${element.localName}${element.id ? `#${element.id}` : ""}`;
  const numbers = (values) => values.map((value) => Math.round(value * 100) / 100).join(" ");
  const rectangle = ({ x, y, width, height }) => numbers([x, y, width, height]);
  const metrics = (element, prefix) =>
    numbers(["Left", "Top", "Width", "Height"].map((side) => element[prefix + side]));

  for (const animation of document.getAnimations()) animation.finish();
  for (const dialog of document.querySelectorAll("[data-modal]")) dialog.showModal();
  for (const element of document.querySelectorAll("[data-scroll]")) {
    element.scrollTo(...words(element, "data-scroll").map(Number));
  }

  return elements.flatMap((element) => {
    if (element.closest("head, style")) return [];
    const rects = [...element.getClientRects()];
    const answers = [`box: ${rects.length ? rectangle(element.getBoundingClientRect()) : "none"}`];
    if (element.hasAttribute("data-rects")) answers.push(`rects: ${rects.map(rectangle).join(" | ") || "none"}`);
    if (element.hasAttribute("data-metrics")) {
      answers.push(...["offset", "client", "scroll"].map((prefix) => `${prefix}: ${metrics(element, prefix)}`));
    }
    // biome-ignore lint/performance/useDomNodeTextContent: the rendered text is what is being recorded
    if (element.hasAttribute("data-text")) answers.push(`text: ${JSON.stringify(element.innerText)}`);
    for (const property of words(element, "data-style")) {
      answers.push(`style ${property}: ${JSON.stringify(getComputedStyle(element).getPropertyValue(property))}`);
    }
    for (const point of words(element, "data-hit")) {
      const hit = document.elementFromPoint(...point.split(",").map(Number));
      answers.push(`hit ${point}: ${hit ? label(hit) : "none"}`);
    }
    return answers.map((answer) => `${label(element)} ${answer}`);
  });
})();

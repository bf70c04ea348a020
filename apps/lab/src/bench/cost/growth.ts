// Work that can be made ten times as large. Each script's value is its size, if all of it was done.
import { WIDE_PAGES } from "../layout/documents.js";

interface Growth {
  readonly size: number;
  page(size: number): string;
  script(size: number): string;
}

const repeat = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, at) => make(at)).join("");

export const GROWTHS: Readonly<Record<string, Growth>> = {
  document: {
    size: 2000,
    page: WIDE_PAGES.cards,
    script: (size) => `document.body.offsetHeight > ${size} && document.body.innerText.match(/A heading/g).length * 20`,
  },
  "DOM operations": {
    size: 3000,
    page: () => "<ul></ul>",
    script: (size) => `const list = document.querySelector("ul");
      for (let at = 0; at < ${size}; at++) {
        const item = document.createElement("li");
        item.id = "item-" + at;
        item.append("Item " + at);
        list.insertBefore(item, at % 2 ? list.firstChild : null);
      }
      for (let at = 0; at < list.children.length; at++) list.children[at].classList.add("seen");
      let done = 0;
      for (let at = 0; at < ${size}; at++) {
        const item = document.getElementById("item-" + at);
        done += item.matches(".seen");
        item.remove();
      }
      done`,
  },
  rules: {
    size: 2000,
    page: (size) =>
      `<style>${repeat(size, (at) => `section .r${at % 100} > b, .other-${at}:hover { z-index: ${at + 1} }`)}</style>
      <section>${repeat(500, (at) => `<p class="r${at % 100}"><b>Text</b></p>`)}</section>`,
    script: () => `Math.max(...Array.from(document.querySelectorAll("b"), (bold) => getComputedStyle(bold).zIndex))`,
  },
  listeners: {
    size: 3000,
    page: () => "<p><button></button></p>",
    script: (size) => `const button = document.querySelector("button");
      let heard = 0;
      const listeners = Array.from({ length: ${size} }, () => () => heard++);
      for (const listener of listeners) button.addEventListener("click", listener);
      for (let count = 0; count < 4; count++) button.click();
      for (const listener of listeners) button.removeEventListener("click", listener);
      button.click();
      heard / 4`,
  },
};

import type { KeyInput, Page } from "puppeteer-core";

export interface Step {
  readonly name: string;
  readonly act: (page: Page) => Promise<unknown>;
  /** What the visible text must match afterwards, so that two engines cannot agree on a broken application. */
  readonly shows: RegExp;
}

type Action = Omit<Step, "shows">;

const deep = (selector: string) => `pierce/${selector}`;
const click = (selector: string): Action => ({ name: `click ${selector}`, act: (page) => page.click(deep(selector)) });
const hover = (selector: string): Action => ({ name: `hover ${selector}`, act: (page) => page.hover(deep(selector)) });
const type = (text: string): Action => ({ name: `type ${text}`, act: (page) => page.keyboard.type(text) });
const back: Action = { name: "go back", act: (page) => page.goBack() };

/** Such as `Shift+Tab`. */
function press(chord: string): Action {
  const keys = chord.split("+") as KeyInput[];
  const act = async ({ keyboard }: Page) => {
    for (const key of keys) await keyboard.down(key);
    for (const key of keys.toReversed()) await keyboard.up(key);
  };
  return { name: `press ${chord}`, act };
}

function drag(from: string, by: number): Action {
  const act = async (page: Page) => {
    const { x, y } = await (await page.locator(from).waitHandle()).clickablePoint();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y + by, { steps: 10 });
    await page.mouse.up();
  };
  return { name: `drag ${from}`, act };
}

const step = (action: Action, shows: RegExp): Step => ({ ...action, shows });
const lacking = (text: string) => new RegExp(`^(?!.*${text})`);

export interface Journey {
  readonly loaded: RegExp;
  readonly steps: readonly Step[];
}

const READING_LIST: Journey = {
  loaded: /Emma Remove Kim Remove Odes Remove 1 of 3 read/,
  steps: [
    step(click("#read-2"), /2 of 3 read/),
    step(hover("#count"), /Tick a book/),
    step(click("#reverse"), /Odes Remove Kim Remove Emma Remove 2 of 3 read novel/),
    step(click("#filter"), /Odes/),
    step(type("k"), /Reverse Kim Remove 2 of/),
    step(press("Backspace"), /Odes Remove Kim Remove Emma/),
    step(click("#title"), lacking("needed")),
    step(press("Tab"), /A title is needed/),
    step(press("ArrowDown"), /Draft: \(poetry, unread\)/),
    step(click("#done"), /Draft: \(poetry, read\)/),
    step(click("#title"), /Draft/),
    step(type("i"), /Draft: I \(/),
    step(type("f"), /Draft: IF \(poetry, read\)/),
    step(press("Enter"), /IF Remove Odes.*3 of 4 read.*Draft: \(novel, unread\)/),
    step(hover("#to-books"), /3 of 4 read/),
    step(click("#filter"), /3 of 4 read/),
    step(click("#remove-3"), /Remove Odes\?/),
    step(press("Escape"), /^(?!.*Odes\?).*Odes/),
    step(click("#remove-1"), /Remove Emma\?/),
    step(click("#confirm"), /^(?!.*(Emma|Keep)).*2 of 3 read/),
    step(click("#open-4"), /IF is filed under poetry$/),
    step(click("#to-about"), /About this list$/),
    step(back, /IF is filed under poetry$/),
    step(click("#to-books"), /Kim Remove.*2 of 3 read/),
  ],
};

const JQUERY_WIDGETS: readonly Step[] = [
  step(click("#more"), /Plan a visit/),
  step(click("#plan"), /^(?!.*Plan a visit).*Nothing is planned/),
  step(click("#day"), /February 2020/),
  step(click(".ui-datepicker-next"), /March 2020/),
  step(click("[data-date='17']"), /^(?!.*March).*Visit on 03\/17\/2020/),
  step(click("#author"), /Visit/),
  step(type("u"), /Austen Auden 2 results/),
  step(press("ArrowUp"), /Austen Auden.*Auden/),
  step(press("Enter"), /Ask for Auden/),
  step(drag("#first", 30), /Order: second, first, third/),
  step(click("#help"), /Drag to reorder/),
  step(press("Escape"), lacking("Drag to reorder")),
];

const STYLED: Journey = {
  loaded: /^Theme Details It is day Emma$/,
  steps: [
    step(click("#theme"), /^Theme Press to switch Details It is night Emma$/),
    step(click("#toggle"), /Theme Details It is night The panel has arrived/),
    step(hover("#card"), /Emma by Jane Austen$/),
    step(click("#toggle"), /It is night Emma$/),
    step({ name: "resize", act: (page) => page.setViewport({ width: 500, height: 600 }) }, /A narrow screen/),
  ],
};

/** The page shows the HTML of the editor's own model, which is what it would save. */
const EDITOR: Journey = {
  loaded: /Notes/,
  steps: [
    step(click("#editor"), /Notes/),
    step(press("End"), /Notes/),
    step(type(" on "), /<p>Notes on <\/p>/),
    step(press("Control+b"), /Notes/),
    step(type("Kimm"), /<strong>Kimm<\/strong>/),
    step(press("Backspace"), /<strong>Kim<\/strong>/),
    step(press("Control+b"), /Notes/),
    step(press("Enter"), /<\/p><p><\/p>/),
    step(type("- "), /<ul>/),
    step(type("spies"), /<li>(<p>)?spies/),
    step(press("Shift+Home"), /spies/),
    step(click("#italic"), /<em>spies<\/em>/),
    step(type("x"), /<li>(<p>)?<em>x<\/em>/),
    step(press("Control+a"), /Notes/),
    step(press("Delete"), lacking("Notes")),
  ],
};

/** What the cost benchmark does. */
export const TEN_ACTIONS: Journey = {
  loaded: READING_LIST.loaded,
  steps: [
    step(click("#read-2"), /2 of 3 read/),
    step(click("#reverse"), /Odes Remove Kim Remove Emma/),
    step(click("#title"), /Draft/),
    step(type("dune"), /Draft: DUNE/),
    step(press("Enter"), /DUNE Remove Odes.*2 of 4 read/),
    step(click("#remove-1"), /Remove Emma\?/),
    step(click("#confirm"), /^(?!.*(Emma|Keep)).*1 of 3 read/),
    step(click("#open-4"), /DUNE is filed under novel/),
    step(click("#to-about"), /About this list/),
    step(click("#to-books"), /Kim Remove Odes Remove DUNE Remove 1 of 3 read/),
  ],
};

/** By the application's folder in `framework-apps/apps`. */
export const JOURNEYS = {
  react: READING_LIST,
  hydrated: READING_LIST,
  vue: READING_LIST,
  angular: READING_LIST,
  svelte: READING_LIST,
  preact: READING_LIST,
  solid: READING_LIST,
  lit: READING_LIST,
  jquery: { ...READING_LIST, steps: [...READING_LIST.steps, ...JQUERY_WIDGETS] },
  alpine: READING_LIST,
  htmx: READING_LIST,
  htmx2: READING_LIST,
  "styled-components": STYLED,
  tiptap: EDITOR,
  quill: EDITOR,
} satisfies Record<string, Journey>;

export type AppName = keyof typeof JOURNEYS;

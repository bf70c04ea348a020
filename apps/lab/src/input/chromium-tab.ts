import type { KeyInput, MouseButton, Page } from "puppeteer-core";

type Place = readonly [x: number, y: number];

const ALT = 1;

interface ButtonOptions {
  readonly button?: MouseButton;
  readonly clickCount?: number;
}

/** The input of the tab in packages/page/test/behaviour, given to Chromium. */
export class ChromiumTab {
  constructor(private readonly page: Page) {}

  read(body: unknown): Promise<unknown> {
    return this.page.evaluate(`(${body})()`);
  }

  async hover(selector: string): Promise<void> {
    const { x, y, width, height } = await this.page.$eval(selector, (each) => each.getBoundingClientRect().toJSON());
    await this.moveTo(x + width / 2, y + height / 2);
  }

  moveTo(x: number, y: number): Promise<void> {
    return this.page.mouse.move(x, y);
  }

  mouse(action: "down" | "up", options?: ButtonOptions): Promise<void> {
    return this.page.mouse[action](options);
  }

  async click(place: string | Place, { count = 1, button }: { count?: number; button?: MouseButton } = {}) {
    await (typeof place === "string" ? this.hover(place) : this.moveTo(...place));
    for (let clickCount = 1; clickCount <= count; clickCount++) {
      for (const action of ["down", "up"] as const) await this.mouse(action, { button, clickCount });
    }
  }

  wheel(deltaX: number, deltaY: number): Promise<void> {
    return this.page.mouse.wheel({ deltaX, deltaY });
  }

  focus(selector: string): Promise<void> {
    return this.page.focus(selector);
  }

  async press(...chords: string[]): Promise<void> {
    for (const chord of chords) {
      const keys = chord.split(/(?<=[^+])\+/) as KeyInput[];
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.toReversed()) await this.page.keyboard.up(key);
    }
  }

  /** Puppeteer sends no text while Alt is down, but a keyboard does, and Chromium finds an access key by it. */
  async pressWithAlt(...characters: string[]): Promise<void> {
    const session = await this.page.createCDPSession();
    for (const key of characters) {
      await this.page.keyboard.down("Alt");
      await session.send("Input.dispatchKeyEvent", {
        type: "keyDown",
        modifiers: ALT,
        key,
        text: key,
        unmodifiedText: key,
      });
      await session.send("Input.dispatchKeyEvent", { type: "keyUp", modifiers: ALT, key });
      await this.page.keyboard.up("Alt");
    }
    await session.detach();
  }

  hold(key: KeyInput): Promise<void> {
    return this.page.keyboard.down(key);
  }

  insertText(text: string): Promise<void> {
    return this.page.keyboard.sendCharacter(text);
  }
}

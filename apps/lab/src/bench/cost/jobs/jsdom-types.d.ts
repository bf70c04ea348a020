// What the benchmark uses of jsdom. @types/jsdom would bring the DOM's types into every file of the lab.
declare module "jsdom" {
  interface Window {
    readonly document: EventTarget & { readonly body: object };
    eval(source: string): unknown;
    close(): void;
  }

  export class VirtualConsole {}

  export class JSDOM {
    static fromURL(
      url: string,
      options: { runScripts: string; resources: string; beforeParse(window: Window): void },
    ): Promise<JSDOM>;
    constructor(html: string, options: { url: string; virtualConsole: VirtualConsole });
    readonly window: Window;
  }
}

import type { CDPSession, Protocol } from "puppeteer-core";
import {
  BINDING,
  type Described,
  type DeviceInput,
  type DrivenTab,
  Driver,
  MODIFIERS,
  type PageMessage,
  type PointerDevice,
  VIEWPORT,
} from "./driver.js";
import { noResults, readResults, type TestResult } from "./results.js";

/** Past the harness's long timeout. */
const PATIENCE_MS = 70_000;
const BUTTON_BITS = { left: 1, right: 2, middle: 4, back: 8, forward: 16 };
const MOUSE_EVENTS = { move: "mouseMoved", down: "mousePressed", up: "mouseReleased" } as const;
const TOUCH_EVENTS = { move: "touchMove", down: "touchStart", up: "touchEnd" } as const;

/** A window of its own, so that it has the focus and draws frames whatever the other tabs do. */
export class ChromiumTab implements DrivenTab {
  private hadPointer = false;
  private readonly pressed = new Set<keyof typeof BUTTON_BITS>();

  private constructor(
    private readonly browser: CDPSession,
    private readonly session: CDPSession,
    private readonly target: Protocol.Target.TargetInfo,
  ) {}

  static async open(browser: CDPSession): Promise<ChromiumTab> {
    const { browserContextId } = await browser.send("Target.createBrowserContext");
    const { targetId } = await browser.send("Target.createTarget", { url: "about:blank", browserContextId });
    const { targetInfo } = await browser.send("Target.getTargetInfo", { targetId });
    const session = await browser.connection()?.createSession(targetInfo);
    if (session === undefined) throw new Error("Chromium has gone");
    // A dialog may have gone with its page by the time that it is answered.
    session.on("Page.javascriptDialogOpening", ({ type }) =>
      session.send("Page.handleJavaScriptDialog", { accept: type === "beforeunload" }).catch(() => null),
    );
    await Promise.all([
      session.send("Page.enable"),
      session.send("Runtime.enable"),
      session.send("Runtime.addBinding", { name: BINDING }),
      session.send("Emulation.setFocusEmulationEnabled", { enabled: true }),
      session.send("Emulation.setDeviceMetricsOverride", { ...VIEWPORT, deviceScaleFactor: 1, mobile: false }),
    ]);
    return new ChromiumTab(browser, session, targetInfo);
  }

  /** Makes the tab fit for another test, since a new one costs as much as ten tests. Closes it if that cannot be done. */
  async recycle({ subtests }: TestResult): Promise<boolean> {
    const { browser, target } = this;
    const { browserContextId = "" } = target;
    if (this.pressed.size > 0 || subtests.length === 0) {
      await browser.send("Target.disposeBrowserContext", { browserContextId });
      return false;
    }
    if (this.hadPointer) await this.session.send("Input.dispatchMouseEvent", { type: "mouseMoved", x: -1, y: -1 });
    this.hadPointer = false;
    const { targetInfos } = await browser.send("Target.getTargets", { filter: [{ type: "page" }] });
    for (const { targetId, browserContextId: context } of targetInfos) {
      // A popup may be closing by itself.
      if (context === browserContextId && targetId !== target.targetId)
        await browser.send("Target.closeTarget", { targetId }).catch(() => null);
    }
    return true;
  }

  /** `slowness` multiplies the harness's timeouts. */
  async run(url: string, slowness: number): Promise<TestResult> {
    const { session } = this;
    const source = `self.__wptSlowness = ${slowness}`;
    const script = slowness > 1 && (await session.send("Page.addScriptToEvaluateOnNewDocument", { source }));
    const result = await this.load(url, PATIENCE_MS * slowness);
    if (script && result.subtests.length > 0) await session.send("Page.removeScriptToEvaluateOnNewDocument", script);
    return result;
  }

  private load(url: string, patienceMs: number): Promise<TestResult> {
    const { session } = this;
    const driver = new Driver(this);
    return new Promise((resolve) => {
      const finish = (result: TestResult): void => {
        clearTimeout(watchdog);
        session.removeAllListeners("Runtime.bindingCalled");
        resolve(result);
      };
      const watchdog = setTimeout(() => finish(noResults("the harness never reported")), patienceMs);
      session.on("Runtime.bindingCalled", ({ payload, executionContextId }) => {
        const message: PageMessage = JSON.parse(payload);
        if (message.type === "results") finish(readResults(message, new URL(url).host));
        // The global that asked may have gone.
        else driver.answer(executionContextId, message).catch(() => null);
      });
      session.send("Page.navigate", { url }).catch((error: Error) => finish(noResults(error.message)));
    });
  }

  async input(input: DeviceInput, device: PointerDevice): Promise<void> {
    this.hadPointer ||= input.type !== "key";
    const modifiers = (input.modifiers ?? []).reduce((bits, name) => bits | (1 << MODIFIERS.indexOf(name)), 0);
    if (input.type === "pointer") return this.point(input, device, modifiers);
    if (input.type === "wheel")
      return this.session.send("Input.dispatchMouseEvent", { ...input, type: "mouseWheel", modifiers });
    const { keyCode, text, ...key } = input.key;
    const type = input.action === "up" ? "keyUp" : text === "" ? "rawKeyDown" : "keyDown";
    await this.session.send("Input.dispatchKeyEvent", {
      ...key,
      type,
      modifiers,
      windowsVirtualKeyCode: keyCode,
      ...(type === "keyDown" && { text, unmodifiedText: text }),
    });
  }

  async describe(contextId: number, expression: string): Promise<Described> {
    const { objectId } = (await this.session.send("Runtime.evaluate", { contextId, expression })).result;
    const { nodes } = await this.session.send("Accessibility.getPartialAXTree", { objectId, fetchRelatives: false });
    return { role: nodes[0].role?.value ?? "none", name: nodes[0].name?.value ?? "" };
  }

  async evaluate(contextId: number, expression: string): Promise<void> {
    await this.session.send("Runtime.evaluate", { contextId, expression });
  }

  private async point(
    { action, x, y, button = "left", clickCount }: Extract<DeviceInput, { type: "pointer" }>,
    device: PointerDevice,
    modifiers: number,
  ): Promise<void> {
    const { pressed, session } = this;
    if (action !== "move") pressed[action === "down" ? "add" : "delete"](button);
    if (device !== "touch") {
      await session.send("Input.dispatchMouseEvent", {
        type: MOUSE_EVENTS[action],
        x,
        y,
        modifiers,
        pointerType: device,
        buttons: [...pressed].reduce((bits, name) => bits | BUTTON_BITS[name], 0),
        ...(action === "move" ? { button: [...pressed][0] ?? "none" } : { button, clickCount }),
      });
    } else if (action !== "move" || pressed.size > 0) {
      const touchPoints = action === "up" ? [] : [{ x, y }];
      await session.send("Input.dispatchTouchEvent", { type: TOUCH_EVENTS[action], touchPoints, modifiers });
    }
  }
}

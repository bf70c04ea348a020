import { evaluateScript, toPlain } from "@stillpage/js-interpreter";
import { DEFAULT_PAGE_LIMITS, WindowGroup } from "../src/index.js";

const SETTINGS = {
  url: "https://app.test/",
  viewport: { width: 800, height: 600 },
  limits: DEFAULT_PAGE_LIMITS,
  seed: 0,
  startTime: 0,
  timeZone: "UTC",
  locale: "en-US",
  userAgent: "Test",
  network: "none",
  dialogs: "dismiss",
  inspect: false,
  webFonts: false,
} as const;

/** A window that shows `html`, with no layer above it. */
export function openWindow(html = "", settings = {}) {
  const embedder = {
    emit() {},
    askDialog: () => ({ accept: false }),
    awaitResponse: () => null,
    imageSize: () => null,
    readFontFile: () => null,
  };
  const group = new WindowGroup({ ...SETTINGS, ...settings }, embedder);
  group.command(() => group.top.navigator.commit({ url: SETTINGS.url, body: `<!doctype html>${html}` }));

  /** The script's value, or "Name: message" for what it threw. */
  function run(source) {
    const guarded = `try { ${source} } catch (error) { error.name + ": " + error.message }`;
    return group.command(() => group.attempt(group.top.window, () => toPlain(evaluateScript(guarded)))).value;
  }
  return { run, advance: (ms) => group.command(() => group.loop.run(ms)) };
}

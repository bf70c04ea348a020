import { constants, runInNewContext } from "node:vm";

/** Runs a script in a new global, with nothing kept from earlier runs, and gives its completion value. */
export type Evaluate = (source: string) => unknown;

/** Each engine is loaded only in the process that measures it. */
export const ENGINES: Readonly<Record<string, () => Promise<Evaluate>>> = {
  async stillpage() {
    const { runScript } = await import("@stillpage/js-interpreter");
    return (source) => {
      const { value, error } = runScript(source);
      if (error !== undefined) throw new Error(`${error.name}: ${error.message}`);
      return value;
    };
  },

  async quickjs() {
    const quickjs = await (await import("quickjs-emscripten")).getQuickJS();
    return (source) => quickjs.evalCode(source);
  },

  async v8() {
    let runs = 0;
    // V8 would reuse the code compiled for an identical text, and a contextified global would slow it down.
    return (source) => runInNewContext(`${source}\n// ${runs++}`, constants.DONT_CONTEXTIFY);
  },
};

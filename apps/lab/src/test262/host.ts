import {
  Attr,
  createFunction,
  createObject,
  evaluateScript,
  type Global,
  type Interpreter,
  JSArrayBuffer,
  type JSObject,
  type NativeCall,
  toStringValue,
  typeError,
} from "@stillpage/js-interpreter";

/** A global with https://github.com/tc39/test262/blob/main/INTERPRETING.md#host-defined-functions */
export function createTestGlobal(interpreter: Interpreter, printed: string[]): Global {
  const global = interpreter.createGlobal();
  global.enter(() => {
    const host = createObject();
    host.define("global", global.thisValue);
    defineMethod(host, "createRealm", () => createTestGlobal(interpreter, printed).object.get("$262"));
    defineMethod(host, "evalScript", (_, [source]) => evaluateScript(toStringValue(source)));
    defineMethod(host, "detachArrayBuffer", (_, [buffer]) => {
      if (!(buffer instanceof JSArrayBuffer)) throw typeError("Not an ArrayBuffer");
      buffer.detach();
      return null;
    });
    defineMethod(host, "gc", () => {
      throw typeError("A script cannot ask for garbage collection");
    });
    global.object.define("$262", host, Attr.Hidden);
    defineMethod(global.object, "print", (_, [text]) => void printed.push(toStringValue(text)));
  });
  return global;
}

export function addHtmlDda(global: Global): void {
  global.enter(() => {
    const all = createFunction("IsHTMLDDA", 0, () => null);
    global.interpreter.markHtmlDda(all);
    (global.object.get("$262") as JSObject).define("IsHTMLDDA", all);
  });
}

function defineMethod(object: JSObject, name: string, behaviour: NativeCall): void {
  object.define(name, createFunction(name, 1, behaviour), Attr.Hidden);
}

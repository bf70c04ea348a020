import {
  asScriptThrow,
  evaluateScript,
  fromPlain,
  isCallable,
  isObject,
  type JSObject,
  JSPromise,
  JSProxy,
  type Key,
  type SourcePosition,
  toPromise,
  type Value,
} from "@stillpage/js-interpreter";
import { describeThrown, toScript, type WindowGroup, windowOf } from "@stillpage/web-platform";
import { copyByValue } from "./by-value.js";
import { type Context, type ContextTable, InspectFailure } from "./contexts.js";
import { describeValue, nodeBehind, previewOf, stackFrames } from "./describe-value.js";
import { findNode } from "./find-node.js";
import type {
  CallArgument,
  InspectReply,
  RemoteException,
  RemoteProperty,
  RemoteValue,
  ResultOptions,
  ScriptCommand,
} from "./protocol.js";

type Reply = (reply: InspectReply) => void;

const SPECIAL_NUMBERS = new Set(["NaN", "-0", "Infinity", "-Infinity"]);

/** A trailing comment may name the script, which is how clients tell their own frames in a stack. */
function originOf(source: string): { url?: string } {
  const url = /\/\/# sourceURL=(\S+)\s*\)?\s*$/.exec(source.slice(-2000))?.[1];
  return url === undefined ? {} : { url };
}

/** Such as jQuery's deferred objects. */
function isForeignThenable(value: Value): boolean {
  return isObject(value) && !(value instanceof JSPromise) && isCallable(value.get("then"));
}

/** Runs a debugger's scripts, and turns their values into descriptions and handles. */
export class ScriptCommands {
  constructor(
    private readonly group: WindowGroup,
    private readonly table: ContextTable,
  ) {}

  run(command: ScriptCommand, reply: Reply): void {
    const context = this.contextOf(command);
    let isAnswered = false;
    const replyOnce: Reply = (answer) => {
      isAnswered = true;
      reply(answer);
    };
    const result = this.group.attempt(
      context.window,
      () => this.guard(context, command, replyOnce, () => this.start(command, context, replyOnce)),
      context.global,
    );
    if (result.status !== "limit" || isAnswered) return;
    // As an exception, because clients take a failed command for a page that has navigated.
    const { message, limit, position } = result.limit;
    const value = {
      type: "object",
      subtype: "error",
      className: "LimitError",
      description: `LimitError: ${message}`,
    } as const;
    reply({ exception: { value, error: { name: "LimitError", message, limit, ...position }, stack: [] } });
  }

  remote(value: Value, context: Context, { byValue, preview, group }: ResultOptions): RemoteValue {
    if (!isObject(value) && typeof value !== "symbol") return describeValue(value);
    if (byValue) return { type: isCallable(value) ? "function" : "object", value: copyByValue(value) };
    const described = {
      handle: this.table.hold({ value, context, group, node: nodeBehind(value) }),
      ...describeValue(value),
    };
    return preview && described.type === "object" ? { ...described, preview: previewOf(value as JSObject) } : described;
  }

  exception(value: Value, position: SourcePosition | null, context: Context, group?: string): RemoteException {
    const error = describeThrown(value, position);
    return { value: this.remote(value, context, { group, preview: true }), error, stack: stackFrames(error.stack) };
  }

  private contextOf(command: ScriptCommand): Context {
    if ("handle" in command) return this.table.handle(command.handle).context;
    if (command.op === "call" && command.receiver !== undefined) return this.table.handle(command.receiver).context;
    if (command.context !== undefined) return this.table.get(command.context);
    const window = command.op === "resolveNode" ? windowOf(findNode(this.group, this.table, command.node)) : null;
    const context = this.table.find(window ?? this.group.top.window, ({ world }) => world.isMain);
    if (context === undefined) throw new InspectFailure("Node with given id does not belong to the document");
    return context;
  }

  private guard(context: Context, command: ScriptCommand, reply: Reply, body: () => void): void {
    try {
      body();
    } catch (caught) {
      if (caught instanceof InspectFailure) {
        reply({ failure: caught.message });
        return;
      }
      const { value, position } = asScriptThrow(caught);
      reply({ exception: this.exception(value, position, context, "group" in command ? command.group : undefined) });
    }
  }

  private start(command: ScriptCommand, context: Context, reply: Reply): void {
    if (command.op === "properties") {
      const { value, group } = this.table.handle(command.handle);
      if (!isObject(value)) throw new InspectFailure("Value with given id is not an object");
      reply({
        properties: this.properties(value, context, command.inherited === true, { group, preview: command.preview }),
      });
      return;
    }
    const options: ResultOptions = command;
    const computed = this.compute(command, context);
    const value = options.awaitPromise && isForeignThenable(computed) ? toPromise(computed) : computed;
    const finish = (result: Value): void => reply({ value: this.remote(result, context, options) });
    if (!(value instanceof JSPromise && (options.awaitPromise || command.op === "await"))) {
      finish(value);
      return;
    }
    // The promise may be settled by code of another world or frame.
    const later = (body: () => void): void => {
      if (context.window.isActive) context.global.enter(() => this.guard(context, command, reply, body));
    };
    value.react(
      (result) => later(() => finish(result)),
      (reason) => later(() => reply({ exception: this.exception(reason, null, context, options.group) })),
    );
  }

  private compute(command: Exclude<ScriptCommand, { op: "properties" }>, context: Context): Value {
    switch (command.op) {
      case "evaluate":
        return evaluateScript(command.source, originOf(command.source));
      case "resolveNode":
        return toScript(findNode(this.group, this.table, command.node));
      case "await": {
        const { value } = this.table.handle(command.handle);
        if (!(value instanceof JSPromise)) throw new InspectFailure("Could not find promise with given id");
        return value;
      }
      case "call": {
        const args = command.args.map((argument) => this.argument(argument, context));
        const callee = evaluateScript(`(${command.source}\n)`, originOf(command.source));
        if (!isCallable(callee)) throw new InspectFailure("Given expression does not evaluate to a function");
        return callee.call(
          command.receiver === undefined ? context.global.thisValue : this.table.handle(command.receiver).value,
          args,
        );
      }
    }
  }

  private argument({ handle, json, literal }: CallArgument, context: Context): Value {
    if (handle !== undefined) {
      const held = this.table.handle(handle);
      if (held.context !== context)
        throw new InspectFailure("Argument should belong to the same JavaScript world as target object");
      return held.value;
    }
    if (literal === undefined) return json === undefined ? undefined : fromPlain(JSON.parse(json));
    if (SPECIAL_NUMBERS.has(literal)) return Number(literal);
    if (!/^-?\d+n$/.test(literal)) throw new InspectFailure("Couldn't parse value object in call argument");
    return BigInt(literal.slice(0, -1));
  }

  /** A proxy's traps are not run. */
  private properties(start: JSObject, context: Context, inherited: boolean, options: ResultOptions): RemoteProperty[] {
    const found = new Map<Key, RemoteProperty>();
    const remote = (value: Value): RemoteValue => this.remote(value, context, options);
    for (
      let object: JSObject | null = start;
      object !== null && !(object instanceof JSProxy);
      object = inherited ? object.getPrototypeOf() : null
    ) {
      for (const key of object.ownKeys()) {
        const property = found.has(key) ? undefined : object.getOwnProperty(key);
        if (property === undefined) continue;
        found.set(key, {
          name: key.toString(),
          ...(typeof key === "symbol" && { symbol: remote(key) }),
          ...("value" in property
            ? { value: remote(property.value), writable: property.writable }
            : { get: remote(property.get), set: remote(property.set) }),
          enumerable: property.enumerable === true,
          configurable: property.configurable === true,
          isOwn: object === start,
        });
      }
    }
    return [...found.values()];
  }
}

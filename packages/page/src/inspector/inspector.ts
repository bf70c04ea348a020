import type { Element } from "@stillpage/html-parser";
import {
  Attr,
  captureStack,
  createFunction,
  createObject,
  evaluateScript,
  type Tracer,
  typeError,
  type Value,
} from "@stillpage/js-interpreter";
import {
  environmentOf,
  type Frame,
  type GroupObserver,
  type PageError,
  type Window,
  type WindowGroup,
  windowOf,
} from "@stillpage/web-platform";
import type { CarriedData } from "../actions/carried-data.js";
import { CONSOLE_GROUP, type Context, ContextTable, InspectFailure } from "./contexts.js";
import { stackFrames } from "./describe-value.js";
import { findNode } from "./find-node.js";
import { runNodeCommand } from "./node-commands.js";
import type { FrameCommand, InspectCommand, InspectorEvent, InspectReply, NodeCommand, TabSetup } from "./protocol.js";
import { ScriptCommands } from "./script-commands.js";

/** A debugger's way into a group of windows: it carries out commands, and tells what happens. */
export class Inspector implements GroupObserver {
  readonly table = new ContextTable();
  private readonly scripts: ScriptCommands;
  private readonly setups = new Map<Frame, TabSetup>();

  constructor(
    private readonly group: WindowGroup,
    private readonly emit: (event: InspectorEvent) => void,
  ) {
    this.scripts = new ScriptCommands(group, this.table);
  }

  /** Every command gets one reply, unless its promise never settles or its document is left first. */
  run(call: number, command: InspectCommand): void {
    const reply = (answer: InspectReply): void => this.emit({ kind: "reply", call, reply: answer });
    try {
      switch (command.op) {
        case "evaluate":
        case "call":
        case "await":
        case "properties":
        case "resolveNode":
          this.scripts.run(command, reply);
          return;
        case "addBinding":
          this.addBinding(this.table.get(command.context), command.name);
          break;
        case "release":
          this.table.release(command.handle);
          break;
        case "releaseGroup":
          this.table.releaseGroup(command.group);
          break;
        default:
          reply("node" in command ? this.runOnNode(command) : this.runOnFrame(command));
          return;
      }
      reply({});
    } catch (error) {
      if (!(error instanceof InspectFailure)) throw error;
      reply({ failure: error.message });
    }
  }

  frameAttached({ id, parent, tab }: Frame): void {
    this.emit({
      kind: "frameAttached",
      frame: id,
      ...(parent === null ? { opener: tab.opener?.id } : { parent: parent.id }),
    });
  }

  frameDetached(frame: Frame): void {
    this.table.prune();
    this.setups.delete(frame);
    this.emit({ kind: "frameDetached", frame: frame.id });
  }

  windowShown(window: Window, isInitial: boolean): void {
    const { frame, document, origin } = window;
    const { url, contentType } = document;
    this.table.prune();
    this.emit({
      kind: "document",
      frame: frame.id,
      url,
      origin: origin.serialized,
      name: frame.name,
      contentType,
      isInitial,
    });
    this.contextIn(window, "");
    const scripts = this.setups.get(frame.top)?.scripts ?? [];
    for (const { world } of scripts) this.contextIn(window, world);
    for (const { source, world } of scripts) {
      if (source.trim() !== "")
        window.loader.runFirst(() =>
          window.runScript(() => this.contextIn(window, world).global.enter(() => evaluateScript(source))),
        );
    }
  }

  documentOpened({ frame }: Window): void {
    this.emit({ kind: "documentOpened", frame: frame.id });
  }

  urlChanged({ frame, document }: Window): void {
    this.emit({ kind: "urlChanged", frame: frame.id, url: document.url });
  }

  filesWanted({ frame }: Window, input: Element): void {
    this.table.fileInput = input;
    this.emit({
      kind: "fileChooser",
      frame: frame.id,
      node: input.serial,
      multiple: input.attribute("multiple") !== null,
    });
  }

  dragIntercepted({ id }: Frame, data: CarriedData): void {
    this.emit({ kind: "dragIntercepted", frame: id, data });
  }

  consoleCalled(method: string, values: readonly Value[]): void {
    const { window, world } = environmentOf();
    const context = this.table.find(window, (each) => each.world === world);
    if (context === undefined) return;
    const holder = createObject();
    captureStack(holder, "");
    const args = values.map((value) => this.scripts.remote(value, context, { preview: true, group: CONSOLE_GROUP }));
    this.emit({ kind: "console", context: context.id, method, args, stack: stackFrames(String(holder.get("stack"))) });
  }

  exceptionThrown(window: Window, value: Value, error: PageError): void {
    const context = this.table.find(window, ({ world }) => world.isMain);
    if (context === undefined) return;
    const exception = { ...this.scripts.exception(value, null, context, CONSOLE_GROUP), error };
    this.emit({ kind: "exception", context: context.id, exception });
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.table);
  }

  private contextIn(window: Window, worldName: string): Context {
    const known = this.table.find(window, (context) => context.worldName === worldName);
    if (known !== undefined) return known;
    const context = this.table.create(window, worldName);
    this.emit({ kind: "context", frame: window.frame.id, context: context.id, world: worldName });
    for (const { name, world = worldName } of this.setups.get(window.frame.top)?.bindings ?? []) {
      if (world === worldName) this.addBinding(context, name);
    }
    return context;
  }

  private addBinding(context: Context, name: string): void {
    const report = (_: Value, [payload]: Value[]): undefined => {
      if (typeof payload !== "string") throw typeError("Invalid arguments: should be exactly one string.");
      this.emit({ kind: "binding", context: context.id, name, payload });
    };
    context.global.enter(() => context.global.object.define(name, createFunction(name, 1, report), Attr.All));
  }

  private inTask(window: Window, body: () => string | undefined): InspectReply {
    const result = this.group.attempt(window, body);
    if (result.status === "limit") return { failure: result.limit.message };
    if (result.status === "threw") return { failure: "A script's exception interrupted the command" };
    return result.value === undefined ? {} : { failure: result.value };
  }

  private runOnNode(command: NodeCommand): InspectReply {
    const node = findNode(this.group, this.table, command.node);
    return this.inTask(windowOf(node) ?? this.group.top.window, () => runNodeCommand(node, command));
  }

  private runOnFrame(command: FrameCommand): InspectReply {
    const frame = this.group.frames.get(command.frame);
    if (frame === undefined) throw new InspectFailure("No frame for given id found");
    if (command.op === "setUp") {
      const { setup } = command;
      const { timeZone = this.group.settings.timeZone, locale = this.group.settings.locale } = setup;
      this.setups.set(frame, setup);
      this.group.regional = { timeZone, locale };
      frame.tab.setDevice(setup.device);
      return {};
    }
    const { window } = frame;
    if (command.op === "createWorld") return { context: this.contextIn(window, command.world).id };
    return this.inTask(window, (): undefined => {
      if (command.op === "navigate")
        frame.navigator.navigate(window, { url: command.url, history: command.history, referrer: "" }, "user");
      else if (command.op === "traverse") window.history.go(command.delta);
      else if (command.op === "close") frame.close();
      else window.loader.replaceContent(command.html);
    });
  }
}

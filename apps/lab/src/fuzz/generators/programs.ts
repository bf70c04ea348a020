// Programs over a few names, so that statements meet: shadowing, capture, shapes that change at one site.
import { choices, grammar, joined, words } from "./grammar.js";

const { statement } = grammar(
  {
    name: words("a b c x y"),
    key: words("p q r length 0 1"),
    field: words("p q r length"),
    number: words("0 1 2 3 (-1) (-0) 0.5 7 31 32 255 NaN Infinity 2147483647 (-2147483648) 4294967296 1e21 1e-7"),
    literal: words(`<number> <number> "" "p" "1" "ab" "-0" "0x1f" true false null undefined 2n [] ({}) [1,,3] sym`),
    leaf: words("<name> <name> <name> <literal> <literal> o list o.<field> list[<number>] spy(<literal>)"),
    binary: words("+ + + - - * / % & | ^ << >> >>> < <= > >= == != === !== && || ?? ,"),
    assign: words("= = = += -= *= |= >>>= &&= ||= ??="),
    unary: ["-", "+", "!", "~", "typeof ", "void "],
    place: words("<name> <name> <name> o.<field> list[index(<value>)] o[key(<value>)]"),
    callee: words("f g"),
    arguments: ["", "<value>", "<value>, <value>", "...<items>", "<value>, ...<items>"],
    items: choices(`list ¦ [<arguments>] ¦ [<value>, , <value>] ¦ "ab" ¦ steps(<number>) ¦ new Set(<items>)
      (function* () { <statement> <name> = yield <value>; try { yield* <items>; } finally { <statement> } })()`),
    member: choices(`<key>: <value> ¦ <name> ¦ [key(<value>)]: <value> ¦ ...<value> ¦ __proto__: o
      get <key>() { burn(); return <value>; } ¦ set <key>(x) { burn(); <statement> }
      valueOf() { burn(); return <value>; } ¦ <key>() { return super.<field>; }`),
    pattern: choices(
      `[a, b] ¦ [x = <value>, , ...y] ¦ { p: a, q: c = <value> } ¦ { length: x, ...y } ¦ [[a] = list, { p: b } = o]`,
    ),
    parameters: choices(`a ¦ x, y ¦ a, b = (burn(), <value>) ¦ ...c ¦ x, y = () => x ¦ { p: a } = o, [b] = list`),
    function: choices(`((a) => a) ¦ ((<parameters>) => (burn(), <value>))
      (function (<parameters>) { burn(); <statements> return <value>; })
      (function f(a, b) { burn(); <statement> arguments[0] = <value>; b = <value>; return [a, ...arguments]; })`),
    element: choices(`<key> = <value>; ¦ static p = <value>; ¦ static { <place> = <value>; } ¦ [key(<value>)]() {}
      get <field>() { burn(); return this.#h++; } ¦ set <field>(x) { burn(); this.#h <assign> x; }
      constructor(<parameters>) { burn(); <statement> super(<arguments>); this.r = #h in this; }`),
    arrayCall:
      choices(`push(<arguments>) ¦ pop() ¦ shift() ¦ unshift(<arguments>) ¦ splice(<arguments>) ¦ slice(<arguments>)
      concat(<arguments>) ¦ indexOf(<arguments>) ¦ includes(<arguments>) ¦ join() ¦ reverse() ¦ flat() ¦ at(<value>)
      fill(<value>) ¦ map(<function>) ¦ filter(<function>) ¦ reduce(<function>) ¦ find(<function>) ¦ forEach(<function>)`),
    stringMethod: words(
      "slice substring substr indexOf lastIndexOf charAt charCodeAt at split concat startsWith replace",
    ),
    builtin: words(`String Number Boolean parseInt parseFloat Math.max Math.min Math.round Math.floor Math.abs Math.imul
      Object.keys Object.entries Object.is Object.freeze Object.assign JSON.stringify Array.of Array.isArray`),
    value: choices(`<leaf> ¦ <leaf> ¦ <leaf> ¦ <leaf> ¦ <leaf> ¦ <leaf> ¦ <leaf> ¦ <leaf> ¦ <leaf> ¦ <leaf>
      (<value> <binary> <value>) ¦ (<value> <binary> <value>) ¦ (<value> <binary> <value>) ¦ (<name> <binary> <value>)
      (<name> <binary> <number>) ¦ (<unary><value>) ¦ (<value> ? <value> : <value>) ¦ (<place> <assign> <value>)
      (<name> <assign> <value>) ¦ (<place>++) ¦ (--<place>) ¦ (<pattern> = <items>) ¦ (delete o.<field>) ¦ ("<key>" in o)
      (<value>)?.<field> ¦ (<value>)?.[key(<value>)] ¦ o.<field>?.(<arguments>) ¦ [<arguments>] ¦ [...<items>]
      ({ <member>, <member> }) ¦ \`\${<value>}-\${<value>}\` ¦ <function> ¦ <function>(<arguments>) ¦ <callee>(<arguments>)
      (new <callee>(<arguments>)) ¦ (<value> instanceof <callee>) ¦ <callee>.call(o, <value>) ¦ <callee>.bind(o, <value>)()
      (new (class extends Base { #h = <leaf>; <element> <element> })(<arguments>)) ¦ list.<arrayCall>
      [<arguments>].<arrayCall> ¦ "a1b ab".<stringMethod>(<arguments>) ¦ <builtin>(<arguments>) ¦ log(<value>)
      JSON.parse(JSON.stringify({ <member>, <member> })) ¦ JSON.parse(JSON.stringify([<arguments>]), (x, y) => (burn(), <value>))`),
    declare: words("let let const var"),
    jump: choices("; ¦ if (<value>) break; ¦ if (<value>) continue; ¦ try { continue; } finally { <statement> }"),
    body: [
      "{ burn(); }",
      "{ burn(); <statement> <jump> <statement> }",
      "{ burn(); later.push(() => <value>); <jump> }",
    ],
    statements: ["<statement>", "<statement> <statement>", "<statement> <statement> <statement>"],
    statement: choices(`log(<leaf>); ¦ log(<value>); ¦ log(<value>); ¦ log(<value>); ¦ <place> <assign> <value>;
      <place> <assign> <value>; ¦ <callee> = <function>; ¦ o = { <member>, <member> }; ¦ later.push(() => <value>);
      { <declare> <name> = <value>; <statements> } ¦ { <statement> <declare> <pattern> = <items>; <statement> }
      { log(g(<value>)); function g(<parameters>) { burn(); <statement> return <value>; } }
      if (<value>) { <statements> } else { <statement> } ¦ if (<value>) throw <value>;
      for (let <name> = 0, i = 0; i < 3; i++, <value>) <body> ¦ for (var x = 0; x < 3; x++) <body>
      for (<declare> <name> of <items>) <body> ¦ for (<declare> <name> in <value>) <body> ¦ do <body> while (<value> === 1);
      for (<place> of [<value>, <value>, <value>]) { burn(); log(<value>); }
      { let i = 0; outer: while (i++ < 2) for (y of <items>) { burn(); <statement> if (<value>) continue outer; break outer; } }
      switch (<value>) { case <value>: <statement> case 1: let c = <value>; break; default: <statement> case "p": <statement> }
      try { <statements> } catch (<name>) { <statement> } ¦ try { <statement> } catch { <statement> } finally { <statement> }
      log((() => { try { <statement> return <value>; } finally { <statement> if (<value>) return <value>; } })());
      (async () => { <statement> log(<value> <binary> await <value>); <statement> return <value>; })().then(log, log);
      (async () => { for await (const y of (async function* () { yield <value>; yield* <items>; })()) <body> })().then(log, log);
      Promise.resolve(<value>).then(<function>).finally(<function>).then(log, log);
      { const run = <items>[Symbol.iterator](); log(run.next()); log(run.next(<value>)); log(run.return?.(<value>)); }
      eval("log(a); var y = b"); ¦ with (o) { <statement> log(typeof p); }`),
  },
  6,
);

/** Errors show by name alone, since their messages are each engine's own. */
export const PRELUDE = `var lines = [], later = [], fuel = 150, sym = Symbol("s");
Error.prototype.toString = function () { return this.name; };
function show(value, depth) {
  if (typeof value === "function") return "function";
  if (typeof value === "string") return JSON.stringify(value);
  if (Object(value) !== value) return Object.is(value, -0) ? "-0" : typeof value === "bigint" ? value + "n" : String(value);
  if (value instanceof Error) return value.name;
  if (depth > 2) return "…";
  return "{" + Reflect.ownKeys(value).map((name) => {
    const slot = Object.getOwnPropertyDescriptor(value, name);
    return String(name) + ":" + ("value" in slot ? show(slot.value, depth + 1) : "accessor");
  }) + "}";
}
function log(value) { lines.push(show(value, 0)); return value; }
function burn() { if (--fuel < 0) throw "no fuel"; }
function key(value) { return typeof value === "symbol" ? value : String(value); }
function index(value) { return typeof value === "number" ? value % 6 : 0; }
function spy(value) { return { [Symbol.toPrimitive]: (hint) => (log(hint), value) }; }
function steps(count) {
  let at = 0;
  return { [Symbol.iterator]() { return this; }, next: () => log({ done: ++at > count % 4 || at > 3, value: at }), return: () => log({}) };
}
class Base { constructor(p) { this.p = p; } get q() { return 1; } }
`;

const NAMES = `a = 1, b = "p", c = 2.5, x = 0, y = [1], o = { p: 1, q: "2" }, list = [1, 2, 3], f = function (p) { return p; }, g = f`;

/** The same statements meet globals, registers and captured variables, and run twice so that caches are warm. */
const FRAMES: readonly ((body: string) => string)[] = [
  (body) => `var ${NAMES};\n${body}`,
  (body) => `(function () { var ${NAMES};\n${body}\n})();`,
  (body) => `(function () { "use strict"; var ${NAMES};
for (let round = 0; round < 2; round++) {\n${body.replaceAll("with (o)", "if (o)")}\n} })();`,
  (body) => `let ${NAMES};\nfunction main() {\n${body}\n} main(); main();`,
];

export const statements = joined(
  statement.map((text) => `try { ${text} } catch (error) { log(error); }`),
  "\n",
  6,
);

export const FRAME_COUNT = FRAMES.length;

export function programOf(frame: number, body: string): string {
  const ending = "for (const each of later.slice()) try { log(each()); } catch (error) { log(error); }";
  return `${FRAMES[frame](`${body}\ntry { log([a, b, c, x, y, o, list]); } catch (error) { log(error); }`)}\n${ending}`;
}

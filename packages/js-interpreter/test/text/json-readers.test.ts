import { expect, test } from "vitest";
import { runScript } from "../../src/index.js";

const DESCRIBE = `const describe = (value) =>
  Object(value) === value
    ? [Object.getPrototypeOf(value).constructor.name, Object.entries(value).map(([key, each]) => [key, describe(each)])]
    : Object.is(value, -0) ? "minus zero" : typeof value + value;`;

test.each([
  '{"b":1,"2":2,"a":3,"1":4,"b":5}',
  '{"__proto__":{"x":1},"constructor":null,"4294967295":0,"4294967294":1}',
  '[-0,1e400,1.0,"\\ud800\\u0000",[],{},[[null]],true]',
  "null",
  '""',
])("%s is read alike when short, when long and with a reviver", (text) => {
  const source = `${DESCRIBE}
    const text = ${JSON.stringify(text)};
    [JSON.parse(text), JSON.parse(text + " ".repeat(2 ** 18)), JSON.parse(text, (_, value) => value)].map(describe)`;
  const expected = new Function("text", `${DESCRIBE} return describe(JSON.parse(text))`)(text);
  expect(runScript(source).value).toEqual([expected, expected, expected]);
});

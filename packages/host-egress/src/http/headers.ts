import type { HeaderList } from "@stillpage/page";

export type { HeaderList };

/** Every value of the header `name`, which is in lower case. */
export function headerValues(headers: HeaderList, name: string): string[] {
  const values: string[] = [];
  for (const field of headers) {
    if (field[0].length === name.length && field[0].toLowerCase() === name) values.push(field[1]);
  }
  return values;
}

/** https://fetch.spec.whatwg.org/#concept-header-list-get */
export function header(headers: HeaderList, name: string): string | null {
  const values = headerValues(headers, name);
  return values.length === 0 ? null : values.join(", ");
}

/** The members of a comma-separated header. */
export function headerTokens(headers: HeaderList, name: string): string[] {
  const tokens = (header(headers, name) ?? "").split(",");
  return tokens.map((token) => token.trim()).filter((token) => token !== "");
}

export function withoutHeaders(headers: HeaderList, names: readonly string[]): HeaderList {
  return headers.filter((field) => !names.includes(field[0].toLowerCase()));
}

/** Adds the header unless the list has one of that name. */
export function withDefault(headers: HeaderList, name: string, value: string | null): HeaderList {
  return value === null || header(headers, name.toLowerCase()) !== null ? headers : [...headers, [name, value]];
}

/** Adds each of `defaults` whose name the list lacks. */
export function withDefaults(headers: HeaderList, defaults: HeaderList): HeaderList {
  const named = headers.map(([name]) => name.toLowerCase());
  return [...headers, ...withoutHeaders(defaults, named)];
}

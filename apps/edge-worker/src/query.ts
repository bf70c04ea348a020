import { badRequest } from "./problem.js";

/** A route's parameters. Any other is refused: it is most often a part of `url` that was not encoded. */
export class Query {
  constructor(
    private readonly given: URLSearchParams,
    known: readonly string[],
  ) {
    const stray = [...given.keys()].find((name) => !known.includes(name) || given.getAll(name).length > 1);
    if (stray !== undefined)
      throw badRequest(
        `${JSON.stringify(stray)} is unknown or repeated: the parameters are ${known.join(", ")}, each percent-encoded`,
      );
  }

  url(): string {
    const url = this.given.get("url") ?? "";
    if (!/^https?:/i.test(url) || !URL.canParse(url)) throw badRequest("url must be a whole http or https URL");
    return url;
  }

  /** The first is the default. */
  choice<T extends string>(name: string, choices: readonly T[]): T {
    const given = this.given.get(name) ?? choices[0];
    const choice = choices.find((each) => each === given);
    if (choice === undefined) throw badRequest(`${name} must be one of ${choices.join(", ")}`);
    return choice;
  }

  viewport(): { width: number; height: number } | undefined {
    const given = this.given.get("viewport");
    if (given === null) return undefined;
    const [, width, height] = /^([1-9]\d{0,3})x([1-9]\d{0,3})$/.exec(given) ?? [];
    if (width === undefined) throw badRequest("viewport must be WIDTHxHEIGHT, each from 1 to 9999");
    return { width: Number(width), height: Number(height) };
  }
}

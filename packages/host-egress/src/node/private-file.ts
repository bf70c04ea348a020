import { open, readFile, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { createProfile, type Profile } from "../profile/profile.js";
import { describeFileError } from "./folder.js";

const OWNER_ONLY = 0o600;

/** Editors and shells save UTF-8 with or without a byte order mark, or UTF-16 with one. */
export function savedEncoding([first, second]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** In valid JSON. The parser keeps the last of two equal keys, so the text then has more keys than the value. */
function repeatsKey(json: string): boolean {
  let surplus = [...json.matchAll(/"(?:[^"\\]|\\.)*"(\s*:)?/g)].filter(([, colon]) => colon !== undefined).length;
  JSON.parse(json, function (this: unknown, _, value) {
    if (!Array.isArray(this)) surplus--;
    return value;
  });
  // The reviver is also called for the whole value.
  return surplus + 1 > 0;
}

/** Undefined for an empty file. `uniqueKeys` is for one that a person writes, where a repeated key would lose a value. */
export async function readJsonFile(path: string, { uniqueKeys = false } = {}): Promise<unknown> {
  const bytes = await readFile(path);
  let text: string;
  try {
    text = new TextDecoder(savedEncoding(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new SyntaxError("it is not UTF-8 text");
  }
  if (text.trim() === "") return undefined;
  const data = parseJson(text);
  if (uniqueKeys && repeatsKey(text)) throw new SyntaxError("a key is given twice in one object");
  return data;
}

/** Whether more text could make it valid JSON. */
function mayGoOn(start: string): boolean {
  try {
    JSON.parse(start);
    return true;
  } catch (error) {
    const { message } = error as Error;
    const position = Number(/ at position (\d+)(?: \(.*\))?$/.exec(message)?.[1]);
    return message.startsWith("Unexpected end") || position >= start.length;
  }
}

/** The parser's own message quotes the file, which may hold secrets, and for a stray word it gives no position. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (mayGoOn(text.trimEnd())) throw new SyntaxError("it is cut short");
    const lines = text.split("\n");
    let [sound, broken] = [0, lines.length];
    while (broken - sound > 1) {
      const middle = (sound + broken) >> 1;
      if (mayGoOn(`${lines.slice(0, middle).join("\n")}\n`)) sound = middle;
      else broken = middle;
    }
    throw new SyntaxError(`it is not valid JSON at line ${broken}`);
  }
}

/** Replaces a file whole or not at all, readable by its owner only. A symbolic link stays one. */
export async function writePrivateFile(path: string, text: string): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => null);
  if (existing !== null && !existing.isFile()) throw new Error("it is not a regular file");
  const temporary = join(dirname(target), `.${basename(target)}.${crypto.randomUUID()}`);
  const file = await open(temporary, "wx", OWNER_ONLY);
  try {
    await file.writeFile(text);
    await file.sync();
    await file.close();
    await rename(temporary, target);
  } catch (error) {
    await file.close();
    await rm(temporary, { force: true });
    throw error;
  }
}

/** A missing or empty file gives an empty profile. A damaged one is refused by name. */
export async function loadProfile(path: string): Promise<Profile> {
  try {
    return createProfile(await readJsonFile(path));
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === "ENOENT") return createProfile();
    throw new Error(`cannot use the state file ${path}: ${describeFileError(cause)}`, { cause });
  }
}

export async function saveProfile(path: string, profile: Profile): Promise<void> {
  try {
    await writePrivateFile(path, `${JSON.stringify(await profile.storageState(), null, 2)}\n`);
  } catch (cause) {
    throw new Error(`cannot write the state file ${path}: ${describeFileError(cause)}`, { cause });
  }
}

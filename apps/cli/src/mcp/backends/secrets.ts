import { stat } from "node:fs/promises";
import { describeFileError, readJsonFile } from "@stillpage/host-egress/node";
import type { Secret } from "@stillpage/page-driver";
import { Failure } from "../../failure.js";
import { warn } from "../../output/terminal.js";

const SHAPE = '{ "https://example.com": { "NAME": "VALUE" } }';
const GROUP_AND_OTHERS = 0o077;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A message quotes nothing but a proper origin, since a file of the wrong shape may have a secret anywhere. */
export async function readSecrets(path: string, isAllowed: (origin: string) => boolean): Promise<Secret[]> {
  const refuse = (reason: string): never => {
    throw new Failure("file", `cannot use the secrets file ${path}: ${reason}`);
  };
  const data = await readJsonFile(path, { uniqueKeys: true }).catch((error) => refuse(describeFileError(error)));
  if (!isRecord(data)) return refuse(`it must be like ${SHAPE}`);
  if (process.platform !== "win32" && (await stat(path)).mode & GROUP_AND_OTHERS)
    warn(`others can read the secrets file ${path}: chmod 600 it`);
  return Object.entries(data).flatMap(([origin, named], index) => {
    if (!/^https?:/.test(origin) || !URL.canParse(origin) || new URL(origin).origin !== origin)
      refuse(`key ${index + 1} is not an exact origin with no path; the file must be like ${SHAPE}`);
    if (!isRecord(named)) return refuse(`the entry for ${origin} must be like { "NAME": "VALUE" }`);
    if (!isAllowed(origin)) warn(`the secrets for ${origin} cannot be used, since --allow does not cover it`);
    return Object.entries(named).map(([name, value]) => {
      if (!/^[\w.-]{1,64}$/.test(name)) refuse(`a name for ${origin} has other than letters, digits, _, . and -`);
      if (typeof value !== "string") return refuse(`a value for ${origin} is not a string: put it in double quotes`);
      if (value.trim() === "") refuse(`a value for ${origin} is empty`);
      return { name, origin, value };
    });
  });
}

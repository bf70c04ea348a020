import { mkdir, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { describeFileError, readJsonFile, writePrivateFile } from "@stillpage/host-egress/node";
import { isPairingToken, newPairingToken } from "@stillpage/page-driver/relay";

const VERSION = 1;
const OWNER_ONLY_FOLDER = 0o700;
const GROUP_AND_OTHERS = 0o077;

/** Not under XDG_CONFIG_HOME: an MCP client starts its servers with a bare environment, and must find the same file. */
export function defaultPairingFile(): string {
  return join(homedir(), ".stillpage", "pairing.json");
}

/** Undefined if there is no such file. A message never quotes the file. */
export async function readToken(path: string): Promise<string | undefined> {
  const unusable = (reason: string): Error => new Error(`cannot use the pairing file ${path}: ${reason}`);
  const advice = "(make a new token with stillpage pair --reset)";
  let stored: { version?: unknown; token?: unknown };
  try {
    stored = Object(await readJsonFile(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw unusable(error instanceof SyntaxError ? `${error.message} ${advice}` : describeFileError(error));
  }
  const { version = VERSION, token } = stored;
  if (version !== VERSION) throw unusable(`it is from another version of Stillpage ${advice}`);
  if (typeof token !== "string" || !isPairingToken(token)) throw unusable(`it holds no token ${advice}`);
  if (process.platform !== "win32" && (await stat(path)).mode & GROUP_AND_OTHERS)
    throw unusable(`others have access to it ${advice}`);
  return token;
}

export async function writeNewToken(path: string): Promise<string> {
  const token = newPairingToken();
  try {
    await mkdir(dirname(path), { recursive: true, mode: OWNER_ONLY_FOLDER });
    await writePrivateFile(path, `${JSON.stringify({ version: VERSION, token })}\n`);
  } catch (error) {
    throw new Error(`cannot write the pairing file ${path}: ${describeFileError(error)}`);
  }
  return token;
}

import { loadPart } from "../bundles.js";
import { asFileFailure } from "../failure.js";
import { print, warn } from "../output/terminal.js";

export async function pair(flags: { reset?: boolean; pairingFile?: string }): Promise<number> {
  const { defaultPairingFile, readToken, writeNewToken } = loadPart("./relay.js");
  const path = flags.pairingFile || defaultPairingFile();
  const kept = flags.reset ? undefined : await readToken(path).catch(asFileFailure);
  print(kept ?? (await writeNewToken(path).catch(asFileFailure)));
  warn(`paste this token into the extension's side panel; it is kept in ${path}`);
  if (flags.reset) warn("the old token no longer works");
  return 0;
}

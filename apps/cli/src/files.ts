import { access, constants, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Profile } from "@stillpage/host-egress";
import { describeFileError, loadProfile, saveProfile } from "@stillpage/host-egress/node";
import { asFileFailure, Failure, usageError } from "./failure.js";
import { warn } from "./output/terminal.js";

export interface StateFile {
  readonly profile: Profile;
  save(): Promise<void>;
}

/** Fails before anything is sent, rather than after, when the result would be lost. */
export async function ensureWritable(path: string): Promise<void> {
  const existing = await stat(path).catch(() => null);
  if (existing?.isDirectory()) throw new Failure("file", `cannot write ${path}: it is a folder`);
  try {
    await access(dirname(resolve(path)), constants.W_OK);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new Failure(
      "file",
      `cannot write ${path}: ${isMissing ? "its folder does not exist" : describeFileError(error)}`,
    );
  }
}

export async function ensureFolder(flag: string, path: string | undefined): Promise<void> {
  const isFolder = path === undefined || (await stat(path).catch(() => null))?.isDirectory();
  if (!isFolder) throw usageError(`${flag}: ${path} is not a folder`);
}

/** The file that --state names, if it names one. */
export async function openState(path: string | undefined): Promise<StateFile | undefined> {
  if (path === undefined) return undefined;
  await ensureWritable(path);
  if ((await stat(path).catch(() => null))?.size === 0) warn(`the state file ${path} is empty, so nobody is signed in`);
  const profile = await loadProfile(path).catch(asFileFailure);
  return { profile, save: () => saveProfile(path, profile).catch(asFileFailure) };
}

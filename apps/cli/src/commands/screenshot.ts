import { writeFile } from "node:fs/promises";
import { extname } from "node:path";
import { describeFileError } from "@stillpage/host-egress/node";
import { Browser } from "../browser.js";
import { fastDeflate } from "../deflate.js";
import { Failure, usageError } from "../failure.js";
import { ensureWritable } from "../files.js";
import type { PageFlags } from "../flags.js";
import { warn } from "../output/terminal.js";
import { parseSource } from "../source.js";
import { pageFailure } from "./read.js";

export interface ScreenshotFlags extends PageFlags {
  output: string;
  fullPage?: boolean;
}

const FORMATS: Readonly<Record<string, "png" | "jpeg">> = { ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg" };

export async function screenshot(name: string, flags: ScreenshotFlags): Promise<number> {
  const { output, fullPage } = flags;
  const source = parseSource(name);
  const format = FORMATS[extname(output).toLowerCase()];
  if (format === undefined) throw usageError(`${output} must end in .png, .jpg or .jpeg`);
  await ensureWritable(output);
  const deflate = await fastDeflate();
  return Browser.run(flags, async (browser) => {
    const { session, notices } = await browser.open(source);
    const shot = session.page().screenshot({ format, fullPage, deflate });
    await writeFile(output, shot.bytes).catch((error) => {
      throw new Failure("file", `cannot write ${output}: ${describeFileError(error)}`);
    });
    [...notices(), ...(await browser.saveJournal(session))].forEach(warn);
    if (shot.truncated) warn(`the page is too large for one picture, and was cut at ${shot.width}x${shot.height}`);
    if (shot.undecodedImages > 0) warn(`images drawn as placeholders: ${shot.undecodedImages}`);
    if (shot.cssImages > 0) warn(`images named in CSS, which are not requested or drawn: ${shot.cssImages}`);
    if (shot.foreignObjects > 0) warn(`SVG foreignObjects, whose content is not drawn: ${shot.foreignObjects}`);
    const failure = pageFailure(source.name, session);
    if (failure !== null) throw failure;
    return 0;
  });
}

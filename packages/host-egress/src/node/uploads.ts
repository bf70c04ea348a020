import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { UploadedFile } from "@stillpage/page";
import { header } from "../http/headers.js";
import { createEgress } from "./egress.js";

/** A browser host's `readUpload` that grants the files in a folder and below it, up to `maxBytes` each. */
export function uploadsFrom(folder: string, maxBytes?: number): (path: string) => Promise<UploadedFile> {
  const egress = createEgress({ folder, limits: { maxSubresourceBytes: maxBytes } });
  return async (path) => {
    const request = { url: pathToFileURL(path).href, method: "GET", headers: [], body: null };
    const { headers, body } = await egress.send(request, { kind: "subresource" }).catch((cause: Error) => {
      throw new Error(`cannot upload ${path}: ${cause.message.replace("the subresource", "it")}`, { cause });
    });
    return { name: basename(path), type: header(headers, "content-type") ?? "", bytes: body };
  };
}

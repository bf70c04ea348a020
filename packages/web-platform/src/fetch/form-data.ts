// https://xhr.spec.whatwg.org/#interface-formdata
import { type FileEntry, formDataEntries } from "@stillpage/dom-events";
import type { Element } from "@stillpage/html-parser";
import type { Value } from "@stillpage/js-interpreter";
import { chargeVisits } from "../dom/metering.js";
import { type Blob, File, fileOf } from "../files/blob.js";
import { conversionError, defineInterface, idl, operation, staticOperation, unwrap } from "../idl/index.js";
import { PairList } from "../url/pair-list.js";

export class FormData extends PairList<string | FileEntry> {
  /** Changes `entries` in place, as the `formdata` event needs. */
  constructor(entries: [string, string | FileEntry][] = []) {
    super(entries);
    chargeVisits(entries.length);
    for (const entry of entries) if (typeof entry[1] !== "string") entry[1] = fileOf(entry[1]);
  }
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#create-an-entry */
function entryValue(value: Value, filename: string | undefined): string | File {
  const blob = unwrap<Blob>(value, "Blob");
  if (blob === null && filename !== undefined) throw conversionError("parameter 2 is not of type 'Blob'.");
  if (blob === null) return idl.USVString.convert(value);
  if (!(blob instanceof File)) return new File(blob.bytes, filename ?? "blob", blob.type);
  return filename === undefined ? blob : new File(blob.bytes, filename, blob.type, blob.lastModified);
}

export const formDataBinding = defineInterface({ name: "FormData", impl: FormData }, () => {
  const text = idl.USVString;
  const entry = [text, idl.any, idl.optional(text)] as const;
  const form = idl.optional(idl.implementing<Element>("HTMLFormElement"));
  const submitter = idl.optional(idl.nullable(idl.implementing<Element>("HTMLElement")), null);
  return {
    construct: staticOperation(
      [form, submitter],
      (owner, button) => new FormData(owner && formDataEntries(owner, button)),
    ),
    operations: {
      append: operation(entry, (data, name, value, filename) => data.append(name, entryValue(value, filename))),
      delete: operation([text], (data, name) => data.remove(([key]) => key === name)),
      get: operation([text], (data, name) => data.getAll(name)[0] ?? null),
      getAll: operation([text], (data, name) => data.getAll(name)),
      has: operation([text], (data, name) => data.getAll(name).length > 0),
      set: operation(entry, (data, name, value, filename) => data.set(name, entryValue(value, filename))),
    },
    pairs: (data) => data.pairs,
  };
});

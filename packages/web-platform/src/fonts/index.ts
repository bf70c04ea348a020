import type { Document } from "@stillpage/html-parser";
import { windowOf } from "../dom/node-data.js";
import { currentWindow, definePartial, sameObject } from "../idl/index.js";
import { fontFaceBinding } from "./font-face.js";
import { FontFaceSet, fontFaceSetBinding } from "./font-face-set.js";

export const fontBindings = [
  fontFaceBinding,
  fontFaceSetBinding,
  definePartial<Document>(["Document"], () => ({
    attributes: {
      fonts: sameObject(
        (document) => windowOf(document)?.presentation.fonts ?? new FontFaceSet(currentWindow(), document),
      ),
    },
  })),
];

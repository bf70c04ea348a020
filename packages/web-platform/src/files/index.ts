import { blobBindings } from "./blob.js";
import { fileReaderBinding } from "./file-reader.js";

export const fileBindings = [...blobBindings, fileReaderBinding];

import { blobBindings } from "./blob.js";
import { fileReaderBinding, fileReaderSyncBinding } from "./file-reader.js";

export const fileBindings = [...blobBindings, fileReaderBinding, fileReaderSyncBinding];

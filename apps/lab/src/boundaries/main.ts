import { fileURLToPath } from "node:url";
import { checkWorkspace } from "./check.js";

const { filesChecked, breaches } = checkWorkspace(fileURLToPath(new URL("../../../..", import.meta.url)));
for (const breach of breaches) console.error(breach);
console.log(`Boundaries: ${filesChecked} files checked, ${breaches.length} breaches.`);
process.exitCode = breaches.length === 0 ? 0 : 1;

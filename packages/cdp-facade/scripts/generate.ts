import { writeFileSync } from "node:fs";
import { GENERATED_FILES } from "./generated-files.js";

for (const { url, contents } of GENERATED_FILES) writeFileSync(url, contents());

import { standard } from "../../src/driver/extension/setups.js";
import { conformance } from "./conformance/index.js";

conformance(standard, 4);

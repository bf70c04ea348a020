import { advanced } from "../../src/driver/extension/setups.js";
import { conformance } from "./conformance/index.js";

conformance(advanced, 4);

import { engine } from "../../src/driver/setups.js";
import { conformance } from "./conformance/index.js";

conformance(engine);

import { chromium } from "../../src/driver/setups.js";
import { conformance } from "./conformance/index.js";

conformance(chromium, 4);

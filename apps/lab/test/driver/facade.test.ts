import { facade } from "../../src/driver/setups.js";
import { conformance } from "./conformance/index.js";

conformance(facade);

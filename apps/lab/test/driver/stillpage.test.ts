// In one file, so that the engine is loaded once.
import { engine, facade } from "../../src/driver/setups.js";
import { conformance } from "./conformance/index.js";

conformance(engine);
conformance(facade);

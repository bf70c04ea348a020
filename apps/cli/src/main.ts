#!/usr/bin/env node
import { loadBundle } from "./start/bundle.js";

loadBundle().run(process.argv.slice(2));

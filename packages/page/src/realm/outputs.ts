import type { WindowOutput } from "@stillpage/web-platform";
import type { InspectorEvent } from "../inspector/protocol.js";

/** All that a Realm tells its host. */
export type RealmOutput = WindowOutput | { readonly type: "inspector"; readonly event: InspectorEvent };

export type { AccessibleNode } from "./node.js";
export { roleOf } from "./roles.js";
export { accessibilityTree, accessibleName } from "./tree.js";

export type * from "./paint/display-list.js";

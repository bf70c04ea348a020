import { searchParamsBinding } from "./search-params.js";
import { urlBinding } from "./url.js";

export const urlBindings = [urlBinding, searchParamsBinding];

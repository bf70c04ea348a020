import { attributeBindings } from "./attributes.js";
import { characterDataBindings } from "./character-data.js";
import { collectionBindings } from "./collections.js";
import { documentBindings } from "./document.js";
import { elementBindings } from "./element.js";
import { htmlDocumentBindings } from "./html-document.js";
import { markupBindings } from "./markup.js";
import { mutationObserverBindings } from "./mutation-observer.js";
import { nodeBinding } from "./node.js";
import { queryBindings } from "./queries.js";
import { shadowRootBindings } from "./shadow-root.js";
import { tokenListBinding } from "./token-list.js";
import { treeMixinBindings } from "./tree-mixins.js";

export const domBindings = [
  nodeBinding,
  ...elementBindings,
  ...attributeBindings,
  ...characterDataBindings,
  ...documentBindings,
  ...htmlDocumentBindings,
  ...shadowRootBindings,
  ...treeMixinBindings,
  ...queryBindings,
  ...markupBindings,
  ...collectionBindings,
  tokenListBinding,
  ...mutationObserverBindings,
];

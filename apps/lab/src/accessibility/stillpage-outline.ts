import { type AccessibleDescription, createRealm } from "@stillpage/page";
import { type OutlinedNode, outline } from "./outline.js";

const TOP_FRAME = 1;

export function stillpageOutline(html: string): string[] {
  const realm = createRealm({ url: "https://app.test/", inspect: true });
  realm.load(html);
  const byId = realm.view().accessibility(TOP_FRAME);
  const [root] = byId.values();
  const convert = (node: AccessibleDescription): OutlinedNode => ({
    ...node,
    children: node.children.flatMap((id) => byId.get(id) ?? []).map(convert),
  });
  return outline(convert(root));
}

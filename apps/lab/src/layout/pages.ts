import { join } from "node:path";
import { folderSite, type Site } from "../support/static-server.js";

export interface OraclePage {
  readonly name: string;
  readonly group: string;
  /** Its path on `pagesSite`. */
  readonly path: string;
}

export const VIEWPORT = { width: 1280, height: 720 };
/** Screenshots show the first three screens. */
export const SCREENSHOT_AREA = { x: 0, y: 0, width: VIEWPORT.width, height: 3 * VIEWPORT.height };
/** Hit-testing is compared on a grid over the first screen. The odd steps keep it from lining up with a page's own. */
export const HIT_POINTS = Array.from({ length: 25 * 20 }, (_, at) => [
  7 + (at % 25) * 51,
  5 + Math.floor(at / 25) * 37,
]);

type Source = readonly [name: string, group: string, folder: string, pages: string[]];

/** docs/layout-oracle.md says where each comes from. */
const SOURCES: readonly Source[] = [
  ["python", "manuals", "/share/doc/python3.11/html", ["index", "tutorial/datastructures", "library/json"]],
  ["postgres", "manuals", "/share/doc/postgresql-doc-15/html", ["index", "datatype-numeric", "functions-math"]],
  ["valgrind", "manuals", "/share/doc/valgrind/html", ["ms-manual"]],
  ["libffi", "manuals", "/share/doc/libffi8/html", ["The-Basics"]],
  ["libxslt", "manuals", "/share/doc/libxslt1-dev/html", ["index", "html/libxslt-templates"]],
  ["git", "manuals", "/share/doc/git-doc", ["git-commit"]],
  ["ninja", "manuals", "/share/doc/ninja-build", ["manual"]],
  ["libyaml", "manuals", "/share/doc/libyaml-dev/html", ["group__tokens", "annotated"]],
  ["sb-admin-2", "bootstrap", "/startbootstrap-sb-admin-2@4.1.4", ["index", "tables", "register"]],
  ["sb-admin", "bootstrap", "/startbootstrap-sb-admin@7.0.7/dist", ["index", "login"]],
  ["creative", "bootstrap", "/startbootstrap-creative@7.0.7/dist", ["index"]],
  ["resume", "bootstrap", "/startbootstrap-resume@7.0.6/dist", ["index"]],
  ["shop", "bootstrap", "/startbootstrap-shop-homepage@5.0.6/dist", ["index"]],
  ["blog-post", "bootstrap", "/startbootstrap-blog-post@5.0.9/dist", ["index"]],
  ["windmill", "tailwind", "/windmill-dashboard/public", ["index", "forms", "cards", "pages/login"]],
  ["landwind", "tailwind", "/landwind", ["index"]],
  ["nordic-store", "tailwind", "/Nordic-Store", ["index"]],
  ["landing-page", "tailwind", "/Landing-Page", ["index"]],
  [
    "bulma",
    "bulma",
    "/bulma-templates/templates",
    ["admin", "blog", "forum", "hero", "kanban", "contact", "personal", "login"],
  ],
];

/** Taken at even steps from the other pages in these folders. Mend no fault by them, or their figure means nothing. */
const HELD_OUT_SOURCES: readonly Source[] = [
  [
    "bulma",
    "bulma",
    "/bulma-templates/templates",
    [
      "Newloginpage",
      "absurd",
      "app-page",
      "aside",
      "band",
      "blog-tailsaw",
      "blogpost-tailsaw",
      "cards",
      "cheatsheet",
      "cover",
      "documentation",
      "ghost-blog",
      "hello-parallax",
      "inbox",
      "instaAlbum",
      "kanban-switch",
      "landing",
      "loginPage",
      "modal-cards",
      "neumorphic-login",
      "register",
      "search",
      "showcase",
      "skeleton",
      "tabs",
    ],
  ],
  ["windmill", "tailwind", "/windmill-dashboard/public", ["buttons", "charts", "modals", "tables"]],
  ["sb-admin-2", "bootstrap", "/startbootstrap-sb-admin-2@4.1.4", ["404", "cards", "login", "utilities-color"]],
  ["node", "manuals", "/share/doc/nodejs/api", ["addons", "net"]],
  ["libyaml", "manuals", "/share/doc/libyaml-dev/html", ["classes", "functions_vars_d", "group__basic"]],
  ["python", "manuals", "/share/doc/python3.11/html", ["about", "copyright", "license"]],
  ["kbd", "manuals", "/share/doc/kbd/font-formats", ["font-formats-1"]],
  ["expat", "manuals", "/share/doc/libexpat1-dev/expat.html", ["reference"]],
];

function pagesOf([name, group, folder, pages]: Source): OraclePage[] {
  return pages.map((page) => ({ name: `${name}/${page.split("/").at(-1)}`, group, path: `${folder}/${page}.html` }));
}

export const PAGES: readonly OraclePage[] = SOURCES.flatMap(pagesOf);
export const HELD_OUT_PAGES: readonly OraclePage[] = HELD_OUT_SOURCES.flatMap(pagesOf);

const FONT_FILE = /\.(woff2?|ttf|otf|eot)$|font.*\.svg$/i;
const FRAMEWORK_ON_A_CDN = /https:\/\/[\w.]+(?=\/(?:bulma|tailwindcss)@)/g;

/**
 * What both engines are served: Debian's manuals, and the templates in `folder`. Web fonts are withheld, so that
 * all text has our metrics, and a framework that a template takes from a CDN comes from `folder`.
 */
export function pagesSite(folder: string): Site {
  const manuals = folderSite(join("/usr", "share"));
  const templates = folderSite(folder);
  return (path) => {
    if (FONT_FILE.test(path)) return null;
    if (path.startsWith("/share/")) return manuals(path.slice("/share".length));
    const file = templates(path);
    if (file?.type !== "text/html") return file;
    const html = Buffer.from(file.body).toString("latin1").replace(FRAMEWORK_ON_A_CDN, "");
    return { type: file.type, body: Buffer.from(html, "latin1") };
  };
}

// The shop-like page: a stylesheet, a script, a fetch of JSON, and a list built from it.
import type { RequestListener } from "node:http";

const PRODUCTS_PER_PAGE = 24;

const STYLES = `body { margin: 0; font: 16px/1.4 sans-serif; color: #222 }
header, footer { display: flex; gap: 16px; align-items: center; padding: 12px 24px; background: #234; color: #fff }
header a, footer a { color: inherit; text-decoration: none }
header a:hover { text-decoration: underline }
#basket { margin-left: auto }
h1 { margin: 24px }
#products { display: grid; grid-template-columns: repeat(auto-fill, minmax(220px, 1fr)); gap: 16px; padding: 24px }
.product { padding: 12px; border: 1px solid #ccd; border-radius: 6px; list-style: none }
.product:nth-child(even) { background: #f7f7fa }
.product h2 { margin: 0; font-size: 18px }
.product p { color: #667 }
.price { float: right; font-weight: bold }
.sold-out .price { color: #999; text-decoration: line-through }
button { padding: 4px 12px; border: 0; background: #27a; color: #fff }
@media (max-width: 600px) { header nav { display: none } }`;

const SCRIPT = `const list = document.getElementById("products");
const basket = document.getElementById("basket");
function card({ name, about, cents, stock }) {
  const item = document.createElement("li");
  item.className = "product";
  item.classList.toggle("sold-out", stock === 0);
  item.innerHTML = '<h2></h2><p></p><span class="price"></span><button>Add</button>';
  item.querySelector("h2").textContent = name;
  item.querySelector("p").textContent = about;
  item.querySelector(".price").textContent = "$" + (cents / 100).toFixed(2);
  item.querySelector("button").addEventListener("click", () => { basket.textContent = "Basket: " + name; });
  return item;
}
fetch("/products/" + list.dataset.aisle).then((response) => response.json()).then((products) => {
  list.append(...products.map(card));
  document.dispatchEvent(new Event("stocked"));
});`;

const page = (
  aisle: number,
): string => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Aisle ${aisle}</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="/shop.css">
<header><b>The Shop</b><nav><a href="/">Home</a> <a href="/offers">Offers</a> <a href="/help">Help</a></nav>
<form action="/search"><input name="q" aria-label="Search"></form><span id="basket">Basket: empty</span></header>
<main><h1>Aisle ${aisle}</h1><ul id="products" data-aisle="${aisle}"></ul></main>
<footer><a href="/terms">Terms</a><a href="/contact">Contact</a></footer><script src="/shop.js"></script>`;

function productsOf(aisle: number) {
  return Array.from({ length: PRODUCTS_PER_PAGE }, (_, shelf) => ({
    name: `Item ${aisle}-${shelf}`,
    about: `Sturdy, and kept on shelf ${shelf} of aisle ${aisle}.`,
    cents: 199 + ((aisle * 131 + shelf * 977) % 9000),
    stock: (aisle + shelf) % 7,
  }));
}

const aisleOf = (url: string): number => Number(url.split("/").at(-1));

/** Every engine evaluates this, and must get `expectedListing`. */
export const READ_LISTING = `Array.from(document.querySelectorAll(".product"), (item) =>
  item.querySelector("h2").textContent + " " + item.querySelector(".price").textContent).join()`;

export function expectedListing(url: string): string {
  return productsOf(aisleOf(url))
    .map(({ name, cents }) => `${name} $${(cents / 100).toFixed(2)}`)
    .join();
}

/** After a click on the last product's button. */
export const expectedBasket = (url: string): string => `Basket: ${productsOf(aisleOf(url)).at(-1)?.name}`;

export const shopUrls = (origin: string, count: number): string[] =>
  Array.from({ length: count }, (_, aisle) => `${origin}/aisle/${aisle}`);

/** The stylesheet and the script may be cached, as a real shop's may. */
export const shop: RequestListener = ({ url = "/" }, response) => {
  const send = (type: string, body: string, caching = "no-store") =>
    response.writeHead(200, { "content-type": type, "cache-control": caching }).end(body);
  if (url === "/shop.css") send("text/css", STYLES, "public, max-age=3600");
  else if (url === "/shop.js") send("text/javascript", SCRIPT, "public, max-age=3600");
  else if (url.startsWith("/products/")) send("application/json", JSON.stringify(productsOf(aisleOf(url))));
  else send("text/html", page(aisleOf(url)));
};

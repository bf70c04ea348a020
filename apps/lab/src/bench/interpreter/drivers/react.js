// Renders pages of a shop on the server, with hooks, context and a class component.
globalThis.main = () => {
  const h = React.createElement;
  const Currency = React.createContext("$");
  const Price = ({ cents }) => h("b", { className: "price" }, React.useContext(Currency), (cents / 100).toFixed(2));
  class Tags extends React.Component {
    render() {
      const items = this.props.tags.map((tag) => h("li", { key: tag }, h("a", { href: `/tag?q=${tag}&all` }, tag)));
      return h("ul", null, items);
    }
  }
  const Product = React.memo(({ id, name, ...rest }) => {
    const [count, setCount] = React.useState(id % 3);
    const style = React.useMemo(() => ({ marginTop: id % 8, backgroundColor: id % 2 ? "#eee" : "#fff" }), [id]);
    return h(
      "article",
      { "data-id": id, style },
      h("h2", null, name),
      h(Price, rest),
      h(Tags, rest),
      h("input", { type: "number", value: count, disabled: count === 0, onChange: () => setCount(count + 1) }),
    );
  });
  const page = (first) => {
    const products = Array.from({ length: 100 }, (_, index) => {
      const id = first + index;
      return h(Product, { key: id, id, name: `Item <${id}>`, cents: id * 37, tags: ["new", `size ${id % 5}`, "sale"] });
    });
    return h(Currency.Provider, { value: "€" }, h("main", null, products));
  };
  return Array.from({ length: 10 }, (_, index) => ReactDOMServer.renderToString(page(index * 100))).join("\n");
};

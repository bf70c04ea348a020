// Shapes a list of orders the way a dashboard does.
globalThis.main = () => {
  const regions = ["north west", "north east", "south", "mid lands", "over seas"];
  const orders = _.times(2000, (id) => ({
    id,
    customer: { name: `customer number ${(id * 7919) % 401}`, region: regions[id % regions.length] },
    lines: _.times(1 + (id % 4), (line) => ({ sku: `sku-${(id * 31 + line) % 97}`, cents: 100 + ((id * line) % 900) })),
  }));
  const copy = _.cloneDeep(orders);
  const total = (order) => _.sumBy(order.lines, "cents");
  const row = _.template("<li><%- name %>: <%= cents %></li>");
  return JSON.stringify({
    equal: _.isEqual(orders, copy),
    byRegion: _.mapValues(_.groupBy(orders, "customer.region"), (group) => _.sumBy(group, total)),
    skus: _.countBy(_.flatMap(orders, "lines"), "sku"),
    merged: _.merge({}, ..._.map(_.take(orders, 200), (order) => _.set({}, ["by", order.customer.region], order))),
    top: _(orders)
      .orderBy([total, "id"], ["desc", "asc"])
      .uniqBy("customer.name")
      .map((order) => row({ name: _.startCase(order.customer.name), cents: total(order) }))
      .value(),
  });
};

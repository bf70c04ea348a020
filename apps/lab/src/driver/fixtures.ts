// The two pages whose sizes and times are reported.
export const SMALL_FORM = `<title>Project 42</title><h1>Project 42</h1>
<form method="post" action="save">
  <label>Name <input name="name" value="Harbour"></label>
  <label>Plan <select name="plan"><option>Free<option>Pro</select></label>
  <label><input type="checkbox" name="public"> Public</label>
  <button type="button">Help</button><button>Save</button>
</form>`;

function orderRow(_: unknown, index: number): string {
  const order = 1000 + index;
  const actions = `<a href="orders/${order}">View</a> <button type="button">Refund</button>`;
  return `<tr><td>Order ${order}</td><td>$${(index * 3.5).toFixed(2)}</td><td>${actions}</td></tr>`;
}

export const ORDER_TABLE = `<title>Orders</title><h1>Orders</h1>
<table><tr><th>Order</th><th>Total</th><th>Actions</th></tr>${Array.from({ length: 200 }, orderRow).join("")}</table>`;

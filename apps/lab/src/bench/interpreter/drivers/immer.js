// Runs a store's reducer over a stream of actions. Every draft is a Proxy.
globalThis.main = () => {
  const { produce, enableMapSet } = module.exports;
  enableMapSet();
  const reducer = produce((draft, step) => {
    const list = draft.lists[step % draft.lists.length];
    list.todos.push({ id: step, text: `Task ${step}`, done: false, tags: ["inbox"] });
    const open = list.todos.find((todo) => !todo.done);
    if (step % 3 === 0) open.done = true;
    if (list.todos.length > 12) list.todos.splice(0, 2);
    draft.edits.set(list.name, (draft.edits.get(list.name) ?? 0) + 1);
  });
  let state = { lists: Array.from({ length: 10 }, (_, n) => ({ name: `List ${n}`, todos: [] })), edits: new Map() };
  for (let step = 0; step < 1000; step++) state = reducer(state, step);
  return JSON.stringify([state.lists, [...state.edits]]);
};

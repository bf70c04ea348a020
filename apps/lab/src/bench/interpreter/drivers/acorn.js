// Parses jQuery and counts its syntax nodes by type.
globalThis.main = ([source]) => {
  const counts = {};
  const visit = (node) => {
    if (typeof node.type === "string") counts[node.type] = (counts[node.type] ?? 0) + 1;
    for (const key in node) {
      if (typeof node[key] === "object" && node[key] !== null) visit(node[key]);
    }
  };
  visit(acorn.parse(source, { ecmaVersion: 2022 }));
  return JSON.stringify(counts);
};

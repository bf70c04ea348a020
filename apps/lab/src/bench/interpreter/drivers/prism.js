// Highlights source code, which is nearly all regular expressions.
globalThis.main = ([source]) => Prism.highlight(source.slice(0, 40_000), Prism.languages.javascript, "javascript");

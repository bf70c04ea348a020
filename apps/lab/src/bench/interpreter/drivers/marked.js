// Renders real Markdown documents as HTML.
globalThis.main = (documents) => documents.map((text) => marked.parse(text, { gfm: true })).join("\n");

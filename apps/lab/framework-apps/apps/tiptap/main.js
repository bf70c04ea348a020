import "../common/style.css";
import { Editor } from "@tiptap/core";
import StarterKit from "@tiptap/starter-kit";

const app = document.getElementById("app");
app.innerHTML = '<button id="italic">Italic</button><div></div><pre></pre>';
const [italic, element, saved] = app.children;
const editor = new Editor({
  element,
  extensions: [StarterKit],
  content: "<p>Notes</p>",
  editorProps: { attributes: { id: "editor" } },
  onUpdate() {
    saved.textContent = editor.getHTML();
  },
});
italic.addEventListener("click", () => editor.chain().focus().toggleItalic().run());

import "quill/dist/quill.snow.css";
import Quill from "quill";

const app = document.getElementById("app");
app.innerHTML = '<div><button id="italic" class="ql-italic"></button></div><div><p>Notes</p></div><pre></pre>';
const [toolbar, element, saved] = app.children;
const quill = new Quill(element, { theme: "snow", modules: { toolbar } });
quill.root.id = "editor";
quill.on("text-change", () => {
  saved.textContent = quill.getSemanticHTML().replaceAll("&nbsp;", " ");
});

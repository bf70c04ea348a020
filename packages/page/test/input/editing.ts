// Each case is "markup | steps". Brackets in the markup are the ends of the selection, and a step is a key, or a
// command of `execCommand` with its value in parentheses.

function script() {
  const host = $("e");
  const ends = [];
  const walker = document.createTreeWalker(host, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    for (let at = text.data.search(/[[\]]/); at >= 0; at = text.data.search(/[[\]]/)) {
      text.deleteData(at, 1);
      const isBare = /^[[\]]*$/.test(text.data) && at === 0;
      ends.push(isBare ? [text.parentNode, [...text.parentNode.childNodes].indexOf(text)] : [text, at]);
    }
    if (text.data === "") text.remove();
  }
  host.focus();
  getSelection().setBaseAndExtent(...ends[0], ...ends[1]);
  const twin = (node, copy) =>
    node === host ? copy : twin(node.parentNode, copy).childNodes[[...node.parentNode.childNodes].indexOf(node)];
  const marked = (range) => {
    const copy = host.cloneNode(true);
    for (const [end, mark] of [
      ["end", "]"],
      ["start", "["],
    ]) {
      const [node, offset] = [twin(range[`${end}Container`], copy), range[`${end}Offset`]];
      if (node.data === undefined) node.insertBefore(new Text(mark), node.childNodes[offset] ?? null);
      else node.insertData(offset, mark);
    }
    return copy.innerHTML;
  };
  window.state = () => marked(getSelection().getRangeAt(0));
  trace(host, "beforeinput", (e) => `${e.inputType} ${e.getTargetRanges().map(marked)}`);
  trace(host, "input", (e) => `${e.inputType} ${e.data}`);
  trace(host, "copy cut paste", (e) => e.clipboardData.getData("text/plain"));
}

function edit(line) {
  const [markup, steps] = line.split(" | ");
  const act = (tab) => {
    for (const step of steps.match(/\w+[(?].*?[)?]|\S+/g)) {
      const [, command, value] = /^(\w+)\((.*)\)$/.exec(step) ?? [];
      const [, query] = /^(\w+)\?\?$/.exec(step) ?? [];
      if (command) tab.read(`() => log(document.execCommand("${command}", false, ${JSON.stringify(value)}))`);
      else if (query)
        tab.read(`() => log(["Enabled", "State", "Value"].map((part) => document["queryCommand" + part]("${query}")))`);
      else tab.press(step);
    }
  };
  const html = markup.startsWith("<div id=e") ? markup : `<div id=e contenteditable>${markup}</div>`;
  return [line, { html, script, act, observe: () => state() }];
}

const CASES = `
a[] | Space
a[] | Space b
a[] | Space Space b
[]a | Space
a []b | Space
<div id=e contenteditable style="white-space:pre-wrap">a[]</div> | Space Space
<p>a b[]</p> | Backspace
<p>a [b] c</p> | Backspace
<p> a   []b </p> | Backspace
<p> a   []b </p> | End x Home y
<b>a[]</b>b | x
<b>a</b>[]b | x
<a href=x>a[]</a>b | x
<p>[<b>a</b>b]</p> | x
<p><b>[a]</b></p> | x
<p>[]<br></p> | x
[] | x
a[] | Backspace
<p>a[]</p> | Backspace
<p>a[]</p> | Backspace Backspace
<p><b>a[]</b></p> | Backspace x
a[]b | Enter
ab[] | Enter x
[]ab | Enter
[] | Enter
<p id=p class=c>a[]b</p> | Enter
<p><b>ab[]</b></p> | Enter
<p><b>a[]b</b></p> | Enter
<p>[]ab</p> | Enter
<p>a []b</p> | Enter
<p>a[] b</p> | Enter
<h1>a[]</h1> | Enter
<h1>a[]b</h1> | Enter
<ul><li>a[]</li></ul> | Enter b
<ul><li>a[]</li></ul> | Enter Enter
<ul><li>a</li><li>[]<br></li><li>b</li></ul> | Enter
<pre>a[]b</pre> | Enter
<p>a[]</p> | Shift+Enter
<p>a[]</p> | Shift+Enter b
<p>a[]b</p> | Shift+Enter
<div id=e contenteditable style="white-space:pre-wrap"><p>a[]</p></div> | Shift+Enter b
<div id=e contenteditable=plaintext-only>a[]</div> | Enter b
<p>a</p><p>[]b</p> | Backspace
<p>a[]</p><p>b</p> | Delete
<p>a</p><p>[]<br></p> | Backspace
<p><br></p><p>[]b</p> | Backspace
<p>[]<br></p><p>b</p> | Delete
<p>a</p><p>[]b<br>c</p> | Backspace
a<div>[]b</div> | Backspace
<div>a</div>[]b | Backspace
<p>a<br>[]b</p> | Backspace
<p>a<br>[]<br></p> | Backspace
<ul><li>a</li><li>[]b</li></ul> | Backspace
<p>a[b</p><p>c</p><p>d]e</p> | Delete
<p>a[b</p><p>d]e</p> | x
<p>[]a</p><p>b</p> | Control+a Backspace
<p>[]a</p><p>b</p> | Control+a x
<p>a<img>[]b</p> | Backspace
<p>a<span contenteditable=false>@me</span>[]b</p> | Backspace
<p>one two[]</p> | Control+Backspace
<table><tr><td>a</td><td>[]b</td></tr></table> | Backspace
<table><tr><td>a[b</td><td>c]d</td></tr></table> | Backspace
<p>a[]</p><p>b</p> | ArrowRight
<p>a[]<b>b</b>c</p> | ArrowRight Shift+ArrowRight
<p>ab[]c</p><p>defg</p> | Shift+ArrowDown
<p>[]one two</p> | Control+Shift+ArrowRight
<p>a[b]c</p> | Control+b
<p>a[]</p> | Control+i x
<p>a[b]c</p> | bold() bold?? bold() bold??
<p><b>a[b]c</b></p> | bold()
<p><strong>[abc]</strong></p> | bold()
<p>a[b</p><p>c]d</p> | italic()
<p>a[b<i>c</i>d]e</p> | underline()
<p>a[b]c</p> | strikeThrough() subscript()
<p>a[]</p> | bold() bold?? x y bold() z
<p>a[<b>b</b><i>c]d</i></p> | removeFormat()
<p>a[b]c</p> | createLink(/x)
<p>a[]c</p> | createLink(/x)
<p><a href=x>a[]b</a></p> | unlink()
<p><a href=x>[ab]</a></p> | unlink()
<p>a[b]c</p> | foreColor(#ff0000) foreColor??
<p>a[b]c</p> | fontName(serif)
<p>a[b]c</p> | fontSize(5)
<p>a[b]c</p> | hiliteColor(red)
<p>a[b]c</p> | styleWithCSS(true) bold()
<p>a[]b</p> | formatBlock(h2) formatBlock??
a[]b | formatBlock(<blockquote>)
[]ab | insertUnorderedList() insertUnorderedList??
<div>[a</div><div>b]</div> | insertOrderedList()
<ul><li>a[]</li></ul> | insertOrderedList()
<ul><li>a</li><li>b[]</li><li>c</li></ul> | insertUnorderedList()
<ul><li>a</li><li>b[]</li></ul> | indent()
<ul><li>a</li><ul><li>b[]</li></ul></ul> | outdent()
<p>a[]</p> | indent()
<p>a[]</p> | indent() outdent()
<p>a[]</p> | justifyCenter() justifyCenter??
a[] | justifyRight()
<p>a[b]c</p> | insertText(xy)
<p>a[]c</p> | insertHTML(<b>x</b>y)
<p>a[]c</p> | insertHTML(<p>x</p><p>y</p>)
<p>[]<br></p> | insertHTML(<h1>x</h1>)
<p>a[]c</p> | insertImage(x.png)
<p>a[]c</p> | insertHorizontalRule() selectAll()
<p>a[]c</p> | insertParagraph() insertLineBreak()
a[] | defaultParagraphSeparator(p) Enter defaultParagraphSeparator??
<p>ab[]cd</p> | delete() forwardDelete()
<p>a[]b</p><p>c</p> | selectAll()
<p>a[]</p> | undo?? x y Control+z
<p>a[]</p> | x Enter undo() undo() redo()
<p>a[b]c</p> | Control+c End Control+v
<p>a[b]c</p> | Control+x Home Control+v
<p>a</p><hr><p>[]b</p> | Backspace
<p>a<br>[b]</p> | Backspace x
<p>a<br>[]b</p> | Enter
<h1>[]<br></h1><p>b</p> | x Enter y
<p>[a</p><ul><li>b</li></ul><table><tr><td>c</td></tr></table><p>d]</p> | x
<p>[]<br></p> | insertText( a b )
<h1>[a]</h1> | bold()
<p>[a<b>b</b>]</p> | bold()
<p>a[b]c</p> | bold() undo() redo()
<p>a[b]c</p> | paste() nonsense() nonsense??`;

export default Object.fromEntries(CASES.trim().split("\n").map(edit));

// What the parser keeps in a select.

export default {
  "a-select-holds-any-markup": {
    script() {
      for (const markup of [
        "<select><button></button><div><option><img><option><b></select>c",
        "<select><optgroup><option>a<optgroup><option><p>b<hr><option>c</select>",
        "<p><select><div>a</p></div></applet><textarea></textarea><input>b",
        "<select><button><select>a</select>b",
        "<applet><select></applet>a</select>b</applet>c",
        "<table><tr><td><select><option>a<td><select><table></table>b<option>c</table>d",
        "<table><select><option>a<tr><td>b",
        "<b><select></b><svg><select></select></svg><template><select></template>a</select>b",
      ])
        log(new DOMParser().parseFromString(markup, "text/html").body.innerHTML);
    },
    expected: {
      log: [
        "<select><button></button><div><option><img></option><option><b></b></option></div></select><b>c</b>",
        "<select><optgroup><option>a</option></optgroup><optgroup><option><p>b</p></option></optgroup><hr><option>c</option></select>",
        "<p><select><div>a<p></p></div><textarea></textarea></select><input>b</p>",
        "<select><button></button></select>ab",
        "<applet><select>a</select>b</applet>c",
        "<table><tbody><tr><td><select><option>a</option></select></td><td><select><table></table>b<option>c</option></select></td></tr></tbody></table>d",
        "<select><option>a</option></select><table><tbody><tr><td>b</td></tr></tbody></table>",
        "<b><select><svg><select></select></svg><template><select></select></template>a</select>b</b>",
      ],
    },
  },
  "markup-can-be-given-to-a-select": {
    script() {
      const select = document.createElement("select");
      for (const markup of [
        "<div>a</div><option>b<option>c",
        "<optgroup><option>a<optgroup><option>b<hr>",
        "<select>a<input>b</select>c",
      ]) {
        select.innerHTML = markup;
        log(select.innerHTML);
      }
    },
    expected: {
      log: [
        "<div>a</div><option>b</option><option>c</option>",
        "<optgroup><option>a</option><optgroup><option>b<hr></option></optgroup></optgroup>",
        "a<input>bc",
      ],
    },
  },
};

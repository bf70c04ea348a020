// The entry list, submitters, encodings, validation and what reaches the server.

const awkward = `<input name="a b" value="x&amp;y=z+é€ ~*"><input name='q"uote' value=""><textarea name="t">1\n2</textarea><button id="go">Send</button>`;

export default {
  "confirm-then-delete": {
    html: `<form id="f" action="/lists/7/remove" method="post"><label id="l"><input type="checkbox" name="sure"> I am sure</label>
      <button id="go">Remove</button></form>`,
    script() {
      $("f").onsubmit = (e) => {
        if (!$("f").sure.checked) {
          e.preventDefault();
          console.error("tick the box first");
        }
      };
    },
    act(tab) {
      tab.click("#go");
      tab.click("#l");
      tab.click("#go");
    },
    observe: () => [location.pathname, $("landed").textContent],
    expected: {
      observed: ["/lists/7/remove", "landed"],
      requests: [
        { method: "POST", path: "/lists/7/remove", type: "application/x-www-form-urlencoded", body: "sure=on" },
      ],
      console: ["error: tick the box first"],
    },
  },
  "entry-list": {
    html: `<form action="/out" method="post"><input name="text" value="1"><input value="nameless"><input name="off" value="x" disabled>
      <input name="locked" value="2" readonly><input type="hidden" name="text" value="3"><input name="unseen" value="4" hidden>
      <input type="checkbox" name="unticked"><input type="checkbox" name="ticked" checked><input type="radio" name="r" value="a">
      <input type="radio" name="r" value="b" checked><fieldset disabled name="set"><input name="fenced" value="x"></fieldset>
      <output name="out">x</output><input type="reset" name="reset"><input type="button" name="button" value="x">
      <input type="submit" name="other" value="x"><input type="file" name="file"><button id="go">Send</button></form>`,
    act: (tab) => tab.click("#go"),
    expected: {
      requests: [
        {
          method: "POST",
          path: "/out",
          type: "application/x-www-form-urlencoded",
          body: "text=1&locked=2&text=3&unseen=4&ticked=on&r=b&file=",
        },
      ],
    },
  },
  "select-entries": {
    html: `<form action="/out"><select name="first"><option disabled>no<option>  two   words </select>
      <select name="many" id="many" multiple><option>a<optgroup label="g"><option>b<option value="C">c</optgroup></select>
      <select name="list" size="3"><option>a</select><select name="placeholder"><option disabled selected>Pick<option>a</select>
      <button id="go">Send</button></form>`,
    act(tab) {
      tab.select("#many", "a", "C");
      tab.click("#go");
    },
    expected: { requests: [{ method: "GET", path: "/out?first=two+words&many=a&many=C" }] },
  },
  "get-replaces-the-query": {
    html: `<form action="/search?old=1#results"><input id="q" name="q"><button id="go">Find</button></form>`,
    act(tab) {
      tab.type("#q", "a/b? c");
      tab.click("#go");
    },
    observe: () => location.href,
    expected: {
      observed: "https://app.test/search?q=a%2Fb%3F+c#results",
      requests: [{ method: "GET", path: "/search?q=a%2Fb%3F+c" }],
    },
  },
  "missing-action-posts-to-the-page": {
    html: `<base href="/elsewhere/"><form method="PoSt" enctype="application/json"><input name="a" value="1"><button id="go">Send</button></form>`,
    script() {
      history.replaceState(null, "", `${location.pathname}?step=2`);
    },
    act: (tab) => tab.click("#go"),
    expected: {
      requests: [
        {
          method: "POST",
          path: "/missing-action-posts-to-the-page?step=2",
          type: "application/x-www-form-urlencoded",
          body: "a=1",
        },
      ],
    },
  },
  "submitter-entry-keeps-its-place": {
    html: `<form action="/out" method="post"><input name="a" value="1"><button name="do" value="save">Save</button>
      <button name="do" value="publish"><span id="go">Publish</span></button><input name="z" value="2"></form>`,
    act: (tab) => tab.click("#go"),
    expected: {
      requests: [
        { method: "POST", path: "/out", type: "application/x-www-form-urlencoded", body: "a=1&do=publish&z=2" },
      ],
    },
  },
  "submitter-overrides-the-form": {
    html: `<form action="/default" method="get" enctype="text/plain"><input name="a" value="1 2">
      <input type="submit" id="go" formaction="/override?keep=1" formmethod="post" formenctype="application/x-www-form-urlencoded"></form>`,
    act: (tab) => tab.click("#go"),
    expected: {
      requests: [
        { method: "POST", path: "/override?keep=1", type: "application/x-www-form-urlencoded", body: "a=1+2" },
      ],
    },
  },
  "form-attribute": {
    html: `<input name="before" value="1" form="f"><form id="f" action="/out"><input name="inside" value="2">
      <input name="lent" value="x" form="g"><input name="lost" value="x" form="missing"></form>
      <form id="g" action="/wrong"><input name="borrowed" value="3" form="f"><button id="go" form="f">Send</button></form>`,
    act: (tab) => tab.click("#go"),
    expected: { requests: [{ method: "GET", path: "/out?before=1&inside=2&borrowed=3" }] },
  },
  "encoding-urlencoded": {
    html: `<form action="/out" method="post">${awkward}</form>`,
    act: (tab) => tab.click("#go"),
    expected: {
      requests: [
        {
          method: "POST",
          path: "/out",
          type: "application/x-www-form-urlencoded",
          body: "a+b=x%26y%3Dz%2B%C3%A9%E2%82%AC+%7E*&q%22uote=&t=1%0D%0A2",
        },
      ],
    },
  },
  "encoding-text-plain": {
    html: `<form action="/out" method="post" enctype="text/plain">${awkward}</form>`,
    act: (tab) => tab.click("#go"),
    expected: {
      requests: [
        {
          method: "POST",
          path: "/out",
          type: "text/plain",
          body: 'a b=x&y=z+\\xc3\\xa9\\xe2\\x82\\xac ~*\r\nq"uote=\r\nt=1\r\n2\r\n',
        },
      ],
    },
  },
  "encoding-multipart": {
    html: `<form action="/out" method="post" enctype="multipart/form-data">${awkward}<input type="file" name="none"><input type="file" name="doc" id="doc"></form>`,
    script() {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["a,b\n"], "résumé.csv", { type: "text/csv" }));
      $("doc").files = transfer.files;
    },
    act: (tab) => tab.click("#go"),
    expected: {
      requests: [
        {
          method: "POST",
          path: "/out",
          type: "multipart/form-data; boundary=BOUNDARY",
          body: '--BOUNDARY\r\nContent-Disposition: form-data; name="a b"\r\n\r\nx&y=z+\\xc3\\xa9\\xe2\\x82\\xac ~*\r\n--BOUNDARY\r\nContent-Disposition: form-data; name="q%22uote"\r\n\r\n\r\n--BOUNDARY\r\nContent-Disposition: form-data; name="t"\r\n\r\n1\r\n2\r\n--BOUNDARY\r\nContent-Disposition: form-data; name="none"; filename=""\r\nContent-Type: application/octet-stream\r\n\r\n\r\n--BOUNDARY\r\nContent-Disposition: form-data; name="doc"; filename="r\\xc3\\xa9sum\\xc3\\xa9.csv"\r\nContent-Type: text/csv\r\n\r\na,b\n\r\n--BOUNDARY--\r\n',
        },
      ],
    },
  },
  "windows-1252-page": {
    files: {
      "/legacy": Buffer.from(
        `<!doctype html><meta charset="iso-8859-1"><form action="/out" method="post"><input type="hidden" name="_charset_">
          <input id="a" name="a" value="caf\xe9 \x80 &#x4e16;"><button id="go">Send</button></form>`,
        "latin1",
      ),
    },
    act(tab) {
      tab.goto("/legacy");
      const decoded = tab.read(() => [document.characterSet, document.getElementById("a").value]);
      tab.click("#go");
      return decoded;
    },
    expected: {
      result: ["windows-1252", "café € 世"],
      requests: [
        { method: "GET", path: "/legacy" },
        {
          method: "POST",
          path: "/out",
          type: "application/x-www-form-urlencoded",
          body: "_charset_=windows-1252&a=caf%E9+%80+%26%2319990%3B",
        },
      ],
    },
  },
  "invalid-form-is-not-sent": {
    html: `<form id="f" action="/out"><input id="ok"><input id="a" name="a" required><input id="b" name="b" type="email" value="nobody">
      <input required disabled><button id="go">Send</button></form>`,
    script() {
      trace(document, "invalid submit");
    },
    act: (tab) => tab.click("#go"),
    observe: () => [label(document.activeElement), $("f").matches(":invalid")],
    expected: { log: ["invalid a", "invalid b"], observed: ["a", true], requests: [] },
  },
  "validity-flags": {
    html: `<form id="f"><input id="pattern" pattern="[0-9]+" value="12a"><input id="low" type="number" min="5" value="3">
      <input id="late" type="date" max="2020-01-01" value="2020-01-02"><input id="url" type="url" value="no scheme">
      <input id="short" minlength="3"><input id="untouched" minlength="3" value="a"><input id="tick" type="checkbox" required>
      <select id="pick" required><option value="">Pick<option>a</select></form>`,
    act: (tab) => tab.type("#short", "a"),
    observe() {
      const flags = [
        "valueMissing",
        "typeMismatch",
        "patternMismatch",
        "tooShort",
        "rangeUnderflow",
        "rangeOverflow",
        "valid",
      ];
      return [...$("f").elements].map((field) => `${field.id}: ${flags.filter((flag) => field.validity[flag])}`);
    },
    expected: {
      observed: [
        "pattern: patternMismatch",
        "low: rangeUnderflow",
        "late: rangeOverflow",
        "url: typeMismatch",
        "short: tooShort",
        "untouched: valid",
        "tick: valueMissing",
        "pick: valueMissing",
      ],
    },
  },
  "request-submit-versus-submit": {
    html: `<form id="f" action="/out"><input id="a" name="a" required><button id="go" name="via" value="button">Send</button></form><button id="stray">No</button>`,
    script() {
      trace(document, "invalid submit click");
      $("f").onsubmit = () => false;
    },
    act(tab) {
      const events = tab.read(() => {
        $("f").requestSubmit();
        $("a").value = "1";
        $("f").requestSubmit($("go"));
        log(
          attempt(() => $("f").requestSubmit($("a"))),
          attempt(() => $("f").requestSubmit($("stray"))),
        );
        $("a").value = "";
        return seen;
      });
      tab.read(() => $("f").submit());
      return events;
    },
    expected: {
      result: ["invalid a", "submit f", ["throws TypeError", "throws NotFoundError"]],
      requests: [{ method: "GET", path: "/out?a=" }],
    },
  },
  "submit-and-formdata-handlers-edit-the-entries": {
    html: `<form id="f" action="/old" method="post"><input name="token"><input name="drop" value="x"><button id="go">Send</button></form>`,
    script() {
      $("f").onsubmit = function () {
        this.token.value = "late";
        this.action = "/new";
      };
      $("f").addEventListener("formdata", ({ formData }) => {
        formData.delete("drop");
        formData.append("saw", formData.get("token"));
      });
    },
    act: (tab) => tab.click("#go"),
    expected: {
      requests: [
        { method: "POST", path: "/new", type: "application/x-www-form-urlencoded", body: "token=late&saw=late" },
      ],
    },
  },
  "button-that-disables-itself": {
    html: `<form action="/never"><button id="early" onclick="this.disabled = true">Send</button></form>
      <form action="/out" onsubmit="$('go').disabled = true"><input name="a" value="1"><button id="go" name="via" value="button">Send</button></form>`,
    act(tab) {
      tab.click("#early");
      tab.click("#go");
    },
    expected: { requests: [{ method: "GET", path: "/out?a=1" }] },
  },
  "reset-restores-defaults": {
    html: `<form id="f"><input id="a" value="start"><input type="checkbox" id="c" checked><textarea id="t">text</textarea>
      <select id="s"><option>a<option selected>b</select><button id="undo" type="reset">Reset</button></form>`,
    act(tab) {
      tab.type("#a", "x");
      tab.click("#c");
      tab.read(() => {
        $("t").value = "new";
        $("s").value = "a";
        trace(document, "reset change");
      });
      tab.click("#undo");
    },
    observe: () => [$("a").value, $("c").checked, $("t").value, $("s").value],
    expected: { log: ["reset f"], observed: ["start", true, "text", "b"] },
  },
  "fields-shadow-form-properties": {
    html: `<form id="f" action="/real" method="post"><input name="action" value="pay"><input name="method" value="card">
      <input type="radio" name="size" value="s"><input type="radio" name="size" value="m" checked><button id="go" name="submit">Send</button></form>`,
    act(tab) {
      const names = tab.read(() => [
        $("f").action.value,
        typeof $("f").submit,
        $("f").elements.size.value,
        $("f").length,
      ]);
      tab.click("#go");
      return names;
    },
    expected: {
      result: ["pay", "object", "m", 5],
      requests: [
        {
          method: "POST",
          path: "/real",
          type: "application/x-www-form-urlencoded",
          body: "action=pay&method=card&size=m&submit=",
        },
      ],
    },
  },
  "form-targets-a-frame": {
    html: `<form action="/out" method="post" target="sink"><input name="a" value="1"><button id="go">Send</button></form><iframe id="sink" name="sink"></iframe>`,
    act: (tab) => tab.click("#go"),
    observe: () => [location.pathname, $("sink").contentWindow.location.pathname],
    expected: {
      observed: ["/form-targets-a-frame", "/out"],
      requests: [{ method: "POST", path: "/out", type: "application/x-www-form-urlencoded", body: "a=1" }],
    },
  },
};

import { chmodSync } from "node:fs";
import { decodeImage } from "@stillpage/page";
import { expect, test } from "vitest";
import { fileWith, reply, serve } from "./support/command.js";
import { accept, connect, ERAS, refOf } from "./support/mcp.js";

const PASSWORD = "pl4nted pass&word";
const CARD = "4242424242424242";
const CARD_BOX = "position:absolute;left:600px;top:20px;width:200px;height:20px;box-sizing:border-box";

function shop() {
  const signedIn = (page) => (response, request) =>
    response
      .writeHead(200, { "content-type": "text/html" })
      .end(request.headers.cookie === "user=ada" ? page(request) : "Who are you?");
  return serve({
    "/": `<title>Sign in</title><form method=post action=/login><label>User <input name=user></label>
      <label>Password <input type=password name=key oninput="console.log('typed', this.value)"></label><button>Sign in</button></form>`,
    "POST /login": (response, request) => {
      const isRight = new URLSearchParams(String(request.body)).get("key") === PASSWORD;
      reply(303, isRight ? { location: "/home", "set-cookie": "user=ada" } : { location: "/" })(response, request);
    },
    "/home": signedIn(
      () => "<h1>Hello, Ada</h1><form action=/search role=search><input name=q aria-label=Search></form>",
    ),
    "/search": signedIn(
      ({ url }) => `<p>Results for ${url.split("=")[1]}<ul><li><a href=/projects/42>Project 42</a></ul>`,
    ),
    "/projects/42": signedIn(
      () => `<h1>Project 42</h1><p>Your password is ${PASSWORD.replace("&", "&amp;")}</p>
      <form method=post action=/projects/42/delete><input type=hidden name=csrf value=csrf-token>
      <label>Card <input name=number autocomplete=cc-number value=${CARD} style="${CARD_BOX}"></label>
      <label>Reason <input name=reason></label><label>Keep <select name=keep><option>Nothing<option>Logs</select></label>
      <label><input type=checkbox name=sure required> I am sure</label><button>Delete project</button></form>`,
    ),
    "POST /projects/42/delete": signedIn(() => "<h1>Deleted</h1>"),
  });
}

test.each(Object.keys(ERAS))(
  "P8: a client of protocol %s signs in, searches, fills, previews and deletes once",
  async (era) => {
    const site = await shop();
    const secrets = fileWith(JSON.stringify({ [site.origin]: { password: PASSWORD } }), "secrets.json");
    chmodSync(secrets, 0o600);
    const answers = [accept(true), accept(false), { action: "decline" }, accept(true)];
    const { client, call, ok, fails, heard, questions } = await connect(
      ["--allow", site.origin, "--secrets", secrets],
      {
        era,
        person: () => answers.shift(),
      },
    );
    const deletions = () => site.seen.filter(({ url }) => url.endsWith("/delete")).map(({ body }) => String(body));
    expect(client.getInstructions()).toContain(`password (${site.origin})`);

    const login = await ok("navigate", { url: site.origin });
    await ok("type", { target: refOf(login, "User"), text: "ada" });
    expect(await fails("type", { target: refOf(login, "Password"), text: "guess" })).toMatch(
      /^sensitive_field: .*secrets instead: password/,
    );
    const submitted = await ok("type", { target: refOf(login, "Password"), secret: "password", submit: true });
    expect(submitted).toContain("held r1 POST /login user=ada key=[redacted]");
    expect(site.lines()).toEqual(["GET /"]);
    const home = await ok("request_approval", { id: "r1" });
    expect(home).toContain('heading "Hello, Ada"');

    const results = await ok("type", { target: refOf(home, "Search"), text: "42", submit: true });
    const project = await ok("click", { ref: refOf(results, "Project 42"), element: "the first result" });
    const button = refOf(project, "Delete project");
    const filled = await ok("fill_form", {
      fields: [
        { target: refOf(project, "Reason"), name: "Reason", type: "textbox", value: "unused" },
        { target: refOf(project, "Keep"), name: "Keep", type: "combobox", value: "Logs" },
        { target: refOf(project, "I am sure"), name: "Sure", type: "checkbox", value: "true" },
      ],
    });
    expect(filled.match(/^~ /gm)).toHaveLength(3);

    const request = "POST /projects/42/delete csrf=[hidden] number=[redacted] reason=unused keep=Logs sure=on";
    expect(await ok("preview", { target: button })).toContain(`would-hold ${request}`);
    expect(await ok("held_requests")).toContain("No request is held.");

    for (const format of ["markdown", "text", "links", "html"]) await ok("read", { format });
    for (const tool of ["snapshot", "console_messages", "network_requests"]) await ok(tool);
    const { image, text } = await call("take_screenshot");
    const { width, data } = decodeImage(Buffer.from(image.data, "base64"));
    const cardRows = Array.from({ length: 20 }, (_, y) =>
      data.subarray(((20 + y) * width + 600) * 4, ((20 + y) * width + 800) * 4),
    );
    expect(cardRows.every((row) => row.every((value, index) => value === (index % 4 === 3 ? 255 : 0)))).toBe(true);
    expect(text).toContain("2 areas blacked out");

    const hold = async () => /^held (r\d+) (.*)$/m.exec(await ok("click", { target: button })).slice(1);
    const [denied, line] = await hold();
    expect(line).toBe(request);
    expect(await fails("request_approval", { id: denied })).toMatch(/^approval_denied: /);
    expect(await fails("request_approval", { id: denied })).toMatch(/^request_not_held: /);

    const [declined] = await hold();
    for (const _ of [1, 2]) {
      const answer = await fails("request_approval", { id: declined });
      expect(answer).toMatch(/^approval_unavailable: .*--send /);
      expect(answer).toContain(`"POST ${site.origin}/projects/42/delete"`);
    }
    expect(await ok("held_requests")).toContain(`held ${declined}`);
    expect(await ok("deny_request", { id: declined })).toContain(`denied ${declined}`);
    expect(deletions()).toEqual([]);

    const [approved] = await hold();
    expect(await ok("request_approval", { id: approved })).toContain('heading "Deleted"');
    expect(await fails("request_approval", { id: approved })).toMatch(/^request_not_held: /);
    expect(deletions()).toEqual([`csrf=csrf-token&number=${CARD}&reason=unused&keep=Logs&sure=on`]);
    expect(questions).toHaveLength(4);
    expect(questions[3]).toContain(`Request: POST ${site.origin}/projects/42/delete csrf=[hidden] number=[redacted]`);

    expect(await fails("click", { target: button })).toMatch(/^stale_ref: .*Take a new snapshot/);
    await client.close();
    expect(heard.filter((each) => /pl4nted|42424|csrf-token/.test(each))).toEqual([]);
  },
);

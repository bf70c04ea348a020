// A state file is refused by name, or can be used, saved and opened again with nothing lost.
import { createProfile, createSession, type Profile } from "@stillpage/host-egress";
import { applyEdits, type Edit, edits } from "../generators/json.js";
import { memoryEgress, ORIGIN } from "../site.js";
import { ensure, ensureSame, type Target } from "../target.js";

const COOKIE = { path: "/", expires: 4e9, httpOnly: false, secure: true, sameSite: "Lax" };
const STATE = {
  cookies: [
    { ...COOKIE, name: "a", value: "1", domain: "app.test" },
    { ...COOKIE, name: "b", value: "2", domain: ".app.test", expires: -1, httpOnly: true },
  ],
  origins: [
    { origin: ORIGIN, localStorage: [{ name: "a", value: "1" }] },
    { origin: "https://other.test", localStorage: [{ name: "b", value: "2" }], indexedDB: [] },
  ],
};

const saved = async (profile: Profile): Promise<unknown> => JSON.parse(JSON.stringify(await profile.storageState()));

export const state: Target<Edit[]> = {
  cases: edits,
  show: (list) => JSON.stringify(applyEdits(STATE, list).data),
  async check(list) {
    let profile: Profile;
    try {
      profile = createProfile(applyEdits(STATE, list).data);
    } catch (error) {
      if (error instanceof TypeError && /^(?:the state|cookies|origins)\S* must be /.test(error.message)) return;
      throw error;
    }
    const first = await saved(profile);
    ensureSame(await saved(createProfile(first)), first, "A saved state changes when it is opened and saved again");

    // The standard Headers takes what HTTP can carry.
    const session = createSession({
      profile,
      egress: memoryEgress((headers) => new Headers(headers as [string, string][])),
    });
    await session.open(`${ORIGIN}/next`);
    const seen = await session.evaluate("[document.cookie, Object.keys(localStorage).length]");
    ensure(Array.isArray(seen), "The page cannot read its state");
    ensureSame(session.faults, [], "The state causes an internal error");
    ensureSame(await saved(profile), first, "A visit that writes nothing changes the state");
  },
};

import { isMediaFeature } from "@stillpage/page";
import { isValidHeader } from "../browser/headers.js";
import { requirePage, type Session } from "../connection/session.js";
import { invalidParams, refuseIfSet } from "../protocol/errors.js";
import type { Domain, Params } from "../protocol/types.js";

/** No client hints are sent or shown to scripts, so `userAgentMetadata` has nothing to override. */
export function setUserAgentOverride(
  session: Session,
  { userAgent, acceptLanguage, platform }: Params<"Emulation.setUserAgentOverride">,
): void {
  refuseIfSet({ platform });
  if (!isValidHeader(["User-Agent", userAgent + (acceptLanguage ?? "")]))
    throw invalidParams("a header cannot hold a line break");
  const languages = acceptLanguage ? acceptLanguage.split(",").map((range) => range.split(";")[0].trim()) : undefined;
  session.tab.emulate(session, { userAgent: userAgent || undefined, acceptLanguage, languages });
}

export const emulation: Domain<"Emulation"> = {
  "Emulation.setUserAgentOverride": setUserAgentOverride,

  "Emulation.setDeviceMetricsOverride": (
    session,
    { width, height, deviceScaleFactor, mobile, scale = 1, screenWidth, screenHeight, viewport: clip, displayFeature },
  ) => {
    refuseIfSet({
      mobile,
      viewport: clip,
      displayFeature,
      "a deviceScaleFactor or scale other than 1": (deviceScaleFactor || 1) !== 1 || scale !== 1,
    });
    // Zero leaves a side as it was.
    const current = session.tab.device.viewport;
    const viewport = { width: width || current.width, height: height || current.height };
    session.tab.emulate(session, {
      viewport,
      screen: screenWidth && screenHeight ? { width: screenWidth, height: screenHeight } : undefined,
    });
  },

  "Emulation.clearDeviceMetricsOverride": (session) =>
    session.tab.emulate(session, { viewport: undefined, screen: undefined }),

  "Emulation.setEmulatedMedia": (session, { media = "", features = [] }) => {
    if (media !== "" && media !== "screen" && media !== "print") throw invalidParams(`"${media}" is not a media type`);
    const mediaFeatures = features.filter(({ value }) => value !== "").map(({ name, value }) => [name, value] as const);
    const unknown = mediaFeatures.find(([name, value]) => !isMediaFeature(name, value));
    if (unknown !== undefined) throw invalidParams(`media queries cannot test (${unknown.join(": ")})`);
    session.tab.emulate(session, {
      mediaType: media || undefined,
      mediaFeatures: mediaFeatures.length > 0 ? mediaFeatures : undefined,
    });
  },

  "Emulation.setTimezoneOverride": (session, { timezoneId }) =>
    session.tab.emulate(session, { timeZone: timezoneId || undefined }),
  "Emulation.setLocaleOverride": (session, { locale }) =>
    session.tab.emulate(session, { locale: locale?.replaceAll("_", "-") || undefined }),

  // Each of these is so already, and its opposite is refused.
  "Emulation.setTouchEmulationEnabled": (_, { enabled }) => refuseIfSet({ "touch emulation": enabled }),
  "Emulation.setScriptExecutionDisabled": (_, { value }) => refuseIfSet({ "disabling scripts": value }),
  // Every page has the focus at all times.
  "Emulation.setFocusEmulationEnabled": requirePage,
};

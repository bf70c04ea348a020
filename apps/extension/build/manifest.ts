export const PROFILES = ["standard", "advanced"] as const;

export type Profile = (typeof PROFILES)[number];

/** A public key, which fixes the extension's id: the relay admits no other. */
const KEY =
  "MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAqFwY7/DHqKzL7jASq+Zu3D/3kwxup2uxBYXTPByvO/o79qctYiYOoxymvucW8Lvkkk0gRLI0rwCApAFslkOjInUr7J/KIZakjX6fUmnCRh+1DCu4piTbZShnK5gW7DmuhUbDOpIXHpNVnYEVHz+VXi3uVGqPup8G6gzz125Wql5k3jeuu/hnGttMiJREKXYf/vvh1ZbIVvnEvOqM+nj2hnBKPlg6Y6KJo+QBERHo5CsqkIw8zbM9h9GUE74Tq5IfDQPDDen1yFjtLVfg2Iud3sseIPiwRWgGE75Ki0VGwADdbZVmVFn1TfefRLwfMm5rpOykCojjOh/hFxTxj0pbHQIDAQAB";

const ICONS = { 16: "icon-16.png", 48: "icon-48.png", 128: "icon-128.png" };

/** X1. */
export function manifestOf(profile: Profile, version: string): object {
  const isAdvanced = profile === "advanced";
  return {
    manifest_version: 3,
    name: isAdvanced ? "Stillpage Advanced" : "Stillpage",
    description: "Lets an AI agent use the sites you grant, in tabs of its own, while you watch and can stop it.",
    // Chrome refuses a version of nothing but zeros.
    version: version === "0.0.0" ? "0.0.0.1" : version,
    key: KEY,
    // The first in which local storage can be closed to content scripts.
    minimum_chrome_version: "140",
    icons: ICONS,
    action: { default_title: "Stillpage", default_icon: ICONS },
    background: { service_worker: "worker.js" },
    side_panel: { default_path: "panel.html" },
    permissions: ["sidePanel", "scripting", "storage", "alarms", ...(isAdvanced ? ["debugger"] : [])],
    // What may be asked for, one host at a time. Installing grants none of it.
    optional_host_permissions: ["https://*/*", "http://localhost/*", "http://127.0.0.1/*", "http://[::1]/*"],
    externally_connectable: { ids: [] },
    content_security_policy: { extension_pages: "default-src 'self'; connect-src ws://127.0.0.1:*" },
  };
}

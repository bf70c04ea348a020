// R2: each end proves that it holds the token, which itself never travels.

/** 256 bits as hexadecimal digits, which is the form of tokens, nonces and proofs alike. */
export const HEX_256 = /^[0-9a-f]{64}$/;

export interface Nonces {
  readonly server: string;
  readonly extension: string;
}

/** It is signed too, so that one end's proof cannot be reflected as the other's. */
type Role = keyof Nonces;

function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function fromHex(hex: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

export function newNonce(): string {
  return toHex(crypto.getRandomValues(new Uint8Array(32)));
}

export function newPairingToken(): string {
  return newNonce();
}

export function isPairingToken(text: string): boolean {
  return HEX_256.test(text);
}

function keyOf(token: string): ReturnType<typeof crypto.subtle.importKey> {
  if (!isPairingToken(token)) throw new TypeError("A pairing token is 64 hexadecimal digits");
  return crypto.subtle.importKey("raw", fromHex(token), { name: "HMAC", hash: "SHA-256" }, false, ["sign", "verify"]);
}

function statement(role: Role, { server, extension }: Nonces): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(`stillpage-relay ${role} ${server} ${extension}`);
}

export async function prove(token: string, role: Role, nonces: Nonces): Promise<string> {
  return toHex(new Uint8Array(await crypto.subtle.sign("HMAC", await keyOf(token), statement(role, nonces))));
}

export async function isProof(mac: string, token: string, role: Role, nonces: Nonces): Promise<boolean> {
  return crypto.subtle.verify("HMAC", await keyOf(token), fromHex(mac), statement(role, nonces));
}

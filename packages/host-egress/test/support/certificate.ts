// Made for each run, so that no private key is kept. Node reads certificates but cannot write them.
import { generateKeyPairSync, sign, X509Certificate } from "node:crypto";

/** One DER value, of less than 64 KiB. */
function der(tag: number, ...parts: (Buffer | string)[]): Buffer {
  const content = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const { length } = content;
  const size = length < 0x80 ? [length] : length < 0x100 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([tag, ...size]), content]);
}

const sequence = (...parts: Buffer[]) => der(0x30, ...parts);
const oid = (hex: string) => der(0x06, Buffer.from(hex, "hex"));

/** A self-signed certificate for one host name. https://www.rfc-editor.org/rfc/rfc5280#section-4.1 */
export function certificateFor(host: string): { key: string; cert: string } {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const ed25519 = sequence(oid("2b6570"));
  const commonName = sequence(der(0x31, sequence(oid("550403"), der(0x0c, host))));
  const altName = sequence(oid("551d11"), der(0x04, sequence(der(0x82, host))));
  const version3 = der(0xa0, der(0x02, "\x02"));
  const serialNumber = der(0x02, "\x01");
  const validity = sequence(der(0x17, "000101000000Z"), der(0x18, "99991231235959Z"));
  const key = publicKey.export({ type: "spki", format: "der" });
  const extensions = der(0xa3, sequence(altName));
  const signed = sequence(version3, serialNumber, ed25519, commonName, validity, commonName, key, extensions);
  const certificate = sequence(signed, ed25519, der(0x03, "\0", sign(null, signed, privateKey)));
  return {
    key: String(privateKey.export({ type: "pkcs8", format: "pem" })),
    cert: new X509Certificate(certificate).toString(),
  };
}

import type { TabRecord } from "../protocol/types.js";

const MAX_RECORDS = 1000;
const MAX_BODY_BYTES = 32 * 2 ** 20;

/** A tab's latest requests, and the bodies that clients may still ask for. The oldest give way. */
export class NetworkLog {
  readonly records = new Map<string, TabRecord>();
  readonly bodies = new Map<string, Uint8Array>();
  private bodyBytes = 0;

  put(record: TabRecord): void {
    this.records.set(record.requestId, record);
    if (this.records.size > MAX_RECORDS) this.records.delete(this.records.keys().next().value as string);
  }

  keepBody(requestId: string, body: Uint8Array): void {
    this.bodies.set(requestId, body);
    this.bodyBytes += body.length;
    this.dropBodies((id) => id !== requestId && this.bodyBytes > MAX_BODY_BYTES);
  }

  dropBodies(shouldDrop: (requestId: string) => boolean): void {
    for (const [requestId, body] of this.bodies) {
      if (!shouldDrop(requestId)) continue;
      this.bodies.delete(requestId);
      this.bodyBytes -= body.length;
    }
  }
}

// A Realm numbers things from 1. A tab goes through many Realms, and an id from an earlier one must find nothing.
import { ProtocolError } from "../protocol/errors.js";

export class RealmIds {
  private lastContext = 0;

  constructor(
    private readonly generation = 1,
    private readonly nodeBase = 0,
    private readonly contextBase = 0,
  ) {}

  /** For the Realm that follows this one, which made `nodeCount` nodes. */
  next(nodeCount: number): RealmIds {
    return new RealmIds(this.generation + 1, this.nodeBase + nodeCount, this.contextBase + this.lastContext);
  }

  /** A node's id and its backend id are the same number. */
  nodeId(node: number): number {
    return this.nodeBase + node;
  }

  node(nodeId: number): number {
    if (nodeId <= this.nodeBase) throw new ProtocolError("Node with given id does not belong to the document");
    return nodeId - this.nodeBase;
  }

  contextId(context: number): number {
    this.lastContext = Math.max(this.lastContext, context);
    return this.contextBase + context;
  }

  context(contextId: number): number {
    return contextId - this.contextBase;
  }

  objectId(context: number, handle: number): string {
    return `${this.generation}.${context}.${handle}`;
  }

  /** The context is -1 for an object of an earlier Realm. */
  object(objectId: string): { context: number; handle: number } {
    const parts = /^(\d{1,15})\.(\d{1,15})\.(\d{1,15})$/.exec(objectId)?.slice(1).map(Number);
    if (parts === undefined) throw new ProtocolError("Invalid remote object id");
    return { context: parts[0] === this.generation ? parts[1] : -1, handle: parts[2] };
  }
}

// X1: Chrome's own permission to reach a site, without which a grant is worth nothing.

/** Chrome grants by host, whatever the port. The grant itself is for the exact origin. */
export function patternOf(origin: string): string {
  const { protocol, hostname } = new URL(origin);
  return `${protocol}//${hostname}/*`;
}

/** By the exact pattern: `permissions.contains` would let a wildcard count. */
export function hasAccess(held: readonly string[], origins: readonly string[]): boolean {
  return origins.every((origin) => held.includes(patternOf(origin)));
}

export async function heldPatterns(): Promise<string[]> {
  return (await chrome.permissions.getAll()).origins ?? [];
}

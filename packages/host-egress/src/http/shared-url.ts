const MAX_REMEMBERED = 32;
const MAX_LENGTH = 2048;

const recent = new Map<string, URL>();

/**
 * As `new URL`, for a caller that only reads the result and keeps it inside this package. The checks on one request
 * ask about its address some twenty times.
 */
export function sharedUrl(text: string): Readonly<URL> {
  const known = recent.get(text);
  if (known !== undefined) return known;
  const url = new URL(text);
  if (recent.size === MAX_REMEMBERED) recent.clear();
  // The URL's own copy, since `text` may be a slice that keeps a whole document alive.
  if (url.href === text && text.length <= MAX_LENGTH) recent.set(url.href, url);
  return url;
}

/** https://url.spec.whatwg.org/#url-serializer-exclude-fragment */
export function withoutFragment(url: string): string {
  return url.split("#", 1)[0];
}

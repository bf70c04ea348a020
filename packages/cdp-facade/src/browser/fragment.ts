/** CDP gives a URL without its fragment, and the fragment apart with its `#`. */
export function splitFragment(full: string): { url: string; urlFragment: string | undefined } {
  const start = full.indexOf("#");
  if (start < 0) return { url: full, urlFragment: undefined };
  return { url: full.slice(0, start), urlFragment: full.slice(start) };
}

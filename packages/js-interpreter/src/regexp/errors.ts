/** An invalid pattern. The message is the reason alone, such as "Unterminated group". */
export class PatternError extends Error {}

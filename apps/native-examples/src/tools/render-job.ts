import { DEFAULT_LIMITS, type RunLimits } from "@stillpage/js-interpreter";
import { renderPage } from "@stillpage/page";

/** The part of a Page that the tool shows, as data that can cross threads. */
export interface Rendering {
  stackBudget: number;
  text: string;
  errors: string[];
}

export default function render(html: string, limits: Partial<RunLimits>): Rendering {
  const { text, errors } = renderPage(html, { limits });
  return {
    stackBudget: limits.stack_budget_bytes ?? DEFAULT_LIMITS.stack_budget_bytes,
    text,
    errors: [...new Set(errors.map(({ name, message, limit }) => `${name}: ${message}${limit ? ` (${limit})` : ""}`))],
  };
}

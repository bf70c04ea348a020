/** How one test file fared. It passes only if it passes in every mode that it runs in. */
export interface Outcome {
  path: string;
  status: "passed" | "failed" | "left out";
  reason?: string;
}

/** Ends a runner that was called wrongly. */
export function stopWithUsage(problem: string, usage: string): never {
  console.error(`${problem}\n${usage}`);
  process.exit(2);
}

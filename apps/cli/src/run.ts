import { CommanderError } from "commander";
import { EXIT_FAILED, EXIT_USAGE, Failure } from "./failure.js";
import { safeText, warn } from "./output/terminal.js";
import { createProgram } from "./program.js";

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
  if (error instanceof Failure) {
    warn(error.message);
    return error.code === "usage" ? EXIT_USAGE : EXIT_FAILED;
  }
  warn("internal error: this is a fault in Stillpage");
  process.stderr.write(`${safeText(error instanceof Error ? (error.stack ?? error.message) : String(error))}\n`);
  return EXIT_FAILED;
}

/** Runs the command that `args` name, and sets the process's exit status. */
export async function run(args: readonly string[]): Promise<void> {
  // A reader such as `head` may leave early. The command still ends in order, so that the state is saved.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE")
      process.exitCode = report(new Failure("file", `cannot write the output: ${error.message}`));
  });
  // With stderr gone, there is nowhere to say so.
  process.stderr.on("error", () => undefined);
  const done = (status: number): void => {
    process.exitCode ||= status;
  };
  try {
    await createProgram(done).parseAsync(args, { from: "user" });
  } catch (error) {
    process.exitCode = report(error);
  }
}

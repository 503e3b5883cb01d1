/** A fault in what the user asked for, or a request past a limit. The command prints it bare and exits with 2. */
export class InputError extends Error {
  override name = "InputError";
  /** @internal The scene's field that is at fault, where that is known. */
  readonly field?: string;

  constructor(message?: string, options?: ErrorOptions & { field?: string }) {
    super(message, options);
    if (options?.field) this.field = options.field;
  }
}

/** A search has met its limit, or would. One that asks for less may still succeed. */
export class OutOfReach extends InputError {}

/** A failure outside the user's input, such as a full disk or a missing program. Printed bare; exit code 1. */
export class SystemError extends Error {
  override name = "SystemError";
}

/** Puts the place of a fault before its message, and leaves other errors as they are. */
export function prefixError(place: string, error: unknown, field?: string): unknown {
  if (!(error instanceof InputError)) return error;
  return new InputError(`${place}${error.message}`, { field: field ?? error.field });
}

/** Works on shots or panels one at a time. A fault in one is told with its place, such as "shot 2: ". */
export async function mapWithPlace<Part extends { place: string }, Result>(
  parts: readonly Part[],
  each: (part: Part, index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, part] of parts.entries()) {
    try {
      results.push(await each(part, index));
    } catch (error) {
      throw prefixError(part.place, error);
    }
  }
  return results;
}

/** A user's code may throw anything. */
export function messageOf(error: unknown): string {
  const { message = error } = Object(error);
  if (typeof message !== "object") return String(message);
  try {
    return `it throws ${JSON.stringify(error)}`;
  } catch {
    return "it throws an object that is no Error";
  }
}

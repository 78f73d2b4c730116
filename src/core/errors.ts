/** A problem the user can mend. Its message says what is wrong and the remedy, and is shown without a stack. */
export class UserError extends Error {
  override name = 'UserError';
}

/** The system refused something, as with a full disk. That is no bug in Onus, and needs no stack. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

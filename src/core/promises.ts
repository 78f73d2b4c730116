/** Like `Promise.all`, but work under way gets to end before the first failure is thrown. */
export async function allFinished<T>(work: readonly Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

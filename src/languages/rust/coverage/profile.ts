/** Reads the counters that an instrumented program writes at its end: LLVM's raw profile, as Rust 1.78 and later has it. */

const MAGIC = 0xff6c70726f667281n;
/** The size of the header in words, by the format's version. */
const HEADER_WORDS: Record<number, number> = { 9: 14, 10: 16 };
const RECORD_BYTES = 64;

/** The counters of each function, by the hashes of its name and its code. Throws `RangeError` for anything else. */
export function countersIn(profile: Buffer): Map<string, number[]> {
  const word = (index: number): number => Number(profile.readBigInt64LE(8 * index));
  const headerWords = HEADER_WORDS[profile.readUInt32LE(8)];
  if (profile.readBigUInt64LE() !== MAGIC || !headerWords) throw new RangeError('The profile has an unknown format.');
  const [idBytes, functions, padding, countersDelta] = [word(2), word(3), word(4), word(10)];
  const records = 8 * headerWords + idBytes;
  const counters = records + functions * RECORD_BYTES + padding;
  const found = new Map<string, number[]>();
  for (let index = 0; index < functions; index++) {
    const record = records + index * RECORD_BYTES;
    // A record points at its counters from where the record itself lay in memory.
    const first = counters + Number(profile.readBigInt64LE(record + 16)) - countersDelta + index * RECORD_BYTES;
    const values: number[] = [];
    for (let counter = 0; counter < profile.readUInt32LE(record + 48); counter++)
      values.push(Number(profile.readBigUInt64LE(first + 8 * counter)));
    found.set(profile.toString('hex', record, record + 16), values);
  }
  return found;
}

import type { SourceSupport } from '../../../model/source.ts';

export const source: SourceSupport = { files: /\.py$/ };

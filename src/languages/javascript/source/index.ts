import type { SourceSupport } from '../../../model/source.ts';

export const source: SourceSupport = { files: /\.([cm]?[jt]s|[jt]sx)$/ };

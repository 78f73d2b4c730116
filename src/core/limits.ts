const MB = 1024 * 1024;

export const LIMITS = {
  reportFileBytes: 256 * MB,
  nesting: 200,
  logBytes: 64 * MB,
  bundleBytes: 4096 * MB,
  bundleMembers: 200_000,
  treeFiles: 500_000,
  parsedSourceBytes: 2 * MB,
} as const;

export const OPENS_FILES = /\b(File(s|Reader|InputStream)?|Paths?|getResource(s|AsStream)?|ProcessBuilder)\b/;

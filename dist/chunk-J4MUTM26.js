import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var e=/\b(File(s|Reader|InputStream)?|Paths?|getResource(s|AsStream)?|ProcessBuilder)\b/;export{e as a};

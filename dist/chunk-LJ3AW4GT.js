import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var t=/\bopen\(|\bpathlib\b|\bos\.(path|listdir|scandir|walk)\b|\b(glob|resources|pkgutil|shutil|subprocess|fileinput|linecache)\b/;export{t as a};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var t="0.1.0";var o=t;export{o as a};

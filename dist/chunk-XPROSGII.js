import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var t="0.1.0";var i=t;export{i as a};

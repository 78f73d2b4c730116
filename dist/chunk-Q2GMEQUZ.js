import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-RJ3TPERC.js";import"./chunk-NZ3I7OZN.js";import"./chunk-HTK7OSER.js";import"./chunk-K7D3YBLH.js";import"./chunk-ZXTOR2W5.js";import"./chunk-PKAKSO3I.js";import"./chunk-JXQA2DPP.js";export{a as readDevcontainer};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-XDUMIQ24.js";import"./chunk-HTK7OSER.js";import"./chunk-C2XKSNK5.js";import"./chunk-K7D3YBLH.js";import"./chunk-YLR7IXRS.js";import"./chunk-KNO6HL6T.js";import"./chunk-JXQA2DPP.js";export{a as readDevcontainer};

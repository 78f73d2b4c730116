import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-TJRTI5AK.js";import"./chunk-PPNNVF62.js";import"./chunk-GBJCPN5P.js";import"./chunk-DYCC6IUL.js";import"./chunk-YQIY2IWK.js";import"./chunk-KNO6HL6T.js";import"./chunk-JXQA2DPP.js";export{b as escapeXml,a as readXml};

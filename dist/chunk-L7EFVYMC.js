import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-D675R6QR.js";import"./chunk-GBJCPN5P.js";import"./chunk-DYCC6IUL.js";import"./chunk-YQIY2IWK.js";import"./chunk-XR2OD7FA.js";import"./chunk-KNO6HL6T.js";import"./chunk-JXQA2DPP.js";export{a as readRunFile};

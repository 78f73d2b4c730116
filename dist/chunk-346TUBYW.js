import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-YVVCDDSX.js";import"./chunk-6LMWSB6W.js";import"./chunk-42UQLE63.js";import"./chunk-DYCC6IUL.js";import"./chunk-YLR7IXRS.js";import"./chunk-XR2OD7FA.js";import"./chunk-KNO6HL6T.js";import"./chunk-JXQA2DPP.js";export{a as readRunFile};

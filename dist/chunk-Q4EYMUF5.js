import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-YGZQEFY6.js";import"./chunk-AMUACG3N.js";import"./chunk-ETBWDLWN.js";import"./chunk-MRVATPMH.js";import"./chunk-Z7NDUQYJ.js";import"./chunk-YLR7IXRS.js";import"./chunk-JXQA2DPP.js";export{a as renderText,b as textOf};

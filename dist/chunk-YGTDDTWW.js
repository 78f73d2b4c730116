import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-3BERHYP3.js";import"./chunk-AMUACG3N.js";import"./chunk-ETBWDLWN.js";import"./chunk-MRVATPMH.js";import"./chunk-Z7NDUQYJ.js";import"./chunk-YLR7IXRS.js";import"./chunk-JXQA2DPP.js";export{b as markdownOf,a as renderMarkdown};

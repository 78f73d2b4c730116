import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-Y4H6QLWK.js";import"./chunk-ECM4DW6K.js";import"./chunk-SUE5RPFN.js";import"./chunk-CRDEG6ME.js";import"./chunk-G733MGE2.js";import"./chunk-YQIY2IWK.js";import"./chunk-JXQA2DPP.js";export{b as markdownOf,a as renderMarkdown};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-2A4IAAPL.js";import"./chunk-RLBX5F6C.js";import"./chunk-DAU4XMJA.js";import"./chunk-CRDEG6ME.js";import"./chunk-G733MGE2.js";import"./chunk-YQIY2IWK.js";import"./chunk-JXQA2DPP.js";export{b as markdownOf,a as renderMarkdown};

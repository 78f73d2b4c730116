import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{c as a,d as b}from"./chunk-CGAEYU7X.js";import"./chunk-HFEHJ24L.js";import"./chunk-JREP4H2W.js";import"./chunk-J7FHZBXZ.js";import"./chunk-CI3WFDW7.js";import"./chunk-JPIYVPNU.js";import"./chunk-B5XTMXFK.js";export{b as markdownOf,a as renderMarkdown};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-IQNDQZ3Z.js";import"./chunk-7ZRTUDL2.js";import"./chunk-2CTYXTLW.js";import"./chunk-DYCC6IUL.js";import"./chunk-YLR7IXRS.js";import"./chunk-KNO6HL6T.js";import"./chunk-JXQA2DPP.js";export{a as Repository,b as explainMissingGit,c as refuseOversizedTree};

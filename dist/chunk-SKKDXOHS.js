import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-2TCFZLDD.js";import"./chunk-2ZYQFFUA.js";import"./chunk-2CTYXTLW.js";import"./chunk-DYCC6IUL.js";import"./chunk-YQIY2IWK.js";import"./chunk-KNO6HL6T.js";import"./chunk-JXQA2DPP.js";export{a as Repository,b as explainMissingGit,c as refuseOversizedTree};

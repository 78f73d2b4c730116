import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-MVQK6WLE.js";import"./chunk-ECM4DW6K.js";import"./chunk-SUE5RPFN.js";import"./chunk-CRDEG6ME.js";import"./chunk-G733MGE2.js";import"./chunk-YQIY2IWK.js";import"./chunk-JXQA2DPP.js";export{a as replayDocument};

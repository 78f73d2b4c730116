import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-E74OI5JM.js";import"./chunk-YLR7IXRS.js";import"./chunk-KNO6HL6T.js";import"./chunk-JXQA2DPP.js";export{a as BundleFailure,b as RefusedBundle,c as checkedJson,d as checkedValue};

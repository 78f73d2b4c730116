import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-H5KDLVIU.js";import"./chunk-ZXTOR2W5.js";import"./chunk-PKAKSO3I.js";import"./chunk-JXQA2DPP.js";export{a as BundleFailure,b as RefusedBundle,c as checkedJson,d as checkedValue};

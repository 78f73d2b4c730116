import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a,b,c,d}from"./chunk-S5TCG2K7.js";import"./chunk-JPIYVPNU.js";import"./chunk-UTNV45AW.js";import"./chunk-B5XTMXFK.js";export{a as BundleFailure,b as RefusedBundle,c as checkedJson,d as checkedValue};

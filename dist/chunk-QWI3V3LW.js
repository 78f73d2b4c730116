import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a}from"./chunk-PQMHU4HX.js";import"./chunk-HFEHJ24L.js";import"./chunk-JREP4H2W.js";import"./chunk-J7FHZBXZ.js";import"./chunk-CI3WFDW7.js";import"./chunk-JPIYVPNU.js";import"./chunk-B5XTMXFK.js";export{a as replayDocument};

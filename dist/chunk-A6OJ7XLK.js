import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a}from"./chunk-XIUYYHKR.js";import"./chunk-M7HRIBAV.js";import"./chunk-CM6YVIA5.js";import"./chunk-J7FHZBXZ.js";import"./chunk-JPIYVPNU.js";import"./chunk-B5XTMXFK.js";export{a as replayDocument};

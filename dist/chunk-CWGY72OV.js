import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a,b,c}from"./chunk-TDYRFF4P.js";import"./chunk-TWQAP4TI.js";import"./chunk-RXSTK63G.js";import"./chunk-ISOXL4YD.js";import"./chunk-JPIYVPNU.js";import"./chunk-UTNV45AW.js";import"./chunk-B5XTMXFK.js";export{a as Repository,b as explainMissingGit,c as refuseOversizedTree};

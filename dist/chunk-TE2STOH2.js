import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a,b}from"./chunk-3HR4XVGX.js";import"./chunk-TWQAP4TI.js";import"./chunk-CFYFI3XZ.js";import"./chunk-ISOXL4YD.js";import"./chunk-JPIYVPNU.js";import"./chunk-UTNV45AW.js";import"./chunk-B5XTMXFK.js";export{a as Repository,b as refuseOversizedTree};

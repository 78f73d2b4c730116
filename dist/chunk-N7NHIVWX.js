import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a}from"./chunk-M7ZHNK6X.js";import"./chunk-MNI4ASKM.js";import"./chunk-U4BXCH35.js";import"./chunk-OA5S4JHX.js";import"./chunk-JPIYVPNU.js";import"./chunk-UTNV45AW.js";import"./chunk-B5XTMXFK.js";export{a as readDevcontainer};

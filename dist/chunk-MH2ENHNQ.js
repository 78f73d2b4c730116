import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a,b,c}from"./chunk-NNVFWCJQ.js";import"./chunk-ISOXL4YD.js";import"./chunk-JPIYVPNU.js";import"./chunk-UTNV45AW.js";import"./chunk-B5XTMXFK.js";export{c as jsonDocuments,a as readReportFile,b as reportText};

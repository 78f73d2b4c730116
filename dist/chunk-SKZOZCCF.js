import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a,b,c,d,e}from"./chunk-I5NYX7RK.js";import"./chunk-ISOXL4YD.js";import"./chunk-JPIYVPNU.js";import"./chunk-UTNV45AW.js";import"./chunk-B5XTMXFK.js";export{d as jsonDocuments,a as readReportFile,b as readReportStream,c as reportText,e as soleJsonObject};

import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a,b,c,d}from"./chunk-VPGDVZIX.js";import"./chunk-YD72TOAJ.js";import"./chunk-WB3YETLM.js";import"./chunk-I5NYX7RK.js";import"./chunk-ISOXL4YD.js";import"./chunk-JPIYVPNU.js";import"./chunk-UTNV45AW.js";import"./chunk-B5XTMXFK.js";export{c as countJunit,b as junitOf,a as readJunit,d as writeJunit};

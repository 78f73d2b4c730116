import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a}from"./chunk-HMXL6VOH.js";import"./chunk-I5NYX7RK.js";import"./chunk-ISOXL4YD.js";import"./chunk-JPIYVPNU.js";import"./chunk-PYZY4VD3.js";import"./chunk-UTNV45AW.js";import"./chunk-B5XTMXFK.js";export{a as readRunFile};

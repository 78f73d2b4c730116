import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a}from"./chunk-KWM6AXFK.js";import"./chunk-B5XTMXFK.js";export{a as uncommittedFiles};

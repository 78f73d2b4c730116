import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a}from"./chunk-OWFHR4EU.js";import"./chunk-PYZY4VD3.js";import"./chunk-B5XTMXFK.js";export{a as parseManifest};

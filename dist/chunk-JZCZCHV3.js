import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as t}from"./chunk-JXQA2DPP.js";import{readFileSync as i}from"node:fs";var e="0.1.0";var r=e;function c(){return import.meta.url.endsWith(".ts")?r:i(new URL("build-id",import.meta.url),"utf8").trim()}t(c,"buildId");export{r as a,c as b};

import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a as r}from"./chunk-B5XTMXFK.js";import{createHash as e}from"node:crypto";function i(t){return e("sha256").update(t).digest("hex")}r(i,"sha256");export{i as a};

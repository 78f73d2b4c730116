import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as r}from"./chunk-JXQA2DPP.js";import{createHash as e}from"node:crypto";function i(t){return e("sha256").update(t).digest("hex")}r(i,"sha256");export{i as a};

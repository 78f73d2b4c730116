import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as r}from"./chunk-JXQA2DPP.js";var e=class extends Error{static{r(this,"UserError")}name="UserError"};function o(n){return n instanceof Error&&"syscall"in n}r(o,"isSystemError");function s(n){return n instanceof Error?n.message:String(n)}r(s,"messageOf");export{e as a,o as b,s as c};

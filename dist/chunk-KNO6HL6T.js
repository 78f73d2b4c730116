import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-JXQA2DPP.js";var s=class extends Error{static{e(this,"UserError")}name="UserError"};function r(n){return n instanceof Error?n.message:String(n)}e(r,"messageOf");export{s as a,r as b};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{e as n}from"./chunk-P4W66FF6.js";import{a as e}from"./chunk-JXQA2DPP.js";function f(t,r){return t.type==="interface_type"&&/^interface\s*\{\s*\}$/.test(n(t,r))}e(f,"isEmptyInterface");export{f as a};

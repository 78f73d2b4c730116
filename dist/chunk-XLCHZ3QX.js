import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as n}from"./chunk-JXQA2DPP.js";var e="lenient";function i(t,r){return[`${t} || {`,'[ -z "$ONUS_STRICT" ] || exit 1',`true >"$ONUS_STATE/${e}"`,...r,"}"].join(`
`)}n(i,"orSettleFor");function S(t){return{...t,command:`ONUS_STRICT=1
${t.command}`}}n(S,"strictly");export{e as a,i as b,S as c};

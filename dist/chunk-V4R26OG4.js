import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as t}from"./chunk-JXQA2DPP.js";var n=".onus-watch.cjs";function o(e){let r=`$ONUS_REPO/${n}`;return`[ ! -f "${r}" ] || export NODE_OPTIONS="--require \\"${r}\\" $NODE_OPTIONS"
${e}`}t(o,"withProbesRecorded");export{n as a,o as b};

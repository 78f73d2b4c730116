import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var t="embed:",e=/"(os|os\/exec|io\/fs|io\/ioutil|path\/filepath|(text|html)\/template)"/;export{t as a,e as b};
